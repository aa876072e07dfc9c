//! Game data as flat tables.
//!
//! [`pack_data_files`] converts JSON data files into [`Tables`], and [`apply_layer`] applies more files to one game. The
//! tables are arrays of small integers, so a program can embed their bytes and read them without parsing or copying.

mod binary_format;
mod column;
mod decode;
mod error;
mod field_types;
mod id;
mod index;
mod language;
mod learnset;
mod move_effect;
mod packer;
pub mod random;
mod row;
mod stat;
mod tables;
mod translation;

pub use binary_format::CorruptPackError;
pub use error::{DecodeError, DecodeErrorKind, PackError};
pub use field_types::{Flag, Gender, IdMask, KeyedEnum, ListRef, OptionalEnum, OptionalId, TextRef};
pub use id::*;
pub use language::Language;
pub use learnset::{Event, FixedIvs, LearnSource, LearnSourceMethod, Learnset, LearnsetView, LineageEntry};
pub use move_effect::{MoveEffect, MoveEffectKind};
pub use packer::{DataFiles, apply_layer, pack_data_files};
pub use row::*;
pub use stat::{ByStat, Stat};
pub use tables::{GameRow, NameForms, Row, Tables};
pub use translation::normalize_translated_name;
