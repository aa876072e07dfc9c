//! The contents of a species' files. Each type defines its decoding, validation and schema together.

mod evolution;
mod icon;
mod learnset;
mod pokedex;
mod size;
mod species;
mod sprite;
mod text;

pub use self::{
    evolution::{Evolution, Evolutions, ParameterKind},
    icon::{IconPalette, IconPalettes},
    learnset::{Learnset, LevelUpMove, LevelUpMoves, MachineSet},
    pokedex::{LANGUAGES, LocalizedText, OriginForme, PokedexData},
    size::Measurement,
    species::{BaseStats, CatchingShow, EvYield, EvYields, Footprint, HeldItems, SpeciesData},
    sprite::{AnimationFrame, AnimationFrames, FrontSprite, Shadow, SpriteData, SpriteSide, YOffset},
    text::{EntryText, GameText},
};
