//! Checks the bans on combinations, and the limits on counts.

use dexsmith_dex::{LabelId, OptionalId, TagId, tags};
use dexsmith_rules::{BanTarget, CombinationBan, CombinationScope};
use dexsmith_team::SetField;

use super::bans::get_ban_list_forme;
use crate::{
    combination_index::CombinationIndex,
    context::ValidationContext,
    options::ValidateOptions,
    problem::{BanViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

#[inline]
pub(super) fn check_set_combinations(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    if context.combination_index.as_ref().is_some_and(|index| matches_index(index, set)) {
        search_set_combinations(context, set, problems);
    }
}

#[inline]
fn matches_index(index: &CombinationIndex, set: &ResolvedSet<'_>) -> bool {
    index.has_unindexed_ban
        || set.metagame.has_innate_abilities
        || index.base_species.contains(set.species.base_species)
        || index.abilities.contains(set.ability)
        || set.moves.iter().any(|move_slot| index.moves.contains(move_slot.data.base_move))
}

#[inline(never)]
fn search_set_combinations(context: &ValidationContext, set: &ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    for (combination_index, ban) in list_bans(context, CombinationScope::Set) {
        if is_violated(ban, |part| find_part_field(context, set, part).is_some().into()) {
            let last_field = ban.parts.iter().rev().find_map(|&part| find_part_field(context, set, part));
            let violation = BanViolation::BannedCombination { combination_index };
            problems.add_violation(last_field.unwrap_or(SetField::Species), violation);
        }
    }
}

#[inline]
pub(super) fn check_team_combinations(
    context: &ValidationContext,
    sets: &[ResolvedSet<'_>],
    options: &ValidateOptions,
    problems: &mut ProblemCollector<'_>,
) {
    let dex = context.get_dex();
    let find_field = |set: &ResolvedSet<'_>, part| match options.find_skipped_set(set.input, dex) {
        Some(skipped_set) => {
            let has_part = skipped_set.ban_keys.iter().any(|key| BanTarget::parse_key(key, dex) == Some(part));
            has_part.then_some(SetField::Species)
        }
        None => find_part_field(context, set, part),
    };
    for (combination_index, ban) in list_bans(context, CombinationScope::Team) {
        if !is_violated(ban, |part| sets.iter().filter(|set| find_field(set, part).is_some()).count()) {
            continue;
        }
        let find_location =
            |set: &ResolvedSet<'_>| ban.parts.iter().find_map(|&part| Some((set.slot, find_field(set, part)?)));
        let (slot, field) = sets.iter().rev().find_map(find_location).unwrap_or((0, SetField::Species));
        problems.add_team_violation_at(slot, field, BanViolation::BannedCombination { combination_index });
    }
}

fn list_bans(context: &ValidationContext, scope: CombinationScope) -> impl Iterator<Item = (usize, &CombinationBan)> {
    context.get_combinations().iter().enumerate().filter(move |(_, ban)| ban.scope == scope)
}

#[inline]
fn is_violated(ban: &CombinationBan, mut count_part: impl FnMut(BanTarget) -> usize) -> bool {
    match ban.limit {
        0 => ban.parts.iter().all(|&part| count_part(part) > 0),
        limit => ban.parts.iter().map(|&part| count_part(part)).sum::<usize>() > limit,
    }
}

/// Returns the field of `set` that matches `part`, as a key of Showdown's `setHas` would.
#[inline(always)]
fn find_part_field(context: &ValidationContext, set: &ResolvedSet<'_>, part: BanTarget) -> Option<SetField> {
    match part {
        BanTarget::Move(id) => set.find_move(id).map(|move_slot| move_slot.get_field()),
        BanTarget::Ability(id) => {
            let is_innate =
                || set.metagame.has_innate_abilities && set.list_innate_abilities().any(|innate| innate == id);
            (set.ability == id || is_innate()).then_some(SetField::Ability)
        }
        BanTarget::Item(id) => set.holds_item(id).then_some(SetField::Item),
        BanTarget::Nature(id) => (set.nature == Some(id)).then_some(SetField::Nature),
        BanTarget::Species(id) => (set.species.base_species == id).then_some(SetField::Species),
        BanTarget::Forme(id) => {
            let is_ability_forme = set.learnset_species.id == id && id != set.species.id;
            let is_gigantamax_forme = set.is_gigantamax && set.tier_species.gigantamax_forme.contains(id);
            let is_battle_forme = get_ban_list_forme(set).id == id || set.tier_species.id == id;
            (is_battle_forme || is_ability_forme || is_gigantamax_forme).then_some(SetField::Species)
        }
        BanTarget::Tag(tag) => has_tag(context, set, tag).then_some(SetField::Species),
        _ => None,
    }
}

/// Showdown compatibility: `setHas` contains only these tags, and a tier only by its own name, so `Uber` excludes AG.
#[inline(never)]
fn has_tag(context: &ValidationContext, set: &ResolvedSet<'_>, tag: TagId) -> bool {
    let species = set.tier_species;
    match tag {
        tags::MEGA => species.id != set.species.id && (species.is_mega.is_set() || species.is_primal.is_set()),
        tags::GIGANTAMAX => set.is_gigantamax,
        tags::DNU => species.tags.contains(tag),
        tags::NONEXISTENT => has_nonexistent_part(context, set),
        _ => {
            let dex = context.get_dex();
            let matches_tier = |tier: OptionalId<LabelId>, tag_prefix: &str| {
                // `(DUU)` has the same ID as `DUU`, but means the tier below it.
                tier.to_option().is_some_and(|tier| {
                    dex.get_id_name(tag).strip_prefix(tag_prefix) == Some(dex.get_id_name(tier))
                        && dex.get_name(tier) != "(DUU)"
                })
            };
            matches_tier(species.tier, "")
                || matches_tier(species.doubles_tier, "")
                || matches_tier(species.nat_dex_tier, "nd")
        }
    }
}

/// Returns `true` if the species, the item or a move is absent from the game and is not unbanned.
fn has_nonexistent_part(context: &ValidationContext, set: &ResolvedSet<'_>) -> bool {
    let bans = context.get_bans();
    let tag = tags::NONEXISTENT;
    let has_species = set.tier_species.tags.contains(tag) && !bans.is_unbanned_by_name(set.tier_species);
    let has_item = set.item.is_some_and(|item| item.tags.contains(tag) && !bans.items.is_unbanned(item.id));
    let mut moves = set.moves.iter().map(|move_slot| move_slot.data);
    let has_move = moves.any(|data| data.tags.contains(tag) && !bans.moves.is_unbanned(data.base_move));
    !bans.tags.is_unbanned(tag) && (has_species || has_item || has_move)
}
