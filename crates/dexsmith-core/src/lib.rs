//! The commands of dexsmith, as requests and serializable responses.
//!
//! This crate uses no file, thread, clock or entropy. The caller supplies files through [`FileSource`] and
//! [`InputFile`], threads through [`Executor`], and seeds as values. The command line and the language bindings are
//! adapters over it.
//!
//! ```
//! use dexsmith_core::{TeamInput, ValidateRequest, Workspace};
//!
//! let workspace = Workspace::default();
//! let validator = workspace.create_validator(ValidateRequest::new("gen9ou"))?;
//! let response = validator.validate_team(TeamInput::Text("Mewtwo\nAbility: Pressure\nEVs: 4 HP\n- Psystrike"));
//! assert_eq!(response.problems[0].code, "banned-species");
//! assert_eq!(response.problems[0].line, Some(1));
//! # Ok::<(), dexsmith_core::CommandError>(())
//! ```

pub mod codes;
pub mod limits;

mod cache;
mod checkout;
mod choice;
mod commands;
mod decode;
mod entry_report;
mod error;
mod executor;
mod format_specifier;
mod input_file;
mod page;
mod report;
mod resolved_diagnostic;
mod stream;
mod team_input;
#[cfg(feature = "typescript")]
mod typescript;
mod workspace;

pub use cache::SharedCache;
pub use checkout::{FileSource, apply_hack, read_hack};
pub use choice::parse_choice;
pub use commands::*;
pub use decode::{NamedInput, get_file_stem, split_extension};
pub use dexsmith_team::TeamFormat;
pub use error::{CommandError, ErrorKind};
pub use executor::{Executor, SequentialExecutor};
pub use format_specifier::FormatSpecifier;
pub use input_file::InputFile;
pub use report::{DiagnosticReport, MessageStyle};
pub use resolved_diagnostic::{FieldName, ResolvedDiagnostic};
pub use stream::{
    BatchOutput, RecordOptions, TeamCounts, TeamJob, TeamStream, TextResponse, process_inputs, process_text,
};
pub use team_input::TeamInput;
#[cfg(feature = "typescript")]
pub use typescript::generate_typescript_declarations;
pub use workspace::{DataInputs, MAX_FORMATS_FILE_BYTES, TeamKind, Workspace};
