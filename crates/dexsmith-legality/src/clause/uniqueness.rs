//! Clauses that limit duplicates.

use dexsmith_dex::{AbilityId, Id, RuleId, SpeciesId, rules, species};
use dexsmith_team::SetField;
use smallvec::SmallVec;

use super::registration::HookRegistrar;
use crate::{
    context::ValidationContext,
    problem::{ClauseViolation, DuplicateKey, MetagameViolation, ProblemCollector, TeamViolation},
    resolved_set::{ResolvedSet, UNKNOWN_ABILITY},
};

/// A set that has the same key as too many earlier sets.
struct Duplicate<'s, 'a, K> {
    key: K,
    set: &'s ResolvedSet<'a>,
    first_set: &'s ResolvedSet<'a>,
}

/// Lists each set that has the same key as at least `limit` earlier sets.
fn find_duplicates<'s, 'a, K: PartialEq>(
    sets: &'s [ResolvedSet<'a>],
    limit: usize,
    get_key: impl Fn(&'s ResolvedSet<'a>) -> Option<K>,
) -> impl Iterator<Item = Duplicate<'s, 'a, K>> {
    sets.iter().enumerate().filter_map(move |(index, set)| {
        let key = get_key(set)?;
        let mut earlier_sets = sets[..index].iter().filter(|earlier| get_key(earlier).as_ref() == Some(&key));
        let first_set = earlier_sets.next()?;
        (earlier_sets.count() + 1 >= limit).then_some(Duplicate { key, set, first_set })
    })
}

/// Reports each set that has the same key as an earlier set. `get_key` is called once for each set.
pub(super) fn report_duplicates(
    sets: &[ResolvedSet<'_>],
    problems: &mut ProblemCollector<'_>,
    get_key: impl Fn(&ResolvedSet<'_>) -> Option<DuplicateKey>,
) {
    let mut first_slots = SmallVec::<_, 6>::new();
    for set in sets {
        let Some(key) = get_key(set) else { continue };
        match first_slots.iter().find(|&&(earlier_key, _)| earlier_key == key) {
            Some(&(_, first_slot)) => {
                problems.add_slot_violation(
                    set.slot,
                    key.get_field(set),
                    MetagameViolation::Duplicate { key, first_slot },
                );
            }
            None => first_slots.push((key, set.slot)),
        }
    }
}

/// Returns the value of `rule`, which is 1 by default.
pub(super) fn get_rule_limit(context: &ValidationContext, rule: RuleId) -> usize {
    context.rules.get_table().get_integer_value(rule).map_or(1, |limit| limit as usize)
}

/// A forme counts as its base species if it has the same types and stats.
pub(super) fn register_forme_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |&ResolvedSet { species, .. }| {
            let base = context.game.get_species(species.base_species);
            let equivalent_base =
                base.filter(|base| base.types == species.types && base.base_stats == species.base_stats);
            Some(DuplicateKey::Forme(equivalent_base.unwrap_or(species).id))
        });
    });
}

pub(super) fn register_family_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|context, sets, problems| {
        report_duplicates(sets, problems, |set| {
            let first_stage = std::iter::successors(Some(set.species), |stage| context.game.get_prevo(stage)).last()?;
            Some(DuplicateKey::Family(first_stage.id))
        });
    });
}

/// The rule's table maps an ability to an equivalent one, and the two count as one.
pub(super) fn register_ability_clause(registrar: &mut HookRegistrar<'_>) {
    let dex = registrar.context.get_dex();
    let parse_row = |row: Vec<&str>| Some((dex.find_exact_id(row.first()?)?, dex.find_exact_id(row.last()?)?));
    let equivalents: Vec<(AbilityId, AbilityId)> = registrar.list_table_rows().filter_map(parse_row).collect();
    let limit = get_rule_limit(registrar.context, rules::ABILITY_CLAUSE);
    registrar.add_team_hook(move |_, sets, problems| {
        let canonicalize = |ability| equivalents.iter().find(|(id, _)| *id == ability).map_or(ability, |&(_, id)| id);
        // `find_duplicates` asks for each key repeatedly, so the table is searched in advance.
        let keys_by_slot: SmallVec<_, 6> = sets.iter().map(|set| (set.slot, canonicalize(set.ability))).collect();
        let get_key = |set: &ResolvedSet<'_>| {
            let &(_, key) = keys_by_slot.iter().find(|&&(slot, _)| slot == set.slot)?;
            (key != UNKNOWN_ABILITY).then_some(key)
        };
        for Duplicate { set, first_set, .. } in find_duplicates(sets, limit, get_key) {
            let violation =
                ClauseViolation::DuplicateAbility { ability: set.ability, first_ability: first_set.ability, limit };
            problems.add_slot_violation(set.slot, SetField::Ability, violation);
        }
    });
}

pub(super) fn register_species_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|_, sets, problems| {
        for Duplicate { set, first_set, .. } in find_duplicates(sets, 1, |set| Some(set.species.number)) {
            let violation = ClauseViolation::DuplicateSpecies { first_slot: first_set.slot };
            problems.add_slot_violation(set.slot, SetField::Species, violation);
        }
    });
}

pub(super) fn register_nickname_clause(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|_, sets, problems| {
        for Duplicate { set, first_set, .. } in find_duplicates(sets, 1, |set| set.nickname.as_deref()) {
            let violation = ClauseViolation::DuplicateNickname { first_slot: first_set.slot };
            problems.add_slot_violation(set.slot, SetField::Nickname, violation);
        }
    });
}

pub(super) fn register_item_clause(registrar: &mut HookRegistrar<'_>) {
    let limit = get_rule_limit(registrar.context, rules::ITEM_CLAUSE);
    registrar.add_team_hook(move |_, sets, problems| {
        for Duplicate { key: item, set, first_set } in find_duplicates(sets, limit, |set| Some(set.item?.id)) {
            let violation = ClauseViolation::DuplicateItem { item, limit, first_slot: first_set.slot };
            problems.add_slot_violation(set.slot, SetField::Item, violation);
        }
    });
}

#[derive(PartialEq)]
enum FusionItem {
    DnaSplicers,
    NSolarizer,
    NLunarizer,
    ReinsOfUnity,
}

fn find_fusion_item(forme: SpeciesId) -> Option<FusionItem> {
    match forme {
        species::KYUREM_BLACK | species::KYUREM_WHITE => Some(FusionItem::DnaSplicers),
        species::NECROZMA_DUSK_MANE => Some(FusionItem::NSolarizer),
        species::NECROZMA_DAWN_WINGS => Some(FusionItem::NLunarizer),
        species::CALYREX_ICE | species::CALYREX_SHADOW => Some(FusionItem::ReinsOfUnity),
        _ => None,
    }
}

/// A save file has one of each fusion item, and a fused Pokémon cannot be traded.
pub(super) fn register_fusion_limit(registrar: &mut HookRegistrar<'_>) {
    registrar.add_team_hook(|_, sets, problems| {
        for Duplicate { set, first_set, .. } in find_duplicates(sets, 1, |set| find_fusion_item(set.species.id)) {
            let violation = TeamViolation::OnePerGame { first_species: first_set.species.id };
            problems.add_slot_violation(set.slot, SetField::Species, violation);
        }
    });
}

pub(super) fn register_duplicate_move_check(registrar: &mut HookRegistrar<'_>) {
    registrar.add_change_set_hook(|_, set, problems| check_duplicate_moves(set, problems));
}

#[inline]
pub(super) fn check_duplicate_moves(set: &ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    // Earlier moves are searched only if one has the same hash bit, which is rare.
    let mut seen_bits = 0u64;
    for (move_index, move_slot) in set.moves.iter().enumerate() {
        let move_id = move_slot.data.base_move;
        let hash_bit = 1 << (move_id.to_index() % 64);
        if seen_bits & hash_bit != 0 && set.moves[..move_index].iter().any(|earlier| earlier.data.base_move == move_id)
        {
            problems.add_violation(move_slot.get_field(), TeamViolation::DuplicateMove { move_id });
        }
        seen_bits |= hash_bit;
    }
}
