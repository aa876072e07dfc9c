//! Reads the parts of a checkout that affect battles: species, moves, machines, items and the type chart.

mod battle_tables;
mod items;
mod moves;

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics};

pub use self::{
    battle_tables::{BATTLE_SOURCE_PATH, BattleTables, TypeMatchup},
    items::{Machine, read_hold_effect},
    moves::{MoveClass, MoveData, MoveEffect},
};
use crate::{
    constants::lists,
    executor::TaskRunner,
    source::{Files, SourceReader},
    species::{
        checkout::Checkout, data::SpeciesData, entries::Entry, entry_files::read_species_data,
        old_layout::replace_old_layout_errors,
    },
};

/// A checkout's battle-related data.
#[derive(Clone, Debug)]
pub struct ProjectData {
    /// Its constants and tutors.
    pub checkout: Checkout,
    /// Its species in National Dex order, then the forms that have their own data.
    pub species: Vec<(Entry, Box<SpeciesData>)>,
    /// The number and data of each move that has a file.
    pub moves: Vec<(u16, MoveData)>,
    /// The TMs and then the HMs, indexed as in a [`MachineSet`](crate::data::MachineSet).
    pub machines: Vec<Machine>,
    /// `None` if the checkout has no [`BATTLE_SOURCE_PATH`].
    pub battle_tables: Option<BattleTables>,
    /// The path of each file that was read.
    pub input_paths: Vec<String>,
}

/// Reads a checkout's battle-related data.
///
/// # Errors
/// Returns the errors in its files. Warnings are omitted, because the compiler reports them.
pub fn load_project_data(files: &dyn Files, executor: &impl TaskRunner) -> Result<ProjectData, Vec<FileDiagnostics>> {
    let mut reader = SourceReader::new(files);
    if let Some(project_data) = read_project_data(&mut reader, executor)
        && !reader.has_errors()
    {
        return Ok(project_data);
    }
    replace_old_layout_errors(&mut reader);
    for file in &mut reader.diagnostics {
        file.diagnostics.retain(Diagnostic::is_error);
    }
    reader.diagnostics.retain(FileDiagnostics::has_errors);
    Err(reader.diagnostics)
}

fn read_project_data(reader: &mut SourceReader<'_>, executor: &impl TaskRunner) -> Option<ProjectData> {
    let mut checkout = Checkout::read_files(reader, executor)?;
    let entries: Vec<_> = checkout.get_entries().iter().filter(|entry| entry.kind.can_battle()).collect();
    let species = reader.read_items(&entries, executor, |&entry, reader| {
        (entry.clone(), Box::new(read_species_data(&checkout, entry, reader)))
    });
    for list in [&lists::MOVE_RANGES, &lists::MOVE_FLAGS] {
        checkout.constants.load_optional_list(list, reader);
    }
    Some(ProjectData {
        species,
        moves: moves::read_moves(&checkout.constants, reader, executor),
        machines: items::read_machines(&checkout, reader),
        battle_tables: battle_tables::read_battle_tables(&checkout.constants, reader),
        input_paths: std::mem::take(&mut reader.input_paths),
        checkout,
    })
}
