//! Checks each field of a set against the ban list.

use dexsmith_dex::{Ability, NatureId, NonstandardId, OptionalId, Species, abilities, items, nonstandard, species};
use dexsmith_rules::{BanReason, formes::is_crowned_forme};
use dexsmith_team::SetField;

use crate::{
    context::ValidationContext,
    hooks::RuleHooks,
    problem::{BanViolation, EntityId, FormeViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SpeciesAvailability {
    /// The species may still be banned.
    InGame,
    NotInGame,
}

/// `nonstandard` and `generation` are those of `entity`.
fn create_violation(
    set: &ResolvedSet<'_>,
    entity: EntityId,
    reason: BanReason,
    nonstandard: OptionalId<NonstandardId>,
    generation: u8,
) -> BanViolation {
    match reason {
        BanReason::Entry(entry) => BanViolation::from_entry(entity, entry, set.species.id),
        BanReason::NotInGame => BanViolation::NotInGame { entity, nonstandard: nonstandard.to_option(), generation },
    }
}

/// Returns the starting forme for ban lists. A Crowned forme is active from the first turn, so it replaces its base.
#[inline]
pub(super) fn get_ban_list_forme<'a>(set: &ResolvedSet<'a>) -> &'a Species {
    if is_crowned_forme(set.tier_species.id) { set.tier_species } else { set.species }
}

#[inline(always)]
pub(crate) fn check_species_ban(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) -> SpeciesAvailability {
    let tier_species = set.tier_species;
    let can_gigantamax = tier_species.can_gigantamax.is_set();
    if set.is_gigantamax && !can_gigantamax {
        problems.add_violation(SetField::Gigantamax, FormeViolation::CannotGigantamax { forme: tier_species.id });
    }
    let is_gigantamax = set.is_gigantamax && can_gigantamax;
    let result = context.get_bans().check_species(&context.game, get_ban_list_forme(set), tier_species, is_gigantamax);
    let Err(reason) = result else { return SpeciesAvailability::InGame };
    let entity = EntityId::Species(tier_species.id);
    let violation = create_violation(set, entity, reason, tier_species.nonstandard, tier_species.generation);
    problems.add_violation(SetField::Species, violation);
    if reason == BanReason::NotInGame && set.species.nonstandard.is_some() {
        SpeciesAvailability::NotInGame
    } else {
        SpeciesAvailability::InGame
    }
}

/// Also removes the item in a game that has no held items.
#[inline]
pub(super) fn check_item_ban(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    match (context.get_bans().check_item(set.item), set.item) {
        (Err(reason), Some(item)) => {
            let violation = create_violation(set, EntityId::Item(item.id), reason, item.nonstandard, item.generation);
            problems.add_violation(SetField::Item, violation);
        }
        (Err(BanReason::Entry(entry)), None) => {
            problems.add_violation(SetField::Item, BanViolation::BannedItem { item: None, entry });
        }
        _ => {}
    }
    if context.obtainable.misc {
        if context.generation == 4
            && set.holds_item(items::GRISEOUS_ORB)
            && set.species.base_species != species::GIRATINA
        {
            problems.add_violation(SetField::Item, FormeViolation::GriseousOrb);
        }
        if !context.features.has_items {
            set.item = None;
        }
    }
}

#[inline]
pub(super) fn check_ability_ban(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    let Some(ability) = context.game.get_row::<Ability>(set.ability) else { return };
    let Err(reason) = context.get_bans().check_ability(ability) else { return };
    let is_reported_as_missing =
        ability.id == abilities::NO_ABILITY && context.obtainable.abilities && context.features.has_abilities;
    if !is_reported_as_missing {
        let violation =
            create_violation(set, EntityId::Ability(ability.id), reason, ability.nonstandard, ability.generation);
        problems.add_violation(SetField::Ability, violation);
    }
}

#[inline]
pub(super) fn check_nature_ban(context: &ValidationContext, nature: NatureId, problems: &mut ProblemCollector<'_>) {
    if let Err(BanReason::Entry(entry)) = context.get_bans().check_nature(nature) {
        problems.add_violation(SetField::Nature, BanViolation::BannedNature { nature, entry });
    }
}

/// Also removes the moves that are not in the game, so that they are not reported again as unlearnable.
#[inline]
pub(super) fn check_move_bans(
    context: &ValidationContext,
    hooks: &RuleHooks,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    if !context.get_bans().can_skip_move_checks(set.moves.iter().map(|move_slot| move_slot.data)) {
        check_each_move_ban(context, hooks, set, problems);
    }
}

#[inline(never)]
fn check_each_move_ban(
    context: &ValidationContext,
    hooks: &RuleHooks,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    let mut moves = std::mem::take(&mut set.moves);
    moves.retain(|move_slot| {
        let data = move_slot.data;
        let Err(reason) = context.get_bans().check_move(data) else { return true };
        let is_unobtainable = reason == BanReason::NotInGame && data.nonstandard.contains(nonstandard::UNOBTAINABLE);
        if is_unobtainable && hooks.grants_unobtainable_move(context, set, data) {
            return true;
        }
        let violation = create_violation(set, EntityId::Move(data.id), reason, data.nonstandard, data.generation);
        problems.add_violation(move_slot.get_field(), violation);
        reason != BanReason::NotInGame
    });
    set.moves = moves;
}
