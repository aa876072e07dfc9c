//! Whether a Pokémon can come from Pokémon GO. Showdown's `validatePokemonGo`.

use std::iter::successors;

use dexsmith_dex::{GoEncounterId, MoveId, Species, Stat, go_encounters, species};

use crate::{context::ValidationContext, problem::OriginMismatch, resolved_set::ResolvedSet};

/// The lowest level and the lowest GO IV (0 to 15) of an encounter.
#[derive(Clone, Copy)]
struct EncounterMinimums {
    level: i32,
    iv: i32,
}

const MINIMUMS_BY_ENCOUNTER: [(GoEncounterId, EncounterMinimums); 5] = [
    (go_encounters::WILD, EncounterMinimums { level: 1, iv: 0 }),
    (go_encounters::EGG, EncounterMinimums { level: 2, iv: 10 }),
    (go_encounters::_12KMEGG, EncounterMinimums { level: 8, iv: 10 }),
    (go_encounters::RAID, EncounterMinimums { level: 20, iv: 10 }),
    (go_encounters::RESEARCH, EncounterMinimums { level: 15, iv: 10 }),
];

/// A trade lowers a Pokémon to this level at most.
const TRADED_LEVEL: i32 = 12;

/// Bounds the search through earlier formes and stages, in case layered data has a cycle.
const MAX_ANCESTOR_COUNT: usize = 8;

/// What the moves imply about a GO origin. The other fields are checked only for the few sets that need it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GoConstraints {
    /// The first of `goIncompatibleMoves`.
    incompatible_move: Option<MoveId>,
}

impl GoConstraints {
    /// Returns `None` if the species is not in GO, or if the game has no transfers from GO.
    pub fn check_match(self, context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<Result<(), OriginMismatch>> {
        let result = check_encounter(context, set, find_caught_species(context, set)?);
        Some(result.and(self.incompatible_move.map_or(Ok(()), |id| Err(OriginMismatch::Move(id)))))
    }

    pub fn is_match(self, context: &ValidationContext, set: &ResolvedSet<'_>) -> bool {
        self.check_match(context, set) == Some(Ok(()))
    }

    pub(super) fn add_incompatible_move(&mut self, move_id: MoveId) {
        self.incompatible_move.get_or_insert(move_id);
    }

    /// Checks the last of `restrictive_moves` for a Pokémon that cannot be transferred through Let's Go. Such a Pokémon
    /// gets that game's moves only from HOME, as four consecutive entries of its level-up list.
    pub(super) fn check_lets_go_move(
        &mut self,
        context: &ValidationContext,
        set: &ResolvedSet<'_>,
        species: &Species,
        restrictive_moves: &[MoveId],
    ) {
        // A Shadow Pokémon below the traded level must have been purified. Let's Go accepts neither those nor Mew.
        let is_purified = set.level < TRADED_LEVEL
            && find_caught_species(context, set).is_some_and(|caught| can_be_shadow(set, caught));
        if !is_purified && species.id != species::MEW {
            return;
        }
        let Some(&last_move) = restrictive_moves.last() else { return };
        let entries =
            context.get_dex().get_list(species.lets_go_move_levels).iter().map(|entry| (entry.key, entry.value));
        let is_unreachable =
            entries.clone().any(|(id, level)| id == last_move && (level == 0 || set.level < level.into()));
        let mut indexes =
            entries.enumerate().filter(|(_, (id, _))| restrictive_moves.contains(id)).map(|(index, _)| index);
        let is_too_far_apart = indexes.next().zip(indexes.next_back()).is_some_and(|(first, last)| last - first >= 4);
        if is_unreachable || is_too_far_apart {
            self.add_incompatible_move(last_move);
        }
    }
}

/// Returns the species in GO. After the transfer it may change forme, or evolve by any method except level.
fn find_caught_species<'a>(context: &'a ValidationContext, set: &ResolvedSet<'a>) -> Option<&'a Species> {
    if !context.features.supports_ability_patch_and_go {
        return None;
    }
    let find_ancestor = |species: &&Species| match species.evo_level {
        0 => context.game.get_species(species.changes_from.to_option().or(species.prevo.to_option())?),
        _ => None,
    };
    successors(Some(set.learnset_species), find_ancestor)
        .take(MAX_ANCESTOR_COUNT)
        .find(|species| !species.go_encounters.is_empty())
}

fn check_encounter(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    species: &Species,
) -> Result<(), OriginMismatch> {
    if set.is_shiny && species.go_encounters.contains(go_encounters::NOSHINY) {
        return Err(OriginMismatch::Shiny { expected: false });
    }
    let minimums = compute_minimums(set, species);
    if set.level < minimums.level {
        return Err(OriginMismatch::Level { minimum: minimums.level as u8 });
    }
    // Showdown compatibility: `validatePokemonGo` runs before Hidden Power changes any IV.
    let ivs = set.metagame.pass_ivs.unwrap_or(set.input.ivs);
    // HOME converts a GO IV to `2 * iv + 1`, copies Attack and Defense to the special stats, and randomizes Speed.
    let min_iv = minimums.iv * 2 + 1;
    let are_convertible = ivs.iter().all(|(stat, iv)| stat == Stat::Spe || (iv >= min_iv && iv % 2 != 0));
    let can_be_equal = |physical: Stat, special: Stat| {
        let pair = [ivs[physical], ivs[special]];
        pair[0] == pair[1] || (context.can_hyper_train(set.level) && pair.contains(&31))
    };
    if are_convertible && can_be_equal(Stat::Atk, Stat::SpA) && can_be_equal(Stat::Def, Stat::SpD) {
        Ok(())
    } else {
        Err(OriginMismatch::GoIvs { minimum: min_iv as u8 })
    }
}

fn can_be_shadow(set: &ResolvedSet<'_>, species: &Species) -> bool {
    species.go_encounters.contains(go_encounters::GIOVANNI) && !set.is_shiny
}

/// Returns the minimums over all the encounters of `species`.
fn compute_minimums(set: &ResolvedSet<'_>, species: &Species) -> EncounterMinimums {
    let mut minimums = EncounterMinimums { level: 50, iv: 15 };
    let mut include_encounter = |level: i32, iv: i32| {
        minimums.level = minimums.level.min(level);
        minimums.iv = minimums.iv.min(iv);
    };
    for (encounter, EncounterMinimums { level, iv }) in MINIMUMS_BY_ENCOUNTER {
        if species.go_encounters.contains(encounter) {
            include_encounter(level, iv);
        }
    }
    match species.id {
        // A bug in the GO Battle League once awarded Mewtwo with no minimum IV.
        species::MEWTWO if set.level >= 20 => include_encounter(50, 0),
        species::CRESSELIA if species.go_encounters.contains(go_encounters::RESEARCH) => include_encounter(10, 10),
        _ => {}
    }
    if can_be_shadow(set, species) {
        include_encounter(8, 1);
    }
    // A trade randomizes the IVs again. Deoxys was tradable only before it could be shiny.
    let is_untradable =
        species.go_encounters.contains(go_encounters::NOTRADE) || (set.is_shiny && species.id == species::DEOXYS);
    if !is_untradable {
        let is_special_trade = set.is_shiny || species.go_encounters.contains(go_encounters::SPECIALTRADE);
        include_encounter(TRADED_LEVEL, is_special_trade.into());
    }
    minimums
}
