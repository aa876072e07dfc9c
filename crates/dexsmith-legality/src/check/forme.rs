//! Resolves a set's starting forme and its battle forme, and checks what each forme requires.

use dexsmith_dex::{Gender, Move, Species, SpeciesId, Stat, abilities, items, moves, rules, species, tags};
use dexsmith_rules::formes::{get_ability_forme, get_crowned_forme};
use dexsmith_team::SetField;

use crate::{
    context::ValidationContext,
    problem::{FormeViolation, ProblemCollector},
    resolved_set::ResolvedSet,
};

/// Replaces a name such as `Charizard-Gmax` with the base forme and the Gigantamax factor.
#[inline]
pub(crate) fn normalize_gigantamax_name<'a>(context: &'a ValidationContext, set: &mut ResolvedSet<'a>) {
    if let Some(id) = set.species.gigantamax_base.to_option() {
        change_forme(context, set, id);
        set.is_gigantamax = true;
    }
}

fn change_forme<'a>(context: &'a ValidationContext, set: &mut ResolvedSet<'a>, forme: SpeciesId) {
    set.species = context.game.get_species(forme).unwrap_or(set.species);
}

/// Changes `set` to the forme that starts the battle. Showdown's `validateForme`.
#[inline(always)]
pub(crate) fn apply_starting_forme<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    let input_species = set.species;
    revert_battle_forme(context, set, problems);
    apply_signature_moves(context, set, input_species, problems);
    if let Some(forme) = get_ability_forme(set.species.base_species, set.ability) {
        change_forme(context, set, forme);
    }
}

/// Sets `learnset_species`, `tier_species` and the gender that they imply. Showdown's `getValidationSpecies`.
#[inline]
pub(super) fn resolve_formes<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    let ability_forme =
        get_ability_forme(set.species.base_species, set.ability).and_then(|id| context.game.get_species(id));
    set.learnset_species = ability_forme.unwrap_or(set.species);
    let battle_forme = if context.obtainable.formes { find_battle_forme(context, set) } else { None };
    set.tier_species = battle_forme.unwrap_or(set.species);

    if context.generation <= 5 || context.obtainable.misc {
        set.gender = set.species.gender.to_option().or(set.gender);
    }
    if ability_forme.is_some_and(|forme| forme.id == species::GRENINJA_BOND) && context.obtainable.misc {
        if set.gender == Some(Gender::Female) {
            problems.add_violation(SetField::Gender, FormeViolation::MaleOnlyAbility { ability: set.ability });
        }
        set.gender = Some(Gender::Male);
    }
}

#[inline(always)]
fn revert_battle_forme<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    let species = set.species;
    match (species.id, species.base_species) {
        (species::NECROZMA_ULTRA, _) => revert_ultra_necrozma(context, set, problems),
        (species::ZYGARDE_COMPLETE | species::ZYGARDE_MEGA, _) => {
            let starting_formes = [species::ZYGARDE, species::ZYGARDE_10];
            problems.add_violation(SetField::Species, FormeViolation::AmbiguousForme { starting_formes });
        }
        (_, species::ZYGARDE) => {
            if set.holds_item(items::ZYGARDITE) && set.ability != abilities::POWER_CONSTRUCT {
                let violation =
                    FormeViolation::NeedsAbility { forme: species::ZYGARDE_MEGA, ability: abilities::POWER_CONSTRUCT };
                problems.add_violation(SetField::Ability, violation);
            }
        }
        (_, species::TERAPAGOS) => {
            change_forme(context, set, species::TERAPAGOS);
            set.ability = abilities::TERA_SHIFT;
        }
        _ => {
            if let Some(ability) = species.required_ability.to_option()
                && ability != set.ability
            {
                problems.add_violation(SetField::Ability, FormeViolation::NeedsAbility { forme: species.id, ability });
            }
            check_required_move_and_item(context, set, problems);
            // A Mega without its stone keeps its forme, so that its ability is not reported too.
            if holds_required_item(context, set)
                && let Some(forme) = species.battle_only.to_option().or_else(|| find_item_forme(context, set))
            {
                change_forme(context, set, forme);
            }
        }
    }
}

/// Returns the forme of the set's species that its item selects, as a Plate does for Arceus.
#[inline]
fn find_item_forme(context: &ValidationContext, set: &ResolvedSet<'_>) -> Option<SpeciesId> {
    let forme = context.game.get_species(set.item?.forced_forme.to_option()?)?;
    (forme.base_species == set.species.id).then_some(forme.id)
}

#[inline(always)]
fn holds_required_item(context: &ValidationContext, set: &ResolvedSet<'_>) -> bool {
    let required_items = set.species.required_items;
    required_items.is_empty() || context.get_dex().get_list(required_items).iter().any(|&id| set.holds_item(id))
}

#[inline(always)]
pub(crate) fn check_required_move_and_item(
    context: &ValidationContext,
    set: &ResolvedSet<'_>,
    problems: &mut ProblemCollector<'_>,
) {
    let forme = set.species.id;
    if let Some(move_id) = set.species.required_move.to_option()
        && !set.has_move(move_id)
    {
        problems.add_violation(SetField::Species, FormeViolation::NeedsMove { forme, move_id });
    }
    if !holds_required_item(context, set) {
        problems.add_violation(SetField::Item, FormeViolation::NeedsItem { forme });
    }
}

/// Two formes can Ultra Burst, and only a signature move determines which one the set starts as.
fn revert_ultra_necrozma<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    problems: &mut ProblemCollector<'_>,
) {
    let is_dawn_wings = set.has_move(moves::MOONGEIST_BEAM);
    let is_dusk_mane = set.has_move(moves::SUNSTEEL_STRIKE);
    if !set.holds_item(items::ULTRANECROZIUM_Z) {
        problems.add_violation(SetField::Item, FormeViolation::NeedsItem { forme: species::NECROZMA_ULTRA });
    } else if is_dawn_wings == is_dusk_mane {
        let starting_formes = [species::NECROZMA_DUSK_MANE, species::NECROZMA_DAWN_WINGS];
        problems.add_violation(SetField::Species, FormeViolation::AmbiguousForme { starting_formes });
    } else {
        change_forme(
            context,
            set,
            if is_dawn_wings { species::NECROZMA_DAWN_WINGS } else { species::NECROZMA_DUSK_MANE },
        );
        set.ability = abilities::PRISM_ARMOR;
    }
}

/// Handles the moves that depend on the forme, or that determine it.
#[inline]
fn apply_signature_moves<'a>(
    context: &'a ValidationContext,
    set: &mut ResolvedSet<'a>,
    input_species: &Species,
    problems: &mut ProblemCollector<'_>,
) {
    let mut reject_move = |move_id| {
        if let Some(move_slot) = set.find_move(move_id) {
            problems.add_violation(move_slot.get_field(), FormeViolation::MoveOfOtherForme { move_id });
        }
    };
    match input_species.id {
        species::HOOPA if context.generation >= 9 => reject_move(moves::HYPERSPACE_FURY),
        species::HOOPA_UNBOUND if context.generation >= 9 => reject_move(moves::HYPERSPACE_HOLE),
        species::KELDEO if context.generation >= 8 && set.has_move(moves::SECRET_SWORD) => {
            change_forme(context, set, species::KELDEO_RESOLUTE);
        }
        species::ZACIAN_CROWNED | species::ZAMAZENTA_CROWNED => {
            // Iron Head becomes the signature move when the battle starts.
            let signature_move = if input_species.base_species == species::ZACIAN {
                moves::BEHEMOTH_BLADE
            } else {
                moves::BEHEMOTH_BASH
            };
            if let Some(move_slot) = set.moves.iter_mut().find(|move_slot| move_slot.data.id == signature_move) {
                move_slot.data = context.game.get_row::<Move>(moves::IRON_HEAD).unwrap_or(move_slot.data);
            }
        }
        _ if input_species.base_species == species::UNOWN && context.generation == 2 && !context.is_sheet_mode => {
            check_unown_letter(context, set, problems);
        }
        _ => {}
    }
}

/// In generation 2, the middle two bits of four DVs determine Unown's letter.
fn check_unown_letter(context: &ValidationContext, set: &ResolvedSet<'_>, problems: &mut ProblemCollector<'_>) {
    // Showdown compatibility: `validateForme` takes the second and third digits of an IV padded to five binary digits.
    let get_middle_bits = |iv: i32| (iv >> (iv.max(16).ilog2() - 2)) & 3;
    let stats = [Stat::Atk, Stat::Def, Stat::Spe, Stat::SpA];
    let letter_bits = stats.iter().fold(0, |bits, &stat| bits << 2 | get_middle_bits(set.ivs[stat]));
    let expected_letter = char::from(b'A' + (letter_bits / 10) as u8);
    let forme_name = set.species.forme.to_option().map_or("A", |forme| context.get_dex().get_name(forme));
    if !forme_name.chars().eq([expected_letter]) {
        problems.add_violation(SetField::Ivs, FormeViolation::UnownLetter { expected_letter });
    }
}

/// Returns the forme that the set's item or move gives it in battle.
#[inline]
fn find_battle_forme<'a>(context: &'a ValidationContext, set: &ResolvedSet<'a>) -> Option<&'a Species> {
    if let Some(item) = set.item
        && !item.mega_evolutions.is_empty()
        && let Some(mega) = context.game.find_mega_forme(set.species.id, item)
    {
        return Some(mega);
    }
    context.game.get_species(match set.species.id {
        species::GROUDON if set.holds_item(items::RED_ORB) => species::GROUDON_PRIMAL,
        species::KYOGRE if set.holds_item(items::BLUE_ORB) => species::KYOGRE_PRIMAL,
        species::RAYQUAZA if set.has_move(moves::DRAGON_ASCENT) && allows_mega_rayquaza(context) => {
            species::RAYQUAZA_MEGA
        }
        id => get_crowned_forme(id, set.item?.id)?,
    })
}

fn allows_mega_rayquaza(context: &ValidationContext) -> bool {
    let has_megas = context.generation <= 7 || context.get_bans().tags.is_unbanned(tags::PAST);
    has_megas && !context.has_rule(rules::MEGA_RAYQUAZA_CLAUSE)
}
