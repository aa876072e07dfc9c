//! Converts errors, responses and integers between Rust and JavaScript.

use std::num::NonZeroUsize;

use dexsmith::{
    Error,
    commands::{CommandError, ErrorKind, ResolvedDiagnostic, TeamKind},
    parallel::Threads,
};
use napi::{Env, JsValue, Result, Unknown, bindgen_prelude::Function};
use serde::Serialize;

pub type WarningHandler<'env> = Function<'env, Unknown<'env>, Unknown<'env>>;

/// `JSON.parse` creates objects several times as fast as Node-API does.
pub fn serialize_response(response: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(response)?)
}

pub fn emit_warnings<'env>(
    env: &'env Env,
    on_warning: &WarningHandler<'env>,
    warnings: &[ResolvedDiagnostic],
) -> Result<()> {
    for warning in warnings {
        on_warning.call(env.to_js_value(warning)?)?;
    }
    Ok(())
}

pub trait IntoNapiResult<T> {
    /// Converts the error to a JavaScript `Error` that has `code` and `problems`.
    fn into_napi(self, env: &Env) -> Result<T>;
}

impl<T, E: Into<Error>> IntoNapiResult<T> for std::result::Result<T, E> {
    fn into_napi(self, env: &Env) -> Result<T> {
        self.or_else(|error| {
            let error: Error = error.into();
            let code = match error.get_kind() {
                ErrorKind::Input => "DEXSMITH_INPUT",
                ErrorKind::Format => "DEXSMITH_FORMAT",
                ErrorKind::Name => "DEXSMITH_NAME",
                ErrorKind::Data => "DEXSMITH_DATA",
                ErrorKind::Usage => "DEXSMITH_USAGE",
            };
            let mut js_error = env.create_error(napi::Error::from_reason(error.to_string()))?;
            js_error.set("code", code)?;
            js_error.set("problems", env.to_js_value(&error.list_problems())?)?;
            Err(js_error.to_unknown().into())
        })
    }
}

/// Node-API's own conversion wraps a negative value to a large positive one.
pub fn parse_integer_argument(env: &Env, parameter: &str, value: f64, minimum: u32) -> Result<usize> {
    if value >= minimum.into() && value.fract() == 0.0 {
        return Ok(value as usize);
    }
    let message = format!("`{parameter}` must be an integer of at least {minimum}, not {value}");
    Err(CommandError::InvalidArgument(message)).into_napi(env)
}

pub fn parse_jobs(env: &Env, jobs: Option<f64>) -> Result<Threads> {
    let thread_count = jobs.map(|jobs| parse_integer_argument(env, "jobs", jobs, 1)).transpose()?;
    Ok(Threads(thread_count.and_then(NonZeroUsize::new)))
}

pub fn get_team_kind(is_sheet: bool) -> TeamKind {
    if is_sheet { TeamKind::Sheet } else { TeamKind::Complete }
}
