//! The values that fields have when a set omits them.

use dexsmith_dex::{Dex, Species, SpeciesId, TypeId};
use dexsmith_team::Set;

/// Returns the latest data of the set's species.
#[inline]
pub fn find_species<'a>(set: &Set, dex: &'a Dex) -> Option<&'a Species> {
    dex.get_current_row(set.species.get_id()?)
}

#[inline]
pub fn get_default_tera_type(species: &Species) -> Option<TypeId> {
    species.required_tera_type.to_option().or(species.types[0].to_option())
}

/// Returns the base species of a cosmetic forme, and any other forme itself.
#[inline]
pub fn get_functional_forme(species: &Species) -> SpeciesId {
    if species.is_cosmetic.is_set() { species.base_species } else { species.id }
}
