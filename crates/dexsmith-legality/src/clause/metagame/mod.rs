//! Other Metagames that have a file each. Most of them reinterpret a nickname or another field.

pub(super) mod bio_mech;
pub(super) mod convergence;
pub(super) mod cross_evolution;
pub(super) mod fortemons;
pub(super) mod frantic_fusions;
pub(super) mod impersonation;
pub(super) mod inheritance;
pub(super) mod mix_and_mega;
pub(super) mod pokemoves;
pub(super) mod rentals;
pub(super) mod trademarked;

use dexsmith_dex::{Id, Row, Species, abilities};
use dexsmith_team::{Name, Set};

use crate::{
    context::ValidationContext,
    problem::{BanViolation, EntityId, FormeViolation, Violation},
    resolved_set::{MAX_NICKNAME_LENGTH, ResolvedSet},
};

/// Looks `name` up in the table `R` instead of its own, as for a move in the item slot.
fn reinterpret_name<'a, R: Row>(context: &'a ValidationContext, name: &Name<impl Id>) -> Option<&'a R> {
    context.game.get_row(context.get_dex().find_id(name.get_text(context.get_dex()))?)
}

/// Returns the species that the input's nickname names. With no nickname, that is the input's species.
fn find_input_nickname_species<'a>(context: &'a ValidationContext, input: &Set) -> Option<&'a Species> {
    let id =
        if input.nickname.is_empty() { input.species.get_id() } else { context.get_dex().find_id(&input.nickname) };
    context.game.get_species(id?)
}

/// Returns the nickname's species as a set hook sees it. By then the set's own forme name has been replaced with the
/// base species' name, if it is a `-Gmax` name or is too long for a nickname.
fn find_nickname_species<'a>(context: &'a ValidationContext, set: &ResolvedSet<'_>) -> Option<&'a Species> {
    if let Some(id) = set.metagame.nickname_species_override {
        return context.game.get_species(id);
    }
    let species = find_input_nickname_species(context, set.input)?;
    let is_invalid_nickname =
        species.gigantamax_base.is_some() || context.get_dex().get_name(species.id).len() > MAX_NICKNAME_LENGTH;
    let is_own_forme = set.input.species.get_id() == Some(species.id);
    if is_invalid_nickname && is_own_forme { context.game.get_species(species.base_species) } else { Some(species) }
}

/// Returns the nickname's species as a team hook sees it. By then the name of any forme of the set's own species has
/// been replaced with the base species' name.
fn find_final_nickname_species<'a>(context: &'a ValidationContext, set: &ResolvedSet<'_>) -> Option<&'a Species> {
    context.game.get_species(match &set.nickname {
        Some(nickname) => context.get_dex().find_id(nickname)?,
        None => set.species.base_species,
    })
}

/// Returns `true` if `species` is in the game, or is unbanned by tag or by name.
fn is_species_available(context: &ValidationContext, species: &Species) -> bool {
    context.get_bans().is_available(&species.tags) || context.get_bans().is_unbanned_by_name(species)
}

/// Returns `true` if other species may use the moves and abilities of `species`.
fn can_share_with_others(context: &ValidationContext, species: &Species) -> bool {
    context.get_bans().is_available(&species.tags) && !context.get_bans().is_species_banned(species)
}

/// Matches the violations of a set that has a move or an item in its ability slot.
fn is_missing_ability_violation(violation: &Violation) -> bool {
    matches!(
        violation,
        Violation::Forme(FormeViolation::WrongAbility { ability: abilities::NO_ABILITY, .. })
            | Violation::Ban(BanViolation::NotInGame { entity: EntityId::Ability(abilities::NO_ABILITY), .. })
            | Violation::Ban(BanViolation::BannedAbility { ability: abilities::NO_ABILITY, .. })
    )
}
