//! The destination of a command's output: standard output or a file.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::{error::CliError, stdio::is_stdio_path};
use crate::{error::Error, output::OutputFile};

pub struct Destination {
    /// `None` for standard output.
    file: Option<OutputFile>,
    is_pipe_closed: bool,
}

impl Destination {
    /// Opens the file at `path`, or standard output if it is `None`. It must not be one of `inputs`.
    pub fn new(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self, CliError> {
        if let Some(input) = find_overwritten_input(path, inputs) {
            return Err(Error::OutputIsInput(path.unwrap_or(input).into()).into());
        }
        Ok(Self { file: path.map(OutputFile::new).transpose()?, is_pipe_closed: false })
    }

    /// Writes and flushes `text`, so that a program on a pipe receives it at once.
    ///
    /// A closed pipe is not an error. The text is discarded, and the command continues so that its status is correct.
    pub fn write_text(&mut self, text: &str) -> Result<(), CliError> {
        if self.is_pipe_closed {
            return Ok(());
        }
        let result = match &mut self.file {
            Some(file) => file.write_bytes(text.as_bytes()).map_err(CliError::Library),
            None => write_stdout(text).map_err(CliError::Stdout),
        };
        if let Err(CliError::Stdout(source) | CliError::Library(Error::Write { source, .. })) = &result
            && source.kind() == io::ErrorKind::BrokenPipe
        {
            self.is_pipe_closed = true;
            return Ok(());
        }
        result
    }

    pub fn is_pipe_closed(&self) -> bool {
        self.is_pipe_closed
    }

    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    /// Replaces the output file. Dropping the destination instead leaves the old file unchanged.
    pub fn commit_output(self) -> Result<(), CliError> {
        if let Some(file) = self.file {
            file.close_file().commit_file()?;
        }
        Ok(())
    }
}

/// Writes the complete output of a command that has no input file.
pub fn write_output(path: Option<&Path>, text: &str) -> Result<(), CliError> {
    let mut destination = Destination::new(path, &[])?;
    destination.write_text(text)?;
    destination.commit_output()
}

fn write_stdout(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Also detects a redirection of standard output that appends to an input, which would be read again without end.
fn find_overwritten_input<'a>(output: Option<&Path>, inputs: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let output_handle = output.map_or_else(|| Handle::stdout().ok(), open_file_handle)?;
    if !output_handle.as_file().metadata().ok()?.is_file() {
        return None;
    }
    inputs.iter().find(|input| {
        let input_handle = if is_stdio_path(input) { Handle::stdin().ok() } else { open_file_handle(input) };
        input_handle.as_ref() == Some(&output_handle)
    })
}

/// Returns the identity of a regular file. A named pipe is not opened, because that would affect its writer.
fn open_file_handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
