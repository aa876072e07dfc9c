//! Looks up game data, and computes stats.

use dexsmith::commands::{self, StatCalculator};
use napi::{Env, Result};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, WarningHandler, emit_warnings, serialize_response},
    format_object::EncodedFormat,
    validator::{TeamText, get_team_input},
    workspace::Workspace,
};

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn create_dex_view<'env>(
        &self,
        env: &'env Env,
        format: Option<EncodedFormat>,
        on_warning: WarningHandler<'env>,
    ) -> Result<DexView> {
        let format = format.map(|format| self.decode_format(env, format)).transpose()?;
        let view = self.get_inner().create_dex_view(format.clone()).into_napi(env)?;
        let stat_calculator = self.get_inner().create_stat_calculator(format).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        Ok(DexView { view, stat_calculator })
    }
}

#[napi]
pub struct DexView {
    view: commands::DexView,
    stat_calculator: StatCalculator,
}

#[napi]
impl DexView {
    #[napi(catch_unwind)]
    pub fn find_species(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_species(&name).ok())
    }

    #[napi(catch_unwind)]
    pub fn find_move(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_move(&name).ok())
    }

    #[napi(catch_unwind)]
    pub fn find_item(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_item(&name).ok())
    }

    #[napi(catch_unwind)]
    pub fn find_ability(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_ability(&name).ok())
    }

    #[napi(catch_unwind)]
    pub fn find_nature(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_nature(&name).ok())
    }

    #[napi(catch_unwind)]
    pub fn find_forme_requirements(&self, name: String) -> Result<String> {
        serialize_response(&self.view.get_forme_requirements(&name).ok())
    }

    /// Returns the JSON of an array of six stats for each set.
    #[napi(catch_unwind)]
    pub fn compute_stats<'env>(
        &self,
        env: &'env Env,
        team: TeamText,
        on_warning: WarningHandler<'env>,
    ) -> Result<String> {
        let (team_stats, warnings) = self.stat_calculator.compute_input_stats(get_team_input(&team)).into_napi(env)?;
        emit_warnings(env, &on_warning, &warnings)?;
        serialize_response(&team_stats.iter().map(|set_stats| set_stats.stats.0).collect::<Vec<_>>())
    }

    #[napi(catch_unwind)]
    pub fn list_allowed_species(&self, env: &Env) -> Result<Vec<&str>> {
        self.view.list_allowed_species().into_napi(env)
    }

    #[napi(catch_unwind)]
    pub fn list_allowed_moves(&self, env: &Env, species: Option<String>) -> Result<Vec<&str>> {
        self.view.list_allowed_moves(species.as_deref()).into_napi(env)
    }
}
