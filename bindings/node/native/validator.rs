//! Validates teams and explains move combinations.

use dexsmith::{
    Dex,
    commands::{CommandError, FormatSpecifier, LearnRequest, TeamInput, TeamValidator, ValidateRequest},
    legality::{SkippedSet, ValidateOptions},
};
use napi::{Either, Env, Result, bindgen_prelude::Utf16String};
use napi_derive::napi;

use crate::{
    batch_lists::{ListElement, with_team_inputs},
    batch_output::{BatchInput, BatchOptions, BatchOutput, run_text_job},
    conversions::{IntoNapiResult, WarningHandler, emit_warnings, get_team_kind, parse_jobs, serialize_response},
    decode_team::{EncodedTeam, decode_team},
    encode_team::{FieldSelection, encode_team},
    format_object::{EncodedFormat, apply_definition},
    workspace::Workspace,
};

/// Text that the caller passed, or the JSON of the caller's sets.
pub type TeamText = Either<String, (String,)>;

pub fn get_team_input(team: &TeamText) -> TeamInput<'_> {
    match team {
        Either::A(text) => TeamInput::Text(text),
        Either::B((json,)) => TeamInput::SerializedObjects(json),
    }
}

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn create_validator<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        is_sheet: bool,
        on_warning: WarningHandler<'env>,
    ) -> Result<Validator> {
        let format = self.decode_format(env, format)?;
        let request = ValidateRequest { team_kind: get_team_kind(is_sheet), ..ValidateRequest::new(format.clone()) };
        let validator = self.get_inner().create_validator(request).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        Ok(Validator { validator, format, dex: self.get_inner().get_dex().clone() })
    }

    #[napi(catch_unwind)]
    pub fn list_legal_formats<'env>(
        &self,
        env: &'env Env,
        team: TeamText,
        is_sheet: bool,
        on_warning: WarningHandler<'env>,
    ) -> Result<Vec<String>> {
        let finder = self.get_inner().create_format_finder(get_team_kind(is_sheet));
        let response = finder.find_formats(get_team_input(&team)).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        emit_warnings(env, &on_warning, &response.warnings)?;
        Ok(response.formats)
    }

    #[napi(catch_unwind)]
    pub fn explain_moves<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        species: String,
        moves: Vec<String>,
        on_warning: WarningHandler<'env>,
    ) -> Result<String> {
        let request = LearnRequest { format: self.decode_format(env, format)?, species: &species, moves: &moves };
        let response = self.get_inner().explain_moves(request).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        serialize_response(&response)
    }
}

#[napi]
pub struct Validator {
    validator: TeamValidator,
    format: FormatSpecifier,
    dex: Dex,
}

#[napi]
impl Validator {
    #[napi(catch_unwind)]
    pub fn get_format(&self, env: &Env) -> Result<String> {
        let create_error = || CommandError::InvalidArgument("a validator for `auto` has no single format".into());
        let mut info = self.validator.get_format_info().ok_or_else(create_error).into_napi(env)?;
        if let FormatSpecifier::Definition(definition) = &self.format {
            apply_definition(&mut info, definition);
        }
        serialize_response(&info)
    }

    /// Returns the changes to a legal team, or else the text of its problems.
    #[napi(catch_unwind)]
    pub fn validate_sets<'env>(
        &self,
        env: &'env Env,
        team: EncodedTeam,
        skip_team_checks: bool,
        remove_nicknames: bool,
        skip_sets: Option<Vec<(String, Vec<String>)>>,
        on_warning: WarningHandler<'env>,
    ) -> Result<Either<Utf16String, Vec<String>>> {
        let skip_sets = skip_sets.into_iter().flatten().map(|(name, ban_keys)| SkippedSet { name, ban_keys }).collect();
        let options = ValidateOptions { remove_nicknames, skip_sets, skip_team_checks };
        let response = match team {
            Either::A(json) => self.validator.validate_team_with_options(TeamInput::SerializedObjects(&json), &options),
            Either::B((code_units,)) => {
                let team = decode_team(&code_units, &self.dex)?;
                let mut response = self.validator.validate_team_with_options(TeamInput::Parsed(&team), &options);
                response.parsed_team = team;
                response
            }
        };
        emit_warnings(env, &on_warning, &response.warnings[..response.parse_warning_count])?;
        Ok(match response.get_normalized_team() {
            Some(team) => Either::A(encode_team(team, FieldSelection::ChangedFrom(&response.parsed_team, &self.dex))),
            None => Either::B(response.problems.iter().map(ToString::to_string).collect()),
        })
    }

    /// Returns the JSON of the problems and warnings, and a legal team.
    #[napi(catch_unwind)]
    pub fn validate_text(&self, team: TeamText) -> Result<(String, Option<Utf16String>)> {
        let response = self.validator.validate_team(get_team_input(&team));
        let team = response.get_normalized_team().map(|team| encode_team(team, FieldSelection::Complete));
        Ok((serialize_response(&[&response.problems, &response.warnings])?, team))
    }

    /// Returns the JSON of each team's problems and parser warnings.
    #[napi(catch_unwind)]
    pub fn validate_team_list(&self, env: &Env, teams: Vec<ListElement>, jobs: Option<f64>) -> Result<String> {
        let threads = parse_jobs(env, jobs)?;
        let results = with_team_inputs(&teams, &self.dex, |inputs| self.validator.list_problems(inputs, &threads))?;
        serialize_response(&results.iter().map(|result| (&result.problems, &result.parse_warnings)).collect::<Vec<_>>())
    }

    #[napi(catch_unwind)]
    pub fn validate_teams<'env>(
        &self,
        env: &'env Env,
        text: BatchInput<'_>,
        options: BatchOptions,
        on_warning: WarningHandler<'env>,
    ) -> Result<BatchOutput<'env>> {
        run_text_job(env, &self.validator, &text, options, &on_warning)
    }
}
