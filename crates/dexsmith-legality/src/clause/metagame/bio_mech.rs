//! Bio Mech Mons: abilities, items and moves may be in each other's slots.

use dexsmith_dex::{Ability, Id, Item, Move, Species, abilities, moves, species};
use dexsmith_rules::{BanStatus, BanTarget, MAX_LIST_LENGTH};
use dexsmith_team::{AbilitySlot, Name, Set, SetField};
use smallvec::SmallVec;

use super::{is_missing_ability_violation, reinterpret_name};
use crate::{
    check::{
        forme::apply_starting_forme,
        names::{FieldSelection, find_slot_ability},
        set::{resolve_fields, resolve_set},
        set_checker::SetChecker,
    },
    clause::{learnset_extensions::can_species_learn, registration::HookRegistrar},
    context::ValidationContext,
    options::get_packed_name,
    problem::{
        BanViolation, EntityId, EntityUsage, FormeViolation, IneligibleReason, LearnViolation, MetagameViolation,
        ProblemCollector, TeamViolation, Violation,
    },
    resolved_set::{ResolvedMove, ResolvedSet, UNKNOWN_ABILITY},
};

pub(in crate::clause) fn register_hooks(registrar: &mut HookRegistrar<'_>) {
    registrar.override_set_validation(validate_set);
    if registrar.is_root_format() {
        registrar.add_finalize_hook(restore_input_fields);
    }
}

fn restore_input_fields(context: &ValidationContext, set: &ResolvedSet<'_>, output: &mut Set) {
    let input = set.input;
    if input.species.get_id() == Some(species::NECROZMA_ULTRA) {
        *output = Set {
            species: output.species.clone(),
            ability: output.ability.take(),
            nickname: get_packed_name(input, context.get_dex()).into(),
            source: Default::default(),
            ..input.clone()
        };
    } else if SetComponents::from_set(context, set).is_some() {
        output.ability = input.ability.clone().or(output.ability.take());
        output.item.clone_from(&input.item);
        output.moves.clone_from(&input.moves);
    }
}

/// A set's abilities, items and moves, each with the field that it is in.
#[derive(Default)]
struct SetComponents<'a> {
    abilities: SmallVec<(&'a Ability, SetField), 2>,
    items: SmallVec<(&'a Item, SetField), 2>,
    moves: SmallVec<ResolvedMove<'a>, 4>,
}

/// A name is unknown or is not in the game.
struct UnavailableName;

impl<'a> SetComponents<'a> {
    /// Returns `None` if any name is unavailable. The standard checks then report it.
    fn from_set(context: &'a ValidationContext, set: &ResolvedSet<'_>) -> Option<Self> {
        let input = set.input;
        let mut components = Self::default();
        let default_ability = find_slot_ability(context, set.species, AbilitySlot::Blank).map(Name::Known);
        if let Some(name) = input.ability.as_ref().or(default_ability.as_ref()) {
            components.add_name(context, name, SetField::Ability).ok()?;
        }
        if let Some(name) = &input.item {
            components.add_name(context, name, SetField::Item).ok()?;
        }
        for (move_index, name) in input.moves.iter().take(MAX_LIST_LENGTH + 1).enumerate() {
            components.add_name(context, name, SetField::Move(move_index)).ok()?;
        }
        Some(components)
    }

    fn add_name(
        &mut self,
        context: &'a ValidationContext,
        name: &Name<impl Id>,
        field: SetField,
    ) -> Result<(), UnavailableName> {
        // Metronome always means the item.
        let tags =
            if let Some(data) = reinterpret_name::<Move>(context, name).filter(|data| data.id != moves::METRONOME) {
                self.moves.push(ResolvedMove::new(data, field));
                &data.tags
            } else if let Some(ability) = reinterpret_name::<Ability>(context, name) {
                self.abilities.push((ability, field));
                &ability.tags
            } else {
                let item = reinterpret_name::<Item>(context, name).ok_or(UnavailableName)?;
                self.items.push((item, field));
                &item.tags
            };
        if context.get_bans().is_available(tags) { Ok(()) } else { Err(UnavailableName) }
    }

    fn list_entities(&self) -> impl Iterator<Item = (EntityId, SetField)> {
        let abilities = self.abilities.iter().map(|&(ability, field)| (EntityId::Ability(ability.id), field));
        let items = self.items.iter().map(|&(item, field)| (EntityId::Item(item.id), field));
        let moves =
            self.moves.iter().map(|move_slot| (EntityId::Move(move_slot.data.base_move), move_slot.get_field()));
        abilities.chain(items).chain(moves)
    }

    /// Checks each component by itself, and that the set has every component that it needs.
    fn check_components(
        &self,
        context: &ValidationContext,
        set: &ResolvedSet<'_>,
        problems: &mut ProblemCollector<'_>,
    ) {
        let starting_forme =
            set.species.battle_only.to_option().and_then(|id| context.game.get_species(id)).unwrap_or(set.species);
        for (index, (entity, field)) in self.list_entities().enumerate() {
            let is_duplicate = self.list_entities().take(index).any(|(earlier, _)| earlier == entity);
            if let Some(entry) = find_ban_entry(context, entity) {
                problems.add_violation(field, BanViolation::from_entry(entity, entry, starting_forme.id));
            } else if is_duplicate {
                problems.add_violation(field, create_ineligible_violation(entity, IneligibleReason::Duplicate));
            } else if let Some(violation) = find_species_violation(context, set, starting_forme, entity) {
                problems.add_violation(field, violation);
            }
        }
        if let Some(violation) = self.find_completeness_violation(context, set) {
            problems.add_violation(SetField::Species, violation);
        }
    }

    fn find_completeness_violation(&self, context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<Violation> {
        let is_missing = |expected| self.list_entities().all(|(entity, _)| entity != expected);
        let forme = set.species.id;
        let count = set.input.moves.len();
        Some(if self.moves.is_empty() {
            TeamViolation::NoMoves.into()
        } else if count > context.limits.max_move_count {
            TeamViolation::TooManyMoves { count }.into()
        } else if let Some(ability) =
            set.species.required_ability.to_option().filter(|&id| is_missing(EntityId::Ability(id)))
        {
            FormeViolation::NeedsAbility { forme, ability }.into()
        } else if let Some(move_id) = set.species.required_move.to_option().filter(|&id| is_missing(EntityId::Move(id)))
        {
            FormeViolation::NeedsMove { forme, move_id }.into()
        } else if self.items.is_empty() && !set.species.required_items.is_empty() {
            FormeViolation::NeedsItem { forme }.into()
        } else {
            return None;
        })
    }
}

fn create_ineligible_violation(entity: EntityId, reason: IneligibleReason) -> MetagameViolation {
    MetagameViolation::Ineligible { entity, usage: EntityUsage::Standard, reason }
}

/// Returns the ban list entry that names `entity`.
fn find_ban_entry(context: &ValidationContext, entity: EntityId) -> Option<BanTarget> {
    let bans = context.get_bans();
    let (status, entry) = match entity {
        EntityId::Ability(id) => (bans.abilities.get_status(id), BanTarget::Ability(id)),
        EntityId::Item(id) => (bans.items.get_status(id), BanTarget::Item(id)),
        EntityId::Move(id) => (bans.moves.get_status(id), BanTarget::Move(id)),
        EntityId::Species(_) => return None,
    };
    (status == BanStatus::Banned).then_some(entry)
}

/// Checks that `species` can have the ability or move `entity`.
fn find_species_violation(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    species: &Species,
    entity: EntityId,
) -> Option<Violation> {
    match entity {
        EntityId::Ability(abilities::TRACE | abilities::NEUTRALIZING_GAS) => {
            Some(create_ineligible_violation(entity, IneligibleReason::Banned).into())
        }
        EntityId::Ability(ability) if context.obtainable.abilities && !species.has_ability(ability) => {
            Some(FormeViolation::WrongAbility { ability, species: species.id }.into())
        }
        EntityId::Move(move_id)
            if context.obtainable.moves
                && !can_species_learn(context, set, species, context.game.get_row(move_id)?) =>
        {
            Some(LearnViolation::CannotLearn { move_id, reason: None }.into())
        }
        _ => None,
    }
}

fn validate_set<'a>(checker: &mut SetChecker<'a>, set: &mut ResolvedSet<'a>, problems: &mut ProblemCollector<'_>) {
    let context = checker.context;
    let input = set.input;
    let input_species = set.species;
    if !input_species.starting_formes.is_empty() {
        // Showdown compatibility: for a forme with several starting formes, `validateSet` runs only `validateForme`.
        resolve_fields(context, set, FieldSelection::ALL, problems);
        return apply_starting_forme(context, set, problems);
    }
    let Some(components) = SetComponents::from_set(context, set) else {
        return checker.run_standard_checks(set, problems);
    };
    let checkpoint = problems.create_checkpoint();
    components.check_components(context, set, problems);
    resolve_set(context, set, FieldSelection::NONE, problems);
    if problems.has_problems_since(checkpoint) {
        return;
    }

    // The standard checks run once for each move, with the first ability and preferably a species-specific item.
    let list_items = || components.items.iter().map(|&(item, _)| item);
    set.item =
        list_items().find(|item| item.forced_forme.is_some() || !item.user_species.is_empty()).or(list_items().next());
    set.ability = components.abilities.first().map_or(abilities::NO_ABILITY, |(ability, _)| ability.id);
    let required_move =
        components.moves.iter().find(|move_slot| input_species.required_move.contains(move_slot.data.id));
    for &move_slot in &components.moves {
        set.moves = SmallVec::from([move_slot]);
        set.moves.extend(required_move.filter(|required| required.data.id != move_slot.data.id).copied());
        set.move_count = set.moves.len();
        checker.run_checks(set, problems);
        problems.discard_problems_since(checkpoint, is_missing_ability_violation);
        if problems.has_problems_since(checkpoint) {
            break;
        }
    }

    // Team-wide clauses see only the components that are in their standard slots.
    if let Some(name) = &input.ability {
        set.ability = name.get_id().unwrap_or(UNKNOWN_ABILITY);
    }
    set.item = input.item.as_ref().and_then(|name| context.game.get_row(name.get_id()?));
    set.moves = components.moves.into_iter().filter(|move_slot| input.has_move(move_slot.data.id)).collect();
}
