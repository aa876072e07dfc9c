//! Validates one team at a time, in a fixed format or in the format of each team's metadata.

use std::{collections::BTreeMap, sync::Arc};

use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnostic, Span};
use dexsmith_hack::codes::HACK_NOT_APPLIED;
use dexsmith_legality::{Problem, ValidateOptions, Validator, Verdict};
use dexsmith_team::{Reader, Team, TeamMetadata, codes::NO_FORMAT};

use super::reports::ReportCollector;
use super::response::{NormalizedTeam, TeamProblems, ValidateResponse, describe_problems};
use crate::{
    commands::{entries::ReportFile, list_formats::FormatInfo},
    error::CommandError,
    executor::{Executor, map_items},
    format_specifier::FormatSpecifier,
    resolved_diagnostic::ResolvedDiagnostic,
    team_input::TeamInput,
    workspace::{TeamKind, Workspace},
};

/// The options of a validation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ValidateRequest {
    /// The format. The name `auto` selects the format in each team's metadata, and `roster` makes a stream
    /// select the custom format that has each entry's name.
    pub format: FormatSpecifier,
    /// Whether the teams are open team sheets.
    pub team_kind: TeamKind,
    /// What a stream writes for each team.
    pub output: VerdictOutput,
}

impl ValidateRequest {
    /// Creates a request for complete teams and JSON verdicts.
    pub fn new(format: impl Into<FormatSpecifier>) -> Self {
        Self { format: format.into(), team_kind: TeamKind::Complete, output: VerdictOutput::JsonLines }
    }
}

/// What a stream writes for each team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VerdictOutput {
    /// One line of JSON.
    JsonLines,
    /// A message for each problem and warning, and no output.
    Messages,
}

/// Validates teams. Pass it to [`process_text`](crate::process_text) to validate many teams in one text.
#[derive(Clone, Debug)]
pub struct TeamValidator {
    pub(super) dex: Dex,
    /// `None` for the format `auto`.
    fixed_validator: Option<Arc<Validator>>,
    team_kind: TeamKind,
    pub(super) output: VerdictOutput,
    /// Whether the format is `roster`.
    pub(super) uses_rosters: bool,
    pub(super) report_collector: Option<Arc<ReportCollector>>,
}

/// The validators that one worker has built for the format `auto`, by the format in the metadata.
pub(super) type LabelValidators = BTreeMap<String, Validator>;

impl Workspace {
    /// Creates a validator.
    ///
    /// # Errors
    /// Returns an error if the format is unknown or not supported, or if the hack does not apply to it.
    pub fn create_validator(&self, request: ValidateRequest) -> Result<TeamValidator, CommandError> {
        let ValidateRequest { format, team_kind, output } = request;
        let list_rosters = || self.get_dex().list_formats().filter(|format| format.is_from_file.is_set());
        // A custom format can have the name `roster` itself.
        let uses_rosters = matches!(&format, FormatSpecifier::Name(name) if name.trim().eq_ignore_ascii_case("roster"))
            && list_rosters().all(|format| self.get_dex().get_id_name(format.id) != "roster");
        if uses_rosters && list_rosters().next().is_none() {
            return Err(CommandError::InvalidArgument("the format `roster` requires a formats file".into()));
        }
        let fixed_validator = match format {
            FormatSpecifier::Name(name) if uses_rosters || name.trim().eq_ignore_ascii_case("auto") => {
                if self.has_hack() {
                    let message = "the hack applies only to Gen 4 formats; other formats are validated without it";
                    self.add_warning(Diagnostic::warning(HACK_NOT_APPLIED, Span::default(), message));
                }
                self.warn_if_validator_changed();
                None
            }
            format => Some(self.get_validator(format, team_kind)?),
        };
        Ok(TeamValidator {
            dex: self.get_dex().clone(),
            fixed_validator,
            team_kind,
            output,
            uses_rosters,
            report_collector: None,
        })
    }
}

impl TeamValidator {
    /// Makes a stream also collect a report on each team, for [`Self::take_report_files`].
    #[must_use]
    pub fn with_reports(self) -> Self {
        Self { report_collector: Some(Arc::default()), ..self }
    }

    /// Returns a text file for each team that a stream has validated, and the summary page `index.html`.
    ///
    /// # Errors
    /// Returns an error if there are more than [`MAX_REPORT_COUNT`](crate::limits::MAX_REPORT_COUNT) teams.
    pub fn take_report_files(&self) -> Result<Vec<ReportFile>, CommandError> {
        self.report_collector.as_ref().map_or(Ok(Vec::new()), |collector| collector.take_files())
    }

    /// Returns the validator of the format, or `None` for the format `auto`.
    pub fn get_format_validator(&self) -> Option<&Validator> {
        self.fixed_validator.as_deref()
    }

    /// Returns the description of the format, or `None` for the format `auto`.
    pub fn get_format_info(&self) -> Option<FormatInfo> {
        FormatInfo::from_id(self.get_format_validator()?.get_format_id(), &self.dex)
    }

    /// Validates one team.
    pub fn validate_team(&self, input: TeamInput<'_>) -> ValidateResponse {
        self.validate_team_with_options(input, &ValidateOptions::default())
    }

    /// Validates each set of `input` separately, without the team size and the team-wide clauses.
    pub fn validate_sets(&self, input: TeamInput<'_>) -> ValidateResponse {
        self.validate_team_with_options(
            input,
            &ValidateOptions { skip_team_checks: true, ..ValidateOptions::default() },
        )
    }

    /// Validates one team with the options of Showdown's `validateTeam`.
    pub fn validate_team_with_options(&self, input: TeamInput<'_>, options: &ValidateOptions) -> ValidateResponse {
        let mut response = ValidateResponse::default();
        let (team, parse_warnings) = match input.parse_team(&mut Reader::new(&self.dex), &mut response.parsed_team) {
            Ok(parsed) => parsed,
            Err(problems) => return ValidateResponse { problems, ..ValidateResponse::default() },
        };
        response.parse_warning_count = parse_warnings.len();
        response.warnings = input.resolve_diagnostics(parse_warnings);
        response.name = get_team_name(&team.metadata).map(String::from);
        response.format = self.get_reported_format(&team.metadata).map(String::from);
        match self.select_validator(&team.metadata, Span::default(), &mut LabelValidators::new()) {
            Ok(validator) => {
                let verdict = validator.validate_with_options(team, options);
                response.legal = verdict.is_legal();
                response.problems = resolve_problems(validator, &verdict.problems, input);
                response.warnings.extend(resolve_problems(validator, &verdict.warnings, input));
                response.team = response.legal.then(|| NormalizedTeam { verdict, dex: self.dex.clone() });
            }
            Err(error) => response.problems = input.resolve_diagnostics(vec![error]),
        }
        response
    }

    /// Returns the problems of each team.
    pub fn list_problems(&self, inputs: &[TeamInput<'_>], executor: &impl Executor) -> Vec<TeamProblems> {
        let create_buffers = || (Reader::new(&self.dex), Team::default(), Verdict::default(), LabelValidators::new());
        map_items(executor, inputs, create_buffers, |(reader, team, verdict, validators), &input| {
            let (team, parse_warnings) = match input.parse_team(reader, team) {
                Ok(parsed) => parsed,
                Err(problems) => return TeamProblems { problems, parse_warnings: Vec::new() },
            };
            let problems = match self.select_validator(&team.metadata, Span::default(), validators) {
                Ok(validator) => {
                    validator.validate_into(team, verdict);
                    resolve_problems(validator, &verdict.problems, input)
                }
                Err(error) => input.resolve_diagnostics(vec![error]),
            };
            TeamProblems { problems, parse_warnings: input.resolve_diagnostics(parse_warnings) }
        })
    }

    /// Returns the validator for a team with `metadata`, or an error at `team_span`.
    #[inline]
    pub(super) fn select_validator<'a>(
        &'a self,
        metadata: &TeamMetadata,
        team_span: Span,
        label_validators: &'a mut LabelValidators,
    ) -> Result<&'a Validator, Diagnostic> {
        if let Some(validator) = &self.fixed_validator {
            return Ok(validator);
        }
        let format = metadata.format.as_str();
        if !label_validators.contains_key(format) {
            label_validators.insert(format.into(), self.build_validator_from_metadata(metadata, team_span)?);
        }
        Ok(&label_validators[format])
    }

    /// Returns the `format` of a verdict, which only the format `auto` reports.
    #[inline]
    pub(super) fn get_reported_format<'a>(&self, metadata: &'a TeamMetadata) -> Option<&'a str> {
        (self.fixed_validator.is_none() && !metadata.format.is_empty()).then_some(metadata.format.as_str())
    }

    #[cold]
    fn build_validator_from_metadata(&self, metadata: &TeamMetadata, team_span: Span) -> Result<Validator, Diagnostic> {
        // Showdown's teambuilder labels a team that has no format with only its generation, such as `gen9`.
        if metadata.format.trim_start_matches("gen").bytes().all(|byte| byte.is_ascii_digit()) {
            let error = Diagnostic::error(NO_FORMAT, team_span, "this team does not specify its format");
            return Err(error.with_hint("add a header such as `=== [gen9ou] Name ===` above it"));
        }
        match Validator::new(metadata.get_format_id(&self.dex), &self.dex) {
            Ok(validator) => Ok(self.team_kind.configure_validator(validator)),
            Err(error) => Err(Diagnostic::error(NO_FORMAT, team_span, error.to_string())),
        }
    }
}

#[inline]
pub(super) fn get_team_name(metadata: &TeamMetadata) -> Option<&str> {
    (!metadata.name.is_empty()).then_some(metadata.name.as_str())
}

fn resolve_problems(validator: &Validator, problems: &[Problem], input: TeamInput<'_>) -> Vec<ResolvedDiagnostic> {
    let resolve_diagnostic = input.create_resolver();
    describe_problems(validator, problems, Span::default())
        .map(|(diagnostic, location)| resolve_diagnostic(diagnostic).with_team_location(location))
        .collect()
}
