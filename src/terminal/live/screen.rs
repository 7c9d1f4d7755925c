//! Takes over the terminal for a program, and gives it back however the program ends.

use crate::script::console::ScreenError;
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyModifiers, MouseEvent};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use crate::base::geometry::Point;
use crate::base::meter::Meter;
use crate::terminal::keys;
use crate::terminal::streams;
use crate::world::{format, library};

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Interrupted,
}

pub trait Program {
    /// Draws everything; ratatui sends the terminal only what has changed.
    fn draw(&mut self, buffer: &mut Buffer);
    /// Says whether to quit.
    fn press(&mut self, key: KeyCode, modifiers: KeyModifiers) -> bool;
    fn point(&mut self, mouse: MouseEvent);
    fn paste(&mut self, text: &str);
    /// How long until `work` is due. With `None`, the program sleeps until something happens.
    fn next_work(&self) -> Option<Duration>;
    fn work(&mut self);
}

pub fn check_terminal() -> Result<(), ScreenError> {
    if streams::is_interactive() && streams::is_capable() { Ok(()) } else { Err(ScreenError::NoTerminal) }
}

pub fn run(program: &mut impl Program) -> Result<Exit, ScreenError> {
    check_terminal()?;
    let (_no_bars, _restore) = (Meter::silence(), Takeover::new()?);
    // One write a frame, so that the terminal never shows half of one.
    let mut terminal =
        ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 20, io::stdout())))?;
    loop {
        terminal.draw(|frame| program.draw(frame.buffer_mut()))?;
        let mut wait = program.next_work();
        while wait.map_or(Ok(true), |wait| keys::peek(wait).map(|event| event.is_some()))? {
            let mut events = next_events()?.into_iter();
            while let Some(event) = events.next() {
                match event {
                    Event::Key(key) if keys::control(key) == Some('c') => return Ok(Exit::Interrupted),
                    Event::Key(key) if program.press(key.code, key.modifiers) => {
                        keys::put_back(events);
                        return Ok(Exit::Quit);
                    }
                    Event::Mouse(mouse) => program.point(mouse),
                    Event::Paste(text) => program.paste(&text),
                    _ => {}
                }
            }
            wait = Some(Duration::ZERO);
        }
        if program.next_work() == Some(Duration::ZERO) {
            program.work();
        }
    }
}

/// The next event, with the keys that came at the same moment. If they spell a pattern, or hold signs
/// that no run of keys has, they are a paste that the terminal did not mark.
fn next_events() -> io::Result<Vec<Event>> {
    let mut events = vec![keys::read()?];
    let mut text = String::from_iter(keys::character(&events[0]));
    let wait = |text: &str| if text.len() > 8 { keys::WITHIN_A_PASTE } else { keys::AT_ONCE };
    while !text.is_empty()
        && let Some(character) = keys::peek(wait(&text))?.as_ref().and_then(keys::character)
    {
        events.push(keys::read()?);
        text.push(character);
    }
    let is_pattern = text.trim().contains(['\r', '\n', '_']) && format::read(&text, None).is_ok();
    let is_name = text.len() > 4 && text.chars().all(char::is_alphanumeric) && library::find(&text).is_some();
    let has_signs = text.len() > 2 && ["$", "!", "#", "://", ", "].iter().any(|sign| text.contains(sign));
    Ok(if is_pattern || is_name || has_signs { vec![Event::Paste(text)] } else { events })
}

/// Restores the terminal when it is dropped, which a panic does too.
struct Takeover;

impl Takeover {
    fn new() -> io::Result<Self> {
        #[cfg(unix)]
        restore_on_signals();
        crate::terminal::system::bar::hide();
        IS_TAKEN_OVER.store(true, SeqCst);
        let takeover = Self;
        // Whether there is colour has been decided already, with --color taken into account.
        style::force_color_output(true);
        enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            style::Print(keys::marking_pastes(true)),
            crossterm::terminal::Clear(crossterm::terminal::ClearType::All)
        )?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore(&mut io::stdout());
    }
}

/// Says whether there was anything to restore.
fn restore(output: &mut impl Write) -> bool {
    let was_taken_over = IS_TAKEN_OVER.swap(false, SeqCst);
    if was_taken_over {
        _ = execute!(
            output,
            style::ResetColor,
            style::Print(keys::marking_pastes(false)),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = disable_raw_mode();
    }
    was_taken_over
}

/// On a thread, because the program may be asleep waiting for a key.
#[cfg(unix)]
fn restore_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    static INSTALLED: std::sync::Once = std::sync::Once::new();
    INSTALLED.call_once(|| {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGQUIT, SIGINT]) else {
            return;
        };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                // Holding the lock keeps a late frame from being drawn on the restored screen.
                let mut output = io::stdout().lock();
                if restore(&mut output) || signal != SIGINT {
                    std::process::exit(128 + signal);
                }
            }
        });
    });
}

pub fn direction(key: KeyCode) -> Option<Point> {
    Some(match key {
        KeyCode::Up => Point::new(-1, 0),
        KeyCode::Down => Point::new(1, 0),
        KeyCode::Left => Point::new(0, -1),
        KeyCode::Right => Point::new(0, 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_gives_the_terminal_back() {
        IS_TAKEN_OVER.store(true, SeqCst);
        let unwound = std::panic::catch_unwind(|| {
            let _held = Takeover;
            panic!("in the middle of a frame");
        });
        assert!(unwound.is_err() && !IS_TAKEN_OVER.load(SeqCst));
    }
}
