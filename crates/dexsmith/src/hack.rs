//! A ROM hack on disk.
//!
//! ```
//! use dexsmith::{Dex, Team, Validator, hack};
//!
//! let dex = hack::lay_over(&Dex::builtin(), "../../examples/platinum".as_ref(), Default::default())?.dex;
//! hack::check_format("gen4ou", &dex)?;
//! let team = Team::parse("Oakhorn\nAbility: Damp Coat\nEVs: 1 HP\n- Moss Toss", &dex)?;
//! assert!(Validator::new("gen4ou", &dex)?.validate(&team).is_legal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::path::Path;

use dexsmith_dex::Dex;
pub use dexsmith_hack::*;

use crate::{
    checkout::{CheckoutFolder, open_checkout},
    error::Error,
    parallel::Threads,
};

/// Reads a checkout, given its root or its `res/pokemon`.
///
/// The diagnostics of the [`Hack`]'s methods have relative paths, which [`CheckoutFolder::resolve_path`] resolves.
///
/// # Errors
/// Returns an error if the checkout cannot be read or has errors.
pub fn read(dex: &Dex, checkout_path: &Path, threads: Threads) -> Result<(Hack, CheckoutFolder), Error> {
    let checkout = open_checkout(checkout_path)?;
    Ok((dexsmith_core::read_hack(&checkout, dex, &threads)?, checkout))
}

/// Returns `dex` with generation 4 replaced by a checkout, and the warnings about that checkout.
///
/// The other games are unchanged, so call [`check_format`] on a format before using it with the result.
///
/// # Errors
/// Returns an error if the checkout cannot be read or has errors.
pub fn lay_over(dex: &Dex, checkout_path: &Path, threads: Threads) -> Result<AppliedHack, Error> {
    Ok(dexsmith_core::apply_hack(&open_checkout(checkout_path)?, dex, &threads)?)
}
