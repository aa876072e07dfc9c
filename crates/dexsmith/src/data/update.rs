//! Downloads and builds the current Showdown, and imports it as the user's data.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use dexsmith_core::ImportDataResponse;

use super::{
    directory::DataDirectory,
    import::{ImportRequest, ImportStep, find_names_directory, import_with_progress},
    user_directory::{DATA_PREFIX, UserDirectory, is_older_than_builtin},
};
use crate::error::{Error, IoResultExt};

const SHOWDOWN_URL: &str = "https://github.com/smogon/pokemon-showdown.git";
const NAMES_URL: &str = "https://github.com/PokeAPI/pokeapi.git";
/// The start of the name of each directory of downloads.
const DOWNLOAD_PREFIX: &str = "download-";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// The number of lines of a failed program's output that an error shows.
const MAX_ERROR_LINE_COUNT: usize = 15;

/// Where [`update_data`] gets its input. The default is the repositories of Showdown and PokeAPI on GitHub.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UpdateSources {
    /// Pokémon Showdown, as anything that `git clone` accepts.
    pub showdown: Option<OsString>,
    /// PokeAPI, as anything that `git clone` accepts, or a directory of its CSV files.
    pub names: Option<OsString>,
}

/// The result of [`update_data`].
#[derive(Clone, Debug)]
pub struct UpdateOutcome {
    /// The new data directory.
    pub directory: PathBuf,
    /// `false` if the built-in data is newer, and so stays in use.
    pub is_in_use: bool,
    /// What was imported.
    pub summary: ImportDataResponse,
}

/// Makes the current Showdown and PokeAPI names the default data of every later call by this user. This runs `git`,
/// `npm`, `node` and that Showdown's code, and calls `on_step` before each step.
///
/// # Errors
/// Returns an error if a program is missing or fails, or if another update is running. The previous data stays in use.
pub fn update_data(sources: &UpdateSources, on_step: &dyn Fn(ImportStep)) -> Result<UpdateOutcome, Error> {
    for (program, requirement) in [("git", "git"), ("node", "Node 26 or later"), (NPM, "npm, which comes with Node,")] {
        run_program(Command::new(program).arg("--version"))
            .map_err(|cause| Error::Update(format!("this needs {requirement} as `{program}` on PATH: {cause}")))?;
    }
    let user_directory =
        UserDirectory::find_directory().ok_or_else(|| Error::Update("there is no home directory".into()))?;
    let root = &user_directory.path;
    let _lock = lock_directory(root)?;
    // An unreadable pointer to the previous data must not prevent the update that replaces it.
    let previous_data = user_directory.find_current_data().unwrap_or_default();
    remove_unused_directories(root, previous_data.as_deref());

    let create_directory = |prefix| tempfile::Builder::new().prefix(prefix).tempdir_in(root).with_write_path(root);
    let downloads = create_directory(DOWNLOAD_PREFIX)?;
    on_step(ImportStep::DownloadNames);
    let names = download_names(sources.names.as_deref().unwrap_or(NAMES_URL.as_ref()), downloads.path())?;
    on_step(ImportStep::DownloadShowdown);
    let showdown = downloads.path().join("pokemon-showdown");
    clone_repository(sources.showdown.as_deref().unwrap_or(SHOWDOWN_URL.as_ref()), &[], &showdown)?;
    on_step(ImportStep::BuildShowdown);
    build_showdown(&showdown)?;

    let output = create_directory(DATA_PREFIX)?;
    let request = ImportRequest {
        showdown_directory: &showdown,
        names_directory: Some(&names),
        output_directory: output.path(),
        previous_directory: previous_data.as_deref(),
    };
    let summary = import_with_progress(&request, on_step)?;
    let is_in_use = !is_older_than_builtin(&DataDirectory::open_directory(output.path())?.read_origin()?);
    user_directory.set_current_data(output.path())?;
    Ok(UpdateOutcome { directory: output.keep(), is_in_use, summary })
}

/// The system releases the lock when this process ends, however it ends.
fn lock_directory(directory: &Path) -> Result<File, Error> {
    fs::create_dir_all(directory).with_write_path(directory)?;
    let path = directory.join("lock");
    let file = File::create(&path).with_write_path(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::Update("another `dexsmith update-data` is running".into())),
        Err(TryLockError::Error(source)) => Err(source).with_write_path(&path),
    }
}

/// Removes what interrupted and earlier updates have left. The data that an update replaces stays until the next one,
/// because a call that has just started may still open it.
fn remove_unused_directories(root: &Path, current_data: Option<&Path>) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_own = [DATA_PREFIX, DOWNLOAD_PREFIX].iter().any(|prefix| name.to_string_lossy().starts_with(prefix));
        if is_own && Some(entry.path().as_path()) != current_data {
            // The next update tries again.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Returns the directory of the CSV files.
fn download_names(source: &OsStr, download_directory: &Path) -> Result<PathBuf, Error> {
    if let Some(directory) = find_names_directory(source.as_ref()) {
        return Ok(directory);
    }
    // The repository is far larger than its CSV files.
    let checkout = download_directory.join("pokeapi");
    clone_repository(source, &["--filter=blob:none", "--sparse"], &checkout)?;
    run_program(create_git_command().current_dir(&checkout).args(["sparse-checkout", "set", "data/v2/csv"]))
        .map_err(|cause| create_download_error(source, &cause))?;
    find_names_directory(&checkout)
        .ok_or_else(|| Error::Update(format!("{} does not contain PokeAPI's CSV files", source.display())))
}

fn create_git_command() -> Command {
    let mut command = Command::new("git");
    // A git hook that runs dexsmith passes on the variables of its own repository.
    command
        .env("GIT_TERMINAL_PROMPT", "0")
        .env_remove("GIT_DIR")
        .env_remove("GIT_WORK_TREE")
        .env_remove("GIT_INDEX_FILE");
    command
}

fn clone_repository(source: &OsStr, options: &[&str], checkout: &Path) -> Result<(), Error> {
    let mut command = create_git_command();
    command.args(["clone", "--quiet", "--depth=1"]).args(options).arg("--").arg(source).arg(checkout);
    run_program(&mut command).map_err(|cause| create_download_error(source, &cause))
}

fn create_download_error(source: &OsStr, cause: &str) -> Error {
    Error::Update(format!("git cannot download {} (check the address and the network): {cause}", source.display()))
}

fn build_showdown(directory: &Path) -> Result<(), Error> {
    // Without this file, npm would install into the nearest ancestor directory that has one.
    if !directory.join("package.json").is_file() {
        return Err(Error::Update("that repository is not Pokémon Showdown: it has no package.json".into()));
    }
    // The build needs esbuild's optional binary package, but none of the server's native modules, which scripts compile.
    let install_arguments =
        ["install", "--omit=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"];
    run_program(Command::new(NPM).current_dir(directory).args(install_arguments)).map_err(|cause| {
        Error::Update(format!("npm cannot install Showdown's dependencies (check the network): {cause}"))
    })?;
    // A copy of the npm package is already built, and has no build script.
    if directory.join("build").is_file() {
        run_program(Command::new("node").current_dir(directory).arg("build"))
            .map_err(|cause| Error::Update(format!("Showdown's build failed: {cause}")))?;
    }
    Ok(())
}

/// Runs `command` to its end. The error is the reason that it did not start, or the end of its error output.
fn run_program(command: &mut Command) -> Result<(), String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = stderr.trim().lines().collect();
    Err(format!("{}: {}", output.status, lines[lines.len().saturating_sub(MAX_ERROR_LINE_COUNT)..].join("; ")))
}
