//! The binary format of a pack: a magic number, the column count, each column's size, and then the columns.
//!
//! The header consists of native-endian `u64` values, and each column is padded to a multiple of 8 bytes.

use std::{
    io::{self, Read},
    iter::successors,
    slice, vec,
};

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::{
    GameRow, Tables,
    column::{Column, ColumnVisitor},
    index,
};

/// It is read as a native-endian integer, so it also detects another byte order.
const MAGIC: u64 = u64::from_le_bytes(*b"dexpack1");
const COLUMN_ALIGNMENT: usize = 8;

/// The bytes are not a pack that this version wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the packed game data is corrupt, or from another version")]
pub struct CorruptPackError;

impl Tables {
    /// Returns the pack's text and bytes, for [`Tables::from_static_bytes`] or [`Tables::from_reader`].
    pub fn to_parts(&self) -> (&str, Vec<u8>) {
        let mut writer = ColumnWriter::default();
        self.clone().visit_columns(&mut writer);
        let header = [MAGIC, writer.sizes.len() as u64];
        (&self.text, [header.as_bytes(), writer.sizes.as_bytes(), &writer.body].concat())
    }

    /// Borrows a trusted pack, reading only its header. `bytes` must be aligned to 8.
    pub fn from_static_bytes(text: &'static str, bytes: &'static [u8]) -> Result<Self, CorruptPackError> {
        let Ok((&[MAGIC, column_count], rest)) = <[u64; 2]>::ref_from_prefix(bytes) else {
            return Err(CorruptPackError);
        };
        let column_count = usize::try_from(column_count).map_err(|_| CorruptPackError)?;
        let (sizes, body) = <[u64]>::ref_from_prefix_with_elems(rest, column_count).map_err(|_| CorruptPackError)?;
        let mut reader = SliceReader { sizes: sizes.iter(), body, has_failed: false };
        let mut tables = Self { text: text.into(), ..Self::default() };
        tables.visit_columns(&mut reader);
        if reader.has_failed || !reader.body.is_empty() { Err(CorruptPackError) } else { Ok(tables) }
    }

    /// Reads a pack of at most `max_byte_count` bytes from `stream` directly into its columns.
    ///
    /// No lookup in the result panics or loops, but a corrupt value is not detected: that needs a checksum.
    pub fn from_reader(text: String, stream: impl Read, max_byte_count: u64) -> Result<Self, CorruptPackError> {
        let mut reader =
            StreamReader { stream: stream.take(max_byte_count), sizes: vec::IntoIter::default(), has_failed: false };
        let Some(&[MAGIC, column_count]) = reader.read_values::<u64>(16).as_deref() else {
            return Err(CorruptPackError);
        };
        reader.sizes = reader.read_values(column_count.saturating_mul(8)).ok_or(CorruptPackError)?.into_iter();
        let mut tables = Self { text: text.into(), ..Self::default() };
        tables.visit_columns(&mut reader);
        let is_complete = !reader.has_failed && reader.sizes.next().is_none();
        if is_complete && index::is_searchable(&tables.index) && tables.has_valid_games() {
            Ok(tables)
        } else {
            Err(CorruptPackError)
        }
    }

    /// Returns `true` if each game's generation is in range and its chain of parents ends.
    fn has_valid_games(&self) -> bool {
        self.games.iter().all(|game| {
            let mut ancestors = successors(Some(game), |game| self.get_game(game.parent.to_option()?));
            game.generation <= GameRow::MAX_GENERATION && ancestors.nth(self.games.len()).is_none()
        })
    }
}

#[derive(Default)]
struct ColumnWriter {
    sizes: Vec<u64>,
    body: Vec<u8>,
}

impl ColumnVisitor for ColumnWriter {
    fn visit_column<T: Clone + FromBytes + IntoBytes + Immutable>(&mut self, column: &mut Column<T>) {
        self.sizes.push(column.as_bytes().len() as u64);
        self.body.extend(column.as_bytes());
        self.body.resize(self.body.len().next_multiple_of(COLUMN_ALIGNMENT), 0);
    }
}

struct SliceReader {
    sizes: slice::Iter<'static, u64>,
    body: &'static [u8],
    has_failed: bool,
}

impl SliceReader {
    fn read_column<T: FromBytes + Immutable>(&mut self) -> Option<&'static [T]> {
        let size = usize::try_from(*self.sizes.next()?).ok()?;
        let (padded_bytes, rest) = self.body.split_at_checked(size.checked_next_multiple_of(COLUMN_ALIGNMENT)?)?;
        self.body = rest;
        <[T]>::ref_from_bytes(&padded_bytes[..size]).ok()
    }
}

impl ColumnVisitor for SliceReader {
    fn visit_column<T: Clone + FromBytes + IntoBytes + Immutable>(&mut self, column: &mut Column<T>) {
        match self.read_column() {
            Some(values) => *column = values.into(),
            None => self.has_failed = true,
        }
    }
}

struct StreamReader<R> {
    stream: io::Take<R>,
    sizes: vec::IntoIter<u64>,
    has_failed: bool,
}

impl<R: Read> StreamReader<R> {
    /// Reads `byte_count` bytes of values, and the padding after them.
    fn read_values<T: FromBytes + IntoBytes>(&mut self, byte_count: u64) -> Option<Vec<T>> {
        if byte_count > self.stream.limit() || !byte_count.is_multiple_of(size_of::<T>() as u64) {
            return None;
        }
        let byte_count = usize::try_from(byte_count).ok()?;
        let mut values = T::new_vec_zeroed(byte_count / size_of::<T>()).ok()?;
        self.stream.read_exact(values.as_mut_bytes()).ok()?;
        let padding_length = byte_count.next_multiple_of(COLUMN_ALIGNMENT) - byte_count;
        self.stream.read_exact(&mut [0; COLUMN_ALIGNMENT][..padding_length]).ok()?;
        Some(values)
    }
}

impl<R: Read> ColumnVisitor for StreamReader<R> {
    fn visit_column<T: Clone + FromBytes + IntoBytes + Immutable>(&mut self, column: &mut Column<T>) {
        match self.sizes.next().and_then(|size| self.read_values(size)) {
            Some(values) => *column = values.into(),
            None => self.has_failed = true,
        }
    }
}
