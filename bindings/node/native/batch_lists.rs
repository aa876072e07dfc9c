//! Converts an array of teams to the inputs of a batch call.

use dexsmith::{Dex, commands::TeamInput};
use napi::{Either, Result};

use crate::decode_team::{EncodedTeam, decode_team};

/// Text that the caller passed, or the caller's sets.
pub type ListElement = Either<String, (EncodedTeam,)>;

/// Calls `process_inputs` with an input for each of `elements`.
pub fn with_team_inputs<T>(
    elements: &[ListElement],
    dex: &Dex,
    process_inputs: impl FnOnce(&[TeamInput<'_>]) -> T,
) -> Result<T> {
    let mut decoded_teams = vec![Default::default(); elements.len()];
    let mut inputs = Vec::with_capacity(elements.len());
    for (element, decoded_team) in elements.iter().zip(&mut decoded_teams) {
        inputs.push(match element {
            Either::A(text) => TeamInput::Text(text),
            Either::B((Either::A(json),)) => TeamInput::SerializedObjects(json),
            Either::B((Either::B((code_units,)),)) => {
                *decoded_team = decode_team(code_units, dex)?;
                TeamInput::Parsed(decoded_team)
            }
        });
    }
    Ok(process_inputs(&inputs))
}
