//! Converts JSON data files into tables.

mod data_files;
mod derived_tags;
mod game;
mod interner;
mod lineage;
mod random;
mod translations;

use serde_json::Value;
use zerocopy::FromZeros;

pub use self::data_files::DataFiles;
use self::{
    game::{GameFiles, TagPolicy},
    interner::Interner,
};
use crate::{
    GameId, GameRow, Id, OptionalId, Row, Tables,
    decode::{TableBuilder, create_value_error, expect_string},
    error::{DecodeErrorKind, DecodeResult, PackError},
    row::*,
};

const GAMES_FILE: &str = "games.json";

/// Packs an entire data directory. Each name in `id_source` keeps its ID; nothing else in those tables is used.
pub fn pack_data_files(mut files: DataFiles, id_source: &Tables) -> Result<Tables, PackError> {
    let mut interner =
        Interner::with_reserved_ids(id_source).map_err(|cause| PackError::new("the built-in names", cause))?;
    let tags_file = files.take_file("tags.json")?;
    tags_file.visit_entries(|id_name, name| interner.declare_tag(id_name, expect_string(name)?))?;

    let games_file = files.take_file(GAMES_FILE)?;
    let mut files_by_game = Vec::new();
    for name in games_file.entries.keys() {
        files_by_game.push(GameFiles::take_files(&mut files, &format!("{name}/"), TagPolicy::Inherit)?);
    }
    // A game's data may refer to a name that any other game declares.
    for game_files in &files_by_game {
        game_files.declare_names(&mut interner)?;
    }
    for ((name, entry), game_files) in games_file.entries.iter().zip(&files_by_game) {
        let (game_id, game) = create_inherited_game(name, entry, &mut interner)
            .map_err(|cause| games_file.create_error(cause.with_entry(name)))?;
        game_files.apply_to_game(&mut interner, game_id, game)?;
    }

    add_aliases::<Species>(&mut files, &mut interner)?;
    add_aliases::<Move>(&mut files, &mut interner)?;
    add_aliases::<Item>(&mut files, &mut interner)?;
    add_aliases::<Ability>(&mut files, &mut interner)?;
    add_aliases::<Nature>(&mut files, &mut interner)?;
    add_aliases::<Rule>(&mut files, &mut interner)?;
    random::pack_set_lists(&mut files, &mut interner)?;
    translations::pack_translations(&mut files, &mut interner)?;
    Ok(interner.tables)
}

/// Applies `files` (`species.json`, `learnsets.json` and so on) to the game `game_id` of `base`. Every ID keeps its
/// meaning, new names get new IDs, and the other games do not change.
pub fn apply_layer(base: &Tables, game_id: GameId, mut files: DataFiles) -> Result<Tables, PackError> {
    let game_files = GameFiles::take_files(&mut files, "", TagPolicy::Derive)?;
    let Some(&game) = base.get_game(game_id) else {
        return Err(PackError::new(GAMES_FILE, DecodeErrorKind::MissingGame(base.get_display_name(game_id).into())));
    };
    let mut interner = Interner::new(base.clone());
    game_files.declare_names(&mut interner)?;
    game_files.apply_to_game(&mut interner, game_id, game)?;
    translations::pack_translations(&mut files, &mut interner)?;
    if let Some(path) = files.list_paths().next() {
        return Err(PackError::new(path, DecodeErrorKind::UnknownTable));
    }
    Ok(interner.tables)
}

/// Decodes an `entry` of `games.json` into a game that has its parent's rows.
fn create_inherited_game(name: &str, entry: &Value, interner: &mut Interner) -> DecodeResult<(GameId, GameRow)> {
    let parent: OptionalId<GameId> = interner.decode_value(&entry["parent"])?;
    let inherited_game = match parent.to_option() {
        Some(parent_id) => *interner
            .tables
            .get_game(parent_id)
            .ok_or_else(|| DecodeErrorKind::UndefinedParent(interner.tables.get_display_name(parent_id).into()))?,
        None => GameRow::new_zeroed(),
    };
    let generation = interner.decode_value(&entry["generation"])?;
    if !(1..=GameRow::MAX_GENERATION).contains(&generation) {
        let expected = format!("an integer from 1 to {}", GameRow::MAX_GENERATION);
        return Err(create_value_error(expected, &entry["generation"]).with_outer_field("generation"));
    }
    let learns_from_prevos = interner.decode_value(&entry["learnsFromPrevos"])?;
    let game_id = interner.declare_name(name)?;
    // Two keys such as `Gen9` and `gen9` have one ID, so the second could become its own ancestor.
    if interner.tables.get_game(game_id).is_some() {
        return Err(DecodeErrorKind::AliasAsName(interner.tables.get_display_name(game_id).into()).into());
    }
    Ok((game_id, GameRow { parent, generation, learns_from_prevos, ..inherited_game }))
}

fn add_aliases<R: Row>(files: &mut DataFiles, interner: &mut Interner) -> Result<(), PackError> {
    files.take_file(&format!("aliases/{}.json", R::FILE_STEM))?.visit_entries(|alias, name| {
        let id: R::Id = interner.resolve_id(expect_string(name)?)?;
        interner.index_name(R::Id::KIND, alias, id.to_index() as u16).map(drop)
    })
}
