//! Reads NARC, the Nintendo DS archive format.

use std::{error::Error, fmt};

const HEADER_BYTES: usize = 16;
/// A section's tag and size.
const SECTION_HEADER_BYTES: usize = 8;

/// Why bytes are not a valid NARC archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NarcError(String);

impl fmt::Display for NarcError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for NarcError {}

/// Returns the members of a NARC archive, in order. Their names are ignored.
///
/// # Errors
/// Returns an error if `archive` is truncated, or if a section or a member is out of bounds.
pub fn parse_narc_members(archive: &[u8]) -> Result<Vec<&[u8]>, NarcError> {
    let (Some(b"NARC"), Some(declared_size)) = (archive.first_chunk(), read_u32(archive, 8)) else {
        return Err(NarcError("it does not start with a NARC header".into()));
    };
    if archive.len() < declared_size {
        let message =
            format!("it is truncated: its header declares {declared_size} bytes, and it has {}", archive.len());
        return Err(NarcError(message));
    }
    let mut unread_bytes = archive.get(HEADER_BYTES..).unwrap_or_default();
    let allocation_table = read_section(&mut unread_bytes, "BTAF")?;
    read_section(&mut unread_bytes, "BTNF")?;
    let data = read_section(&mut unread_bytes, "GMIF")?;
    let member_count = read_u32(allocation_table, 0).map(|count| count & 0xffff);
    let member_count = member_count.ok_or_else(|| NarcError("its BTAF section has no member count".into()))?;
    let find_member = |member_index: usize| {
        let start = read_u32(allocation_table, 4 + 8 * member_index)?;
        data.get(start..read_u32(allocation_table, 8 + 8 * member_index)?)
    };
    let create_error = |member_index| NarcError(format!("member {member_index} of {member_count} is out of bounds"));
    (0..member_count).map(|index| find_member(index).ok_or_else(|| create_error(index))).collect()
}

fn read_u32(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}

/// Consumes the section `tag`, and returns its contents.
fn read_section<'a>(unread_bytes: &mut &'a [u8], tag: &str) -> Result<&'a [u8], NarcError> {
    if !unread_bytes.starts_with(tag.as_bytes()) {
        return Err(NarcError(format!("its {tag} section is missing")));
    }
    let section = read_u32(unread_bytes, tag.len()).and_then(|size| unread_bytes.split_off(..size));
    let contents = section.and_then(|section| section.get(SECTION_HEADER_BYTES..));
    contents.ok_or_else(|| NarcError(format!("the size of its {tag} section is out of bounds")))
}
