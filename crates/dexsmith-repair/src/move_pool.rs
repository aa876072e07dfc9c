//! The moves that a species can have in a format, grouped by purpose.

use dexsmith_dex::{
    CategoryId, Move, MoveId, Species, Stat, TypeId, categories, move_flags, moves::*, set_lists, targets, traits,
    types,
};

use crate::{
    context::FormatContext,
    presets::{Preset, list_presets},
};

const MAX_ATTACKS_PER_TYPE: usize = 2;

/// An attack with less power, including STAB, is used only as a fallback.
const MIN_ATTACK_POWER: u32 = 55;

/// With fewer legal moves in its learnsets, a species is checked against every move.
const MIN_LEARNSET_MOVE_COUNT: usize = 4;

/// Attacks whose base power depends on a rare condition or has a severe drawback.
const SITUATIONAL_ATTACKS: &[MoveId] = &[
    BELCH,
    BURN_UP,
    DOUBLE_SHOCK,
    DREAM_EATER,
    FOCUS_PUNCH,
    FRUSTRATION,
    HIDDEN_POWER,
    LAST_RESORT,
    MIND_BLOWN,
    SHELL_TRAP,
    SNORE,
    STEEL_BEAM,
    STEEL_ROLLER,
    SYNCHRONOISE,
    TERA_BLAST,
    THRASH,
    UPROAR,
];

/// Generally useful status moves, in addition to recovery, hazards and status infliction.
const SINGLES_SUPPORT_MOVES: &[MoveId] =
    &[DEFOG, ENCORE, LEECH_SEED, PROTECT, SLEEP_POWDER, SPORE, STUN_SPORE, SUBSTITUTE, TAUNT];
const DOUBLES_SUPPORT_MOVES: &[MoveId] = &[FAKE_OUT, FOLLOW_ME, HELPING_HAND, ICY_WIND, PROTECT, RAGE_POWDER, TAILWIND];

#[derive(Clone, Copy)]
pub struct Attack {
    pub id: MoveId,
    pub move_type: TypeId,
    score: u32,
}

/// The physical or the special moves of a pool.
pub struct AttackCategory {
    pub stat: Stat,
    /// In descending order of score.
    pub attacks: Vec<Attack>,
    pub setup_moves: Vec<MoveId>,
}

/// A legal move of a species.
pub struct PoolMove {
    pub data: Move,
    /// Whether one of the species' presets has it.
    pub is_in_preset: bool,
    /// Whether it is one of the pool's attacks, setup moves or support moves.
    pub is_useful: bool,
}

pub struct MovePool {
    pub physical: AttackCategory,
    pub special: AttackCategory,
    pub support_moves: Vec<MoveId>,
    pub moves: Vec<PoolMove>,
    pub presets: Vec<Preset>,
}

impl MovePool {
    pub fn new(species: &Species, context: &FormatContext) -> Self {
        let move_ids = list_legal_moves(species, context);
        let moves: Vec<&Move> = move_ids.iter().filter_map(|&move_id| context.game.get_row(move_id)).collect();
        let physical = AttackCategory::new(Stat::Atk, categories::PHYSICAL, &moves, species);
        let special = AttackCategory::new(Stat::SpA, categories::SPECIAL, &moves, species);
        let support_moves = filter_support_moves(&move_ids, context);
        let presets = list_presets(species, &move_ids, context);
        let create_pool_move = |&data: &Move| PoolMove {
            data,
            is_in_preset: presets.iter().any(|preset| preset.moves.contains(&data.id)),
            is_useful: support_moves.contains(&data.id) || physical.has_move(data.id) || special.has_move(data.id),
        };
        let moves = moves.into_iter().map(create_pool_move).collect();
        Self { physical, special, support_moves, moves, presets }
    }
}

pub fn has_type(species: &Species, type_id: TypeId) -> bool {
    species.types.contains(&type_id.into())
}

fn list_legal_moves(species: &Species, context: &FormatContext) -> Vec<MoveId> {
    let game = &context.game;
    let validator = &context.validator;
    let list_base_moves = || context.get_allowed_moves().iter().copied();
    let is_in_learnset = |&move_id: &MoveId| {
        game.list_lineage(species.id).any(|(_, learnset)| !game.get_learn_sources(learnset, move_id).is_empty())
    };
    let learnset_moves = validator.filter_species_moves(species.id, list_base_moves().filter(is_in_learnset));
    if learnset_moves.len() >= MIN_LEARNSET_MOVE_COUNT {
        return learnset_moves;
    }
    // Sketch and some formats allow moves that are in no learnset.
    validator.filter_species_moves(species.id, list_base_moves())
}

fn filter_support_moves(move_ids: &[MoveId], context: &FormatContext) -> Vec<MoveId> {
    let dex = context.get_dex();
    let support_lists: Vec<&[MoveId]> = if context.is_doubles {
        vec![DOUBLES_SUPPORT_MOVES]
    } else {
        let gen8_lists = dex
            .get_set_list(set_lists::GEN8)
            .into_iter()
            .flat_map(|lists| [lists.recovery_moves, lists.hazard_moves, lists.status_inflicting_moves]);
        gen8_lists.map(|list| dex.get_list(list)).chain([SINGLES_SUPPORT_MOVES]).collect()
    };
    // Recycle counts as recovery only with a berry.
    let is_support = |move_id: &MoveId| *move_id != RECYCLE && support_lists.iter().any(|list| list.contains(move_id));
    move_ids.iter().copied().filter(is_support).collect()
}

impl AttackCategory {
    fn has_move(&self, id: MoveId) -> bool {
        self.setup_moves.contains(&id) || self.attacks.iter().any(|attack| attack.id == id)
    }

    fn new(stat: Stat, category: CategoryId, moves: &[&Move], species: &Species) -> Self {
        let mut ranked_attacks: Vec<_> = moves
            .iter()
            .filter(|move_data| move_data.category == category)
            .map(|move_data| Attack {
                id: move_data.id,
                move_type: move_data.move_type,
                score: compute_move_score(move_data, species),
            })
            .filter(|attack| attack.score > 0)
            .collect();
        ranked_attacks.sort_by_key(|attack| std::cmp::Reverse(attack.score));
        // Keeps the best attacks of each type, if they have at least 3/4 of that type's best score.
        let mut attacks: Vec<Attack> = Vec::new();
        for attack in ranked_attacks {
            let list_same_type = || attacks.iter().filter(|other| other.move_type == attack.move_type);
            if list_same_type().count() < MAX_ATTACKS_PER_TYPE
                && list_same_type().all(|other| attack.score * 4 >= other.score * 3)
            {
                attacks.push(attack);
            }
        }
        let setup_moves =
            moves.iter().filter(|move_data| is_setup_move(move_data, stat)).map(|move_data| move_data.id).collect();
        Self { stat, attacks, setup_moves }
    }
}

/// Returns `true` for a status move that raises the user's `stat`, with a net total of at least two stages.
fn is_setup_move(move_data: &Move, stat: Stat) -> bool {
    move_data.category == categories::STATUS
        && move_data.target == targets::SELF
        && move_data.get_boost(stat) > 0
        && move_data.boosts.iter().sum::<i8>() >= 2
}

/// Returns the power including STAB times the squared accuracy, or 0 if the move is unsuitable as a regular attack.
fn compute_move_score(move_data: &Move, species: &Species) -> u32 {
    let takes_extra_turns = [move_flags::CHARGE, move_flags::RECHARGE, move_flags::FUTUREMOVE]
        .iter()
        .any(|&flag| move_data.flags.contains(flag));
    if takes_extra_turns
        || move_data.traits.contains(traits::FAINTS_USER)
        || SITUATIONAL_ATTACKS.contains(&move_data.base_move)
    {
        return 0;
    }
    let base_power = match move_data.id {
        RETURN => 102,
        _ if move_data.traits.contains(traits::FIVE_HITS) => 3 * u32::from(move_data.base_power),
        _ => u32::from(move_data.base_power),
    };
    let power = match move_data.move_type {
        move_type if has_type(species, move_type) => base_power * 3 / 2,
        // Normal is super effective against no type, so it adds no coverage.
        types::NORMAL => base_power / 3,
        _ => base_power,
    };
    let accuracy = if move_data.accuracy == 0 { 100 } else { u32::from(move_data.accuracy) };
    // Accuracy is squared because a miss costs a turn as well as the damage.
    if power < MIN_ATTACK_POWER { 0 } else { power * accuracy * accuracy }
}
