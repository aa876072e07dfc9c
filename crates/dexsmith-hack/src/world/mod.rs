//! The parts of a checkout that place species in the game: trainers, encounters, gifts and trades.

pub(crate) mod constant_lists;
pub(crate) mod encounters;
pub(crate) mod gifts;
pub(crate) mod party;
pub(crate) mod trainers;

use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_species::{Files, TaskRunner, constants::Constants, source::SourceReader};

use self::{
    constant_lists::{AI_FLAGS, HOLD_EFFECTS, MESSAGE_TYPES, MOVE_EFFECTS, TRAINER_CLASSES, TRAINERS},
    encounters::{Location, read_locations},
    gifts::{Gift, read_gifts},
    trainers::{Trainer, read_trainers},
};
use crate::hack::Hack;

/// A hack with its trainers, encounters and gifts. Files that are absent or invalid are omitted.
#[derive(Clone, Debug)]
pub struct World {
    /// The species, moves and items.
    pub hack: Hack,
    /// The errors and warnings of the other files.
    pub diagnostics: Vec<FileDiagnostics>,
    input_paths: Vec<String>,
    /// The hack's constants, with the optional lists.
    pub(crate) constants: Constants,
    pub(crate) trainers: Vec<Trainer>,
    pub(crate) locations: Vec<Location>,
    pub(crate) gifts: Vec<Gift>,
}

impl World {
    /// Reads the rest of the checkout that `hack` was read from.
    pub fn read_files(hack: Hack, files: &dyn Files, executor: &impl TaskRunner) -> Self {
        let mut reader = SourceReader::new(files);
        let mut constants = hack.get_constants().clone();
        for list in [&TRAINERS, &TRAINER_CLASSES, &MESSAGE_TYPES, &MOVE_EFFECTS, &HOLD_EFFECTS, &AI_FLAGS] {
            constants.load_optional_list(list, &mut reader);
        }
        Self {
            trainers: read_trainers(&constants, &mut reader, executor),
            locations: read_locations(&constants, &mut reader, executor),
            gifts: read_gifts(&constants, &mut reader, executor),
            hack,
            constants,
            diagnostics: reader.diagnostics,
            input_paths: reader.input_paths,
        }
    }

    /// Lists the path of each file that was read, relative to the checkout's root.
    pub fn list_input_paths(&self) -> impl Iterator<Item = &String> {
        self.hack.get_input_paths().iter().chain(&self.input_paths)
    }

    /// Returns `true` if the checkout has a valid trainer.
    pub fn has_trainers(&self) -> bool {
        !self.trainers.is_empty()
    }

    /// Returns `true` if the file at `path` was omitted because it has errors.
    pub(crate) fn is_invalid_file(&self, path: &str) -> bool {
        self.diagnostics.iter().any(|file| file.path == path && file.has_errors())
    }
}
