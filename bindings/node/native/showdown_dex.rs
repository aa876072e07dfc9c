//! The tables of Showdown's `Dex` for one game.

use dexsmith::{
    commands::CommandError,
    dex::{Ability, Game, Item, Move, Nature, Species},
};
use napi::{Env, Result};
use napi_derive::napi;
use serde_json::Value;

use crate::{
    conversions::{IntoNapiResult, serialize_response},
    showdown_formats::{find_format_record, list_format_records},
    showdown_records::ShowdownRecord,
    workspace::Workspace,
};

#[napi(string_enum = "lowercase")]
pub enum TableKind {
    Species,
    Moves,
    Items,
    Abilities,
    Natures,
    Formats,
}

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn create_game_tables(&self, env: &Env, game_name: String) -> Result<GameTables> {
        let dex = self.get_inner().get_dex();
        let game = dex.find_exact_id(&game_name).and_then(|id| dex.get_game(id));
        let create_error = || CommandError::InvalidArgument(format!("there is no mod called `{game_name}`"));
        game.map(GameTables).ok_or_else(create_error).into_napi(env)
    }
}

#[napi]
pub struct GameTables(Game);

#[napi]
impl GameTables {
    #[napi(catch_unwind)]
    pub fn get_generation(&self) -> u8 {
        self.0.get_generation()
    }

    /// Returns the JSON of the record with this name, ID or alias.
    #[napi(catch_unwind)]
    pub fn find_record(&self, kind: TableKind, name: String) -> Option<String> {
        let find_record = match kind {
            TableKind::Species => find_row_record::<Species>,
            TableKind::Moves => find_row_record::<Move>,
            TableKind::Items => find_row_record::<Item>,
            TableKind::Abilities => find_row_record::<Ability>,
            TableKind::Natures => find_row_record::<Nature>,
            TableKind::Formats => find_format_record,
        };
        find_record(&name, &self.0).map(|record| record.to_string())
    }

    /// Returns the JSON of every record, in Showdown's order.
    #[napi(catch_unwind)]
    pub fn list_records(&self, kind: TableKind) -> Result<String> {
        let list_records = match kind {
            TableKind::Species => list_row_records::<Species>,
            TableKind::Moves => list_row_records::<Move>,
            TableKind::Items => list_row_records::<Item>,
            TableKind::Abilities => list_row_records::<Ability>,
            TableKind::Natures => list_row_records::<Nature>,
            TableKind::Formats => list_format_records,
        };
        serialize_response(&list_records(&self.0))
    }
}

fn find_row_record<R: ShowdownRecord>(name: &str, game: &Game) -> Option<Value> {
    Some(game.get_row::<R>(game.get_dex().find_id(name)?)?.create_record(game))
}

fn list_row_records<R: ShowdownRecord>(game: &Game) -> Vec<Value> {
    let mut rows: Vec<&R> = game.list_rows().collect();
    // Showdown compatibility: `all` omits the cosmetic formes that have no entry of their own. They are the last rows.
    while rows.pop_if(|row| row.is_cosmetic()).is_some() {}
    rows.into_iter().map(|row| row.create_record(game)).collect()
}
