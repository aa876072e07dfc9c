//! A battle script as JSON. One set of schemas drives the reader, the writer, the JSON Schema and the reference page.

mod clauses;
mod document;
mod event;
mod key_set;
mod keywords;
mod read;
mod schema;
mod schema_export;
mod tree;
mod unknown_keys;
mod write;

pub use self::schema_export::{export_json_schema, render_reference_page};
pub(crate) use self::{
    clauses::Clause,
    document::{
        BattleKey, BattlerKey, DEFAULT_EV, DEFAULT_IV, DEFAULT_LEVEL, ExactTurnKey, ICON_RANGE, PreviewKey, RefereeKey,
        RulesKey, SCHEMA_VERSION, ScriptKey, SetKey, StatKey,
    },
    event::{EXTRA_KEYS, EventCategory, EventKey, FIELD_KEYS, HP_KEYS, PARAMETER_KEYS, POKEMON_KEYS, StageKey},
    key_set::KeySet,
    keywords::{HeaderPart, HpDisplay, TurnMarker},
    read::{read_script, sanitize_text},
    schema::ValueType,
    tree::{Node, Object, Value, allocate_list, create_arena},
    write::{ObjectWriter, ValueWriter},
};
pub(crate) use crate::protocol::GameType;
