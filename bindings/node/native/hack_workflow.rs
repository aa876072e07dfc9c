//! The commands that edit, check and document a hack's checkout.

use std::path::{Path, PathBuf};

use dexsmith::{
    commands::parse_choice,
    host::{self, ImportPaths},
};
use napi::{Env, Result};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, parse_jobs, serialize_response},
    workspace::Workspace,
};

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn export_species(
        &self,
        env: &Env,
        checkout: String,
        output_directory: String,
        jobs: Option<f64>,
    ) -> Result<String> {
        serialize_response(
            &host::export_species(checkout.as_ref(), output_directory.as_ref(), parse_jobs(env, jobs)?)
                .into_napi(env)?,
        )
    }

    #[napi(catch_unwind)]
    pub fn import_files(
        &self,
        env: &Env,
        kind: String,
        checkout: String,
        inputs: Vec<String>,
        is_dry_run: bool,
        jobs: Option<f64>,
    ) -> Result<String> {
        let inputs: Vec<_> = inputs.into_iter().map(PathBuf::from).collect();
        let paths = ImportPaths { checkout: checkout.as_ref(), inputs: &inputs, is_dry_run };
        let kind = parse_choice("kind", &kind).into_napi(env)?;
        serialize_response(&host::import_files(self.get_inner(), kind, paths, parse_jobs(env, jobs)?).into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn check_hack(&self, env: &Env, checkout: String, base: Option<String>, jobs: Option<f64>) -> Result<String> {
        let result = host::check_hack(
            self.get_inner(),
            checkout.as_ref(),
            base.as_deref().map(Path::new),
            parse_jobs(env, jobs)?,
        );
        serialize_response(&result.into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn export_trainers(
        &self,
        env: &Env,
        checkout: String,
        names: Vec<String>,
        to: String,
        jobs: Option<f64>,
    ) -> Result<String> {
        let to = parse_choice("to", &to).into_napi(env)?;
        let result = host::export_trainers(self.get_inner(), checkout.as_ref(), &names, to, parse_jobs(env, jobs)?);
        serialize_response(&result.into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn document_hack(
        &self,
        env: &Env,
        checkout: String,
        output_directory: String,
        base: Option<String>,
        title: Option<String>,
        jobs: Option<f64>,
    ) -> Result<String> {
        let base = base.as_deref().map(Path::new);
        let threads = parse_jobs(env, jobs)?;
        let result = host::document_hack(
            self.get_inner(),
            checkout.as_ref(),
            base,
            title.as_deref(),
            output_directory.as_ref(),
            threads,
        );
        serialize_response(&result.into_napi(env)?)
    }
}
