//! The formats that a hack applies to.

use dexsmith_dex::{Dex, GameId, Rule, games};

/// The games that a hack is applied to. They differ in their tiers.
pub(crate) const SUPPORTED_GAMES: [GameId; 2] = [games::GEN4, games::GEN4PT];

/// A format that a hack does not affect.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(
    "a hack does not apply to {name}: choose a Gen 4 format in which players bring their own teams, such as gen4ou"
)]
pub struct UnsupportedFormatError {
    /// The format's name.
    pub name: String,
}

/// Checks that a hack applies to `format_name`. An unknown name passes, because the validator reports it.
///
/// ```
/// let dex = dexsmith_dex::Dex::builtin();
/// assert!(dexsmith_hack::check_format("gen4vgc2009", &dex).is_ok());
/// assert!(dexsmith_hack::check_format("gen4randombattle", &dex).is_err());
/// ```
pub fn check_format(format_name: &str, dex: &Dex) -> Result<(), UnsupportedFormatError> {
    match find_format(format_name, dex) {
        Some((format, game_id)) if format.generator.is_some() || !SUPPORTED_GAMES.contains(&game_id) => {
            Err(UnsupportedFormatError { name: dex.get_name(format.id).into() })
        }
        _ => Ok(()),
    }
}

/// Returns a format and its game. Custom rules after `@@@` are ignored.
pub(crate) fn find_format<'a>(format_name: &str, dex: &'a Dex) -> Option<(&'a Rule, GameId)> {
    let format = dex.get_current_row::<Rule>(dex.find_id(format_name.split("@@@").next()?)?)?;
    Some((format, format.game.to_option()?))
}
