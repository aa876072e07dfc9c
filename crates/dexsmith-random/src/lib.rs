//! Seeded team generation: Showdown's exact team in a random format, and a legal team in any other format.
//!
//! ```
//! use dexsmith_dex::Dex;
//! use dexsmith_random::{Generator, Seed};
//!
//! let dex = Dex::builtin();
//! let generator = Generator::new("gen9randombattle", &dex)?;
//! let team = generator.generate(&Seed::from([1, 2, 3, 4]))?;
//! assert_eq!(team.sets.len(), 6);
//! assert_eq!(team, generator.generate(&"gen5,0001000200030004".parse()?)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
mod battle;
mod chacha;
mod cup;
mod error;
mod factory;
mod gen1;
mod generator;
mod generator_state;
mod registry;
mod rng;
mod seed;
mod settings;
mod species_properties;
mod stats;
mod type_chart;

pub use error::{BanKind, GenerateError};
pub use generator::Generator;
pub use generator_state::GeneratorState;
pub use seed::{Seed, SeedError};
