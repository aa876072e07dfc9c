//! The type of Hidden Power.

use crate::{ByStat, Stat, TypeId, types::*};

const HIDDEN_POWER_TYPES: [TypeId; 16] = [
    FIGHTING, FLYING, POISON, GROUND, ROCK, BUG, GHOST, STEEL, FIRE, WATER, GRASS, ELECTRIC, PSYCHIC, ICE, DRAGON, DARK,
];

/// Returns the type that `ivs` give Hidden Power in `generation`. It can be `None` only for negative IVs.
///
/// ```
/// use dexsmith_dex::{ByStat, compute_hidden_power_type, types};
///
/// assert_eq!(compute_hidden_power_type(6, &ByStat([31, 30, 30, 31, 31, 31])), Some(types::ICE));
/// assert_eq!(compute_hidden_power_type(2, &ByStat([31, 31, 26, 31, 31, 31])), Some(types::ICE));
/// ```
pub fn compute_hidden_power_type(generation: u8, ivs: &ByStat<i32>) -> Option<TypeId> {
    let type_index = if generation <= 2 {
        let get_low_bits = |stat| (ivs[stat] / 2) & 3;
        4 * get_low_bits(Stat::Atk) + get_low_bits(Stat::Def)
    } else {
        let weights = [1, 2, 4, 16, 32, 8];
        ivs.0.iter().zip(weights).map(|(iv, weight)| iv % 2 * weight).sum::<i32>() * 15 / 63
    };
    HIDDEN_POWER_TYPES.get(usize::try_from(type_index).ok()?).copied()
}
