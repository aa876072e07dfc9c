//! Converts each input file into one output.

use std::{
    collections::HashSet,
    ffi::OsString,
    fs,
    io::Read,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use dexsmith_core::{CommandError, Executor, InputFile, MAX_REPLAY_BYTES, ReplayFormat, ReplayResponse};
use dexsmith_diagnostic::decode_text;
use dexsmith_replay::codes::UNREADABLE_BATTLE;

use super::{
    common_args::FileConversionArgs,
    context::CommandContext,
    destination::Destination,
    error::{CliError, ExitStatus},
    stdio::{get_input_name, is_stdio_path, open_input, write_stderr},
};
use crate::{
    error::{Error, IoResultExt},
    output::{GeneratedFiles, StagedFile, has_file_contents},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputKind {
    /// A battle script. People edit these, so a file is replaced only if its checksum is recorded.
    Script,
    /// A build artifact, which replaces any file except a battle script.
    Replay(ReplayFormat),
}

/// One input.
#[derive(Default)]
struct Task {
    input_path: PathBuf,
    /// The file name in the output directory.
    output_name: OsString,
    /// Whether an earlier input has the same `output_name`.
    is_duplicate: bool,
    buffer: Vec<u8>,
}

#[derive(Default)]
struct TaskOutput {
    /// The result, unless it was written to the output directory.
    text: String,
    messages: String,
    status: ExitStatus,
}

/// Converts each input. An invalid input does not stop the other inputs.
pub fn convert_files(
    args: &FileConversionArgs,
    output_kind: OutputKind,
    context: &CommandContext,
    convert_file: impl Fn(InputFile<'_>) -> Result<ReplayResponse, CommandError> + Sync,
) -> Result<ExitStatus, CliError> {
    let directory =
        args.out_dir.as_deref().map(|path| OutputDirectory::new(path, output_kind, &args.files)).transpose()?;
    if directory.is_none() && args.files.len() > 1 {
        return Err(CliError::OutputDirectoryRequired);
    }
    let mut destination = Destination::new(args.destination.get_path(), &args.files)?;
    let mut remaining_inputs = args.files.iter();
    let mut output_names = HashSet::new();
    let mut status = ExitStatus::Success;

    let run_task = |task: &mut Task, output: &mut TaskOutput| -> Result<(), CliError> {
        let path = get_input_name(&task.input_path);
        read_input(&task.input_path, &mut task.buffer).with_read_path(Path::new(&*path))?;
        let response = convert_file(InputFile { path: &path, bytes: &task.buffer })?;
        output.messages = response.warnings.render_messages(context.message_style);
        match &directory {
            Some(directory) => directory.write_result(task, response.text.as_bytes())?,
            None => output.text = response.text,
        }
        Ok(())
    };
    context.threads.run_ordered_pipeline(
        Task::default,
        |task| {
            let Some(input_path) = remaining_inputs.next() else { return Ok(false) };
            task.input_path.clone_from(input_path);
            task.output_name = derive_output_name(input_path, output_kind);
            task.is_duplicate = !output_names.insert(task.output_name.clone());
            Ok(true)
        },
        |task, output: &mut TaskOutput, _| {
            if let Err(error) = run_task(task, output) {
                output.messages.push_str(&error.render_message(context.message_style));
                output.status = error.get_exit_status();
            }
        },
        |output| {
            let output = std::mem::take(output);
            write_stderr(&output.messages);
            status = status.max(output.status);
            destination.write_text(&output.text)
        },
    )?;
    if let Some(directory) = directory {
        directory.generated_files.save_checksums()?;
    }
    if status == ExitStatus::Success {
        destination.commit_output()?;
    }
    Ok(status)
}

/// Reads at most one byte more than the size limit, which is enough for the command to reject the input.
fn read_input(path: &Path, buffer: &mut Vec<u8>) -> std::io::Result<usize> {
    buffer.clear();
    open_input(path)?.take(MAX_REPLAY_BYTES as u64 + 1).read_to_end(buffer)
}

fn derive_output_name(input_path: &Path, output_kind: OutputKind) -> OsString {
    let mut name = match input_path.file_stem() {
        Some(stem) if !is_stdio_path(input_path) => stem.to_owned(),
        _ => "stdin".into(),
    };
    name.push(".");
    name.push(match output_kind {
        OutputKind::Script => "json",
        OutputKind::Replay(format) => format.get_extension(),
    });
    name
}

struct OutputDirectory<'a> {
    path: &'a Path,
    output_kind: OutputKind,
    generated_files: GeneratedFiles,
    inputs: &'a [PathBuf],
    canonical_inputs: OnceLock<HashSet<PathBuf>>,
}

impl<'a> OutputDirectory<'a> {
    fn new(path: &'a Path, output_kind: OutputKind, inputs: &'a [PathBuf]) -> Result<Self, Error> {
        fs::create_dir_all(path).with_write_path(path)?;
        Ok(Self {
            path,
            output_kind,
            generated_files: GeneratedFiles::new(path),
            inputs,
            canonical_inputs: OnceLock::new(),
        })
    }

    /// Writes the result of `task`, unless an identical file exists.
    fn write_result(&self, task: &Task, contents: &[u8]) -> Result<(), CliError> {
        let path = self.path.join(&task.output_name);
        if task.is_duplicate {
            return Err(CliError::DuplicateOutput(path));
        }
        if !has_file_contents(&path, contents) {
            if self.is_input(&path) {
                return Err(Error::OutputIsInput(path).into());
            }
            let is_protected = match self.output_kind {
                OutputKind::Script => self.generated_files.has_edits(&task.output_name, contents),
                OutputKind::Replay(format) => format == ReplayFormat::Json && is_battle_script(&path),
            };
            if is_protected {
                return Err(Error::EditedFiles(vec![path]).into());
            }
            StagedFile::new(&path, contents)?.commit_file()?;
        }
        if self.output_kind == OutputKind::Script {
            self.generated_files.record_file(&task.output_name, contents);
        }
        Ok(())
    }

    fn is_input(&self, path: &Path) -> bool {
        let canonicalize_inputs = || self.inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        path.exists()
            && path
                .canonicalize()
                .is_ok_and(|path| self.canonical_inputs.get_or_init(canonicalize_inputs).contains(&path))
    }
}

fn is_battle_script(path: &Path) -> bool {
    path.is_file()
        && fs::read(path).is_ok_and(|bytes| decode_text(&bytes, UNREADABLE_BATTLE).0.contains(r#""battler1""#))
}
