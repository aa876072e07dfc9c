//! The species files that tables are exported from and imported into.

use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_species::{Checkout, Entry, Files, SchemaKind, TaskRunner, build_schema, source::SourceReader};
use serde_json::Value;

use crate::edit::Document;

pub(super) const SPECIES_COLUMN: &str = "species";

pub(super) struct SpeciesSource {
    pub checkout: Checkout,
    pub schema: Value,
    /// The species, then the forms.
    pub entries: Vec<Entry>,
    /// The `data.json` of each of `entries`.
    pub documents: Vec<Document>,
}

impl SpeciesSource {
    pub fn read_files(files: &dyn Files, executor: &impl TaskRunner) -> Result<Self, Vec<FileDiagnostics>> {
        let checkout = Checkout::open(files)?;
        let entries: Vec<_> = checkout.get_entries().iter().filter(|entry| entry.kind.can_battle()).cloned().collect();
        let mut reader = SourceReader::new(files);
        let documents =
            reader.read_items(&entries, executor, |entry, reader| Document::read_file(entry.get_data_path(), reader));
        let documents = documents.into_iter().collect::<Option<_>>().ok_or(reader.diagnostics)?;
        let schema = serde_json::from_str(&build_schema(SchemaKind::Species, Some(&checkout))).unwrap_or_default();
        Ok(Self { checkout, schema, entries, documents })
    }
}
