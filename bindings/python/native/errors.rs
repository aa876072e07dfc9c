//! Converts errors to the package's exceptions, and responses to JSON.

use dexsmith::{Error, commands::ErrorKind};
use pyo3::{import_exception, prelude::*};
use serde::Serialize;

use crate::{arguments::UsageError, problem::convert_problems};

import_exception!(dexsmith._errors, DataError);
import_exception!(dexsmith._errors, FormatError);
import_exception!(dexsmith._errors, InputError);
import_exception!(dexsmith._errors, UnknownNameError);

/// Creates the subclass of `dexsmith.Error` for `error`, with `message` as its text.
pub fn create_exception(error: &Error, message: String) -> PyErr {
    let arguments = (message, convert_problems(error.list_problems()));
    match error.get_kind() {
        ErrorKind::Input => InputError::new_err(arguments),
        ErrorKind::Format => FormatError::new_err(arguments),
        ErrorKind::Name => UnknownNameError::new_err(arguments),
        ErrorKind::Data => DataError::new_err(arguments),
        ErrorKind::Usage => UsageError::new_err(arguments),
    }
}

pub trait IntoPyResult<T> {
    fn into_py_result(self) -> PyResult<T>;
}

impl<T, E: Into<Error>> IntoPyResult<T> for Result<T, E> {
    fn into_py_result(self) -> PyResult<T> {
        self.map_err(|error| {
            let error = error.into();
            create_exception(&error, error.to_string())
        })
    }
}

pub fn serialize_response(response: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(response).map_err(|error| DataError::new_err(error.to_string()))
}
