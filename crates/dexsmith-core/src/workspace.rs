//! Loaded game data, with the validators and generators that have been built from it.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span, decode_text};
use dexsmith_hack::UnsupportedFormatError;
use dexsmith_legality::{Rules, Validator, formats_file};
use dexsmith_random::Generator;
use dexsmith_repair::Repairer;

use crate::{
    cache::SharedCache,
    checkout::{FileSource, apply_hack},
    codes,
    error::CommandError,
    executor::Executor,
    format_specifier::FormatSpecifier,
    input_file::InputFile,
    report::DiagnosticReport,
};

/// The number of bytes to read from a formats file. It is enough to detect a UTF-16 file that is over the size limit.
pub const MAX_FORMATS_FILE_BYTES: usize = 2 * formats_file::MAX_FILE_BYTES + 4;

/// Bounds memory use, because each list of custom rules is a distinct cache key.
const MAX_CACHED_FORMATS: u64 = 512;

const REIMPORT_HINT: &str = "run `dexsmith import-data` again to compare each format";

/// The generation that a hack replaces.
pub(crate) const HACK_GENERATION: u8 = 4;

/// The data from which a [`Workspace`] is loaded.
pub struct DataInputs<'a> {
    /// The base game data.
    pub dex: Dex,
    /// The warnings from loading `dex`.
    pub warnings: Vec<Diagnostic>,
    /// A pokeplatinum checkout, which replaces generation 4.
    pub hack: Option<&'a dyn FileSource>,
    /// A TOML file of custom formats, which can refer to the hack's species.
    pub formats_file: Option<InputFile<'a>>,
}

/// Selects the built-in data.
impl Default for DataInputs<'_> {
    fn default() -> Self {
        Self { dex: Dex::builtin(), warnings: Vec::new(), hack: None, formats_file: None }
    }
}

impl fmt::Debug for DataInputs<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("DataInputs").field("dex", &self.dex).finish_non_exhaustive()
    }
}

/// Whether teams are complete, or are open team sheets with no EVs, IVs or natures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TeamKind {
    /// Every field is validated.
    #[default]
    Complete,
    /// The fields that an open team sheet omits are not validated.
    Sheet,
}

impl TeamKind {
    pub(crate) fn configure_validator(self, validator: Validator) -> Validator {
        match self {
            Self::Complete => validator,
            Self::Sheet => validator.with_sheet_mode(),
        }
    }
}

/// Loaded game data. Each command is a method of this type, or of a value that one of its methods creates.
#[derive(Debug)]
pub struct Workspace {
    dex: Dex,
    has_hack: bool,
    warnings: Mutex<WarningQueue>,
    validators: SharedCache<(FormatSpecifier, TeamKind), Validator>,
    generators: SharedCache<FormatSpecifier, Generator>,
    repairers: SharedCache<FormatSpecifier, Repairer>,
    validator_lists: SharedCache<TeamKind, Vec<Validator>>,
}

#[derive(Debug, Default)]
struct WarningQueue {
    pending: DiagnosticReport,
    /// Every warning that a command has added, so that none is added twice.
    history: Vec<Diagnostic>,
}

/// Uses the built-in data.
impl Default for Workspace {
    fn default() -> Self {
        Dex::builtin().into()
    }
}

impl From<Dex> for Workspace {
    fn from(dex: Dex) -> Self {
        Self {
            dex,
            has_hack: false,
            warnings: Mutex::default(),
            validators: SharedCache::new(MAX_CACHED_FORMATS),
            generators: SharedCache::new(MAX_CACHED_FORMATS),
            repairers: SharedCache::new(MAX_CACHED_FORMATS),
            validator_lists: SharedCache::new(MAX_CACHED_FORMATS),
        }
    }
}

impl Workspace {
    /// Applies the hack and then the formats file to the base data.
    ///
    /// # Errors
    /// Returns the errors in the hack or in the formats file.
    pub fn from_inputs(inputs: DataInputs<'_>, executor: &impl Executor) -> Result<Self, CommandError> {
        let mut dex = inputs.dex;
        let mut pending = DiagnosticReport::default();
        for warning in inputs.warnings {
            pending.add_diagnostic(warning);
        }
        if let Some(checkout) = inputs.hack {
            let applied_hack = apply_hack(checkout, &dex, executor)?;
            dex = applied_hack.dex;
            pending.append_report(applied_hack.warnings.into());
        }
        if let Some(file) = inputs.formats_file {
            dex = add_custom_formats(&dex, file)?;
        }
        let warnings = Mutex::new(WarningQueue { pending, history: Vec::new() });
        Ok(Self { has_hack: inputs.hack.is_some(), warnings, ..dex.into() })
    }

    /// Returns the game data.
    pub fn get_dex(&self) -> &Dex {
        &self.dex
    }

    /// Returns the warnings about the data that loading or a command has added since the last call.
    /// Each warning is returned once.
    pub fn take_warnings(&self) -> DiagnosticReport {
        std::mem::take(&mut self.lock_warnings().pending)
    }

    /// Returns the cached generator for `format`.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn get_generator(&self, format: impl Into<FormatSpecifier>) -> Result<Arc<Generator>, CommandError> {
        self.generators.get_or_create(format.into(), |_| true, |format| self.build_generator(format))
    }

    pub(crate) fn get_validator(
        &self,
        format: FormatSpecifier,
        kind: TeamKind,
    ) -> Result<Arc<Validator>, CommandError> {
        let build_validator =
            |(format, _): &_| self.build_validator(format).map(|built| kind.configure_validator(built));
        self.validators.get_or_create((format, kind), |_| true, build_validator)
    }

    pub(crate) fn get_repairer(&self, format: FormatSpecifier) -> Result<Arc<Repairer>, CommandError> {
        self.repairers.get_or_create(format, |_| true, |format| self.build_validator(format).map(Repairer::new))
    }

    /// Returns a validator for each supported current format in which players bring their own teams.
    /// With a hack, only the formats that the hack applies to are included.
    pub(crate) fn get_all_validators(&self, kind: TeamKind) -> Arc<Vec<Validator>> {
        let build_validators = |_: &_| {
            let formats =
                self.dex.list_formats().filter(|format| format.generator.is_none() && !format.is_retired.is_set());
            let validators =
                formats.filter_map(|format| self.build_validator(&self.dex.get_id_name(format.id).into()).ok());
            Ok::<_, std::convert::Infallible>(validators.map(|validator| kind.configure_validator(validator)).collect())
        };
        let Ok(validators) = self.validator_lists.get_or_create(kind, |_| true, build_validators);
        validators
    }

    pub(crate) fn has_hack(&self) -> bool {
        self.has_hack
    }

    pub(crate) fn add_warning(&self, warning: Diagnostic) {
        let mut warnings = self.lock_warnings();
        if !warnings.history.contains(&warning) {
            warnings.history.push(warning.clone());
            warnings.pending.add_diagnostic(warning);
        }
    }

    pub(crate) fn warn_if_validator_changed(&self) {
        let origin = self.dex.get_data_version();
        if origin.has_uncompared_validator() {
            let message = format!("the validator of {origin} is not the one that dexsmith reproduces");
            let warning = Diagnostic::warning(codes::VALIDATOR_CHANGED, Span::default(), message);
            self.add_warning(warning.with_hint(REIMPORT_HINT));
        }
    }

    fn build_validator(&self, format: &FormatSpecifier) -> Result<Validator, CommandError> {
        self.check_hack_applies(format)?;
        let validator = match format {
            FormatSpecifier::Name(name) => Validator::new(name, &self.dex)?,
            FormatSpecifier::Definition(definition) => Validator::from_definition(definition, &self.dex)?,
        };
        self.warn_if_validator_changed();
        Ok(validator)
    }

    fn build_generator(&self, format: &FormatSpecifier) -> Result<Generator, CommandError> {
        self.check_hack_applies(format)?;
        let generator = match format {
            FormatSpecifier::Name(name) => Generator::new(name, &self.dex)?,
            FormatSpecifier::Definition(definition) => {
                Generator::from_rules(Rules::from_definition(definition, &self.dex)?)?
            }
        };
        if !generator.has_showdown_generator() {
            self.warn_if_validator_changed();
        } else if generator.has_logic_changed() {
            let format_name = self.dex.get_name(generator.get_format_id());
            let origin = self.dex.get_data_version();
            let message = format!("the {format_name} generator of {origin} is not the one that dexsmith reproduces");
            let warning = Diagnostic::warning(codes::GENERATOR_CHANGED, Span::default(), message);
            self.add_warning(warning.with_hint(REIMPORT_HINT));
        }
        Ok(generator)
    }

    /// Rejects a format on which the hack would have no effect.
    fn check_hack_applies(&self, format: &FormatSpecifier) -> Result<(), CommandError> {
        if !self.has_hack {
            return Ok(());
        }
        match format {
            FormatSpecifier::Name(name) => Ok(dexsmith_hack::check_format(name, &self.dex)?),
            FormatSpecifier::Definition(definition) => {
                let rules = Rules::from_definition(definition, &self.dex)?;
                if rules.get_game().get_generation() != HACK_GENERATION || rules.get_root_format().generator.is_some() {
                    return Err(UnsupportedFormatError { name: rules.format_full_name() }.into());
                }
                Ok(())
            }
        }
    }

    fn lock_warnings(&self) -> MutexGuard<'_, WarningQueue> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn add_custom_formats(dex: &Dex, file: InputFile<'_>) -> Result<Dex, CommandError> {
    let (text, decode_error) = decode_text(file.bytes, formats_file::codes::SYNTAX);
    let result = match decode_error {
        // A file over the size limit may have been truncated inside a character, so its size is the error to report.
        Some(error) if text.len() <= formats_file::MAX_FILE_BYTES => Err(vec![error]),
        _ => formats_file::with_formats(dex, &text),
    };
    result.map_err(|diagnostics| CommandError::InvalidFormatsFile(file.create_report(&text, diagnostics)))
}
