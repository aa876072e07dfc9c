//! Resolves a set's names in the format's game, and reports the unknown ones.

use dexsmith_dex::{Ability, AbilityId, Item, Move, MoveId, Nature, Row, Species, Type, TypeId, abilities, rules};
use dexsmith_rules::MAX_LIST_LENGTH;
use dexsmith_team::{AbilitySlot, Name, Set, SetField};

use crate::{
    context::ValidationContext,
    game_features::is_hidden_power_type,
    problem::{FormeViolation, NameViolation, ProblemCollector},
    resolved_set::{ResolvedMove, ResolvedSet, UNKNOWN_ABILITY},
};

/// The fields to resolve in the standard way. An Other Metagame resolves the others itself.
#[derive(Clone, Copy)]
pub(crate) struct FieldSelection {
    pub item: bool,
    pub ability: bool,
    pub moves: bool,
}

impl FieldSelection {
    pub const ALL: Self = Self { item: true, ability: true, moves: true };
    pub const NONE: Self = Self { item: false, ability: false, moves: false };
}

/// Returns the game's data for `name`, or reports `field`.
#[inline(always)]
fn resolve_name<'a, R: Row>(
    context: &'a ValidationContext,
    name: &Name<R::Id>,
    field: SetField,
    create_violation: fn(Box<str>) -> NameViolation,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a R> {
    let data = name.get_id().and_then(|id| context.game.get_row(id));
    if data.is_none() {
        problems.add_violation(field, create_violation(name.get_text(context.get_dex()).into()));
    }
    data
}

/// A set with an unknown species cannot be validated, so its other unknown names are reported here.
#[inline]
pub(super) fn resolve_species<'a>(
    context: &'a ValidationContext,
    input: &'a Set,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a Species> {
    let species = resolve_name(
        context,
        &input.species,
        SetField::Species,
        |name| NameViolation::UnknownSpecies { name },
        problems,
    );
    if species.is_none() {
        resolve_item(context, input, problems);
        resolve_ability_name(context, input, problems);
        resolve_nature(context, input, problems);
        resolve_moves(context, input, problems, drop);
    }
    species
}

#[inline(always)]
pub(super) fn resolve_names<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    fields: FieldSelection,
    problems: &mut ProblemCollector<'_>,
) {
    let input = set.input;
    if fields.item {
        set.item = resolve_item(context, input, problems);
    }
    if fields.ability {
        set.ability = if input.ability.is_none() || input.source.ability_slot.is_some() {
            resolve_ability_slot(context, set, problems)
        } else {
            resolve_ability_name(context, input, problems)
        };
    }
    set.nature = resolve_nature(context, input, problems).map(|nature| nature.id);
    if fields.moves {
        resolve_moves(context, input, problems, |move_slot| set.moves.push(move_slot));
    }
    if let Some(name) = &input.hidden_power {
        set.hidden_power = resolve_hidden_power_type(context, name, problems);
    }
    if let Some(Name::Unknown(name)) = &input.ball {
        problems.add_warning(SetField::Ball, NameViolation::UnknownBall { name: name.as_str().into() });
    }
}

#[inline]
fn resolve_item<'a>(
    context: &'a ValidationContext,
    input: &Set,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a Item> {
    resolve_name(context, input.item.as_ref()?, SetField::Item, |name| NameViolation::UnknownItem { name }, problems)
}

#[inline]
fn resolve_nature<'a>(
    context: &'a ValidationContext,
    input: &Set,
    problems: &mut ProblemCollector<'_>,
) -> Option<&'a Nature> {
    if context.generation < 3 {
        return None;
    }
    resolve_name(
        context,
        input.nature.as_ref()?,
        SetField::Nature,
        |name| NameViolation::UnknownNature { name },
        problems,
    )
}

/// Passes each known move to `add_move`. Moves beyond the longest legal list are covered by `too-many-moves`.
#[inline]
fn resolve_moves<'a>(
    context: &'a ValidationContext,
    input: &Set,
    problems: &mut ProblemCollector<'_>,
    mut add_move: impl FnMut(ResolvedMove<'a>),
) {
    let names = &input.moves[..input.moves.len().min(MAX_LIST_LENGTH)];
    for (move_index, name) in names.iter().enumerate() {
        if let Some(move_slot) = resolve_move(context, name, SetField::Move(move_index), problems) {
            add_move(move_slot);
        }
    }
}

#[inline(always)]
pub(crate) fn resolve_move<'a>(
    context: &'a ValidationContext,
    name: &Name<MoveId>,
    field: SetField,
    problems: &mut ProblemCollector<'_>,
) -> Option<ResolvedMove<'a>> {
    let data = resolve_name::<Move>(context, name, field, |name| NameViolation::UnknownMove { name }, problems)?;
    Some(ResolvedMove::new(data, field))
}

#[inline]
fn resolve_ability_name(context: &ValidationContext, input: &Set, problems: &mut ProblemCollector<'_>) -> AbilityId {
    let Some(name) = &input.ability else { return abilities::NO_ABILITY };
    // Teams for generations 1 and 2 often have arbitrary text on the ability line.
    if context.generation < 3 && name.get_id().is_none() {
        return abilities::NO_ABILITY;
    }
    let create_violation = |name| NameViolation::UnknownAbility { name };
    let ability = resolve_name::<Ability>(context, name, SetField::Ability, create_violation, problems);
    ability.map_or(UNKNOWN_ABILITY, |ability| ability.id)
}

/// Returns the ability in `slot` of `species` in the current generation.
///
/// Showdown compatibility: `Teams.unpack` resolves a slot before the format is known, so the format's game is ignored.
pub(crate) fn find_slot_ability(
    context: &ValidationContext,
    species: &Species,
    slot: AbilitySlot,
) -> Option<AbilityId> {
    slot.get_ability(context.get_dex().get_current_row(species.id)?)
}

/// Resolves an ability that the input leaves blank, or specifies by its slot.
#[inline(never)]
fn resolve_ability_slot(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) -> AbilityId {
    let input = set.input;
    let find_ability = |slot| find_slot_ability(context, set.species, slot);
    // The recorded slot is stale if the caller has changed the ability since the team was read.
    let slot = match input.source.ability_slot {
        Some(slot) if input.ability == find_ability(slot).map(Name::Known) => slot,
        _ if input.ability.is_none() => AbilitySlot::Blank,
        _ => return resolve_ability_name(context, input, problems),
    };
    match find_ability(slot) {
        Some(ability) => {
            if context.features.has_abilities
                && (slot == AbilitySlot::Blank || slot.get_ability(set.species) != Some(ability))
            {
                problems.add_warning(SetField::Ability, NameViolation::AbilityAssumed { ability, slot });
            }
            ability
        }
        None if slot == AbilitySlot::Blank || context.generation < 3 => abilities::NO_ABILITY,
        None => {
            problems.add_violation(SetField::Ability, NameViolation::EmptyAbilitySlot);
            UNKNOWN_ABILITY
        }
    }
}

fn resolve_hidden_power_type(
    context: &ValidationContext,
    name: &Name<TypeId>,
    problems: &mut ProblemCollector<'_>,
) -> Option<TypeId> {
    let type_id = name.get_id().filter(|&id| context.game.get_row::<Type>(id).is_some() && is_hidden_power_type(id));
    if type_id.is_none() {
        let name = name.get_text(context.get_dex()).into();
        problems.add_violation(SetField::HiddenPower, NameViolation::InvalidHiddenPowerType { name });
    }
    type_id
}

/// Leaves the Tera type unset in a format that does not use it.
#[inline]
pub(super) fn resolve_tera_type(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    let can_terastallize =
        context.generation == 9 && !context.features.uses_stat_points && !context.has_rule(rules::TERASTAL_CLAUSE);
    if !can_terastallize && !context.has_rule(rules::BONUS_TYPE_MOD) {
        return;
    }
    let required_type = set.species.required_tera_type.to_option();
    let default_name = set.tera_type.or(required_type).or(set.species.types[0].to_option()).map(Name::Known);
    let Some(name) = set.input.tera_type.as_ref().or(default_name.as_ref()) else { return };
    set.tera_type =
        name.get_id().filter(|&id| context.game.get_row::<Type>(id).is_some_and(|data| data.nonstandard.is_none()));
    if set.tera_type.is_none() {
        let name = name.get_text(context.get_dex()).into();
        problems.add_violation(SetField::TeraType, NameViolation::InvalidTeraType { name });
    } else if let Some(required_type) = required_type
        && set.tera_type != Some(required_type)
        && context.obtainable.misc
    {
        problems.add_violation(SetField::TeraType, FormeViolation::FixedTeraType { required_type });
    } else if !context.tera_captains.is_empty()
        && !context.tera_captains.contains(&set.species.id)
        && let Some(default_type) = required_type.or(set.species.types[0].to_option())
        && set.tera_type != Some(default_type)
    {
        problems.add_violation(SetField::TeraType, FormeViolation::NotTeraCaptain { default_type });
    }
}
