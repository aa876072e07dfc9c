//! Loads a workspace from a data directory, a hack and a formats file.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
    sync::{Arc, LazyLock, Mutex},
    time::{Duration, Instant},
};

use dexsmith_core::{DataInputs, FileSource, InputFile, MAX_FORMATS_FILE_BYTES, SharedCache, Workspace};
use dexsmith_dex::DataVersion;
use dexsmith_species::Files;

use super::{
    directory::DataDirectory,
    fingerprint::FileFingerprint,
    pack_cache::{PACK_FILE_NAME, PackAccess},
    user_directory::find_updated_data,
};
use crate::{
    checkout::{CheckoutFolder, open_checkout},
    error::{Error, IoResultExt},
    parallel::{Threads, lock_mutex},
};

const DATA_DIRECTORY_ENV_VAR: &str = "DEXSMITH_DATA";

/// The value of `data` that selects the built-in data.
const BUILTIN_DATA: &str = "builtin";

/// How long the default workspace is reused without looking for an update, which takes longer than a small call.
const UPDATE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Each workspace takes about 10 MB.
const MAX_CACHED_WORKSPACES: u64 = 8;

/// The files from which a [`Workspace`] is loaded.
///
/// ```
/// use dexsmith::data::DataPaths;
///
/// let paths = DataPaths { hack: Some("../../examples/platinum".into()), ..DataPaths::default() };
/// let species = paths.get_cached_workspace()?.create_dex_view(None)?.get_species("Oakhorn")?;
/// assert_eq!(species.prevo.as_deref(), Some("Mossling"));
/// # Ok::<(), dexsmith::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct DataPaths {
    /// A directory created by [`import_data`](super::import_data), or `builtin` for the built-in data. The default is
    /// the data of the last [`update_data`](super::update_data), unless there is none or the built-in data is newer.
    pub data: Option<PathBuf>,
    /// A TOML file of custom formats.
    pub formats: Option<PathBuf>,
    /// A pokeplatinum checkout, which replaces generation 4.
    pub hack: Option<PathBuf>,
}

struct CachedWorkspace {
    workspace: Arc<Workspace>,
    fingerprints: Vec<FileFingerprint>,
}

/// Is called with the path of each hack or formats file just before that file is read.
type ReadObserver<'a> = &'a (dyn Fn(PathBuf) + Sync);

impl DataPaths {
    /// Sets `data` from the variable `DEXSMITH_DATA`, if it is `None`.
    #[must_use]
    pub fn with_environment_default(mut self) -> Self {
        if self.data.is_none() {
            self.data = env::var_os(DATA_DIRECTORY_ENV_VAR).filter(|path| !path.is_empty()).map(PathBuf::from);
        }
        self
    }

    /// Returns the data directory that `data` selects, or `None` for the built-in data.
    ///
    /// # Errors
    /// Returns an error if the data of the last update cannot be read.
    pub fn find_data_directory(&self) -> Result<Option<PathBuf>, Error> {
        match &self.data {
            Some(path) if path.as_os_str() == BUILTIN_DATA => Ok(None),
            Some(path) => Ok(Some(path.clone())),
            None => find_updated_data(),
        }
    }

    /// Returns the Showdown version that the data comes from, without loading the data.
    ///
    /// # Errors
    /// Returns an error if the data directory cannot be read.
    pub fn read_origin(&self) -> Result<DataVersion, Error> {
        match self.find_data_directory()? {
            Some(path) => DataDirectory::open_directory(&path)?.read_origin(),
            None => Ok(DataVersion::BUILTIN),
        }
    }

    /// Loads a new workspace.
    ///
    /// # Errors
    /// Returns an error if a file cannot be read or has errors.
    pub fn load_workspace(&self, threads: Threads) -> Result<Workspace, Error> {
        self.load_with_observer(self.find_data_directory()?.as_deref(), PackAccess::Read, threads, None)
    }

    /// Loads the one workspace of a command. Its data stays mapped until the process ends.
    #[cfg(feature = "cli")]
    pub(crate) fn map_workspace(&self, threads: Threads) -> Result<Workspace, Error> {
        self.load_with_observer(self.find_data_directory()?.as_deref(), PackAccess::Map, threads, None)
    }

    /// Returns this process's workspace for these paths. It is loaded again if data has been imported into the data
    /// directory, or if the formats file or a file of the hack has changed.
    ///
    /// # Errors
    /// Returns an error if a file cannot be read or has errors.
    pub fn get_cached_workspace(&self) -> Result<Arc<Workspace>, Error> {
        static DEFAULT_WORKSPACE: Mutex<Option<(Instant, Arc<Workspace>)>> = Mutex::new(None);

        if *self != Self::default() {
            return self.get_current_workspace();
        }
        if let Some((check_time, workspace)) = &*lock_mutex(&DEFAULT_WORKSPACE)
            && check_time.elapsed() < UPDATE_CHECK_INTERVAL
        {
            return Ok(Arc::clone(workspace));
        }
        let workspace = self.get_current_workspace()?;
        *lock_mutex(&DEFAULT_WORKSPACE) = Some((Instant::now(), Arc::clone(&workspace)));
        Ok(workspace)
    }

    fn get_current_workspace(&self) -> Result<Arc<Workspace>, Error> {
        static BUILTIN_WORKSPACE: LazyLock<Arc<Workspace>> = LazyLock::new(Arc::default);
        static WORKSPACES: LazyLock<SharedCache<DataPaths, CachedWorkspace>> =
            LazyLock::new(|| SharedCache::new(MAX_CACHED_WORKSPACES));

        // In `paths`, no data directory means the built-in data.
        let paths = Self { data: self.find_data_directory()?, ..self.clone() };
        if paths == Self::default() {
            return Ok(Arc::clone(&BUILTIN_WORKSPACE));
        }
        let is_current = |cached: &CachedWorkspace| cached.fingerprints.iter().all(FileFingerprint::is_current);
        let cached = WORKSPACES.get_or_create(paths.to_absolute_paths()?, is_current, Self::load_with_fingerprints)?;
        Ok(Arc::clone(&cached.workspace))
    }

    fn to_absolute_paths(&self) -> Result<Self, Error> {
        let resolve_path =
            |path: &Option<PathBuf>| path.as_deref().map(|path| path::absolute(path).with_read_path(path)).transpose();
        Ok(Self {
            data: resolve_path(&self.data)?,
            formats: resolve_path(&self.formats)?,
            hack: resolve_path(&self.hack)?,
        })
    }

    fn load_with_fingerprints(&self) -> Result<CachedWorkspace, Error> {
        let fingerprints = Mutex::new(Vec::new());
        let record_fingerprint = |path: PathBuf| {
            let fingerprint = FileFingerprint::new(path);
            lock_mutex(&fingerprints).push(fingerprint);
        };
        let workspace = self
            .load_with_observer(self.data.as_deref(), PackAccess::Read, Threads::default(), Some(&record_fingerprint))?
            .into();
        let mut fingerprints = std::mem::take(&mut *lock_mutex(&fingerprints));
        // Every import rewrites the pack. Loading can rewrite it too, so its fingerprint is taken afterwards.
        fingerprints.extend(self.data.as_ref().map(|path| FileFingerprint::from_metadata(path.join(PACK_FILE_NAME))));
        Ok(CachedWorkspace { workspace, fingerprints })
    }

    fn load_with_observer(
        &self,
        data_directory: Option<&Path>,
        access: PackAccess,
        threads: Threads,
        observer: Option<ReadObserver<'_>>,
    ) -> Result<Workspace, Error> {
        let mut inputs = DataInputs::default();
        if let Some(path) = data_directory {
            let (dex, warning) = DataDirectory::open_directory(path)?.load_dex(access)?;
            inputs.dex = dex;
            inputs.warnings.extend(warning);
        }
        let checkout = self.hack.as_deref().map(open_checkout).transpose()?;
        let checkout = checkout.map(|checkout| ObservedCheckout { checkout, observer });
        inputs.hack = checkout.as_ref().map(|checkout| checkout as &dyn FileSource);

        let formats_file = self.formats.as_deref().map(|path| read_formats_file(path, observer)).transpose()?;
        inputs.formats_file = formats_file.as_ref().map(|(path, bytes)| InputFile { path, bytes });
        Ok(Workspace::from_inputs(inputs, &threads)?)
    }
}

/// Returns the display path and the contents.
fn read_formats_file(path: &Path, observer: Option<ReadObserver<'_>>) -> Result<(String, Vec<u8>), Error> {
    if let Some(observe_read) = observer {
        observe_read(path.into());
    }
    let mut bytes = Vec::new();
    let file = File::open(path).with_read_path(path)?;
    file.take(MAX_FORMATS_FILE_BYTES as u64).read_to_end(&mut bytes).with_read_path(path)?;
    Ok((path.display().to_string(), bytes))
}

struct ObservedCheckout<'a> {
    checkout: CheckoutFolder,
    observer: Option<ReadObserver<'a>>,
}

impl Files for ObservedCheckout<'_> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if let Some(observe_read) = self.observer {
            observe_read(self.checkout.resolve_path(path));
        }
        self.checkout.read(path)
    }
}

impl FileSource for ObservedCheckout<'_> {
    fn get_display_path(&self, path: &str) -> String {
        self.checkout.get_display_path(path)
    }
}
