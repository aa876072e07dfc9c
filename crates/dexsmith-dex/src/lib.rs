//! Species, moves, items, abilities, learnsets and formats, by game.
//!
//! ```
//! use dexsmith_dex::{Dex, SpeciesId, abilities, games};
//!
//! let dex = Dex::builtin();
//! let gengar: SpeciesId = dex.find_id("gengar").unwrap();
//! let get_ability = |game_id| dex.get_game(game_id).unwrap().get_species(gengar).unwrap().get_first_ability();
//! assert_eq!(get_ability(games::GEN6), Some(abilities::LEVITATE));
//! assert_eq!(get_ability(games::GEN9), Some(abilities::CURSED_BODY));
//! ```

mod data_version;
mod dex;
mod game;
mod hidden_power;
mod id_set;
mod lookup;
pub mod mechanics;
mod mismatch;
pub mod random;
mod translation;

pub use data_version::DataVersion;
pub use dex::{Dex, PaddedName};
pub use dexsmith_pack::{
    Ability, AbilityId, AbilitySlots, Boosts, ByStat, CategoryId, CorruptPackError, DataFiles, DecodeError,
    DecodeErrorKind, EggGroupId, Event, FixedIvs, Flag, GameId, GameTypeId, Gender, GoEncounterId, Id, IdMask, Item,
    ItemId, KeyedEnum, LabelId, Language, LearnSource, LearnSourceMethod, Learnset, LearnsetView, LineageEntry,
    ListRef, MapEntry, Move, MoveEffect, MoveEffectKind, MoveFlagId, MoveId, Nature, NatureId, NonstandardId,
    OptionalEnum, OptionalId, PackError, RoleId, Row, Rule, RuleId, SetListId, Species, SpeciesId, Stat, TagId, Tags,
    TargetId, TextRef, TraitId, Type, TypeId, normalize_name, normalize_translated_name,
};
pub use game::Game;
pub use hidden_power::compute_hidden_power_type;
pub use id_set::IdSet;
pub use mismatch::FormatUsage;

include!(concat!(env!("OUT_DIR"), "/constants.rs"));

/// The version of Pokémon Showdown that the built-in data was extracted from.
pub const SHOWDOWN_VERSION: &str = env!("SHOWDOWN_VERSION");

/// The fingerprint of that version's validator classes. It identifies the logic that dexsmith reproduces.
pub const VALIDATOR_FINGERPRINT: &str = env!("VALIDATOR_FINGERPRINT");

/// The fingerprint of all the code that its validator loads. An import with another value compares every format.
pub const VALIDATOR_MODULES_FINGERPRINT: &str = env!("VALIDATOR_MODULES_FINGERPRINT");

/// The fingerprint of all the code that its team generators load. An import with another value compares their formats.
pub const GENERATOR_MODULES_FINGERPRINT: &str = env!("GENERATOR_MODULES_FINGERPRINT");

/// The licence notice for the built-in data.
pub const NOTICE: &str = include_str!("../data/NOTICE");

/// The source of each Node script that `import-data` runs on a copy of Showdown, by file name.
#[doc(hidden)]
pub const EXTRACTION_SCRIPTS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/extraction_scripts.rs"));

/// Distinguishes this build's packs from those of any build that would read them differently.
pub const PACK_LAYOUT_HASH: &str = env!("PACK_LAYOUT_HASH");
