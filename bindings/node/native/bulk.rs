//! The commands over many teams or replays.

use std::path::PathBuf;

use dexsmith::host::{BulkInput, BulkRequest, run_bulk_command};
use napi::{
    Env, Result,
    bindgen_prelude::{Either3, Uint8Array},
};
use napi_derive::napi;

use crate::{
    conversions::{IntoNapiResult, WarningHandler, parse_jobs, serialize_response},
    workspace::Workspace,
};

#[napi]
impl Workspace {
    /// `request` is the JSON of a `BulkRequest`.
    #[napi(catch_unwind)]
    pub fn run_bulk_command<'env>(
        &self,
        env: &'env Env,
        input: Either3<String, Uint8Array, Vec<String>>,
        request: String,
        jobs: Option<f64>,
        on_warning: WarningHandler<'env>,
    ) -> Result<(String, String)> {
        let paths: Vec<PathBuf>;
        let input = match &input {
            Either3::A(text) => BulkInput::Bytes(text.as_bytes()),
            Either3::B(bytes) => BulkInput::Bytes(bytes),
            Either3::C(path_texts) => {
                paths = path_texts.iter().map(Into::into).collect();
                BulkInput::Paths(&paths)
            }
        };
        let request = request.parse::<BulkRequest>().into_napi(env)?;
        let (text, response) =
            run_bulk_command(self.get_inner(), request, input, parse_jobs(env, jobs)?).into_napi(env)?;
        self.emit_data_warnings(env, &on_warning)?;
        Ok((text, serialize_response(&response)?))
    }
}
