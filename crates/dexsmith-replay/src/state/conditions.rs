//! The conditions that change a move's type, its effectiveness, or the side that it affects.

use bitflags::bitflags;

use crate::protocol::to_effect_id;

bitflags! {
    /// Conditions on one Pokémon, which end when it leaves the field.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Volatiles: u16 {
        const FORESIGHT = 1 << 0;
        const MIRACLE_EYE = 1 << 1;
        const TAR_SHOT = 1 << 2;
        const SMACK_DOWN = 1 << 3;
        const INGRAIN = 1 << 4;
        const MAGNET_RISE = 1 << 5;
        const TELEKINESIS = 1 << 6;
        const EMBARGO = 1 << 7;
        const ROOST = 1 << 8;
        const ELECTRIFY = 1 << 9;
        /// This Pokémon used the Pledge this turn, or its ally did and is waiting for it.
        const FIRE_PLEDGE = 1 << 10;
        const GRASS_PLEDGE = 1 << 11;
        const WATER_PLEDGE = 1 << 12;
    }

    /// Conditions on the whole field.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct FieldConditions: u8 {
        const GRAVITY = 1 << 0;
        const MAGIC_ROOM = 1 << 1;
        const ION_DELUGE = 1 << 2;
        const ELECTRIC_TERRAIN = 1 << 3;
        const GRASSY_TERRAIN = 1 << 4;
        const MISTY_TERRAIN = 1 << 5;
        const PSYCHIC_TERRAIN = 1 << 6;
    }

    /// The entry hazards on one side.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Hazards: u8 {
        const SPIKES = 1 << 0;
        const TOXIC_SPIKES = 1 << 1;
        const STEALTH_ROCK = 1 << 2;
        const STICKY_WEB = 1 << 3;
        const STEELSURGE = 1 << 4;
    }
}

impl Volatiles {
    pub const PLEDGES: Self = Self::FIRE_PLEDGE.union(Self::GRASS_PLEDGE).union(Self::WATER_PLEDGE);
    pub const SINGLE_TURN: Self = Self::ROOST.union(Self::ELECTRIFY).union(Self::PLEDGES);
    pub const PASSED_BY_BATON: Self =
        Self::INGRAIN.union(Self::MAGNET_RISE).union(Self::TELEKINESIS).union(Self::EMBARGO).union(Self::TAR_SHOT);

    /// Returns the flag for an effect as a log names it, or no flags.
    pub fn from_effect(effect: &str) -> Self {
        match to_effect_id(effect).as_str() {
            "foresight" | "odorsleuth" => Self::FORESIGHT,
            "miracleeye" => Self::MIRACLE_EYE,
            "tarshot" => Self::TAR_SHOT,
            "smackdown" => Self::SMACK_DOWN,
            "ingrain" => Self::INGRAIN,
            "magnetrise" => Self::MAGNET_RISE,
            "telekinesis" => Self::TELEKINESIS,
            "embargo" => Self::EMBARGO,
            "roost" => Self::ROOST,
            "electrify" => Self::ELECTRIFY,
            _ => Self::empty(),
        }
    }

    /// Returns the flag for the id of a Pledge, or no flags.
    pub fn from_pledge_id(move_id: &str) -> Self {
        match move_id {
            "firepledge" => Self::FIRE_PLEDGE,
            "grasspledge" => Self::GRASS_PLEDGE,
            "waterpledge" => Self::WATER_PLEDGE,
            _ => Self::empty(),
        }
    }
}

impl FieldConditions {
    pub const TERRAINS: Self =
        Self::ELECTRIC_TERRAIN.union(Self::GRASSY_TERRAIN).union(Self::MISTY_TERRAIN).union(Self::PSYCHIC_TERRAIN);

    /// Returns the flag for an effect as a log names it, or no flags.
    pub fn from_effect(effect: &str) -> Self {
        match to_effect_id(effect).as_str() {
            "gravity" => Self::GRAVITY,
            "magicroom" => Self::MAGIC_ROOM,
            "iondeluge" => Self::ION_DELUGE,
            "electricterrain" => Self::ELECTRIC_TERRAIN,
            "grassyterrain" => Self::GRASSY_TERRAIN,
            "mistyterrain" => Self::MISTY_TERRAIN,
            "psychicterrain" => Self::PSYCHIC_TERRAIN,
            _ => Self::empty(),
        }
    }

    /// Adds `condition`. A terrain replaces the previous terrain.
    pub fn start_condition(&mut self, condition: Self) {
        if Self::TERRAINS.intersects(condition) {
            self.remove(Self::TERRAINS);
        }
        self.insert(condition);
    }
}

impl Hazards {
    /// Returns the flag for an effect as a log names it, or no flags.
    pub fn from_effect(effect: &str) -> Self {
        match to_effect_id(effect).as_str() {
            "spikes" => Self::SPIKES,
            "toxicspikes" => Self::TOXIC_SPIKES,
            "stealthrock" | "stealthrocks" => Self::STEALTH_ROCK,
            "stickyweb" => Self::STICKY_WEB,
            "gmaxsteelsurge" => Self::STEELSURGE,
            _ => Self::empty(),
        }
    }
}
