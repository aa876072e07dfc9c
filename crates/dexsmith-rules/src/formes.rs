//! The forme changes that ban lists, validation and team generation all depend on.

use dexsmith_dex::{AbilityId, ItemId, Species, SpeciesId, abilities, items, species};

/// The formes that an ability selects, as base species, ability and forme.
const ABILITY_FORMES: [(SpeciesId, AbilityId, SpeciesId); 2] = [
    (species::GRENINJA, abilities::BATTLE_BOND, species::GRENINJA_BOND),
    (species::ROCKRUFF, abilities::OWN_TEMPO, species::ROCKRUFF_DUSK),
];

/// Returns the forme in which `species` starts a battle, or `species` itself if several formes can become it.
#[inline]
pub fn get_starting_forme(species: &Species) -> SpeciesId {
    match species.battle_only.to_option() {
        Some(starting_forme) if species.starting_formes.is_empty() => starting_forme,
        _ => species.id,
    }
}

/// Returns the Crowned forme that `species` takes when it holds `item`.
#[inline]
pub fn get_crowned_forme(species: SpeciesId, item: ItemId) -> Option<SpeciesId> {
    match (species, item) {
        (species::ZACIAN, items::RUSTED_SWORD) => Some(species::ZACIAN_CROWNED),
        (species::ZAMAZENTA, items::RUSTED_SHIELD) => Some(species::ZAMAZENTA_CROWNED),
        _ => None,
    }
}

/// Returns `true` for Zacian-Crowned and Zamazenta-Crowned.
#[inline]
pub fn is_crowned_forme(forme: SpeciesId) -> bool {
    matches!(forme, species::ZACIAN_CROWNED | species::ZAMAZENTA_CROWNED)
}

/// Returns the forme of `base_species` that has `ability`, for the two species whose ability selects a forme.
#[inline(always)]
pub fn get_ability_forme(base_species: SpeciesId, ability: AbilityId) -> Option<SpeciesId> {
    let entry = ABILITY_FORMES.iter().find(|&&(species, selector, _)| species == base_species && selector == ability);
    entry.map(|&(.., forme)| forme)
}

/// Lists the formes of `base_species` that an ability selects.
pub(crate) fn list_ability_formes(base_species: SpeciesId) -> impl Iterator<Item = SpeciesId> {
    ABILITY_FORMES.into_iter().filter(move |&(species, ..)| species == base_species).map(|(.., forme)| forme)
}
