//! The validator for one format.

use std::{fmt, sync::Arc};

use dexsmith_dex::{Dex, Game, RuleId};
use dexsmith_diagnostic::Diagnostic;
use dexsmith_rules::{FormatDefinition, FormatError, FormatSpecifier, RuleLine, Rules};
use dexsmith_team::{Set, Team};

use crate::{
    check::{alternatives::check_alternatives, battle_spread::SpreadResolver, team::TeamChecker},
    clause::build_team_checker,
    context::ValidationContext,
    options::ValidateOptions,
    problem::Problem,
    verdict::Verdict,
};

/// Validates teams for one format. Build it once, then share it between threads.
#[derive(Clone)]
pub struct Validator {
    pub(crate) checker: TeamChecker,
}

impl Validator {
    /// Builds the validator for a format's ID, name or alias, with any custom rules after `@@@`.
    pub fn new(format: &str, dex: &Dex) -> Result<Self, FormatError> {
        Self::from_specifier(&FormatSpecifier::parse(format, dex)?, dex)
    }

    /// Builds the validator for the format `id`.
    pub fn from_id(id: RuleId, dex: &Dex) -> Result<Self, FormatError> {
        Self::from_specifier(&id.into(), dex)
    }

    /// Builds the validator for a format that lists its own rules, as a Showdown `Format` object does.
    pub fn from_definition(definition: &FormatDefinition, dex: &Dex) -> Result<Self, FormatError> {
        Self::from_specifier(&FormatSpecifier::from_definition(definition, dex)?, dex)
    }

    /// Builds the validator for rules that are already resolved.
    pub fn from_rules(rules: &Rules) -> Result<Self, FormatError> {
        Ok(Self { checker: build_team_checker(ValidationContext::new(rules.clone()))? })
    }

    fn from_specifier(specifier: &FormatSpecifier, dex: &Dex) -> Result<Self, FormatError> {
        let rules = match Rules::from_specifier(specifier, dex) {
            Err(error @ FormatError::Unsupported { .. }) => {
                Rules::create_generator_placeholder(specifier, dex).ok_or(error)?
            }
            result => result?,
        };
        Ok(Self { checker: build_team_checker(ValidationContext::new(rules))? })
    }

    /// Enables sheet mode, which skips the fields that an open team sheet omits: EVs, IVs, nature and shininess.
    #[must_use]
    pub fn with_sheet_mode(mut self) -> Self {
        self.checker.context.is_sheet_mode = true;
        self
    }

    /// Returns the format's resolved rules.
    pub fn get_rules(&self) -> &Rules {
        &self.checker.context.rules
    }

    /// Returns the format's ID.
    pub fn get_format_id(&self) -> RuleId {
        self.get_rules().get_format_id()
    }

    /// Returns the format's name with its custom rules, as [`Validator::new`] accepts it: `[Gen 9] OU@@@-Mew`.
    pub fn format_full_name(&self) -> String {
        self.get_rules().format_full_name()
    }

    /// Returns the format's game.
    pub fn get_game(&self) -> &Game {
        self.get_rules().get_game()
    }

    /// Lists every active rule and ban, including those of the included rules.
    pub fn list_rule_lines(&self) -> impl Iterator<Item = RuleLine> {
        self.get_rules().get_table().list_lines(self.get_game().get_dex())
    }

    /// Validates `team`, and each alternative that its sets list.
    pub fn validate(&self, team: &Team) -> Verdict {
        self.validate_with_options(team, &ValidateOptions::default())
    }

    /// Validates `team` with the options of Showdown's `validateTeam`.
    pub fn validate_with_options(&self, team: &Team, options: &ValidateOptions) -> Verdict {
        let mut verdict = Verdict::default();
        self.run_validation(team, options, &mut verdict);
        verdict
    }

    /// Validates `set` without the team size and the team-wide clauses. The normalized team has that one set.
    pub fn validate_set(&self, set: &Set) -> Verdict {
        let options = ValidateOptions { skip_team_checks: true, ..ValidateOptions::default() };
        self.validate_with_options(&vec![set.clone()].into(), &options)
    }

    /// Validates `team` and reuses the storage of `verdict`, so that a loop over many teams does not allocate.
    pub fn validate_into(&self, team: &Team, verdict: &mut Verdict) {
        self.run_validation(team, &ValidateOptions::default(), verdict);
    }

    fn run_validation(&self, team: &Team, options: &ValidateOptions, verdict: &mut Verdict) {
        self.checker.validate_team(team, options, verdict);
        if team.sets.iter().any(|set| !set.source.alternatives.is_empty()) {
            check_alternatives(&self.checker, team, options, &mut verdict.problems);
        }
    }

    /// Formats the message and the hint of a problem or a warning that this validator reported.
    pub fn describe(&self, problem: &Problem) -> Diagnostic {
        problem.to_diagnostic(&self.checker.context)
    }
}

impl SpreadResolver {
    /// Creates the resolver for a format. If its logic is not supported, only its limits apply.
    pub fn new(rules: &Rules) -> Self {
        let create_context = || ValidationContext::new(rules.clone());
        let create_plain_checker =
            |_| TeamChecker { context: create_context(), hooks: Default::default(), set_override: None };
        Self(Arc::new(build_team_checker(create_context()).unwrap_or_else(create_plain_checker)))
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Validator").field(&self.format_full_name()).finish()
    }
}
