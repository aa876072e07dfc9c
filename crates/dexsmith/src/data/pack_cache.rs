//! The packed tables that are cached in a data directory. A stale or corrupt cache is rebuilt.
//!
//! The file contains the cache key, its own modification time, a checksum of the remainder, the length of the text, the
//! text, padding to a multiple of 8 bytes, and the tables. The four numbers are 64-bit little-endian integers.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use dexsmith_dex::{DataVersion, Dex};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::{error::Error, output::StagedFile};

pub const PACK_FILE_NAME: &str = "pack.bin";

/// Small enough that a chunk is still in the CPU cache when it is hashed.
const CHUNK_BYTES: usize = 256 << 10;
const TABLE_ALIGNMENT: usize = 8;

/// How a pack gets into memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PackAccess {
    /// It is copied, so the file can change afterwards.
    Read,
    /// It is mapped until the process ends, so only the pages that are used cost time.
    Map,
}

/// Returns the cached dex, or `None` if the cache is missing, stale or corrupt.
pub fn load_pack(directory: &Path, cache_key: u64, version: &DataVersion, access: PackAccess) -> Option<Dex> {
    let path = directory.join(PACK_FILE_NAME);
    let mapped_dex = if access == PackAccess::Map { map_pack(&path, cache_key, version) } else { None };
    mapped_dex.or_else(|| read_pack(&path, cache_key, version))
}

/// Verifying the checksum would read every page, so this accepts only a file that has not been modified.
fn map_pack(path: &Path, cache_key: u64, version: &DataVersion) -> Option<Dex> {
    let mapping = mmap_guard::map_file(path).ok()?;
    let mut header = &mapping[..];
    let modified_time = fs::metadata(path).ok()?.modified().ok()?;
    if read_integer(&mut header)? != cache_key || read_integer(&mut header)? != convert_to_seconds(modified_time) {
        return None;
    }
    let mut bytes: &'static [u8] = Box::leak(Box::new(mapping));
    let [.., text_length] = [(); 4].map(|()| read_integer(&mut bytes));
    let text_length = usize::try_from(text_length?).ok()?;
    let (padded_text, tables) = bytes.split_at_checked(text_length.checked_next_multiple_of(TABLE_ALIGNMENT)?)?;
    Dex::from_static_pack(str::from_utf8(&padded_text[..text_length]).ok()?, tables, version.clone()).ok()
}

fn read_pack(path: &Path, cache_key: u64, version: &DataVersion) -> Option<Dex> {
    let mut file = File::open(path).ok()?;
    let file_size = file.metadata().ok()?.len();
    if read_integer(&mut file)? != cache_key {
        return None;
    }
    let _modified_time = read_integer(&mut file)?;
    let expected_checksum = read_integer(&mut file)?;
    let mut reader = ChecksumReader { file, hasher: Xxh3Default::new() };
    let text_length = usize::try_from(read_integer(&mut reader).filter(|&length| length < file_size)?).ok()?;
    let mut text = vec![0; text_length.next_multiple_of(TABLE_ALIGNMENT)];
    reader.read_exact(&mut text).ok()?;
    text.truncate(text_length);
    let dex = Dex::from_pack(String::from_utf8(text).ok()?, &mut reader, file_size, version.clone()).ok()?;
    (reader.hasher.digest() == expected_checksum).then_some(dex)
}

pub fn write_pack(directory: &Path, cache_key: u64, dex: &Dex) -> Result<(), Error> {
    // An earlier time differs from that of any later modification, whatever the file system's resolution.
    const BACKDATING: Duration = Duration::from_secs(10);
    let (text, tables) = dex.to_pack();
    let padding = &[0; TABLE_ALIGNMENT][..text.len().next_multiple_of(TABLE_ALIGNMENT) - text.len()];
    let body = [&(text.len() as u64).to_le_bytes(), text.as_bytes(), padding, &tables].concat();
    let modified_time = SystemTime::now() - BACKDATING;
    let header = [cache_key, convert_to_seconds(modified_time), xxh3_64(&body)].map(u64::to_le_bytes);
    let path = directory.join(PACK_FILE_NAME);
    StagedFile::new(&path, &[header.as_flattened(), &body].concat())?.commit_file()?;
    // If this fails, the pack is still valid, and is read instead of mapped.
    let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(modified_time));
    Ok(())
}

fn convert_to_seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

fn read_integer(stream: &mut impl Read) -> Option<u64> {
    let mut bytes = [0; 8];
    stream.read_exact(&mut bytes).ok()?;
    Some(u64::from_le_bytes(bytes))
}

struct ChecksumReader {
    file: File,
    hasher: Xxh3Default,
}

impl Read for ChecksumReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let chunk_length = buffer.len().min(CHUNK_BYTES);
        let byte_count = self.file.read(&mut buffer[..chunk_length])?;
        self.hasher.update(&buffer[..byte_count]);
        Ok(byte_count)
    }
}
