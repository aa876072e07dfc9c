//! The JSON Schema of a team, for editors.

use dexsmith_dex::{AbilityId, Dex, Id, ItemId, MoveId, NatureId, SpeciesId, TypeId};
use serde_json::{Map, Value, json};

use crate::{limits::MAX_SETS, set::Set};

/// Describes the JSON that dexsmith writes. Names are only suggested, since the parser accepts any form of a name.
pub fn generate_schema(dex: &Dex) -> String {
    let name = |kind: &str| json!({"$ref": format!("#/definitions/{kind}")});
    let number = |default: i32| json!({"type": "integer", "default": default});
    let stats = |default: i32| {
        let properties: Map<_, _> =
            ["hp", "atk", "def", "spa", "spd", "spe"].map(|key| (key.into(), number(default))).into_iter().collect();
        json!({"type": "object", "properties": properties, "additionalProperties": false})
    };
    let set = json!({
        "type": "object",
        "required": ["species"],
        "additionalProperties": false,
        "properties": {
            "name": {"type": "string", "description": "The nickname"},
            "species": name("species"),
            "gender": {"enum": ["", "M", "F", "N"]},
            "item": name("item"),
            "ability": name("ability"),
            "evs": stats(Set::DEFAULT_EVS.0[0]),
            "nature": name("nature"),
            "ivs": stats(Set::DEFAULT_IVS.0[0]),
            "moves": {"type": "array", "items": name("move")},
            "level": number(Set::DEFAULT_LEVEL),
            "shiny": {"type": "boolean"},
            "happiness": number(Set::DEFAULT_HAPPINESS),
            "pokeball": name("item"),
            "hpType": name("type"),
            "gigantamax": {"type": "boolean"},
            "dynamaxLevel": number(Set::DEFAULT_DYNAMAX_LEVEL),
            "teraType": name("type"),
        },
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "description": "A Pokémon Showdown team",
        "type": "array",
        "maxItems": MAX_SETS,
        "items": set,
        "definitions": {
            "species": create_name_schema::<SpeciesId>(dex),
            "item": create_name_schema::<ItemId>(dex),
            "ability": create_name_schema::<AbilityId>(dex),
            "move": create_name_schema::<MoveId>(dex),
            "nature": create_name_schema::<NatureId>(dex),
            "type": create_name_schema::<TypeId>(dex),
        },
    });
    format!("{schema:#}\n")
}

fn create_name_schema<I: Id>(dex: &Dex) -> Value {
    let mut names: Vec<_> = dex.list_ids::<I>().map(|id| dex.get_name(id)).filter(|name| !name.is_empty()).collect();
    names.sort_unstable();
    json!({"type": "string", "examples": names})
}
