//! Files in memory, of which the page is told, and the browser's clock.

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use super::message::Message;
use crate::base::host::memory::Memory;
use crate::base::host::{Care, FileKind, Gauge, Host, Medium, Refusal};

#[wasm_bindgen(js_namespace = lifeHost)]
extern "C" {
    fn milliseconds() -> f64;
    fn today() -> String;
    fn wrote(path: &str, bytes: &[u8]);
}

const TIME_PER_GAUGE: Duration = Duration::from_millis(100);

thread_local! {
    static LAST_GAUGE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub struct Browser;

impl Host for Browser {
    fn medium(&self) -> Medium {
        Medium::Page
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Memory.kind(path)
    }

    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Refusal> {
        Memory.read(path, most_bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], care: Care) -> Result<(), Refusal> {
        Memory.write(path, bytes, care)?;
        if !Memory::is_apart() {
            wrote(&Memory.true_name(path).unwrap_or_default().to_string_lossy(), bytes);
        }
        Ok(())
    }

    fn make_folder(&self, path: &Path) -> Result<(), Refusal> {
        Memory.make_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        Memory.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Memory.remove(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Memory.names_in(folder)
    }

    fn true_name(&self, path: &Path) -> Option<PathBuf> {
        Memory.true_name(path)
    }

    /// The page merges each save into what other tabs have stored.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        Memory.lock(path)
    }

    fn home(&self) -> PathBuf {
        "/.life".into()
    }

    fn user_name(&self) -> String {
        Memory.user_name()
    }

    fn today(&self) -> String {
        today()
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    /// A worker cannot block without shared memory, which a page opened from a file does not get.
    fn sleep(&self, time: Duration) {
        let end = self.now().saturating_add(time);
        while self.now() < end {}
    }

    /// The page stops a worker by ending it.
    fn is_interrupted(&self) -> bool {
        false
    }

    fn take_interrupt(&self) -> bool {
        false
    }

    fn show_progress(&self, gauge: Option<Gauge>) {
        if let Some(Gauge { done, total: Some(total), .. }) =
            gauge.filter(|_| self.now() > LAST_GAUGE.get() + TIME_PER_GAUGE)
        {
            LAST_GAUGE.set(self.now());
            Message::Gauge { share: done as f64 / total.max(1) as f64 }.send();
        }
    }

    fn threads(&self) -> usize {
        1
    }

    fn in_parallel(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}
