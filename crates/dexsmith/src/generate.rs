//! Generates many random teams in parallel.

/// The team format that [`teams`] writes.
pub use dexsmith_core::TeamFormat as Spelling;
use dexsmith_random::{Generator, Seed};

use crate::{error::Error, parallel::Threads};

/// Returns the team for each seed. Packed text and JSON have no line terminator.
///
/// ```
/// use dexsmith::{Dex, commands::TeamFormat, generate, random::{Generator, Seed}};
///
/// let generator = Generator::new("gen9randombattle", &Dex::builtin())?;
/// let seeds = (0..1000).map(|index| Seed::from([1, 2, 3, 4]).derive_seed(index));
/// assert_eq!(generate::teams(&generator, seeds, TeamFormat::Packed, Default::default())?.len(), 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Returns an error if the format's rules allow no team for a seed.
pub fn teams(
    generator: &Generator,
    seeds: impl IntoIterator<Item = Seed, IntoIter: Send>,
    format: Spelling,
    threads: Threads,
) -> Result<Vec<String>, Error> {
    Ok(dexsmith_core::list_team_texts(generator, seeds, format, &threads)?)
}
