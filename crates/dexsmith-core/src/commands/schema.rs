//! `schema`.

use dexsmith_species::{Checkout, SchemaKind as SpeciesSchemaKind};
use strum::{EnumString, VariantNames};

use crate::{
    checkout::{FileSource, create_checkout_error},
    error::CommandError,
    workspace::Workspace,
};

/// The kind of file that a JSON Schema describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum SchemaKind {
    /// A team.
    Team,
    /// pokeplatinum's `data.json`.
    Species,
    /// pokeplatinum's `sprite_data.json`.
    Sprite,
    /// A battle script.
    Replay,
}

/// Selects a JSON Schema.
#[derive(Clone, Copy)]
pub struct SchemaRequest<'a> {
    /// The kind of file.
    pub kind: SchemaKind,
    /// For species and sprites, a checkout whose constants and limits the schema lists.
    pub checkout: Option<&'a dyn FileSource>,
}

impl Workspace {
    /// Returns a JSON Schema as text.
    ///
    /// # Errors
    /// Returns an error if the checkout has errors, or does not apply to the kind of schema.
    pub fn generate_schema(&self, request: SchemaRequest<'_>) -> Result<String, CommandError> {
        match (request.kind, request.checkout) {
            (SchemaKind::Species, checkout) => generate_species_schema(SpeciesSchemaKind::Species, checkout),
            (SchemaKind::Sprite, checkout) => generate_species_schema(SpeciesSchemaKind::Sprite, checkout),
            (SchemaKind::Team, None) => Ok(dexsmith_team::json::generate_schema(self.get_dex())),
            (SchemaKind::Replay, None) => Ok(dexsmith_replay::export_json_schema()),
            (SchemaKind::Team | SchemaKind::Replay, Some(_)) => {
                Err(CommandError::InvalidArgument("only the species and sprite schemas take a checkout".into()))
            }
        }
    }
}

fn generate_species_schema(kind: SpeciesSchemaKind, files: Option<&dyn FileSource>) -> Result<String, CommandError> {
    let checkout = files.map(|files| Checkout::open(files).map_err(|reports| create_checkout_error(files, reports)));
    Ok(dexsmith_species::build_schema(kind, checkout.transpose()?.as_ref()))
}
