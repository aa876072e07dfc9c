//! A built copy of Pokémon Showdown, and the Node scripts that read it.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
};

use dexsmith_dex::{EXTRACTION_SCRIPTS, SHOWDOWN_VERSION};
use semver::Version;
use serde::Deserialize;
use tempfile::TempDir;

use crate::{
    error::{Error, IoResultExt},
    output,
};

#[derive(Deserialize)]
struct PackageManifest {
    #[serde(default)]
    name: String,
    version: Version,
}

pub(super) struct Showdown {
    directory: PathBuf,
    /// Contains the scripts and their output.
    temporary_directory: TempDir,
}

impl Showdown {
    /// Checks that `directory` is a built Showdown of a supported version. None of its code runs.
    pub fn open_directory(directory: &Path) -> Result<Self, Error> {
        fs::metadata(directory).with_read_path(directory)?;
        check_installation(directory).map_err(|reason| Error::Import(format!("{} {reason}", directory.display())))?;
        let temporary_directory = tempfile::tempdir().with_write_path(&env::temp_dir())?;
        let scripts = EXTRACTION_SCRIPTS.iter().map(|(name, source)| (*name, source.as_bytes()));
        output::write_files(temporary_directory.path(), scripts)?;
        let directory = path::absolute(directory).with_read_path(directory)?;
        Ok(Self { directory, temporary_directory })
    }

    pub fn get_temporary_path(&self, name: &str) -> PathBuf {
        self.temporary_directory.path().join(name)
    }

    /// Returns the path of the formats that the scripts keep if this Showdown has removed them.
    pub fn get_previous_rules_path(&self) -> PathBuf {
        self.get_temporary_path("previous-rules.json")
    }

    /// Runs the script `script_name` with Showdown's directory and `paths` as its arguments.
    pub fn run_script(&self, script_name: &str, paths: &[&Path]) -> Result<(), Error> {
        let output = Command::new("node")
            .arg(self.get_temporary_path(script_name))
            .arg(&self.directory)
            .args(paths)
            .stdin(Stdio::null())
            .output()
            .map_err(|error| Error::Import(format!("this needs Node 26 or later as `node` on PATH: {error}")))?;
        if output.status.success() {
            return Ok(());
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        Err(Error::Import(format!("{script_name} failed ({}):\n{}", output.status, stderr.trim())))
    }
}

/// Returns the reason why `directory` cannot be imported, as the predicate of a sentence.
fn check_installation(directory: &Path) -> Result<(), String> {
    let manifest = read_manifest(directory);
    // An old release has another layout, and a fork may have another name.
    let has_name = manifest.as_ref().is_ok_and(|manifest| manifest.name == "pokemon-showdown");
    let has_source = directory.join("sim/team-validator.ts").is_file();
    let is_built = directory.join("dist/sim/team-validator.js").is_file();
    if !has_name && !has_source && !is_built {
        return Err("is not a copy of Pokémon Showdown".into());
    }
    let version = manifest.map_err(|error| format!("has no readable package.json: {error}"))?.version;
    if Version::parse(SHOWDOWN_VERSION).is_ok_and(|minimum_version| version < minimum_version) {
        return Err(format!("is Pokémon Showdown {version}, but dexsmith needs {SHOWDOWN_VERSION} or later"));
    }
    if !is_built {
        return Err("has not been built (run `node build` there)".into());
    }
    Ok(())
}

fn read_manifest(directory: &Path) -> io::Result<PackageManifest> {
    let text = fs::read_to_string(directory.join("package.json"))?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}
