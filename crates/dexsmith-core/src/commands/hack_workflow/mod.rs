//! The commands that edit, check and document a hack's checkout.

mod check_hack;
mod document_hack;
mod files;
mod species;
mod trainers;

pub use check_hack::{CheckHackRequest, CheckHackResponse};
pub use dexsmith_hack::{TrainerFormat, UNPACKED_FILE_NAMES};
pub use document_hack::DocumentHackRequest;
pub use files::{FilesResponse, ImportRequest};
pub use species::{export_species, import_species, unpack_species};
pub use trainers::{ExportTrainersRequest, ExportTrainersResponse};
