//! JSON Schemas for editors.

use serde_json::{Map, json};

use super::{
    checkout::{Checkout, SPECIES_LISTS},
    context::{Sections, SpeciesContext},
    data::{SpeciesData, SpriteData},
};
use crate::decode::DecodeJson;

/// A kind of file that has a schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SchemaKind {
    /// `data.json`
    Species,
    /// `sprite_data.json`
    Sprite,
}

/// Returns the JSON Schema (draft 7) for `kind`, with the constants and limits of `checkout` if there is one.
pub fn build_schema(kind: SchemaKind, checkout: Option<&Checkout>) -> String {
    // One schema serves all entries, so any entry completes the context.
    let context = checkout.and_then(|checkout| {
        Some(SpeciesContext { checkout, entry: checkout.entries.first()?, sections: Sections::all() })
    });
    let mut schema = match kind {
        SchemaKind::Species => SpeciesData::build_schema(context.as_ref()),
        SchemaKind::Sprite => SpriteData::build_schema(context.as_ref()),
    };
    let schema_text = schema.to_string();
    let mut definitions = Map::new();
    for list in
        SPECIES_LISTS.iter().filter(|list| schema_text.contains(&format!("#/definitions/{}\"", list.schema_name)))
    {
        let definition = match checkout {
            Some(checkout) => json!({"enum": checkout.constants.list_names(list).collect::<Vec<_>>()}),
            None => json!({"type": "string", "pattern": "^[A-Za-z_][A-Za-z0-9_]*$"}),
        };
        definitions.insert(list.schema_name.into(), definition);
    }
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["properties"]["$schema"] =
        json!({"description": "The location of this schema, for editors.", "type": "string"});
    schema["definitions"] = definitions.into();
    format!("{schema:#}\n")
}
