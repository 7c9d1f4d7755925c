//! The progress bar on stderr.

use std::cell::RefCell;

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::host::Gauge;

thread_local! {
    static BAR: RefCell<Option<ProgressBar>> = const { RefCell::new(None) };
}

pub fn show(gauge: Option<Gauge>) {
    match gauge {
        Some(gauge) => {
            BAR.with_borrow_mut(|bar| bar.get_or_insert_with(|| new_bar(gauge)).set_position(gauge.done))
        }
        None => BAR.take().iter().for_each(ProgressBar::finish_and_clear),
    }
}

/// indicatif draws nothing unless stderr is a terminal.
fn new_bar(gauge: Gauge) -> ProgressBar {
    let template = "{msg} [{wide_bar}] {human_pos}/{human_len}  Ctrl-C stops";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(gauge.total).with_style(style.progress_chars("=> ")).with_message(gauge.label)
}

/// Takes the bar off the screen while `write` runs.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match BAR.with_borrow(Clone::clone) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
