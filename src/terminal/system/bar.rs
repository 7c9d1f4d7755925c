//! The progress bar on stderr.

use std::cell::RefCell;
use std::io::{IsTerminal, stdout};

use indicatif::{ProgressBar, ProgressStyle};

use super::keyboard::Quiet;
use crate::base::host::Gauge;

struct Bar {
    line: ProgressBar,
    _quiet: Option<Quiet>,
}

thread_local! {
    static BAR: RefCell<Option<Bar>> = const { RefCell::new(None) };
}

pub fn show(gauge: Gauge) {
    if shown().is_some_and(|line| line.message() != gauge.label) {
        hide();
    }
    BAR.with_borrow_mut(|bar| bar.get_or_insert_with(|| new_bar(gauge)).line.set_position(gauge.done));
}

/// Whatever changes the terminal's settings calls this first, since the bar has changed them too.
pub fn hide() {
    BAR.take().inspect(|bar| bar.line.finish_and_clear());
}

fn shown() -> Option<ProgressBar> {
    BAR.with_borrow(|bar| bar.as_ref().map(|bar| bar.line.clone()))
}

/// indicatif draws nothing unless stderr is a terminal.
fn new_bar(gauge: Gauge) -> Bar {
    let template = match gauge.total {
        Some(_) => "{msg} [{wide_bar}] {human_pos}/{human_len}  Ctrl-C stops",
        None => "{msg}: {human_pos}  Ctrl-C stops",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ");
    let line = gauge.total.map_or_else(ProgressBar::no_length, ProgressBar::new);
    // Further down a pipe, a program such as `less` may be using the keyboard.
    Bar {
        line: line.with_style(style).with_message(gauge.label),
        _quiet: stdout().is_terminal().then(Quiet::new),
    }
}

/// Takes the bar off the screen while `write` runs. One that only shows life is needless beside output.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match shown() {
        Some(line) if line.length().is_some() => return line.suspend(write),
        Some(_) => hide(),
        None => {}
    }
    write()
}
