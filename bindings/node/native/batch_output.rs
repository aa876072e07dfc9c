//! Collects the output of a batch call as a `Buffer` or a JavaScript string.
//!
//! V8 decodes UTF-8 on one thread, which takes as long as the call itself. Each chunk is therefore converted to one of
//! V8's own encodings while the worker threads continue, and a long result becomes an external string, with no copy.

use std::cell::Cell;

use dexsmith::{
    commands::{CommandError, TeamJob, limits::check_batch_size, process_text},
    team::Layout,
};
use encoding_rs::mem::{convert_latin1_to_utf16, convert_str_to_utf16, convert_utf8_to_latin1_lossy, is_str_latin1};
use napi::{Either, Env, JsString, JsStringLatin1, JsStringUtf16, bindgen_prelude::Buffer};
use napi_derive::napi;

use crate::conversions::{IntoNapiResult, WarningHandler, emit_warnings, parse_jobs};

/// V8's maximum string length.
const MAX_STRING_LENGTH: usize = (1 << 29) - 24;
const EXTERNAL_STRING_MIN_LENGTH: usize = 1 << 20;
/// V8 collects garbage when external memory has grown by this many bytes.
const GC_THRESHOLD_BYTES: i64 = 64 << 20;
/// Converting Latin-1 to UTF-16 frees its input in steps of this many characters.
const WIDENING_CHUNK_LENGTH: usize = 16 << 20;

pub type BatchInput<'a> = Either<String, &'a [u8]>;
pub type BatchOutput<'env> = Either<JsString<'env>, Buffer>;

enum Storage {
    Utf8(Vec<u8>),
    Latin1(Vec<u8>),
    Utf16(Vec<u16>),
}

pub struct OutputBuffer {
    storage: Storage,
    /// The memory that the call's input uses.
    input_byte_count: usize,
}

#[napi(object, object_to_js = false)]
pub struct BatchOptions {
    pub lines: Option<bool>,
    pub jobs: Option<f64>,
}

/// Returns the output of `job` for every team in `input`. Each message missing from the output becomes a warning.
pub fn run_text_job<'env>(
    env: &'env Env,
    job: &impl TeamJob,
    input: &BatchInput<'_>,
    options: BatchOptions,
    on_warning: &WarningHandler<'env>,
) -> napi::Result<BatchOutput<'env>> {
    let bytes = match input {
        Either::A(text) => text.as_bytes(),
        Either::B(bytes) => bytes,
    };
    let layout = if options.lines == Some(true) { Layout::Lines } else { Layout::Free };
    let threads = parse_jobs(env, options.jobs)?;
    let mut buffer = OutputBuffer::for_input(input);
    let response = process_text(job, bytes, layout, &threads, |chunk| buffer.append_chunk(chunk)).into_napi(env)?;
    emit_warnings(env, on_warning, &response.problems)?;
    emit_warnings(env, on_warning, &response.warnings)?;
    buffer.into_output(env)
}

impl OutputBuffer {
    pub fn for_string() -> Self {
        Self { storage: Storage::Latin1(Vec::new()), input_byte_count: 0 }
    }

    /// Creates a buffer whose result has the same JavaScript type as `input`.
    fn for_input(input: &BatchInput<'_>) -> Self {
        match input {
            // The addon has one copy of a string, and V8 has another at up to two bytes for each character.
            Either::A(text) => Self { input_byte_count: 3 * text.len(), ..Self::for_string() },
            Either::B(bytes) => Self { storage: Storage::Utf8(Vec::new()), input_byte_count: bytes.len() },
        }
    }

    /// Fails, without growing, if the result would exceed a limit.
    pub fn append_chunk(&mut self, chunk: &str) -> Result<(), CommandError> {
        match &mut self.storage {
            Storage::Utf8(bytes) => {
                check_batch_size(self.input_byte_count + bytes.len() + chunk.len())?;
                bytes.extend_from_slice(chunk.as_bytes());
            }
            Storage::Latin1(bytes) if is_str_latin1(chunk) => {
                let start = bytes.len();
                check_batch_size(self.input_byte_count + start + chunk.len())?;
                check_string_length(start + chunk.len())?;
                bytes.resize(start + chunk.len(), 0);
                let written_count = convert_utf8_to_latin1_lossy(chunk.as_bytes(), &mut bytes[start..]);
                bytes.truncate(start + written_count);
            }
            Storage::Latin1(bytes) => {
                check_batch_size(self.input_byte_count + 2 * bytes.len())?;
                self.storage = Storage::Utf16(widen_latin1(std::mem::take(bytes)));
                return self.append_chunk(chunk);
            }
            Storage::Utf16(code_units) => {
                let start = code_units.len();
                check_batch_size(self.input_byte_count + 2 * (start + chunk.len()))?;
                code_units.resize(start + chunk.len(), 0);
                let written_count = convert_str_to_utf16(chunk, &mut code_units[start..]);
                code_units.truncate(start + written_count);
            }
        }
        Ok(())
    }

    pub fn into_output(self, env: &Env) -> napi::Result<BatchOutput<'_>> {
        let string = match self.storage {
            Storage::Utf8(bytes) => return Ok(Either::B(bytes.into())),
            Storage::Latin1(bytes) if bytes.len() < EXTERNAL_STRING_MIN_LENGTH => env.create_string_latin1(&bytes)?,
            Storage::Utf16(units) if units.len() < EXTERNAL_STRING_MIN_LENGTH => env.create_string_utf16(&units)?,
            Storage::Latin1(bytes) => {
                report_external_memory(env, bytes.len())?;
                JsStringLatin1::from_data(env, bytes)?.into_value()
            }
            Storage::Utf16(code_units) => {
                report_external_memory(env, 2 * code_units.len())?;
                JsStringUtf16::from_data(env, code_units)?.into_value()
            }
        };
        Ok(Either::A(string))
    }
}

fn check_string_length(length: usize) -> Result<(), CommandError> {
    if length <= MAX_STRING_LENGTH {
        return Ok(());
    }
    let message = format!("the output exceeds Node's maximum string length {MAX_STRING_LENGTH}; pass fewer teams");
    Err(CommandError::InvalidArgument(message))
}

/// Converts from the end and shrinks `bytes`, so that both copies are never fully resident.
fn widen_latin1(mut bytes: Vec<u8>) -> Vec<u16> {
    let mut code_units = vec![0; bytes.len()];
    while !bytes.is_empty() {
        let start = bytes.len().saturating_sub(WIDENING_CHUNK_LENGTH);
        convert_latin1_to_utf16(&bytes[start..], &mut code_units[start..]);
        bytes.truncate(start);
        bytes.shrink_to_fit();
    }
    code_units
}

/// V8 does not count external strings, so a loop of calls would exhaust memory unless it is prompted to collect them.
fn report_external_memory(env: &Env, byte_count: usize) -> napi::Result<()> {
    thread_local!(static UNREPORTED_BYTES: Cell<i64> = const { Cell::new(0) });
    UNREPORTED_BYTES.set(UNREPORTED_BYTES.get() + byte_count as i64);
    if UNREPORTED_BYTES.get() > GC_THRESHOLD_BYTES {
        let unreported_bytes = UNREPORTED_BYTES.take();
        env.adjust_external_memory(unreported_bytes)?;
        env.adjust_external_memory(-unreported_bytes)?;
    }
    Ok(())
}
