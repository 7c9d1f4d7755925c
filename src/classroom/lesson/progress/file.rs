//! Keeps the progress in `progress.json`.
//!
//! Every change locks the file, reads it afresh, and replaces it whole. So two terminals add to each
//! other's work, and a kill leaves either the old file or the new one.

use std::any::Any;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::{LessonRecord, Progress, VERSION};
use crate::base::files::{self, FileError, shown};
use crate::base::host::{self, Care};
use crate::base::limits;

/// Holds the progress in memory too, so that a lesson runs even where nothing can be saved.
pub struct ProgressFile {
    path: PathBuf,
    pub progress: Progress,
    is_saving: bool,
    warnings: Vec<String>,
}

impl ProgressFile {
    /// Starts from nothing, and writes nothing.
    pub fn unsaved() -> Self {
        Self { path: PathBuf::new(), progress: Progress::default(), is_saving: false, warnings: Vec::new() }
    }

    pub fn open() -> Self {
        let mut store =
            Self { path: host::get().home().join("progress.json"), is_saving: true, ..Self::unsaved() };
        if files::exists(&store.path) {
            // Reading needs the lock only in case the file has to be set aside.
            let _lock = store.lock();
            if let Err(cause) = store.reload() {
                store.stop_saving(&cause);
            }
        }
        store
    }

    /// Each is given out once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn record(&self, key: &str) -> LessonRecord {
        self.progress.lessons.get(key).cloned().unwrap_or_default()
    }

    pub fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        let lock = self.is_saving.then(|| self.lock().and_then(|lock| self.reload().map(|()| lock)));
        change(&mut self.progress);
        if let Some(Err(cause)) = lock.map(|lock| lock.and_then(|_held| self.write())) {
            self.stop_saving(&cause);
        }
    }

    fn stop_saving(&mut self, cause: &str) {
        self.is_saving = false;
        let cause = crate::base::text::cause(cause);
        self.warnings.push(format!(
            "your progress will not be saved: {cause}\n\
             The lessons still work. To save, set LIFE_HOME to a folder of your own."
        ));
    }

    /// The lock is a file of its own, because the other is replaced on every save.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        let path = self.path.with_extension("lock");
        files::make_folder(files::folder_of(&path)).map_err(|error| error.to_string())?;
        host::get().lock(&path).map_err(|error| FileError::Write(path, error).to_string())
    }

    fn reload(&mut self) -> Result<(), String> {
        let bytes = match files::read(&self.path, limits::FILE_BYTES) {
            Err(FileError::Read(_, error)) if error.kind() == ErrorKind::NotFound => return Ok(()),
            result => result.map_err(|error| error.to_string())?,
        };
        let text = crate::base::text::decode(bytes, 0).unwrap_or_default();
        let version =
            serde_json::from_str::<serde_json::Value>(&text).ok().and_then(|value| value["version"].as_u64());
        if version > Some(VERSION) {
            return Err(format!("{} was written by a newer version of life", shown(&self.path)));
        }
        match serde_json::from_str(&text) {
            Ok(progress) => self.progress = progress,
            Err(_) => self.set_aside()?,
        }
        Ok(())
    }

    fn set_aside(&mut self) -> Result<(), String> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.json")));
        let kept = names.find(|path| !files::exists(path)).unwrap_or_default();
        host::get()
            .rename(&self.path, &kept)
            .map_err(|_| format!("{} is damaged, and cannot be moved aside", shown(&self.path)))?;
        self.warnings.push(format!(
            "your progress file was damaged, so a new one is being started\nThe old one is kept as {}",
            shown(&kept)
        ));
        Ok(())
    }

    fn write(&self) -> Result<(), String> {
        let text = serde_json::to_string_pretty(&self.progress).map_err(|error| error.to_string())?;
        files::write_with(&self.path, (text + "\n").as_bytes(), Care::Durable)
            .map_err(|error| error.to_string())
    }
}
