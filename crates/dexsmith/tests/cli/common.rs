//! Runs the `dexsmith` binary for the integration tests.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

pub const LEGAL_TEAM: &str = "Pikachu||LightBall|Static|Thunderbolt|Timid|,,,252,,|||||,,,,,Ice";
pub const ILLEGAL_TEAM: &str = "Eevee|||RunAway|Tackle||4,,,,,|||||]Pikachu|||Static|Earthquke||4,,,,,|||||";

#[derive(Debug, PartialEq, Eq)]
pub struct CommandOutput {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    /// Asserts that the command succeeded with no message, and returns its standard output.
    #[track_caller]
    pub fn into_stdout(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    /// Asserts the exit status, and that standard error contains `expected_message`.
    #[track_caller]
    pub fn assert_message(&self, expected_status: i32, expected_message: &str) {
        let is_expected = self.status == expected_status && self.stderr.contains(expected_message);
        assert!(is_expected, "expected status {expected_status} and {expected_message:?}, got {self:?}");
    }
}

pub fn get_project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn get_example_path(name: &str) -> String {
    get_project_root().join("examples").join(name).to_str().unwrap().into()
}

/// Creates a command with piped standard streams, which runs in the project root and ignores the user's settings.
pub fn create_command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dexsmith"));
    command.args(args).current_dir(get_project_root());
    command.env_remove("CLICOLOR_FORCE").env_remove("DEXSMITH_DATA").env_remove("SPECIES");
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> CommandOutput {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = thread::scope(|scope| {
        // The write result is ignored, because a command that rejects its input closes the pipe early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    CommandOutput {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run_dexsmith(args: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
    run_command(&mut create_command(args), input)
}

/// Runs a command whose standard output is a pipe with no reader.
pub fn run_with_closed_stdout(args: &[&str], input: &str) -> CommandOutput {
    let (_, writer) = io::pipe().unwrap();
    run_command(create_command(args).stdout(writer), input)
}

pub fn parse_json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns `text` as UTF-16 with a byte order mark.
pub fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// Returns the path of every file below `directory`.
pub fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { list_files(&path) } else { vec![path] }).collect()
}

/// A temporary working directory.
pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.get_path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn edit_file(&self, name: &str, old_text: &str, new_text: &str) {
        let text = self.read_file(name);
        assert!(text.contains(old_text), "{name} does not contain {old_text:?}");
        self.write_file(name, text.replace(old_text, new_text));
    }

    /// Copies the files below `source` into the subdirectory `name`.
    pub fn copy_directory(&self, source: impl AsRef<Path>, name: &str) {
        for path in list_files(source.as_ref()) {
            let relative_path = path.strip_prefix(&source).unwrap();
            self.write_file(&format!("{name}/{}", relative_path.display()), fs::read(&path).unwrap());
        }
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.get_path(name)).unwrap()
    }

    pub fn run_dexsmith(&self, args: &[&str]) -> CommandOutput {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: &str) -> CommandOutput {
        run_command(create_command(args).current_dir(&self.0), input)
    }
}
