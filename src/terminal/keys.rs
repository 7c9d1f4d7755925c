//! Keys and pastes, for the prompt and the full-screen programs.
//!
//! Some terminals, as on Windows, do not mark a paste, and send it as keys. It shows only in that
//! the next key is there already, so one event can be looked at before it is read.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::Command;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Far less than the time between two keys that a person presses. Given none, `poll` would not look.
pub const AT_ONCE: Duration = Duration::from_micros(500);
/// A long paste comes in pieces, with up to this between them.
pub const WITHIN_A_PASTE: Duration = Duration::from_millis(25);

thread_local! {
    static LOOKED_AT: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

fn is_release(event: &Event) -> bool {
    matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release)
}

pub fn read() -> io::Result<Event> {
    loop {
        let event = LOOKED_AT.with_borrow_mut(VecDeque::pop_front).map_or_else(event::read, Ok)?;
        if !is_release(&event) {
            return Ok(event);
        }
    }
}

/// The next event, if it comes within `wait`.
pub fn peek(wait: Duration) -> io::Result<Option<Event>> {
    while LOOKED_AT.with_borrow(VecDeque::is_empty) && event::poll(wait.max(AT_ONCE))? {
        put_back(Some(event::read()?).filter(|event| !is_release(event)));
    }
    Ok(LOOKED_AT.with_borrow(|events| events.front().cloned()))
}

pub fn put_back(events: impl IntoIterator<Item = Event, IntoIter: DoubleEndedIterator>) {
    LOOKED_AT.with_borrow_mut(|queue| events.into_iter().rev().for_each(|event| queue.push_front(event)));
}

/// The letter that is pressed with Ctrl, whether or not Caps Lock is on.
pub fn control(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Char(letter) if key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL => {
            Some(letter.to_ascii_lowercase())
        }
        _ => None,
    }
}

/// What a key would put into a text.
pub fn character(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    // Windows reports AltGr, which many keyboards need for braces, as Ctrl and Alt together.
    let held = key.modifiers.difference(KeyModifiers::SHIFT);
    match key.code {
        KeyCode::Char(character) if held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT => {
            Some(character)
        }
        KeyCode::Enter if held.is_empty() => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ => (control(*key) == Some('j')).then_some('\n'),
    }
}

/// The code that turns the marks round a paste on or off. A Windows console would pass them on as keys.
pub fn marking_pastes(is_wanted: bool) -> String {
    let mut code = String::new();
    _ = match is_wanted {
        _ if cfg!(windows) => Ok(()),
        true => event::EnableBracketedPaste.write_ansi(&mut code),
        false => event::DisableBracketedPaste.write_ansi(&mut code),
    };
    code
}

/// Keeps the terminal in raw mode while it is held.
pub struct Raw;

impl Raw {
    pub fn new() -> io::Result<Self> {
        super::system::bar::hide();
        crossterm::terminal::enable_raw_mode().map(|()| Self)
    }
}

impl Drop for Raw {
    fn drop(&mut self) {
        _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Ctrl-C ends the wait too, and so does typing. Both are passed on.
pub fn wait_for_enter(notice: &str) {
    // Before the notice, or a quick Enter would be echoed and leave it on the screen.
    let _raw = Raw::new();
    super::streams::write_raw(notice);
    while let Ok(event) = read() {
        match (&event, character(&event)) {
            (Event::Key(key), _) if control(*key) == Some('c') => return super::system::interrupt::raise(),
            (Event::Key(key), _) if control(*key) == Some('d') => return,
            (_, Some('\r' | '\n' | ' ')) => return,
            (Event::Paste(_), _) | (_, Some(_)) => return put_back([event]),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_mean_the_same_as_windows_reports_them() {
        assert_eq!(control(KeyEvent::new(KeyCode::Char('C'), KeyModifiers::CONTROL)), Some('c'));
        let brace = KeyEvent::new(KeyCode::Char('}'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!((character(&Event::Key(brace)), control(brace)), (Some('}'), None));
    }
}
