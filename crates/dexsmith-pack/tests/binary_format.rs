//! Reading packs, including corrupt ones.

#![cfg(test)]

mod fixture;

use dexsmith_pack::{CorruptPackError, Tables, apply_layer};
use fixture::{create_tables, visit_all_rows};
use zerocopy::IntoBytes;

fn read_pack(text: &str, bytes: &[u8]) -> Result<Tables, CorruptPackError> {
    Tables::from_reader(text.into(), bytes, bytes.len() as u64)
}

fn borrow_pack(text: &str, bytes: &[u8]) -> Result<Tables, CorruptPackError> {
    let aligned_bytes = &mut vec![0u64; bytes.len().div_ceil(8)].leak().as_mut_bytes()[..bytes.len()];
    aligned_bytes.copy_from_slice(bytes);
    Tables::from_static_bytes(text.to_owned().leak(), aligned_bytes)
}

/// Returns the column sizes in the header of a pack.
fn list_column_sizes(bytes: &[u8]) -> Vec<usize> {
    let mut words = bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word) as usize);
    let column_count = words.nth(1).unwrap();
    words.take(column_count).collect()
}

#[test]
fn reads_back_same_bytes() {
    let tables = create_tables();
    let (text, bytes) = tables.to_parts();
    assert_eq!(visit_all_rows(&tables), 19);
    for decoded_tables in [read_pack(text, &bytes), borrow_pack(text, &bytes)] {
        assert_eq!(decoded_tables.unwrap().to_parts(), (text, bytes.clone()));
    }
}

#[test]
fn rejects_truncated_pack() {
    let tables = create_tables();
    let (text, bytes) = tables.to_parts();
    for length in 0..bytes.len() {
        assert!(read_pack(text, &bytes[..length]).is_err(), "{length}");
        assert!(borrow_pack(text, &bytes[..length]).is_err(), "{length}");
    }
    assert!(Tables::from_reader(text.into(), &bytes[..], bytes.len() as u64 - 1).is_err());
}

#[test]
fn rejects_invalid_header() {
    let tables = create_tables();
    let (text, bytes) = tables.to_parts();
    // The magic number, the column count and the first column's size.
    for offset in [0, 8, 16] {
        for value in [1, u64::MAX / 8, u64::MAX] {
            let mut corrupt_bytes = bytes.clone();
            corrupt_bytes[offset..offset + 8].copy_from_slice(&value.to_ne_bytes());
            assert!(read_pack(text, &corrupt_bytes).is_err(), "{value} at {offset}");
            assert!(borrow_pack(text, &corrupt_bytes).is_err(), "{value} at {offset}");
        }
    }
}

#[test]
fn rejects_name_index_without_empty_slot() {
    let tables = create_tables();
    let (text, mut bytes) = tables.to_parts();
    let [.., index_size, source_lists_size, list_pool_size] = list_column_sizes(&bytes)[..] else { unreachable!() };
    let index_end = bytes.len() - list_pool_size.next_multiple_of(8) - source_lists_size.next_multiple_of(8);
    bytes[index_end - index_size..index_end].fill(1);
    assert!(read_pack(text, &bytes).is_err());
}

#[test]
fn rejects_game_that_is_its_own_parent() {
    let tables = create_tables();
    let (text, mut bytes) = tables.to_parts();
    let column_sizes = list_column_sizes(&bytes);
    // The first column ends with gen8's parent, generation and flag.
    let parent_offset = 16 + 8 * column_sizes.len() + column_sizes[0] - 4;
    assert_eq!(bytes[parent_offset + 2], 8);
    bytes[parent_offset..parent_offset + 2].copy_from_slice(&2u16.to_ne_bytes());
    assert!(read_pack(text, &bytes).is_err());
}

#[test]
fn handles_corruption_of_any_byte_without_panic() {
    let tables = create_tables();
    let (text, bytes) = tables.to_parts();
    let game_id = tables.find_id("gen8").unwrap();
    let mut rejected_count = 0;
    let mut changed_count = 0;
    for offset in 0..bytes.len() {
        for mask in [0x01, 0xff] {
            let mut corrupt_bytes = bytes.clone();
            corrupt_bytes[offset] ^= mask;
            let Ok(corrupt_tables) = read_pack(text, &corrupt_bytes) else {
                rejected_count += 1;
                continue;
            };
            changed_count += usize::from(visit_all_rows(&corrupt_tables) != visit_all_rows(&tables));
            let layer = [("learnsets.json", r#"{"Puddlet": {"movesChanged": {"surf": "8T"}}}"#)].into_iter().collect();
            if let Ok(layered_tables) = apply_layer(&corrupt_tables, game_id, layer) {
                visit_all_rows(&layered_tables);
            }
        }
    }
    // Both the header and the rows were reached.
    assert!(rejected_count > 100 && changed_count > 100, "{rejected_count} rejected, {changed_count} changed");
}
