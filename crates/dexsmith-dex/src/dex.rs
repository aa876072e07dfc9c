//! A set of games, and the names that they share.

use std::{fmt, io::Read, sync::Arc};

use dexsmith_pack::{DecodeErrorKind, GameRow, Tables};
use zerocopy::{FromBytes, FromZeros, Immutable};

use crate::{CorruptPackError, DataFiles, DataVersion, GameId, Id, ListRef, PackError, Row, Rule, TextRef, games};

#[repr(C, align(8))]
struct Aligned<T: ?Sized>(T);

static BUILTIN_BYTES: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/pack.bin")));
static BUILTIN_TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/pack.txt"));

/// A name followed by arbitrary bytes.
pub type PaddedName = [u8; 32];

/// Game data. It is cheap to clone and can be shared between threads.
#[derive(Clone)]
pub struct Dex(Arc<DexData>);

struct DexData {
    tables: Tables,
    current_game: GameRow,
    data_version: DataVersion,
}

impl Dex {
    /// Returns the data that dexsmith was built with. Nothing is parsed or copied, so this takes under a microsecond.
    pub fn builtin() -> Self {
        // Reading cannot fail: the build script wrote these bytes, and every test reads them.
        Self::new(Tables::from_static_bytes(BUILTIN_TEXT, &BUILTIN_BYTES.0).unwrap_or_default(), DataVersion::BUILTIN)
    }

    /// Packs the `files` of a data directory. Built-in IDs keep their meaning, so their constants remain valid.
    pub fn from_data_files(files: DataFiles, data_version: DataVersion) -> Result<Self, PackError> {
        let tables = dexsmith_pack::pack_data_files(files, Self::builtin().get_tables())?;
        match tables.get_game(games::GEN9) {
            Some(_) => Ok(Self::new(tables, data_version)),
            None => Err(PackError::new("games.json", DecodeErrorKind::MissingGame("gen9".into()))),
        }
    }

    /// Returns the packed text and tables. Only a build with the same pack layout hash can read them.
    pub fn to_pack(&self) -> (&str, Vec<u8>) {
        self.get_tables().to_parts()
    }

    /// Reads the result of [`Dex::to_pack`], taking at most `max_byte_count` bytes from `tables`.
    pub fn from_pack(
        text: String,
        tables: impl Read,
        max_byte_count: u64,
        data_version: DataVersion,
    ) -> Result<Self, CorruptPackError> {
        Tables::from_reader(text, tables, max_byte_count).map(|tables| Self::new(tables, data_version))
    }

    /// Borrows the result of [`Dex::to_pack`], which must be intact. `tables` must be aligned to 8.
    pub fn from_static_pack(
        text: &'static str,
        tables: &'static [u8],
        data_version: DataVersion,
    ) -> Result<Self, CorruptPackError> {
        Tables::from_static_bytes(text, tables).map(|tables| Self::new(tables, data_version))
    }

    /// Returns the version of Showdown that the data was extracted from.
    pub fn get_data_version(&self) -> &DataVersion {
        &self.0.data_version
    }

    fn new(tables: Tables, data_version: DataVersion) -> Self {
        let current_game = tables.get_game(games::GEN9).copied().unwrap_or_else(GameRow::new_zeroed);
        Self(Arc::new(DexData { tables, current_game, data_version }))
    }

    /// Returns a dex in which `files` are applied to `game_id`. IDs keep their meaning, and other games do not change.
    ///
    /// ```
    /// use dexsmith_dex::{Dex, games, species};
    ///
    /// let files = [("species.json", r#"{"Flygon": {"types": ["Bug", "Dragon"]}}"#)].into_iter().collect();
    /// let hack = Dex::builtin().with_layer(games::GEN4, files)?;
    /// let first_type = hack.get_game(games::GEN4).unwrap().get_species(species::FLYGON).unwrap().types[0];
    /// assert_eq!(hack.get_name(first_type.to_option().unwrap()), "Bug");
    /// # Ok::<(), dexsmith_dex::PackError>(())
    /// ```
    pub fn with_layer(&self, game_id: GameId, files: DataFiles) -> Result<Self, PackError> {
        let tables = dexsmith_pack::apply_layer(self.get_tables(), game_id, files)?;
        Ok(Self::new(tables, self.get_data_version().clone()))
    }

    #[inline]
    pub(crate) fn get_tables(&self) -> &Tables {
        &self.0.tables
    }

    /// Returns the row of `id` in the current main game, which applies where no format is specified.
    #[inline]
    pub fn get_current_row<R: Row>(&self, id: R::Id) -> Option<&R> {
        self.get_tables().get_row(&self.0.current_game, id)
    }

    /// Lists every format, in Showdown's order, and then the retired ones.
    pub fn list_formats(&self) -> impl Iterator<Item = &Rule> {
        let rule_ids = self.get_tables().list_ordered_ids::<Rule>(&self.0.current_game);
        rule_ids.filter_map(|id| self.get_current_row::<Rule>(id)).filter(|rule| rule.game.is_some())
    }

    /// Lists every ID of type `I`, from all games.
    pub fn list_ids<I: Id>(&self) -> impl ExactSizeIterator<Item = I> + Clone + use<I> {
        self.get_tables().list_ids()
    }

    /// Returns the display name of `id`: `Will-O-Wisp`.
    #[inline]
    pub fn get_name<I: Id>(&self, id: I) -> &str {
        self.get_tables().get_display_name(id)
    }

    /// Returns the name of `id` in packed teams: `WillOWisp`.
    #[inline]
    pub fn get_packed_name<I: Id>(&self, id: I) -> &str {
        self.get_text(self.get_tables().get_name_forms(id).packed)
    }

    /// Returns Showdown's ID for `id`: `willowisp`.
    #[inline]
    pub fn get_id_name<I: Id>(&self, id: I) -> &str {
        self.get_text(self.get_tables().get_name_forms(id).id)
    }

    /// Returns the display name of `id` as a fixed-size array and a length, which is faster to copy. A name that cannot
    /// be padded is returned as the error.
    #[doc(hidden)]
    #[inline(always)]
    pub fn get_padded_name<I: Id>(&self, id: I) -> Result<(&PaddedName, usize), &str> {
        self.pad_text(self.get_tables().get_name_forms(id).display)
    }

    /// Returns the packed name of `id`, padded in the same way.
    #[doc(hidden)]
    #[inline(always)]
    pub fn get_padded_packed_name<I: Id>(&self, id: I) -> Result<(&PaddedName, usize), &str> {
        self.pad_text(self.get_tables().get_name_forms(id).packed)
    }

    /// Returns Showdown's ID for `id`, padded in the same way.
    #[doc(hidden)]
    #[inline(always)]
    pub fn get_padded_id_name<I: Id>(&self, id: I) -> Result<(&PaddedName, usize), &str> {
        self.pad_text(self.get_tables().get_name_forms(id).id)
    }

    #[inline(always)]
    fn pad_text(&self, text: TextRef) -> Result<(&PaddedName, usize), &str> {
        let (suffix, length) = self.get_tables().get_text_suffix(text);
        match suffix.first_chunk() {
            Some(padded_name) if length <= size_of::<PaddedName>() => Ok((padded_name, length)),
            _ => Err(self.get_text(text)),
        }
    }

    /// Returns the string that a row's `text` field refers to.
    #[inline]
    pub fn get_text(&self, text: TextRef) -> &str {
        self.get_tables().get_text(text)
    }

    /// Returns the values that a row's `list` field refers to.
    #[inline]
    pub fn get_list<T: FromBytes + Immutable>(&self, list: ListRef<T>) -> &[T] {
        self.get_tables().get_list(list)
    }
}

impl Default for Dex {
    fn default() -> Self {
        Self::builtin()
    }
}

impl fmt::Debug for Dex {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Dex").field("data_version", self.get_data_version()).finish_non_exhaustive()
    }
}
