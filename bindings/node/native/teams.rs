//! Parses, converts and generates teams.

use std::sync::Arc;

use dexsmith::{
    commands::{
        CommandError, ConvertRequest, GenerateRequest, SeedSource, TeamConverter, TeamFormat, TeamInput,
        limits::check_team_count, list_seeds, list_team_texts, parse_choice, write_teams,
    },
    host::resolve_seed,
    random::Generator,
};
use napi::{Either, Env, Result, bindgen_prelude::Utf16String};
use napi_derive::napi;

use crate::{
    batch_lists::{ListElement, with_team_inputs},
    batch_output::{BatchInput, BatchOptions, BatchOutput, OutputBuffer, run_text_job},
    conversions::{
        IntoNapiResult, WarningHandler, emit_warnings, parse_integer_argument, parse_jobs, serialize_response,
    },
    decode_team::{EncodedTeam, decode_team},
    encode_team::{FieldSelection, encode_team},
    format_object::EncodedFormat,
    workspace::Workspace,
};

/// A team, with its name, folder and format.
type LabeledTeam = (Utf16String, String, String, String);

#[napi(object, object_to_js = false)]
pub struct ConvertOptions {
    pub ids: Option<bool>,
    pub pretty: Option<bool>,
    pub backup: Option<bool>,
    pub sheet: Option<bool>,
    pub language: Option<String>,
}

#[napi(object, object_to_js = false)]
pub struct GenerateOptions {
    pub seed: Option<String>,
    pub count: f64,
    pub to: String,
    pub jobs: Option<f64>,
}

impl Workspace {
    fn create_converter(&self, env: &Env, to: &str, options: &ConvertOptions) -> Result<TeamConverter> {
        let request = ConvertRequest {
            to: parse_choice("to", to).into_napi(env)?,
            ids: options.ids.unwrap_or(false),
            pretty: options.pretty.unwrap_or(false),
            backup: options.backup.unwrap_or(false),
            sheet: options.sheet.unwrap_or(false),
            language: parse_choice("language", options.language.as_deref().unwrap_or("en")).into_napi(env)?,
        };
        self.get_inner().create_converter(request).into_napi(env)
    }

    pub fn get_generator<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        on_warning: &WarningHandler<'env>,
    ) -> Result<Arc<Generator>> {
        let generator = self.get_inner().get_generator(self.decode_format(env, format)?).into_napi(env)?;
        self.emit_data_warnings(env, on_warning)?;
        Ok(generator)
    }
}

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn parse_team<'env>(
        &self,
        env: &'env Env,
        text: String,
        is_packed: bool,
        on_warning: WarningHandler<'env>,
    ) -> Result<Option<Utf16String>> {
        let input = if is_packed { TeamInput::Line(&text) } else { TeamInput::Text(&text) };
        let Ok(response) = self.get_inner().read_team(input) else { return Ok(None) };
        emit_warnings(env, &on_warning, &response.warnings)?;
        Ok(Some(encode_team(&response.team, FieldSelection::Parsed)))
    }

    #[napi(catch_unwind)]
    pub fn parse_teams(&self, env: &Env, text: String) -> Result<(Vec<LabeledTeam>, String)> {
        let mut teams = Vec::new();
        let result = self.get_inner().read_teams(text.as_bytes(), |team| {
            let encoded_team = encode_team(&team, FieldSelection::Parsed);
            let label = team.metadata;
            teams.push((encoded_team, label.name.into(), label.folder.into(), label.format.into()));
            Ok::<_, CommandError>(())
        });
        Ok((teams, serialize_response(&result.into_napi(env)?)?))
    }

    #[napi(catch_unwind)]
    pub fn format_team<'env>(
        &self,
        env: &'env Env,
        team: EncodedTeam,
        is_packed: bool,
        on_warning: WarningHandler<'env>,
    ) -> Result<String> {
        let dex = self.get_inner().get_dex();
        let team = match team {
            Either::A(json) => {
                let response = self.get_inner().read_team(TeamInput::SerializedObjects(&json)).into_napi(env)?;
                emit_warnings(env, &on_warning, &response.warnings)?;
                response.team
            }
            Either::B((code_units,)) => decode_team(&code_units, dex)?,
        };
        Ok(if is_packed { team.pack(dex) } else { team.export(dex) })
    }

    #[napi(catch_unwind)]
    pub fn convert_teams<'env>(
        &self,
        env: &'env Env,
        text: BatchInput<'_>,
        to: String,
        options: ConvertOptions,
        batch_options: BatchOptions,
        on_warning: WarningHandler<'env>,
    ) -> Result<BatchOutput<'env>> {
        let converter = self.create_converter(env, &to, &options)?;
        run_text_job(env, &converter, &text, batch_options, &on_warning)
    }

    /// Returns the JSON of each team's text and warnings, or of null and its errors.
    #[napi(catch_unwind)]
    pub fn convert_team_list(
        &self,
        env: &Env,
        teams: Vec<ListElement>,
        to: String,
        options: ConvertOptions,
        jobs: Option<f64>,
    ) -> Result<String> {
        let converter = self.create_converter(env, &to, &options)?;
        let threads = parse_jobs(env, jobs)?;
        let results =
            with_team_inputs(&teams, self.get_inner().get_dex(), |inputs| converter.convert_teams(inputs, &threads))?;
        let records = results.into_iter().map(|result| match result {
            Ok(response) => (Some(response.text), response.warnings),
            Err(error) => (None, error.list_problems()),
        });
        serialize_response(&records.collect::<Vec<_>>())
    }

    #[napi(catch_unwind)]
    pub fn generate_team_list<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        options: GenerateOptions,
        on_warning: WarningHandler<'env>,
    ) -> Result<Vec<String>> {
        let seed = resolve_seed(options.seed.as_deref()).into_napi(env)?;
        let seeds = list_seeds(seed, parse_integer_argument(env, "count", options.count, 0)? as u64).into_napi(env)?;
        let to = parse_choice("to", &options.to).into_napi(env)?;
        let threads = parse_jobs(env, options.jobs)?;
        list_team_texts(&*self.get_generator(env, format, &on_warning)?, seeds, to, &threads).into_napi(env)
    }

    #[napi(catch_unwind)]
    pub fn generate_team<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        seed: Option<String>,
        on_warning: WarningHandler<'env>,
    ) -> Result<Utf16String> {
        let generator = self.get_generator(env, format, &on_warning)?;
        let seed = resolve_seed(seed.as_deref()).into_napi(env)?;
        let team = generator.generate(&seed).map_err(CommandError::from).into_napi(env)?;
        Ok(encode_team(&team, FieldSelection::Generated(generator.get_dex())))
    }

    #[napi(catch_unwind)]
    pub fn generate_teams<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        options: GenerateOptions,
        on_warning: WarningHandler<'env>,
    ) -> Result<BatchOutput<'env>> {
        let request = GenerateRequest {
            seeds: SeedSource::Single(resolve_seed(options.seed.as_deref()).into_napi(env)?),
            count: parse_integer_argument(env, "count", options.count, 0)? as u64,
            to: parse_choice::<TeamFormat>("to", &options.to).into_napi(env)?,
        };
        check_team_count(request.count).into_napi(env)?;
        let threads = parse_jobs(env, options.jobs)?;
        let generator = self.get_generator(env, format, &on_warning)?;
        let mut buffer = OutputBuffer::for_string();
        write_teams(&generator, request, &threads, |chunk, _| buffer.append_chunk(chunk)).into_napi(env)?;
        buffer.into_output(env)
    }
}
