//! The name index: an open-addressed hash table from exact names to IDs.
//!
//! It contains each name's display, packed and ID forms, so text that a program wrote is found without normalization.
//! A slot stores a name's first and last eight bytes, so a name of up to 16 bytes is compared within one cache line.

use std::mem;

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use crate::error::{DecodeErrorKind, DecodeResult};

#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub(crate) struct Slot {
    prefix: u64,
    suffix: u64,
    /// The name's offset in the pack's text.
    text_offset: u32,
    /// The name's length in the low byte, and its kind of ID in the high byte.
    length_and_kind: u16,
    /// 0 in an empty slot.
    id_index: u16,
}

impl Slot {
    /// Returns `None` if `name` is longer than 255 bytes.
    #[inline(always)]
    fn new(kind: usize, name: &[u8]) -> Option<Self> {
        let (prefix, suffix) = if let (Some(prefix), Some(suffix)) = (name.first_chunk(), name.last_chunk()) {
            (u64::from_le_bytes(*prefix), u64::from_le_bytes(*suffix))
        } else if let (Some(prefix), Some(suffix)) = (name.first_chunk(), name.last_chunk()) {
            (u32::from_le_bytes(*prefix).into(), u32::from_le_bytes(*suffix).into())
        } else {
            (name.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0)
        };
        let length_and_kind = u16::from_le_bytes([name.len().try_into().ok()?, kind as u8]);
        Some(Self { prefix, suffix, text_offset: 0, length_and_kind, id_index: 0 })
    }

    #[inline]
    fn is_occupied(&self) -> bool {
        self.id_index != 0
    }

    #[inline]
    fn compute_hash(&self) -> usize {
        let mixed_prefix = (self.prefix ^ u64::from(self.length_and_kind) << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed_prefix.rotate_left(29) ^ self.suffix).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
    }
}

/// Returns `true` if every search in `slots` ends, which needs an empty slot and a power of two as the length.
pub(crate) fn is_searchable(slots: &[Slot]) -> bool {
    slots.is_empty() || (slots.len().is_power_of_two() && !slots.iter().all(Slot::is_occupied))
}

/// Returns the index of the ID of `kind` that has exactly `name`. `slots` must be searchable.
#[inline(always)]
pub(crate) fn find_id_index(slots: &[Slot], text: &str, kind: usize, name: &str) -> Option<u16> {
    let key = Slot::new(kind, name.as_bytes())?;
    let mut slot_index = key.compute_hash();
    loop {
        let slot = slots.get(slot_index & slots.len().wrapping_sub(1)).filter(|slot| slot.is_occupied())?;
        let differing_bits = (slot.prefix ^ key.prefix)
            | (slot.suffix ^ key.suffix)
            | u64::from(slot.length_and_kind ^ key.length_and_kind);
        if differing_bits == 0 && (name.len() <= 16 || text.get(slot.text_offset as usize..)?.starts_with(name)) {
            return Some(slot.id_index);
        }
        slot_index += 1;
    }
}

/// Adds names to an index, and keeps it at most half full.
pub(crate) struct IndexWriter {
    occupied_count: usize,
}

impl IndexWriter {
    pub fn new(slots: &[Slot]) -> Self {
        Self { occupied_count: slots.iter().filter(|slot| slot.is_occupied()).count() }
    }

    /// Adds a `name` that `slots` does not contain.
    pub fn insert_name(
        &mut self,
        slots: &mut Vec<Slot>,
        kind: usize,
        name: &str,
        text_offset: u32,
        id_index: u16,
    ) -> DecodeResult<()> {
        let key = Slot::new(kind, name.as_bytes()).ok_or(DecodeErrorKind::NameTooLong(name.len()))?;
        self.occupied_count += 1;
        if self.occupied_count * 2 > slots.len() {
            let empty_slots = vec![Slot::new_zeroed(); (self.occupied_count * 2).next_power_of_two()];
            for slot in mem::replace(slots, empty_slots).into_iter().filter(Slot::is_occupied) {
                insert_slot(slots, slot);
            }
        }
        insert_slot(slots, Slot { text_offset, id_index, ..key });
        Ok(())
    }
}

fn insert_slot(slots: &mut [Slot], slot: Slot) {
    let mask = slots.len() - 1;
    let mut probe_sequence = (slot.compute_hash()..).map(|slot_index| slot_index & mask);
    if let Some(empty_index) = probe_sequence.find(|&slot_index| !slots[slot_index].is_occupied()) {
        slots[empty_index] = slot;
    }
}
