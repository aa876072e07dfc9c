//! Warnings for files that a checkout omits, and for constants that Showdown has no match for.

use dexsmith_dex::Id;
use dexsmith_diagnostic::{FileDiagnostics, quote_text};
use dexsmith_species::project::BATTLE_SOURCE_PATH;

use crate::{
    hack::Hack,
    moves::list_unknown_constants,
    names::MappedName,
    retail_effects::find_moves_with_effect,
    type_chart::{Effectiveness, is_typeless},
    warnings::{WarningCollector, WarningKind},
};

impl Hack {
    /// Returns warnings for the defaults that replace missing files, which also affect any change list.
    pub fn list_assumption_warnings(&self) -> Vec<FileDiagnostics> {
        let mut warnings = WarningCollector::default();
        self.warn_of_missing_files(&mut warnings);
        warnings.to_diagnostics(self.get_constants())
    }

    pub(crate) fn warn_of_missing_files(&self, warnings: &mut WarningCollector) {
        for (_, move_name) in self.moves.iter().filter(|(number, _)| !self.move_files.contains_key(number)) {
            let is_known = move_name.showdown_id.is_some();
            warnings.add_name(
                if is_known { WarningKind::KnownMovesWithoutFile } else { WarningKind::NewMovesWithoutFile },
                move_name,
            );
        }
        let known_move_count = self.moves.list_entries().filter(|move_name| move_name.showdown_id.is_some()).count();
        warnings.summarize_if_complete(WarningKind::KnownMovesWithoutFile, known_move_count);

        for (machine, move_number) in self.machines.iter().zip(self.list_machine_moves()) {
            if machine.move_number.is_none() {
                let kind = if move_number.is_some() {
                    WarningKind::MachinesWithRetailMove
                } else {
                    WarningKind::MachinesWithoutMove
                };
                warnings.add_warning(kind, &format!("ITEM_{}", machine.name), &machine.name);
            }
        }
        warnings.summarize_if_complete(WarningKind::MachinesWithRetailMove, self.machines.len());

        if self.battle_tables.is_some() && self.get_type_matchups().is_none() {
            warnings.add_warning(WarningKind::MissingTypeChart, "", BATTLE_SOURCE_PATH);
        }
    }

    pub(crate) fn warn_of_unmatched_constants(&self, warnings: &mut WarningCollector) {
        let new_species = self.species.iter().map(|species| &species.name).filter(|name| name.showdown_id.is_none());
        self.warn_of_new_names(warnings, WarningKind::NewSpecies, new_species);
        self.warn_of_new_names(warnings, WarningKind::NewMoves, self.moves.list_new_entries());
        self.warn_of_new_names(warnings, WarningKind::NewAbilities, self.abilities.list_new_entries());
        self.warn_of_new_names(warnings, WarningKind::NewItems, self.list_new_held_items().map(|(_, name)| name));
        self.warn_of_new_names(warnings, WarningKind::NewTypes, self.types.list_new_entries());
        self.warn_of_unknown_move_constants(warnings);
        self.warn_of_unsupported_multipliers(warnings);
    }

    fn warn_of_new_names<'a, I: Id>(
        &self,
        warnings: &mut WarningCollector,
        kind: WarningKind,
        names: impl Iterator<Item = &'a MappedName<I>>,
    ) {
        for MappedName { constant, name, conflicting_id, .. } in names {
            let description = match *conflicting_id {
                Some(id) => {
                    format!("{name} (without the suffix, Showdown reads it as {})", self.get_dex().get_name(id))
                }
                None => name.clone(),
            };
            warnings.add_warning(kind, constant, description);
        }
    }

    fn warn_of_unknown_move_constants(&self, warnings: &mut WarningCollector) {
        for (number, move_name) in self.moves.iter() {
            let Some(move_file) = self.move_files.get(&number) else { continue };
            let mut add_warning = |kind, constant| {
                warnings.add_warning(
                    kind,
                    &move_name.constant,
                    format!("{} for {}", quote_text(constant), move_name.name),
                )
            };
            for constant in list_unknown_constants(move_file) {
                add_warning(WarningKind::UnknownMoveConstants, constant);
            }
            if let Some(effect) = &move_file.effect
                && find_moves_with_effect(&effect.constant).is_none()
            {
                add_warning(WarningKind::UnmatchedEffects, &effect.constant);
            }
        }
    }

    fn warn_of_unsupported_multipliers(&self, warnings: &mut WarningCollector) {
        for ((attacking_number, defending_number), multiplier) in self.type_chart.list_multipliers() {
            let Some(attacking_type) = self.types.find_entry(attacking_number) else { continue };
            let Some(defending_type) = self.types.find_entry(defending_number) else { continue };
            let is_rounded = Effectiveness::from_multiplier(multiplier).get_multiplier() != multiplier;
            if is_rounded || is_typeless(attacking_type) || is_typeless(defending_type) {
                let description = format!("{} against {} ({multiplier}×)", attacking_type.name, defending_type.name);
                warnings.add_warning(WarningKind::UnsupportedMultipliers, &attacking_type.constant, description);
            }
        }
    }
}
