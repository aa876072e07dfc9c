//! Writes the reports of a validation.

use std::path::Path;

use dexsmith_core::TeamValidator;

use super::inputs::InputEntry;
use crate::{error::Error, output::write_files};

/// Writes the reports that `validator` has collected from `inputs` into `output_directory`.
///
/// # Errors
/// Returns an error if a report would replace an input, or cannot be written.
pub fn write_reports(validator: &TeamValidator, inputs: &[InputEntry], output_directory: &Path) -> Result<(), Error> {
    let files = validator.take_report_files()?;
    for input in inputs {
        let Some(file) = files.iter().find(|file| input.path.ends_with(&file.name)) else { continue };
        if same_file::is_same_file(output_directory.join(&file.name), &input.path).unwrap_or(false) {
            return Err(Error::OutputIsInput(input.path.clone()));
        }
    }
    write_files(output_directory, files.iter().map(|file| (file.name.as_str(), file.text.as_bytes())))
}
