//! Boolean properties of a partial team and of the set being generated.

use bitflags::bitflags;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        // Properties that a member gives its team.
        const RAIN = 1;
        const SUN = 1 << 1;
        const SAND = 1 << 2;
        /// Snow or hail.
        const SNOW = 1 << 3;
        const STATUS_CURE = 1 << 4;
        const SPIKES = 1 << 5;
        const SECOND_SPIKES = Self::SPIKES.bits() << 1;
        const TOXIC_SPIKES = 1 << 7;
        const STEALTH_ROCK = 1 << 8;
        const STICKY_WEB = 1 << 9;
        const DEFOG = 1 << 10;
        const RAPID_SPIN = 1 << 11;
        const SCREENS = 1 << 12;
        /// A member depends on the team's one Terastallization.
        const TERASTALLIZATION = 1 << 13;
        const DYNAMAX = 1 << 14;
        const Z_MOVE = 1 << 15;
        const MEGA = 1 << 16;
        const IMPRISON = 1 << 17;
        const SECOND_IMPRISON = Self::IMPRISON.bits() << 1;

        // Properties of the set being generated.
        const LEAD = 1 << 19;
        /// If the set gets a Choice item, that item is Choice Scarf.
        const PREFERS_SCARF = 1 << 20;
        /// The setup category of the selected moves. Only `by_redraw` sets these flags.
        const PHYSICAL_SETUP = 1 << 21;
        const SPECIAL_SETUP = 1 << 22;
        const MIXED_SETUP = 1 << 23;
        const ANY_SETUP = Self::PHYSICAL_SETUP.bits() | Self::SPECIAL_SETUP.bits() | Self::MIXED_SETUP.bits();
        const ABILITY_ADDS_FIRE_WEAKNESS = 1 << 24;
    }
}

impl Flags {
    /// Adds `member_flags` to a team's flags. A repeated `SPIKES` or `IMPRISON` also sets its `SECOND_` flag.
    #[inline]
    pub fn add_member_flags(&mut self, member_flags: Self) {
        let repeated_flags = *self & member_flags & (Self::SPIKES | Self::IMPRISON);
        *self |= member_flags | Self::from_bits_retain(repeated_flags.bits() << 1);
    }
}
