//! Standard output and standard error: what they can show, and writing to them without panics.
//!
//! Everything is coloured as it is made, and `anstream` takes the colour out again for a stream
//! that should have none. That way each stream decides for itself.

use std::io::{self, ErrorKind, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use colored::Colorize;

use super::system::bar;
use crate::show::Screen;

pub fn set_color(choice: ColorChoice) {
    colored::control::set_override(true);
    // Where `CI` is set, anstream would colour even a terminal that says it shows none.
    let is_plain = choice == ColorChoice::Auto && is_dumb() && std::env::var_os("CLICOLOR_FORCE").is_none();
    if is_plain { ColorChoice::Never } else { choice }.write_global();
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub fn has_color() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

fn understands_movement() -> bool {
    // A Windows console must be asked to, and the oldest cannot.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    !is_dumb()
}

/// Whether stdout is a terminal that understands cursor movement.
pub fn is_capable() -> bool {
    io::stdout().is_terminal() && understands_movement()
}

/// Whether the prompt's editor has a terminal to draw on.
pub fn can_edit() -> bool {
    (io::stdout().is_terminal() || io::stderr().is_terminal()) && understands_movement()
}

pub fn is_typed_at() -> bool {
    io::stdin().is_terminal()
}

/// Coloured text as stdout should get it, for writing with `write_raw`.
pub fn as_shown(text: &str) -> String {
    if has_color() { text.to_owned() } else { crate::show::uncolored(text) }
}

/// Whether somebody is there to press keys and see the result.
pub fn is_interactive() -> bool {
    is_typed_at() && io::stdout().is_terminal()
}

/// Terminals take UTF-8, unless the locale says otherwise.
pub fn has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    locale.is_none_or(|locale| is_unicode_locale(&locale))
}

/// A name with no character set, such as `en_IN`, is UTF-8 wherever a terminal still uses it.
fn is_unicode_locale(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("utf") || !name.contains(['.', '@']) && !["c", "posix"].contains(&name.as_str())
}

/// The fonts of the older Windows console have none. Windows Terminal and VS Code mark themselves.
pub fn has_braille() -> bool {
    has_unicode()
        && (!cfg!(windows)
            || ["WT_SESSION", "TERM_PROGRAM"].iter().any(|name| std::env::var_os(name).is_some()))
}

/// The columns and rows of the terminal.
pub fn window() -> (usize, usize) {
    let size = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    size.map_or((80, 24), |(width, height)| (width.into(), height.into()))
}

pub fn screen() -> Screen {
    if !io::stdout().is_terminal() {
        return Screen { color: has_color(), ..Screen::PIPE };
    }
    let ((width, height), is_capable) = (window(), is_capable());
    Screen {
        width,
        height,
        is_terminal: true,
        color: has_color(),
        unicode: is_capable && has_unicode(),
        braille: is_capable && has_braille(),
    }
}

/// Writes a result, and a line end, to stdout.
pub fn say(text: &str) {
    finish(bar::suspend(|| anstream::stdout().write_all(format!("{text}\n").as_bytes())));
}

/// Writes to stdout untouched: for cursor movement, which must survive when colour is off.
pub fn write_raw(text: &str) {
    let mut stdout = io::stdout().lock();
    finish(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()));
}

/// Writes an error or a warning to stderr. If that fails there is nowhere left to say so.
pub fn complain(text: &str) {
    _ = bar::suspend(|| anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}

/// Writes something that is no result, and no fault either, to stderr.
pub fn remark(text: &str) {
    complain(&text.dimmed().to_string());
}

/// When the reader has gone, as `head` does, there is no point in going on, and nothing is wrong.
fn finish(written: io::Result<()>) {
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            complain(&format!("error: cannot write the output: {}", error.kind()));
            std::process::exit(1);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_locale_that_says_so_has_no_unicode() {
        let names = ["en_IN", "de_DE.utf8", "C.UTF-8", "C", "POSIX", "en_US.ISO-8859-1", "de_DE@euro"];
        assert_eq!(names.map(super::is_unicode_locale), [true, true, true, false, false, false, false]);
    }
}
