//! What a tournament host produces from submissions: reports and team sheets.

mod report_files;
mod sheet_writer;

pub use report_files::ReportFile;
pub(super) use report_files::render_report_files;
pub use sheet_writer::{SheetFormat, SheetRequest, SheetWriter};
