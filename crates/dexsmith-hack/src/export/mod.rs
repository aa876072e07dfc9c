//! Exports a hack as a mod for a Showdown server.
//!
//! The tables are JSON, which Showdown loads like its own modules, and the only code is the fixed `scripts.js`. So no
//! name can be interpreted as code, and a user's `moves.ts` can extend the tables and survive later exports.

mod destination;
mod tables;
mod unsupported_features;

use askama::Template;
use dexsmith_diagnostic::FileDiagnostics;

pub use self::destination::{Destination, DestinationError};
use crate::{hack::Hack, layer::apply_patch, markdown::escape_markdown, patch::GamePatch, warnings::WarningTemplate};

/// The name and the first line of the file that identifies a directory as an exported mod.
pub const MARKER_FILE: (&str, &str) = ("README.md", "# A Showdown mod exported by dexsmith");

const SCRIPTS_MODULE: &str = include_str!("../../templates/scripts.js");

/// The contents of a directory in a server's `data/mods`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mod {
    /// Each file's name and contents. Every export has the same names, so none becomes stale.
    pub files: Vec<(&'static str, String)>,
    /// Warnings for what was unmatched, assumed or not exported. The mod's README lists every occurrence.
    pub warnings: Vec<FileDiagnostics>,
}

#[derive(Template)]
#[template(path = "mod.md", escape = "none")]
struct Readme<'a> {
    first_line: &'a str,
    directory_name: &'a str,
    format_names: Vec<String>,
    /// Each heading, with its occurrences as Markdown.
    warning_sections: Vec<(String, Vec<String>)>,
}

impl Hack {
    /// Returns the hack's differences from Showdown's generation 4, with one format for each in `destination`.
    ///
    /// # Errors
    /// Returns `hack-too-large` for a hack that [`Hack::lay_over`] rejects.
    pub fn export(&self, destination: &Destination) -> Result<Mod, Vec<FileDiagnostics>> {
        let patch = GamePatch::new(self);
        apply_patch(&patch, &[destination.game.get_id()])?;
        let mut warnings = patch.warnings.clone();
        unsupported_features::warn_of_unsupported_features(&patch, &mut warnings);
        let warning_sections = warnings.list_groups().map(|(kind, descriptions)| {
            let WarningTemplate { heading, hint, .. } = kind.get_template();
            let title = format!("{}{} ({hint})", heading[..1].to_uppercase(), &heading[1..]);
            (title, descriptions.iter().map(|description| escape_markdown(description)).collect())
        });
        let (readme_name, first_line) = MARKER_FILE;
        let readme = Readme {
            first_line,
            directory_name: &destination.directory_name,
            format_names: destination.list_format_names().collect(),
            warning_sections: warning_sections.collect(),
        };
        let mut files = tables::build_table_files(&patch, &destination.game);
        // The npm package loads the first, and a server's build compiles the second.
        files.push(("scripts.js", SCRIPTS_MODULE.into()));
        files.push(("scripts.ts", format!("// @ts-nocheck\n{SCRIPTS_MODULE}")));
        files.extend(destination.build_format_files());
        files.push((readme_name, readme.to_string() + "\n"));
        Ok(Mod { files, warnings: warnings.to_diagnostics(self.get_constants()) })
    }
}
