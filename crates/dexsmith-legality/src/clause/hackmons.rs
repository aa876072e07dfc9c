//! The restrictions of formats that allow almost any forme, ability or move.

use dexsmith_dex::{NonstandardId, OptionalId, Species, abilities, moves, nonstandard, species, types};
use dexsmith_rules::{BanStatus, compute_base_stat_total};
use dexsmith_team::SetField;

use super::{national_dex::is_tier_named, registration::HookRegistrar};
use crate::{
    check::forme::check_required_move_and_item,
    context::ValidationContext,
    problem::{
        ClauseViolation, EntityId, EntityUsage, FormeViolation, IneligibleReason, MetagameViolation, ProblemCollector,
    },
    resolved_set::ResolvedSet,
};

const MAX_METRONOME_BASE_STAT_TOTAL: u32 = 625;

/// Allows only what can be hacked into the game. Most battle-only formes revert before a battle starts.
pub(super) fn register_forme_legality(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    registrar.add_change_set_hook(move |context, set, problems| {
        let bans = context.get_bans();
        let input_species = set.species;
        let create_violation = |entity| ClauseViolation::BannedByClause { entity, clause };
        if is_unhackable_species(context, input_species) && !bans.formes.is_unbanned(input_species.id) {
            return problems.add_violation(SetField::Species, create_violation(EntityId::Species(input_species.id)));
        }
        revert_forme(context, set, problems);
        let is_unhackable =
            |status: OptionalId<NonstandardId>| status.is_some() && !status.contains(nonstandard::UNOBTAINABLE);
        for move_slot in &set.moves {
            if is_unhackable(move_slot.data.nonstandard) && !bans.moves.is_unbanned(move_slot.data.base_move) {
                problems.add_violation(move_slot.get_field(), create_violation(EntityId::Move(move_slot.data.id)));
            }
        }
        if let Some(item) = set.item
            && is_unhackable(item.nonstandard)
            && !bans.items.is_unbanned(item.id)
        {
            problems.add_violation(SetField::Item, create_violation(EntityId::Item(item.id)));
        }
        if input_species.base_species == species::XERNEAS && set.ability != abilities::FAIRY_AURA {
            let violation = FormeViolation::NeedsAbility { forme: input_species.id, ability: abilities::FAIRY_AURA };
            problems.add_violation(SetField::Ability, violation);
        }
    });
}

fn is_unhackable_species(context: &ValidationContext, forme: &Species) -> bool {
    use species::*;
    let is_totem = forme.forme.to_option().is_some_and(|name| context.get_dex().get_name(name).contains("Totem"));
    let is_exempt =
        matches!(forme.id, EEVEE_STARTER | PIKACHU_STARTER | FLOETTE_ETERNAL | GRENINJA_ASH | XERNEAS_NEUTRAL);
    (is_totem || is_tier_named(context, forme.nat_dex_tier, "Illegal")) && !is_exempt
}

/// Replaces a forme that the game reverts before a battle, unless it is unbanned by name.
fn revert_forme<'a>(context: &'a ValidationContext, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let species = set.species;
    let starting_forme = match species.id {
        species::XERNEAS => Some(species::XERNEAS_NEUTRAL),
        species::GRENINJA_ASH | species::NECROZMA_ULTRA => None,
        _ if species.is_mega.is_set() || species.is_primal.is_set() => None,
        _ => species.battle_only.to_option(),
    };
    if let Some(starting_forme) = starting_forme.and_then(|id| context.game.get_species(id))
        && !context.get_bans().is_unbanned_by_name(species)
    {
        check_required_move_and_item(context, set, problems);
        set.species = starting_forme;
    }
}

/// Allows any forme of a species that is in the game. Arceus still needs its Plate.
pub(super) fn register_formemons(registrar: &mut HookRegistrar<'_>) {
    let clause = registrar.rule.id;
    registrar.add_set_hook(move |context, set, problems| {
        let &Species { id: forme, base_species: base, .. } = set.species;
        if context.game.get_species(base).is_some_and(|base| base.nonstandard.is_some()) {
            let violation = ClauseViolation::BannedByClause { entity: EntityId::Species(forme), clause };
            problems.add_violation(SetField::Species, violation);
        } else if base == species::ARCEUS
            && forme != base
            && set.item.is_none_or(|item| !item.forced_forme.contains(forme))
        {
            problems.add_violation(SetField::Item, FormeViolation::NeedsItem { forme });
        }
    });
}

pub(super) fn register_metronome_battle(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        let mut reject_entity = |field, entity, reason| {
            problems
                .add_violation(field, MetagameViolation::Ineligible { entity, usage: EntityUsage::Standard, reason });
        };
        let species = set.species;
        if species.types.contains(&types::STEEL.into()) {
            reject_entity(SetField::Species, EntityId::Species(species.id), IneligibleReason::Type(types::STEEL));
        } else if set.tera_type == Some(types::STEEL) {
            reject_entity(SetField::TeraType, EntityId::Species(species.id), IneligibleReason::TeraType(types::STEEL));
        }
        let mega = set.item.and_then(|item| context.game.find_mega_forme(species.base_species, item));
        let exceeds_limit =
            |forme: &&Species| compute_base_stat_total(forme, context.generation) > MAX_METRONOME_BASE_STAT_TOTAL;
        if let Some(forme) = [species].into_iter().chain(mega).find(exceeds_limit) {
            let reason = IneligibleReason::BaseStatTotalAbove(MAX_METRONOME_BASE_STAT_TOTAL);
            reject_entity(SetField::Species, EntityId::Species(forme.id), reason);
        }
        let starts_with_metronome = set.moves.first().is_some_and(|move_slot| move_slot.data.id == moves::METRONOME);
        if let Some(move_slot) = set.moves.get(usize::from(starts_with_metronome)) {
            reject_entity(move_slot.get_field(), EntityId::Move(move_slot.data.id), IneligibleReason::OnlyMetronome);
        }
    });
}

/// Allows a restricted ability only on a species that has it in the games.
pub(super) fn register_restricted_abilities(registrar: &mut HookRegistrar<'_>) {
    registrar.add_set_hook(|context, set, problems| {
        if context.get_bans().abilities.is_restricted(set.ability) && !set.species.has_ability(set.ability) {
            let violation =
                MetagameViolation::from_ability(set.ability, EntityUsage::ForeignAbility, IneligibleReason::Restricted);
            problems.add_violation(SetField::Ability, violation);
        }
    });
}

/// A Pokémon has all the abilities of its species, so none of them may be banned.
pub(super) fn register_pokebilities(registrar: &mut HookRegistrar<'_>) {
    if registrar.is_root_format() {
        registrar.add_change_set_hook(|_, set, _| set.metagame.has_innate_abilities = true);
    }
    registrar.add_set_hook(|context, set, problems| {
        for ability in set.list_innate_abilities() {
            if ability != set.ability && context.get_bans().abilities.get_status(ability) == BanStatus::Banned {
                let violation =
                    MetagameViolation::from_ability(ability, EntityUsage::InnateAbility, IneligibleReason::Banned);
                problems.add_violation(SetField::Species, violation);
            }
        }
    });
}
