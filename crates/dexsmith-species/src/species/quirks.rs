//! Inconsistencies in retail Platinum's data, which must be reproduced for the ROM to match.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// The displayed weight is 0.1 lb. less than the stored weight converts to.
    PoundsRoundedDown,
    /// `species_footprint_types.h` gives it a footprint, whatever its data says.
    AlwaysHasFootprint,
    /// A level-up move at `level` follows one at `previous_level`.
    LevelOutOfOrder { level: u8, previous_level: u8 },
}

pub(super) fn find_quirk(species_directory: &str) -> Option<Quirk> {
    match species_directory {
        "mr_mime" | "furret" | "porygon2" | "linoone" | "lombre" | "torkoal" | "rayquaza" => {
            Some(Quirk::PoundsRoundedDown)
        }
        "spiritomb" => Some(Quirk::AlwaysHasFootprint),
        "banette" => Some(Quirk::LevelOutOfOrder { level: 5, previous_level: 8 }),
        _ => None,
    }
}
