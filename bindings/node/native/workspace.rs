//! The game data that each function of the addon takes as its first argument.

use std::sync::Arc;

use dexsmith::{
    commands::{self, FormatSpecifier},
    data::DataPaths,
};
use napi::{Env, Result};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, WarningHandler, emit_warnings, serialize_response},
    encode_team::list_name_tables,
    format_object::{EncodedFormat, decode_format},
};

#[napi]
pub struct Workspace(Arc<commands::Workspace>);

impl Workspace {
    pub fn get_inner(&self) -> &commands::Workspace {
        &self.0
    }

    pub fn decode_format(&self, env: &Env, format: EncodedFormat) -> Result<FormatSpecifier> {
        decode_format(format, self.0.get_dex()).into_napi(env)
    }

    pub fn emit_data_warnings<'env>(&self, env: &'env Env, on_warning: &WarningHandler<'env>) -> Result<()> {
        emit_warnings(env, on_warning, &self.0.take_warnings().resolve_diagnostics())
    }
}

#[napi]
impl Workspace {
    #[napi(constructor, catch_unwind)]
    pub fn new<'env>(
        env: &'env Env,
        data: Option<String>,
        formats: Option<String>,
        hack: Option<String>,
        on_warning: WarningHandler<'env>,
    ) -> Result<Self> {
        let [data, formats, hack] = [data, formats, hack].map(|path| path.map(Into::into));
        let workspace = Self(DataPaths { data, formats, hack }.get_cached_workspace().into_napi(env)?);
        workspace.emit_data_warnings(env, &on_warning)?;
        Ok(workspace)
    }

    /// Identifies the loaded data for as long as this object exists.
    #[napi(catch_unwind)]
    pub fn get_id(&self) -> f64 {
        Arc::as_ptr(&self.0).addr() as f64
    }

    #[napi(catch_unwind)]
    pub fn list_names(&self) -> Vec<Vec<&str>> {
        list_name_tables(self.0.get_dex())
    }

    #[napi(catch_unwind)]
    pub fn get_data_version(&self) -> String {
        self.0.get_dex().get_data_version().to_string()
    }

    #[napi(catch_unwind)]
    pub fn list_formats<'env>(&self, env: &'env Env, on_warning: WarningHandler<'env>) -> Result<String> {
        let formats = self.0.list_formats();
        self.emit_data_warnings(env, &on_warning)?;
        serialize_response(&formats)
    }

    #[napi(catch_unwind)]
    pub fn list_rules<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        on_warning: WarningHandler<'env>,
    ) -> Result<String> {
        let rules = self.0.list_rules(self.decode_format(env, format)?).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        serialize_response(&rules)
    }
}
