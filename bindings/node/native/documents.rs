//! The commands for replays, checkouts, schemas and game data.

use std::path::Path;

use dexsmith::{
    commands::{ReplayOptions, parse_choice},
    host::{self, BuildSpeciesOptions},
};
use napi::{Env, Result, bindgen_prelude::Buffer};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, parse_integer_argument, parse_jobs, serialize_response},
    workspace::Workspace,
};

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn build_replay(
        &self,
        env: &Env,
        script: String,
        to: Option<String>,
        offline: bool,
        turn: Option<f64>,
    ) -> Result<(String, String)> {
        let options = ReplayOptions {
            to: to.map(|to| parse_choice("to", &to)).transpose().into_napi(env)?,
            offline,
            turn: turn.map(|turn| parse_integer_argument(env, "turn", turn, 0)).transpose()?,
        };
        let response = self.get_inner().build_replay(script.as_str().into(), options).into_napi(env)?;
        Ok((response.text, serialize_response(&response.warnings)?))
    }

    #[napi(catch_unwind)]
    pub fn import_replay(&self, env: &Env, replay: String) -> Result<(String, String)> {
        let response = self.get_inner().import_replay(replay.as_str().into()).into_napi(env)?;
        Ok((response.text, serialize_response(&response.warnings)?))
    }

    #[napi(catch_unwind)]
    pub fn diff_species(
        &self,
        env: &Env,
        old_checkout: String,
        new_checkout: String,
        to: String,
        jobs: Option<f64>,
    ) -> Result<String> {
        let to = parse_choice("to", &to).into_napi(env)?;
        let result = host::diff_species(
            self.get_inner(),
            old_checkout.as_ref(),
            new_checkout.as_ref(),
            to,
            parse_jobs(env, jobs)?,
        );
        serialize_response(&result.into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn export_mod(
        &self,
        env: &Env,
        checkout: String,
        output_directory: String,
        base_formats: Vec<String>,
        jobs: Option<f64>,
    ) -> Result<String> {
        let threads = parse_jobs(env, jobs)?;
        let result =
            host::export_mod(self.get_inner(), checkout.as_ref(), output_directory.as_ref(), &base_formats, threads);
        serialize_response(&result.into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn generate_schema(&self, env: &Env, kind: String, checkout: Option<String>) -> Result<String> {
        let kind = parse_choice("kind", &kind).into_napi(env)?;
        host::generate_schema(self.get_inner(), kind, checkout.as_deref().map(Path::new)).into_napi(env)
    }
}

#[napi(object, object_to_js = false)]
pub struct SpeciesOptions {
    pub out_dir: Option<String>,
    pub depfile: Option<String>,
    pub tutors: Option<String>,
    pub regional: Option<String>,
    pub species_list: Option<String>,
    pub jobs: Option<f64>,
}

#[napi(catch_unwind)]
pub fn build_species(env: &Env, checkout: String, options: SpeciesOptions) -> Result<(Vec<(String, Buffer)>, String)> {
    let threads = parse_jobs(env, options.jobs)?;
    let options = BuildSpeciesOptions {
        output_directory: options.out_dir.map(Into::into),
        depfile: options.depfile.map(Into::into),
        tutors: options.tutors.map(Into::into),
        regional: options.regional.map(Into::into),
        species_list: options.species_list,
    };
    let build = host::build_species(checkout.as_ref(), &options, threads).into_napi(env)?;
    let files = build.outputs.into_iter().map(|output| (output.name, output.bytes.into())).collect();
    Ok((files, serialize_response(&build.warnings)?))
}

#[napi(catch_unwind)]
pub fn import_data(env: &Env, showdown_directory: String, output_directory: String) -> Result<String> {
    serialize_response(
        &dexsmith::data::import_data(showdown_directory.as_ref(), output_directory.as_ref()).into_napi(env)?,
    )
}
