//! Checks a set against an event, or against another origin that fixes some fields. Showdown's `validateEvent`.

use dexsmith_dex::{
    Ability, AbilityId, ByStat, Event, Gender, Species, SpeciesId, TypeId, compute_hidden_power_type, games, natures,
    species, types,
};
use dexsmith_team::SetField;

use super::{
    constraints::OriginConstraints,
    specific_origin::{Origin, OriginKind},
};
use crate::{
    context::ValidationContext,
    problem::{OriginCategory, OriginMismatch, OriginViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

/// Returns the category of any origin except an egg.
pub(super) fn get_origin_category(origin: Origin) -> OriginCategory {
    match origin.kind {
        OriginKind::Event(_) => OriginCategory::Event,
        OriginKind::DreamWorld => OriginCategory::DreamWorld,
        _ if origin == Origin::LETS_GO => OriginCategory::LetsGo,
        _ => OriginCategory::VirtualConsole,
    }
}

/// Checks `set` against any origin except an egg. Showdown's `validateSource`.
pub(super) fn check_origin_match(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    origin: Origin,
) -> Result<(), OriginMismatch> {
    let mut obtained_species = set.learnset_species;
    let event = match get_origin_category(origin) {
        OriginCategory::Event => {
            obtained_species = origin.species.and_then(|id| context.game.get_species(id)).unwrap_or(obtained_species);
            let event = Origin { species: Some(obtained_species.id), ..origin }.find_event(&context.game);
            *event.ok_or(OriginMismatch::LaterGeneration { generation: origin.generation })?
        }
        OriginCategory::DreamWorld => {
            if constraints.origins.dream_world_move_count > 1 && context.obtainable.moves {
                return Err(OriginMismatch::SecondDreamWorldMove);
            }
            let mut event = Event::new(5, 10);
            event.has_hidden_ability = has_hidden_ability_in(context, 5, obtained_species.id).into();
            event
        }
        OriginCategory::LetsGo => create_lets_go_event(obtained_species),
        _ => create_virtual_console_event(context, obtained_species),
    };
    check_event_match(context, set, constraints, &event, obtained_species)
}

pub(super) fn has_hidden_ability_in(context: &ValidationContext, generation: u8, species: SpeciesId) -> bool {
    context
        .features
        .get_main_game(generation)
        .and_then(|game| game.get_species(species)?.get_hidden_ability())
        .is_some()
}

fn create_lets_go_event(species: &Species) -> Event {
    let is_mew = species.id == species::MEW;
    let mut event = Event::new(8, 0);
    event.min_perfect_iv_count = if is_mew { 3 } else { 0 };
    event.can_be_shiny = (!is_mew).into();
    event
}

fn create_virtual_console_event(context: &ValidationContext, species: &Species) -> Event {
    let (level, perfect_ivs) = match species.id {
        species::MEW => (5, 5),
        species::CELEBI => (30, 5),
        _ => (3, 3),
    };
    let transferred_species = match species.prevo.to_option() {
        Some(prevo) if species.generation > 2 => prevo,
        _ => species.id,
    };
    let mut event = Event::new(2, level);
    event.min_perfect_iv_count = perfect_ivs;
    event.can_be_shiny = (species.id != species::MEW).into();
    event.has_hidden_ability = has_hidden_ability_in(context, 7, transferred_species).into();
    event
}

/// In Black and White, Basculin-Blue-Striped has Rock Head only from an in-game trade.
pub(crate) fn check_traded_basculin(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &mut OriginConstraints,
    problems: &mut ProblemCollector<'_>,
) {
    let mut trade = Event::new(5, 25);
    trade.gender = Gender::Male.into();
    trade.nature = natures::ADAMANT.into();
    trade.ivs = [20, 31, 20, 20, 20, 20].map(Some).into();
    constraints.has_unbreedable_ability = true;
    if let Err(mismatch) = check_event_match(context, set, constraints, &trade, set.species) {
        report_species_mismatch(set, OriginCategory::Trade, mismatch, problems);
    }
}

/// Reports that the species comes only from `category`, which `set` does not match.
pub(super) fn report_species_mismatch(
    set: &ResolvedSet<'_>,
    category: OriginCategory,
    mismatch: OriginMismatch,
    problems: &mut ProblemCollector<'_>,
) {
    let field = mismatch.find_field(set).unwrap_or(SetField::Species);
    problems.add_violation(field, OriginViolation::SpeciesSourceMismatch { category, mismatch });
}

/// Checks `set` against `event`, which distributed `obtained_species`. Fills in the gender and the Hidden Power type
/// that the event fixes.
pub(super) fn check_event_match(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    constraints: &OriginConstraints,
    event: &Event,
    obtained_species: &Species,
) -> Result<(), OriginMismatch> {
    check_event_availability(context, event)?;
    check_level_and_evs(context, set, event)?;
    if set.is_shiny && !event.can_be_shiny.is_set() {
        return Err(OriginMismatch::Shiny { expected: false });
    }
    if !set.is_shiny && event.is_always_shiny.is_set() && !context.is_sheet_mode {
        return Err(OriginMismatch::Shiny { expected: true });
    }
    if let Some(gender) = event.gender.to_option()
        && set.gender.is_some_and(|set_gender| set_gender != gender)
    {
        return Err(OriginMismatch::Gender(gender));
    }
    // From generation 8, a mint can change the nature.
    if let Some(nature) = event.nature.to_option()
        && set.nature != Some(nature)
        && context.generation <= 7
        && !context.is_sheet_mode
    {
        return Err(OriginMismatch::Nature(nature));
    }
    check_event_ivs(context, set, event)?;
    let max_generation = constraints.origins.get_max_generation();
    let can_trade_back = context.generation == 2 && (set.species.generation == 1 || obtained_species.generation == 1);
    if context.obtainable.moves && max_generation > 0 && event.generation > max_generation && !can_trade_back {
        return Err(OriginMismatch::OlderMoves { generation: max_generation });
    }
    if context.obtainable.abilities {
        check_event_ability(context, set, event, obtained_species)?;
    }
    set.gender = event.gender.to_option().or(set.gender);
    Ok(())
}

fn check_event_availability(context: &ValidationContext, event: &Event) -> Result<(), OriginMismatch> {
    let generation = event.generation;
    // From generation 8, an older Pokémon becomes eligible for any format by having its moves reset.
    if context.generation < 8 && generation < context.limits.min_source_generation {
        Err(OriginMismatch::EarlierGeneration { generation })
    } else if generation > context.max_source_generation {
        Err(OriginMismatch::LaterGeneration { generation })
    } else if event.is_japan_only.is_set() && context.game.get_id() != games::GEN1JPN {
        Err(OriginMismatch::JapanOnly)
    } else {
        Ok(())
    }
}

fn check_level_and_evs(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    event: &Event,
) -> Result<(), OriginMismatch> {
    if set.level < event.level.into() {
        return Err(OriginMismatch::Level { minimum: event.level });
    }
    // Before generation 5, only vitamins add EVs at level 100. A value may be rounded down to a multiple of 4.
    let is_vitamin_amount = |&ev: &i32| ev <= 100 && (ev % 10 == 0 || ev % 20 == 8);
    if matches!(context.generation, 3 | 4) && event.level == 100 && !set.evs.0.iter().all(is_vitamin_amount) {
        return Err(OriginMismatch::VitaminEvs);
    }
    Ok(())
}

fn check_event_ivs(
    context: &ValidationContext,
    set: &mut ResolvedSet<'_>,
    event: &Event,
) -> Result<(), OriginMismatch> {
    let fixed_ivs = event.ivs.to_options();
    if fixed_ivs == ByStat::from_value(None) {
        return check_perfect_iv_count(context, set, event.min_perfect_iv_count);
    }
    if !context.is_sheet_mode {
        let can_hyper_train = context.can_hyper_train(set.level);
        for (stat, fixed_iv) in fixed_ivs.iter() {
            if let Some(expected) = fixed_iv
                && set.ivs[stat] != i32::from(expected)
                && !(can_hyper_train && set.ivs[stat] == 31)
            {
                return Err(OriginMismatch::Iv { stat, expected });
            }
        }
    }
    if let Some(expected_type) = find_fixed_hidden_power(context, set, event)
        && *set.hidden_power.get_or_insert(expected_type) != expected_type
    {
        return Err(OriginMismatch::HiddenPower(expected_type));
    }
    Ok(())
}

/// Returns the Hidden Power type of the event's IVs if Hyper Training is possible, since that does not change the type.
fn find_fixed_hidden_power(context: &ValidationContext, set: &ResolvedSet<'_>, event: &Event) -> Option<TypeId> {
    let fixed_ivs = event.ivs.to_options().0;
    if !context.can_hyper_train(set.level) || fixed_ivs.contains(&None) {
        return None;
    }
    compute_hidden_power_type(context.generation, &ByStat(fixed_ivs.map(|iv| iv.unwrap_or_default().into())))
}

/// Showdown compatibility: while `validateEvent` formats a mismatch, it sets `hpType` to the event's. A later validation
/// of the same set sees that value.
#[cold]
pub(super) fn apply_event_hidden_power(context: &ValidationContext, set: &mut ResolvedSet<'_>, event: &Event) {
    set.hidden_power = find_fixed_hidden_power(context, set, event).or(set.hidden_power);
}

fn check_perfect_iv_count(context: &ValidationContext, set: &ResolvedSet<'_>, count: u8) -> Result<(), OriginMismatch> {
    let excludes_hidden_power = match set.hidden_power {
        _ if context.generation < 3 => false,
        None | Some(types::DARK | types::DRAGON | types::ELECTRIC | types::STEEL | types::ICE) => false,
        Some(types::FIGHTING) => count >= 3,
        Some(_) => count >= 5,
    };
    if set.count_perfect_ivs() < count.into() || excludes_hidden_power {
        return Err(OriginMismatch::PerfectIvs { count });
    }
    Ok(())
}

fn check_event_ability(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    event: &Event,
    obtained_species: &Species,
) -> Result<(), OriginMismatch> {
    if let Some(expected) = find_fixed_ability(context, set.species, event, obtained_species)
        && expected != set.ability
    {
        return Err(OriginMismatch::Ability(expected));
    }
    // The Ability Patch adds a Hidden Ability, and from generation 9 it also removes one.
    match (set.has_hidden_ability(), event.has_hidden_ability.is_set()) {
        (false, true) if set.species.get_hidden_ability().is_some() && context.generation <= 8 => {
            Err(OriginMismatch::HiddenAbility { expected: true })
        }
        (true, false) if !context.features.supports_ability_patch_and_go => {
            Err(OriginMismatch::HiddenAbility { expected: false })
        }
        _ => Ok(()),
    }
}

/// Returns the ability that `species` must have if it was obtained from `event`.
fn find_fixed_ability(
    context: &ValidationContext,
    species: &Species,
    event: &Event,
    obtained_species: &Species,
) -> Option<AbilityId> {
    // From generation 6, an Ability Capsule can change the ability.
    if context.generation > 5 || event.has_hidden_ability.is_set() {
        return None;
    }
    let event_ability = event.ability.to_option()?;
    if species.id == obtained_species.id {
        return Some(event_ability);
    }
    // Evolution preserves the ability slot, if the event's game had both slots.
    let second_ability = context.game.get_row::<Ability>(obtained_species.get_second_ability()?)?;
    if !(1..=event.generation).contains(&second_ability.generation) {
        None
    } else if second_ability.id == event_ability {
        species.get_second_ability().or(species.get_first_ability())
    } else {
        species.get_first_ability()
    }
}
