//! Decodes JSON directly into typed values, in one pass that continues after every error except a syntax error.
//!
//! [`json_object!`](crate::json_object) declares a type with its decoder and its JSON Schema. Decoding is generic over
//! a [`DecodeContext`], which has the data that one kind of file needs besides constants.
//!
//! ```
//! use std::collections::BTreeMap;
//!
//! use dexsmith_species::{
//!     constants::{Constant, Constants, lists},
//!     decode::{FileDecoder, Strict},
//!     source::SourceReader,
//! };
//!
//! dexsmith_species::json_object! {
//!     /// A wild Pokémon.
//!     Encounter for Strict {
//!         /// Its species.
//!         species: Constant<lists::Species>,
//!         /// Its level.
//!         level: u8,
//!     }
//! }
//!
//! let files = BTreeMap::from([
//!     ("generated/species.txt".to_owned(), "SPECIES_NONE\nSPECIES_MOSSLING"),
//!     ("encounter.json".to_owned(), r#"{"species": "SPECIES_MOSSLING", "level": 3}"#),
//! ]);
//! let mut reader = SourceReader::new(&files);
//! let mut constants = Constants::default();
//! constants.load_lists(&[&lists::SPECIES], &mut reader);
//! let encounter: Encounter = FileDecoder::new(&constants, Strict).decode_required_file("encounter.json", &mut reader).value;
//! assert_eq!((encounter.species.value, encounter.level, reader.has_errors()), (1, 3, false));
//! ```

mod constant;
mod context;
mod decoder;
mod file;
mod object;
mod values;

pub use self::{
    constant::{ConstantName, ResolvedConstant},
    context::{DecodeContext, FieldCondition, FieldDescriptor, IgnoreUnknownKeys, KeyExplanation, Strict},
    decoder::{DecodeJson, DecodeResult, Decoder, JsonSchema},
    file::{Decoded, FileDecoder},
    object::{ObjectState, build_object_schema},
    values::{Nullable, NumberOrName, Spanned, build_tuple_schema},
};
