//! The page's face. Requests come in as JSON and messages go out as JSON; `web/src/protocol.ts` has
//! their shapes. A copy of this runs in each worker, and another answers the page's quick questions.

mod class;
mod desk;
mod duel;
mod face;
mod film;
mod host;
mod lab;
mod lists;
mod message;
mod notebook;
mod playground;
mod shown;

use std::cell::RefCell;

use rhai::packages::{BasicTimePackage, Package};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::host::{Care, Host, memory::Memory};
use crate::base::{files, syntax};
use crate::classroom::entry::Draft;
use crate::classroom::lesson::catalogue;
use crate::classroom::lesson::progress::Progress;
use crate::classroom::notebook::Cell;
use desk::Desk;
use message::Message;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

#[wasm_bindgen(start)]
pub fn start() {
    crate::base::host::install(&host::Browser);
    _ = Memory.make_folder(&host::Browser.home());
    // Rhai's clock keeps a JavaScript object from its first use. Taking it now puts it in the same
    // place in every worker, so that one can go on from another's memory.
    let mut engine = rhai::Engine::new_raw();
    BasicTimePackage::new().register_into_engine(&mut engine);
    _ = engine.run("timestamp()");
    std::panic::set_hook(Box::new(|panic| Message::Panic { cause: panic.to_string() }.send()));
}

/// `number` names what this request shows, for later questions about it. Gives the answer, if any.
#[wasm_bindgen]
pub fn handle(number: u32, request: &str) -> Result<String, String> {
    let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    Ok(DESK.with_borrow_mut(|desk| desk.handle(number, request)).to_string())
}

/// Puts a file that the page holds where scripts can read it.
#[wasm_bindgen]
pub fn put_file(path: &str, bytes: &[u8]) -> bool {
    files::make_folder(files::folder_of(path.as_ref())).is_ok()
        && Memory.write(path.as_ref(), bytes, Care::Usual).is_ok()
}

/// The addresses of the lessons in a teacher's copy of the page.
#[wasm_bindgen]
pub fn choose_course(addresses: Vec<String>) {
    catalogue::choose_course(addresses);
}

/// `stored` with the progress in `newer` added, which may be a report.
#[wasm_bindgen]
pub fn absorb_progress(stored: &str, newer: &str) -> Result<String, String> {
    let read = |text| Progress::read(text).map_err(|why| why.to_string());
    let mut progress = if stored.is_empty() { Progress::default() } else { read(stored)? };
    progress.absorb(read(newer)?);
    serde_json::to_string(&progress).map_err(|error| error.to_string())
}

/// Each token's kind, as `syntax::Kind` numbers them, and then its length in UTF-16 units.
#[wasm_bindgen]
pub fn tokens(code: &str) -> Vec<u32> {
    syntax::tokens(code)
        .flat_map(|token| [token.kind as u32, token.text.encode_utf16().count() as u32])
        .collect()
}

/// How many brackets are open at the end of `code`. There is no answer inside a text or a comment.
#[wasm_bindgen]
pub fn depth(code: &str) -> Option<usize> {
    let draft = Draft::of(code);
    (!draft.is_in_text()).then(|| draft.depth())
}

#[wasm_bindgen]
pub fn prose(markdown: &str) -> String {
    shown::prose(markdown)
}

/// A notebook's prose, in the page's own words where it has two.
#[wasm_bindgen]
pub fn cell_prose(text: &str) -> String {
    shown::prose(&Cell::of_prose(text).prose())
}
