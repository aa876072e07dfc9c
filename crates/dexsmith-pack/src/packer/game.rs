//! Applies one game's data files to the rows that it inherits.

use std::collections::HashSet;

use serde_json::Value;
use zerocopy::FromZeros;

use super::{
    data_files::{DataFiles, ParsedFile},
    derived_tags::DerivedTags,
    interner::Interner,
    lineage::build_lineages,
};
use crate::{
    GameId, GameRow, Id, Learnset, Row,
    decode::{DecodeRow, TableBuilder},
    error::{DecodeResult, PackError, narrow_index},
    row::*,
};

/// A row that stores its own ID.
trait IdentifiedRow: Row + DecodeRow + DerivedTags {
    fn set_id(&mut self, id: Self::Id);
}

/// Implements the operations on every table. The optional field name is an ID that defaults to the row's own.
macro_rules! impl_game_tables {
    ($($row:ty $(, $base_field:ident)?;)*) => {
        $(impl IdentifiedRow for $row {
            fn set_id(&mut self, id: Self::Id) {
                self.id = id;
                $(if self.$base_field.to_index() == 0 {
                    self.$base_field = id;
                })?
            }
        })*

        impl GameFiles {
            /// Removes from `files` those whose paths start with `prefix` and name a table.
            pub fn take_files(files: &mut DataFiles, prefix: &str, tag_policy: TagPolicy) -> Result<Self, PackError> {
                let mut take_file = |name: &str| files.take_file(&format!("{prefix}{name}.json"));
                let table_files = vec![$(take_file(<$row>::FILE_STEM)?),*];
                Ok(Self { table_files, order_file: take_file("order")?, tag_policy })
            }

            /// Assigns an ID to each name that the game introduces.
            pub fn declare_names(&self, interner: &mut Interner) -> Result<(), PackError> {
                $(self.declare_table_names::<$row>(interner)?;)*
                Ok(())
            }

            fn apply_tables(&self, interner: &mut Interner, game: &mut GameRow) -> Result<(), PackError> {
                $(self.apply_table::<$row>(interner, game)?;)*
                Ok(())
            }
        }
    };
}

// In the order of `Row::TABLE_INDEX`.
impl_game_tables! { Species, base_species; Move, base_move; Item; Ability; Nature; Type; Learnset; Rule; }

/// What an entry without `tags` gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TagPolicy {
    /// Its inherited tags. The extractor writes `tags` wherever they differ.
    Inherit,
    /// Its inherited tags, updated for the fields that it changes.
    Derive,
}

pub(super) struct GameFiles {
    table_files: Vec<ParsedFile>,
    order_file: ParsedFile,
    tag_policy: TagPolicy,
}

impl GameFiles {
    fn declare_table_names<R: IdentifiedRow>(&self, interner: &mut Interner) -> Result<(), PackError> {
        // A learnset's key refers to a species, and does not declare one.
        if R::TABLE_INDEX == Learnset::TABLE_INDEX {
            return Ok(());
        }
        self.table_files[R::TABLE_INDEX].visit_entries(|name, _| interner.declare_name::<R::Id>(name).map(drop))
    }

    /// Applies the files to the inherited rows in `game`, and stores the result as `game_id`.
    pub fn apply_to_game(&self, interner: &mut Interner, game_id: GameId, mut game: GameRow) -> Result<(), PackError> {
        self.apply_tables(interner, &mut game)?;
        let base_game =
            interner.tables.get_game(game_id).or_else(|| interner.tables.get_game(game.parent.to_option()?));
        if !base_game.is_some_and(|base_game| self.can_reuse_lineages(base_game, &game)) {
            let species_file = &self.table_files[Species::TABLE_INDEX];
            game.lineages = build_lineages(interner, &game).map_err(|cause| species_file.create_error(cause))?;
        }
        let games = interner.tables.games.to_mut();
        games.resize(games.len().max(game_id.to_index() + 1), GameRow::new_zeroed());
        games[game_id.to_index()] = game;
        Ok(())
    }

    fn can_reuse_lineages(&self, base_game: &GameRow, game: &GameRow) -> bool {
        self.table_files[Species::TABLE_INDEX].entries.is_empty()
            && self.table_files[Learnset::TABLE_INDEX].entries.is_empty()
            && base_game.generation == game.generation
            && base_game.learns_from_prevos == game.learns_from_prevos
    }

    fn apply_table<R: IdentifiedRow>(&self, interner: &mut Interner, game: &mut GameRow) -> Result<(), PackError> {
        let file = &self.table_files[R::TABLE_INDEX];
        if file.entries.is_empty() && !self.order_file.entries.contains_key(R::FILE_STEM) {
            return Ok(());
        }
        let mut row_indexes = interner.get_list(game.row_indexes[R::TABLE_INDEX]).to_vec();
        let mut added_ids = Vec::new();
        file.visit_entries(|name, entry| {
            let id: R::Id = interner.resolve_id(name)?;
            row_indexes.resize(row_indexes.len().max(id.to_index() + 1), 0);
            if entry.is_null() {
                row_indexes[id.to_index()] = 0;
                return Ok(());
            }
            let inherited_row = interner.tables.get_row::<R>(game, id).copied();
            if inherited_row.is_none() {
                added_ids.push(id.to_index() as u16);
            }
            row_indexes[id.to_index()] = self.append_row(id, entry, inherited_row, interner)?;
            Ok(())
        })?;
        let mut ordered_ids = self
            .order_ids::<R>(interner, game, added_ids)
            .map_err(|cause| self.order_file.create_error(cause.with_entry(R::FILE_STEM)))?;
        ordered_ids.retain(|&id| row_indexes.get(usize::from(id)).is_some_and(|&row_index| row_index != 0));
        let mut intern_list = |values: &[u16]| interner.intern_list(values).map_err(|cause| file.create_error(cause));
        game.ordered_ids[R::TABLE_INDEX] = intern_list(&ordered_ids)?;
        game.row_indexes[R::TABLE_INDEX] = intern_list(&row_indexes)?;
        Ok(())
    }

    /// Appends `inherited_row` with the changes in `entry` to its table, and returns the new row's index.
    fn append_row<R: IdentifiedRow>(
        &self,
        id: R::Id,
        entry: &Value,
        inherited_row: Option<R>,
        interner: &mut Interner,
    ) -> DecodeResult<u16> {
        let mut row = inherited_row.unwrap_or_else(R::new_zeroed);
        row.update_fields(entry, interner)?;
        row.set_id(id);
        if self.tag_policy == TagPolicy::Derive && entry.get("tags").is_none() {
            row.update_derived_tags(inherited_row, &interner.tables);
        }
        let column = R::get_column_mut(&mut interner.tables);
        // Index 0 means that there is no row.
        column.resize(column.len().max(1), R::new_zeroed());
        column.push(row);
        narrow_index(column.len() - 1)
    }

    /// Returns the IDs in `order.json` followed by the inherited IDs or, if that file does not list this table, the
    /// inherited IDs followed by `added_ids`.
    fn order_ids<R: Row>(
        &self,
        interner: &mut Interner,
        game: &GameRow,
        added_ids: Vec<u16>,
    ) -> DecodeResult<Vec<u16>> {
        let inherited_ids = interner.get_list(game.ordered_ids[R::TABLE_INDEX]).to_vec();
        let Some(leading_names) = self.order_file.entries.get(R::FILE_STEM) else {
            return Ok([inherited_ids, added_ids].concat());
        };
        let leading_ids = interner.decode_array::<R::Id>(leading_names)?.into_iter().map(|id| id.to_index() as u16);
        let mut seen_ids = HashSet::new();
        Ok(leading_ids.chain(inherited_ids).filter(|&id| seen_ids.insert(id)).collect())
    }
}
