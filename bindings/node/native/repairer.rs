//! Repairs teams and lists legal values.

use dexsmith::commands::{CommandError, FixRequest, ListOptionsRequest, TeamRepairer, parse_choice};
use napi::{Env, Result, bindgen_prelude::Utf16String};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, WarningHandler, emit_warnings, parse_integer_argument, serialize_response},
    encode_team::{FieldSelection, encode_team},
    format_object::EncodedFormat,
    validator::{TeamText, get_team_input},
    workspace::Workspace,
};

#[napi]
impl Workspace {
    #[napi(catch_unwind)]
    pub fn create_repairer<'env>(
        &self,
        env: &'env Env,
        format: EncodedFormat,
        on_warning: WarningHandler<'env>,
    ) -> Result<Repairer> {
        let repairer = self.get_inner().create_repairer(self.decode_format(env, format)?).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        Ok(Repairer { repairer })
    }
}

#[napi]
pub struct Repairer {
    repairer: TeamRepairer,
}

#[napi]
impl Repairer {
    /// Returns the JSON of the response, and the repaired team.
    #[napi(catch_unwind)]
    pub fn fix_team(
        &self,
        env: &Env,
        team: TeamText,
        complete: bool,
        seed: Option<String>,
    ) -> Result<(String, Option<Utf16String>)> {
        let seed = seed.map(|text| text.parse().map_err(CommandError::InvalidSeed)).transpose().into_napi(env)?;
        let response = self.repairer.fix_team(get_team_input(&team), FixRequest { complete, seed });
        let team = response.repaired_team.as_ref().map(|team| encode_team(team, FieldSelection::Complete));
        Ok((serialize_response(&response)?, team))
    }

    #[napi(catch_unwind)]
    pub fn suggest_fixes(&self, env: &Env, team: TeamText) -> Result<String> {
        serialize_response(&self.repairer.suggest_fixes(get_team_input(&team)).into_napi(env)?)
    }

    #[napi(catch_unwind)]
    pub fn list_options<'env>(
        &self,
        env: &'env Env,
        team: TeamText,
        (slot, field, index): (f64, String, Option<f64>),
        includes_rejected: bool,
        on_warning: WarningHandler<'env>,
    ) -> Result<String> {
        let request = ListOptionsRequest {
            slot: parse_integer_argument(env, "slot", slot, 0)?,
            field: parse_choice("field", &field).into_napi(env)?,
            index: index.map(|index| parse_integer_argument(env, "index", index, 0)).transpose()?,
            includes_rejected,
        };
        let response = self.repairer.list_options(get_team_input(&team), request).into_napi(env)?;
        emit_warnings(env, &on_warning, &response.warnings)?;
        serialize_response(&response)
    }
}
