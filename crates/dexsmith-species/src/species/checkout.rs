//! The reference data for validating species files: constants, limits, forms, tutors and the regional Pokédex.

use dexsmith_diagnostic::FileDiagnostics;

use super::{
    charset::Charset,
    entries::{Entry, EntryKind, build_form_entries, build_species_entries, list_form_icon_constants},
    limits::Limits,
    old_layout::replace_old_layout_errors,
    paths::{FORM_REGISTRY_PATH, REGIONAL_POKEDEX_PATH, TUTOR_LIST_PATH},
    registries::{FormRegistry, RegionalPokedex, RegisteredForm, Tutor},
};
use crate::{
    constants::{ConstantList, Constants, lists},
    decode::{FileDecoder, Strict},
    executor::{SequentialRunner, TaskRunner},
    source::{Files, SourceReader},
};

/// The lists that species files use.
pub(super) static SPECIES_LISTS: [&ConstantList; 17] = [
    &lists::SPECIES,
    &lists::ITEMS,
    &lists::MOVES,
    &lists::TYPES,
    &lists::ABILITIES,
    &lists::BODY_SHAPES,
    &lists::COLORS,
    &lists::EXP_RATES,
    &lists::SHADOW_SIZES,
    &lists::LAND_AREAS,
    &lists::WATER_AREAS,
    &lists::EGG_GROUPS,
    &lists::EVOLUTION_METHODS,
    &lists::FOOTPRINT_SIZES,
    &lists::GENDER_RATIOS,
    &lists::TUTOR_LOCATIONS,
    &lists::FOOTPRINT_TYPES,
];

/// A checkout's constants, limits and registries.
#[derive(Clone, Debug)]
pub struct Checkout {
    pub(crate) constants: Constants,
    pub(crate) limits: Limits,
    pub(super) charset: Charset,
    pub(super) entries: Vec<Entry>,
    pub(super) form_icon_constants: Vec<String>,
    forms: Vec<RegisteredForm>,
    /// `None` if the tutor list has errors, so that they cause no warnings in species files.
    pub(super) tutors: Option<Vec<Tutor>>,
    pub(super) regional_species_numbers: Vec<u16>,
}

impl Checkout {
    /// Reads a checkout, without its species' own files.
    ///
    /// # Errors
    /// Returns all diagnostics, including warnings, if there is an error.
    pub fn open(files: &dyn Files) -> Result<Self, Vec<FileDiagnostics>> {
        let mut reader = SourceReader::new(files);
        match Self::read_files(&mut reader, &SequentialRunner) {
            Some(checkout) if !reader.has_errors() => Ok(checkout),
            _ => {
                replace_old_layout_errors(&mut reader);
                Err(reader.diagnostics)
            }
        }
    }

    /// Returns `None` if the constants or limits are invalid. After other errors, species can still be validated.
    pub(crate) fn read_files(reader: &mut SourceReader<'_>, executor: &impl TaskRunner) -> Option<Self> {
        let mut charset_reader = reader.create_child();
        let (constants, charset) =
            executor.join_tasks(|| load_constants(reader), || Charset::read_charmap(&mut charset_reader));
        reader.merge_child(charset_reader);
        let constants = constants?;
        let limits = Limits::read_headers(&constants, reader)?;
        let mut entries = match build_species_entries(&constants) {
            Ok(entries) => entries,
            Err(error) => {
                reader.add_diagnostic(lists::SPECIES.path, constants.get_text(&lists::SPECIES), error);
                return None;
            }
        };
        let decoder = FileDecoder::new(&constants, Strict);
        let FormRegistry(forms) = decoder.decode_required_file(FORM_REGISTRY_PATH, reader).value;
        let tutors = decoder.decode_required_file(TUTOR_LIST_PATH, reader);
        let RegionalPokedex(regional_species_numbers) =
            decoder.decode_required_file(REGIONAL_POKEDEX_PATH, reader).value;
        entries.extend(build_form_entries(&forms));
        Some(Self {
            constants,
            limits,
            charset,
            entries,
            form_icon_constants: list_form_icon_constants(&forms),
            forms,
            tutors: tutors.is_valid.then_some(tutors.value),
            regional_species_numbers,
        })
    }

    /// Returns the constant lists.
    pub fn get_constants(&self) -> &Constants {
        &self.constants
    }

    /// Returns the placeholder, the species, the two eggs, then the forms that have their own data.
    pub fn get_entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns the tutors' moves and prices.
    pub fn get_tutors(&self) -> &[Tutor] {
        self.tutors.as_deref().unwrap_or_default()
    }

    /// Returns `MAX_EGG_MOVES`. The game ignores a species' later egg moves.
    pub fn get_max_egg_move_count(&self) -> usize {
        self.limits.max_egg_move_count
    }

    /// Returns `MAX_POKEMON_LEVEL`.
    pub fn get_max_level(&self) -> usize {
        self.limits.max_level
    }

    /// Returns `MAX_EVOLUTIONS`.
    pub fn get_max_evolution_count(&self) -> usize {
        self.limits.max_evolution_count
    }

    /// Returns `MAX_LEARNSET_ENTRIES`.
    pub fn get_max_level_up_move_count(&self) -> usize {
        self.limits.max_level_up_move_count
    }

    /// Returns `MAX_ANIMATION_FRAMES`.
    pub fn get_max_frame_count(&self) -> usize {
        self.limits.max_frame_count
    }

    /// Returns the names of the TMs, then of the HMs.
    pub fn list_machine_names(&self) -> Vec<String> {
        self.limits.list_machine_names().collect()
    }

    /// Lists the registered forms of a species, from form number 1.
    pub fn list_form_names(&self, species_directory: &str) -> Vec<&str> {
        let forms = self.forms.iter().filter(|form| form.species_directory == species_directory);
        forms.map(|form| form.name.as_str()).collect()
    }

    /// Counts the entries with a Pokédex page, including the placeholder.
    pub(super) fn count_pokedex_entries(&self) -> usize {
        self.entries.iter().take_while(|entry| entry.kind != EntryKind::Egg).count()
    }
}

fn load_constants(reader: &mut SourceReader<'_>) -> Option<Constants> {
    let mut constants = Constants::default();
    constants.load_lists(&[&lists::SPECIES], reader);
    // A directory with no species list is not a checkout, so the other missing lists are not reported.
    if constants.has_list(&lists::SPECIES) {
        constants.load_lists(&SPECIES_LISTS, reader);
    }
    (!reader.has_errors()).then_some(constants)
}
