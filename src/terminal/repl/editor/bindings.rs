//! What each key means at the prompt. They are those of a shell.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use rustyline::{At, Movement, Word};

use crate::terminal::keys;

pub enum Action {
    Type(char),
    Paste(String),
    /// A pasted line can end in a return and then a line feed.
    Enter {
        may_be_half_a_line_end: bool,
    },
    NewLine,
    Tab,
    Backspace,
    Delete,
    DeleteOrEnd,
    Go(Movement),
    Cut(Movement),
    PutBackCut,
    SwapLetters,
    Undo,
    Search,
    Escape,
    GiveUp,
    ClearScreen,
    Suspend,
    Redraw,
}

const WORD_BACK: Movement = Movement::BackwardWord(1, Word::Emacs);
const WORD_ON: Movement = Movement::ForwardWord(1, At::AfterEnd, Word::Emacs);

pub fn action(event: Event) -> Option<Action> {
    match (keys::character(&event), event) {
        (Some(end @ ('\r' | '\n')), _) => Some(Action::Enter { may_be_half_a_line_end: end == '\r' }),
        (Some('\t'), _) => Some(Action::Tab),
        (Some(character), _) => Some(Action::Type(character)),
        (_, Event::Paste(text)) => Some(Action::Paste(text)),
        (_, Event::Resize(..)) => Some(Action::Redraw),
        (_, Event::Key(key)) => keys::control(key).map_or_else(|| other_key(key), with_control),
        _ => None,
    }
}

fn with_control(letter: char) -> Option<Action> {
    Some(match letter {
        'a' => Action::Go(Movement::BeginningOfLine),
        'b' => Action::Go(Movement::BackwardChar(1)),
        'c' => Action::GiveUp,
        'd' => Action::DeleteOrEnd,
        'e' => Action::Go(Movement::EndOfLine),
        'f' => Action::Go(Movement::ForwardChar(1)),
        'g' => Action::Escape,
        'h' => Action::Backspace,
        'k' => Action::Cut(Movement::EndOfLine),
        'l' => Action::ClearScreen,
        'n' => Action::Go(Movement::LineDown(1)),
        'p' => Action::Go(Movement::LineUp(1)),
        'r' => Action::Search,
        't' => Action::SwapLetters,
        'u' => Action::Cut(Movement::BeginningOfLine),
        'w' => Action::Cut(Movement::BackwardWord(1, Word::Big)),
        'y' => Action::PutBackCut,
        'z' if cfg!(unix) => Action::Suspend,
        // Terminals send the same for Ctrl-_ and Ctrl-7.
        'z' | '_' | '7' => Action::Undo,
        _ => return None,
    })
}

fn other_key(key: KeyEvent) -> Option<Action> {
    let by_word = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match (key.code, by_word) {
        (KeyCode::Enter, _) => Action::NewLine,
        (KeyCode::Esc, _) => Action::Escape,
        (KeyCode::Backspace, false) => Action::Backspace,
        (KeyCode::Backspace, true) => Action::Cut(WORD_BACK),
        (KeyCode::Delete, false) => Action::Delete,
        (KeyCode::Delete | KeyCode::Char('d'), true) => Action::Cut(WORD_ON),
        (KeyCode::Left, false) => Action::Go(Movement::BackwardChar(1)),
        (KeyCode::Left | KeyCode::Char('b'), true) => Action::Go(WORD_BACK),
        (KeyCode::Right, false) => Action::Go(Movement::ForwardChar(1)),
        (KeyCode::Right | KeyCode::Char('f'), true) => Action::Go(WORD_ON),
        (KeyCode::Up, _) => Action::Go(Movement::LineUp(1)),
        (KeyCode::Down, _) => Action::Go(Movement::LineDown(1)),
        (KeyCode::Home, false) => Action::Go(Movement::BeginningOfLine),
        (KeyCode::End, false) => Action::Go(Movement::EndOfLine),
        (KeyCode::Home | KeyCode::PageUp, _) => Action::Go(Movement::BeginningOfBuffer),
        (KeyCode::End | KeyCode::PageDown, _) => Action::Go(Movement::EndOfBuffer),
        _ => return None,
    })
}
