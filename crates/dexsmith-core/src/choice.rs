//! Parsing of options that take one of several names.

use std::str::FromStr;

use dexsmith_diagnostic::{format_list, quote_text};
use strum::VariantNames;

use crate::error::CommandError;

/// Parses `value` as a variant of `T`, in any letter case.
///
/// # Errors
/// Returns an error that names `parameter` and lists its values.
pub fn parse_choice<T: FromStr + VariantNames>(parameter: &str, value: &str) -> Result<T, CommandError> {
    value.parse().map_err(|_| {
        let names = format_list(T::VARIANTS, "or");
        CommandError::InvalidArgument(format!("`{parameter}` must be {names}, not {}", quote_text(value)))
    })
}
