//! The paths of species files, relative to the checkout's root.

/// The directory that has a subdirectory for each species.
pub const SPECIES_DIRECTORY: &str = "res/pokemon";
/// The tutors' moves and prices.
pub const TUTOR_LIST_PATH: &str = "res/pokemon/move_tutors.json";
/// The regional Pokédex.
pub const REGIONAL_POKEDEX_PATH: &str = "res/pokemon/sinnoh_pokedex.json";
pub(super) const FORM_REGISTRY_PATH: &str = "res/pokemon/form_registry.json";

pub(super) const DATA_FILE_NAME: &str = "data.json";
pub(super) const SPRITE_FILE_NAME: &str = "sprite_data.json";

pub(super) fn build_entry_path(entry_directory: &str, file_name: &str) -> String {
    [SPECIES_DIRECTORY, "/", entry_directory, "/", file_name].concat()
}
