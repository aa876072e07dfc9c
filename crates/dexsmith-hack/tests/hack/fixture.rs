//! Hack-specific edits to the example checkout, and queries on the result.

use dexsmith_dex::{Dex, Game, Id, Species, games};
use dexsmith_diagnostic::FileDiagnostics;
use dexsmith_hack::{Destination, Hack, Import, Mod, World};
use dexsmith_legality::Validator;
use dexsmith_species::SequentialRunner;
use dexsmith_team::Team;
use serde_json::{Value, json};

pub use crate::checkout_fixture::{CheckoutFixture, MOSSLING_PATH};

pub fn format_diagnostics(files: &[FileDiagnostics]) -> String {
    files.iter().map(ToString::to_string).collect()
}

impl CheckoutFixture {
    /// Sets the value at a JSON pointer such as `/base_stats/hp`, in the file of a species or a form.
    pub fn set_species_field(self, directory: &str, pointer: &str, value: Value) -> Self {
        self.set_field(&format!("res/pokemon/{directory}/data.json"), pointer, value)
    }

    pub fn set_field(self, path: &str, pointer: &str, value: Value) -> Self {
        self.edit_json(path, |data| *data.pointer_mut(pointer).expect(pointer) = value)
    }

    /// Adds copies of Mossling that do not evolve.
    pub fn add_species(self, directories: &[&str]) -> Self {
        directories.iter().fold(self, |fixture, directory| {
            let constant = json!(format!("SPECIES_{}", directory.to_uppercase()));
            fixture.add_species_copy(directory).set_evolutions(directory, &[]).set_species_field(
                directory,
                "/offspring",
                constant,
            )
        })
    }

    pub fn add_form(self, species: &str, form: &str) -> Self {
        self.edit_json("res/pokemon/form_registry.json", |registry| registry[species][form] = json!("data")).copy_file(
            "res/pokemon/oakhorn/forms/marsh/data.json",
            &format!("res/pokemon/{species}/forms/{form}/data.json"),
        )
    }

    pub fn add_constants(self, list_name: &str, names: &[&str]) -> Self {
        names.iter().fold(self, |fixture, name| fixture.add_constant(list_name, 0, name))
    }

    /// Replaces a species' level-up moves with `moves` at level 1.
    pub fn set_level_up_moves(self, directory: &str, moves: &[&str]) -> Self {
        self.set_species_field(directory, "/learnset/by_level", moves.iter().map(|name| json!([1, name])).collect())
    }

    pub fn set_evolutions(self, directory: &str, target_directories: &[&str]) -> Self {
        let create_evolution = |target: &&str| json!(["EVO_LEVEL", 20, format!("SPECIES_{}", target.to_uppercase())]);
        self.set_species_field(directory, "/evolutions", target_directories.iter().map(create_evolution).collect())
    }

    pub fn remove_files(mut self, path_prefix: &str) -> Self {
        self.0.retain(|path, _| !path.starts_with(path_prefix));
        self
    }

    pub fn try_read_hack(&self) -> Result<Hack, String> {
        Hack::read(&self.0, &SequentialRunner, &Dex::builtin()).map_err(|errors| format_diagnostics(&errors))
    }

    pub fn read_hack(&self) -> Hack {
        self.try_read_hack().unwrap()
    }

    pub fn apply_hack(&self) -> AppliedFixture {
        let applied_hack = self.read_hack().lay_over().unwrap();
        AppliedFixture {
            game: applied_hack.dex.get_game(games::GEN4).unwrap(),
            warnings: format_diagnostics(&applied_hack.warnings),
        }
    }

    pub fn get_export_warnings(&self) -> String {
        format_diagnostics(&self.export_mod().warnings)
    }

    /// Returns the entries of one of the exported mod's tables.
    pub fn export_table(&self, file_name: &str) -> Value {
        let (_, text) = self.export_mod().files.into_iter().find(|(name, _)| *name == file_name).unwrap();
        let module: Value = serde_json::from_str(&text).unwrap();
        module.as_object().unwrap().values().next().unwrap().clone()
    }

    fn export_mod(&self) -> Mod {
        self.read_hack().export(&Destination::new("marsh", &["gen4ou"], &Dex::builtin()).unwrap()).unwrap()
    }
}

pub struct AppliedFixture {
    pub game: Game,
    pub warnings: String,
}

impl AppliedFixture {
    pub fn get_species(&self, name: &str) -> &Species {
        self.game.get_species(self.game.get_dex().find_exact_id(name).expect(name)).unwrap()
    }

    pub fn get_name<I: Id>(&self, id: Option<I>) -> &str {
        id.map_or("", |id| self.game.get_dex().get_name(id))
    }

    pub fn get_prevo_name(&self, species_name: &str) -> &str {
        self.get_name(self.get_species(species_name).prevo.to_option())
    }

    /// Validates a set whose lines are separated by `/`, such as `Oakhorn/Level: 20/- Doze`. The ability is optional.
    pub fn list_problem_codes(&self, format_name: &str, set_text: &str) -> String {
        let dex = self.game.get_dex();
        let mut team = Team::parse(&set_text.replacen('/', "/EVs: 1 HP/", 1).replace('/', "\n"), dex).unwrap();
        let species = self.get_species(set_text.split(['/', '@']).next().unwrap().trim());
        team.sets[0].ability.get_or_insert_with(|| species.abilities.0[0].to_option().unwrap().into());
        let verdict = Validator::new(format_name, dex).unwrap().validate(&team);
        verdict.problems.iter().map(|problem| problem.get_code()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_warning_contains(&self, expected_text: &str) {
        assert_eq!(self.warnings.matches(expected_text).count(), 1, "{expected_text}\n{}", self.warnings);
    }
}

pub const TRAINER_PATH: &str = "res/trainers/data/hiker_alder.json";
pub const ENCOUNTER_PATH: &str = "res/field/encounters/encounters_fern_path.json";

impl CheckoutFixture {
    pub fn read_world(&self) -> World {
        World::read_files(self.read_hack(), &self.0, &SequentialRunner)
    }

    /// Returns the fixture with the changes of `import` and its warnings, or its errors.
    pub fn apply_import(&self, import: Import) -> Result<(Self, String), String> {
        let messages = format_diagnostics(&[import.input_diagnostics, import.checkout_diagnostics].concat());
        let Some(changes) = import.changes else { return Err(messages) };
        Ok((changes.into_iter().fold(self.clone(), |fixture, (path, text)| fixture.write_file(&path, text)), messages))
    }
}
