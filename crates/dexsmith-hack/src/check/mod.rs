//! Checks that involve several files of a checkout.

mod availability;
mod evolutions;
mod finding;
mod learnable;
mod trainers;

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics, quote_text};
use dexsmith_species::{
    Files, TaskRunner,
    codes::UNKNOWN_CONSTANT,
    constants::{ConstantList, lists},
    prepare,
    source::SourceReader,
};
use foldhash::HashMap;

use self::{
    availability::{Derivation, check_availability},
    evolutions::{EvolutionChecker, read_item_file},
    finding::Finding,
    learnable::LearnableMoves,
    trainers::check_trainer,
};
use crate::{
    codes,
    edit::locate_value,
    world::{
        World,
        constant_lists::{HOLD_EFFECTS, MOVE_EFFECTS},
    },
};

impl World {
    /// Returns every diagnostic of the checkout `files`, which this was read from, including the compiler's.
    pub fn check_files(&self, files: &dyn Files, executor: &impl TaskRunner) -> Vec<FileDiagnostics> {
        let learnable_moves = LearnableMoves::new(&self.hack);
        let mut findings = self.check_species(files, &learnable_moves);
        findings.extend(self.trainers.iter().flat_map(|trainer| check_trainer(trainer, &self.hack, &learnable_moves)));
        findings.extend(self.check_effects(files));
        let mut reader = SourceReader::new(files);
        reader.diagnostics = prepare(files, Default::default(), executor).reports;
        reader.diagnostics.extend(self.diagnostics.iter().cloned());
        for file_findings in findings.chunk_by(|left, right| left.path == right.path) {
            let text = reader.read_optional_text(&file_findings[0].path).unwrap_or_default();
            for Finding { code, path, pointer, message, hint } in file_findings {
                let span = locate_value(&text, pointer).unwrap_or_default();
                let create_diagnostic =
                    if code.name == UNKNOWN_CONSTANT.name { Diagnostic::error } else { Diagnostic::warning };
                reader.add_diagnostic(path, &text, create_diagnostic(code, span, message.clone()).with_hint(hint));
            }
        }
        reader.diagnostics
    }

    fn check_species(&self, files: &dyn Files, learnable_moves: &LearnableMoves<'_>) -> Vec<Finding> {
        let hack = &self.hack;
        let checker = EvolutionChecker { hack, files, learnable_moves };
        let mut findings = Vec::new();
        let mut derivations = Vec::new();
        for (species_index, species) in hack.species.iter().enumerate() {
            for (index, evolution) in
                species.data.evolutions.0.iter().enumerate().filter(|(_, evolution)| evolution.method.value != 0)
            {
                let Some(target_index) = hack.find_species_index(evolution.target.value) else { continue };
                if let Some((reason, hint)) = checker.find_obstacle(species_index, index) {
                    let message = format!(
                        "{} cannot evolve into {} this way: {reason}",
                        species.name.name, hack.species[target_index].name.name
                    );
                    findings.push(Finding::new(
                        codes::IMPOSSIBLE_EVOLUTION,
                        species.entry.get_data_path(),
                        format!("/evolutions/{index}"),
                        message,
                        hint,
                    ));
                } else {
                    let mut required_indices = vec![hack.get_base_index(species_index)];
                    if evolution.parameter_list == Some(&lists::SPECIES) {
                        required_indices.extend(hack.find_species_index(evolution.parameter));
                    }
                    derivations.push(Derivation { required_indices, target_index });
                }
            }
        }
        // With no encounter tables, or an invalid one, nearly every report would be false.
        let has_invalid_table =
            self.diagnostics.iter().any(|file| file.has_errors() && file.path.contains("encounters"));
        if !self.locations.is_empty() && !has_invalid_table {
            findings.extend(check_availability(self, derivations));
        }
        findings
    }

    fn check_effects(&self, files: &dyn Files) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut check_constant = |list: &ConstantList, name: &str, path: &dyn Fn() -> String, pointer: &str| {
            if self.constants.has_list(list) && self.constants.find_value(list, name).is_none() {
                let hint = self
                    .constants
                    .suggest_names(list, name)
                    .unwrap_or_else(|| format!("the valid names are in {}", list.path));
                let message = format!("unknown {} {}", list.noun, quote_text(name));
                findings.push(Finding::new(UNKNOWN_CONSTANT, path(), pointer.into(), message, &hint));
            }
        };
        for (number, name) in self.hack.moves.iter() {
            if let Some(effect) = self.hack.move_files.get(&number).and_then(|file| file.effect.as_ref()) {
                let find_path = || {
                    let suffix =
                        format!("moves/{}/data.json", name.constant.trim_start_matches("MOVE_").to_ascii_lowercase());
                    self.hack.get_input_paths().iter().find(|path| path.ends_with(&suffix)).cloned().unwrap_or_default()
                };
                check_constant(&MOVE_EFFECTS, &effect.constant, &find_path, "/effect/type");
            }
        }
        for (path, item_file) in self.hack.items.list_entries().filter_map(|item| read_item_file(files, &item.constant))
        {
            if let Some(name) = item_file["holdEffect"].as_str() {
                check_constant(&HOLD_EFFECTS, name, &|| path.clone(), "/holdEffect");
            }
        }
        findings
    }
}

/// Removes each warning that `base_files` has with the same path and message.
pub fn remove_base_warnings(files: &mut Vec<FileDiagnostics>, base_files: &[FileDiagnostics]) {
    let mut base_counts = HashMap::<(String, String), usize>::default();
    for file in base_files {
        for diagnostic in &file.diagnostics {
            *base_counts.entry((file.path.clone(), diagnostic.message.clone())).or_default() += 1;
        }
    }
    for file in files.iter_mut() {
        file.diagnostics.retain(|diagnostic| {
            match base_counts.get_mut(&(file.path.clone(), diagnostic.message.clone())) {
                Some(count @ 1..) if !diagnostic.is_error() => {
                    *count -= 1;
                    false
                }
                _ => true,
            }
        });
    }
    files.retain(|file| !file.diagnostics.is_empty());
}
