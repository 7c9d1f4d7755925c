//! The prompt's editor: an input of any length is one text, with the cursor anywhere in it.
//!
//! It is put together from rustyline's buffer, history and path completion, since neither that
//! crate's editor nor reedline's can do this job. Rustyline's cannot tell that a key is part of a
//! paste, mark later lines, or scroll. Reedline's gives a key's binding no sight of the text.

mod bindings;
mod completing;
mod history;
mod recalling;
mod text;
mod view;

use std::io;

pub use history::History;

use crate::classroom::entry::{self, Draft, Offer, Purpose, Reader};
use crate::terminal::keys;
use bindings::Action;
use text::{INDENT, Text};
use view::{Modes, View};

pub enum Typed {
    Text(String),
    /// Ctrl-C, with nothing to give up.
    Interrupted,
    End,
}

pub struct Editor<'a> {
    prompt: &'a str,
    reader: Reader<'a>,
    commands: &'a [&'a str],
    history: &'a mut History,
    /// What the prompt should start with next time: it comes back after a command.
    offer: &'a mut Option<Offer>,
    /// What has been typed into the offer, as long as nothing else has been done to it.
    typed_since_offer: Option<String>,
    text: Text,
    view: View,
    /// The entry of the history that is shown, and what was there before.
    recalled: Option<(usize, String)>,
    search: Option<String>,
    undoable: Vec<(String, usize)>,
    completions: String,
    is_pasting: bool,
}

impl<'a> Editor<'a> {
    pub fn new(
        prompt: &'a str,
        reader: Reader<'a>,
        commands: &'a [&'a str],
        history: &'a mut History,
        offer: &'a mut Option<Offer>,
    ) -> Self {
        Self {
            text: offer.as_ref().map_or(Text::new("", 0), |offer| Text::new(&offer.text, offer.cursor)),
            typed_since_offer: offer.is_some().then(String::new),
            prompt,
            reader,
            commands,
            history,
            offer,
            view: View::default(),
            recalled: None,
            search: None,
            undoable: Vec::new(),
            completions: String::new(),
            is_pasting: false,
        }
    }

    /// An answer that has just failed leaves the `unread` lines of its feedback in view, until it is touched.
    pub fn read(mut self, unread: usize) -> io::Result<Typed> {
        let mut modes = Modes::new()?;
        loop {
            // Drawing after each key of a paste would only slow it.
            if keys::peek(keys::AT_ONCE)?.is_none() {
                let is_waiting = self.is_untouched()
                    && self.offer.as_ref().is_some_and(|offer| offer.purpose == Purpose::Correction);
                self.view.draw(self.prompt, &self.text, &self.notes(), if is_waiting { unread } else { 0 });
            }
            let Some(action) = bindings::action(keys::read()?) else { continue };
            self.completions.clear();
            if matches!(action, Action::Suspend) {
                self.view.finish(self.prompt, &self.text);
                modes = modes.suspend()?;
            }
            if let Some(typed) = self.act(action)? {
                self.view.finish(self.prompt, &self.text);
                return Ok(typed);
            }
        }
    }

    fn is_untouched(&self) -> bool {
        self.typed_since_offer.as_deref() == Some("")
    }

    /// What to say under the text.
    fn notes(&self) -> String {
        let text = self.text.as_str();
        match self.offer.as_ref().filter(|_| self.is_untouched()).map(|offer| offer.purpose) {
            _ if !self.completions.is_empty() => self.completions.clone(),
            _ if let Some(wanted) = &self.search => {
                format!("Searching earlier inputs for: {}", crate::base::text::one_line(wanted))
            }
            Some(Purpose::Outline) => "Fill this in. Enter at its very end runs it. Ctrl-C clears it.".into(),
            Some(Purpose::Correction) => {
                "Correct it with the arrows and Backspace, or just type something new.".into()
            }
            _ if !text.contains('\n') => String::new(),
            _ => match self.reader.awaited(text) {
                Some(awaited) => format!("{awaited} Ctrl-C gives up."),
                None if self.text.after().trim().is_empty() => "Enter runs it.".into(),
                None => "Enter adds a line here. To run it, go Down to its end and press Enter.".into(),
            },
        }
    }

    fn act(&mut self, action: Action) -> io::Result<Option<Typed>> {
        if self.search.is_some() && self.search_with(&action) {
            return Ok(None);
        }
        // A paste is undone whole, and typing a word at a time.
        let goes_on = self.is_pasting
            || matches!(action, Action::Type(_)) && self.text.before().ends_with(char::is_alphanumeric);
        let before = (!goes_on).then(|| (self.text.as_str().to_owned(), self.text.cursor()));
        let was_untouched = self.is_untouched();
        let typed_so_far = self.typed_since_offer.take();
        let mut typed = None;
        match action {
            Action::Type(closer @ ('}' | ']' | ')')) if !self.is_pasting => {
                self.text.close(closer);
                typed = Some(closer.to_string());
            }
            Action::Type(character) => {
                let starts_word = was_untouched && (character.is_alphanumeric() || "(!".contains(character));
                if let Some(placeholder) =
                    self.offer.as_ref().filter(|_| starts_word).and_then(Offer::placeholder)
                {
                    self.text.replace(placeholder, "");
                }
                typed = Some(self.insert(character.to_string()));
            }
            Action::Paste(text) => {
                typed = Some(self.insert(crate::base::text::with_plain_line_ends(&text).into_owned()))
            }
            Action::Enter { may_be_half_a_line_end } => {
                if may_be_half_a_line_end && self.next_character(keys::AT_ONCE)? == Some('\n') {
                    keys::read()?;
                }
                if let Some(text) = self.enter()? {
                    return Ok(Some(Typed::Text(text)));
                }
                typed = Some("\n".into());
            }
            Action::NewLine => self.text.new_line(),
            Action::Tab if self.is_pasting || self.text.line_so_far().trim().is_empty() => {
                typed = Some(self.insert(INDENT.into()))
            }
            Action::Tab => self.complete(),
            Action::Backspace => self.text.backspace(),
            Action::DeleteOrEnd if self.text.as_str().is_empty() || was_untouched => {
                return Ok(Some(Typed::End));
            }
            Action::Delete | Action::DeleteOrEnd => self.text.delete(),
            Action::Cut(movement) => self.text.cut(&movement),
            Action::PutBackCut => self.text.put_back_cut(),
            Action::SwapLetters => self.text.swap_letters(),
            Action::Go(movement) => self.go(&movement),
            Action::Search => self.search = Some(String::new()),
            Action::Undo => {
                self.undoable.pop().into_iter().for_each(|(text, cursor)| self.text.set(&text, cursor));
                return Ok(None);
            }
            Action::GiveUp if self.text.as_str().is_empty() => return Ok(Some(Typed::Interrupted)),
            Action::GiveUp => self.give_up(was_untouched),
            Action::ClearScreen => self.view.clear_screen(),
            Action::Suspend | Action::Redraw | Action::Escape => typed = Some(String::new()),
        }
        self.typed_since_offer = typed_so_far.zip(typed).map(|(so_far, more)| [so_far, more].concat());
        if let Some(typed) = self
            .typed_since_offer
            .take_if(|typed| self.offer.as_ref().is_some_and(|offer| offer.gives_way_to(typed)))
        {
            self.text.set(&typed, typed.len());
        }
        self.undoable.extend(before.filter(|(text, _)| text != self.text.as_str()));
        self.is_pasting = self.is_pasting && keys::peek(keys::WITHIN_A_PASTE)?.is_some();
        Ok(None)
    }

    fn insert(&mut self, text: String) -> String {
        self.text.insert(&text);
        text
    }

    fn next_character(&self, wait: std::time::Duration) -> io::Result<Option<char>> {
        Ok(keys::peek(wait)?.as_ref().and_then(keys::character))
    }

    /// Gives the input, if this Enter ends it.
    fn enter(&mut self) -> io::Result<Option<String>> {
        let (text, line) = (self.text.as_str().to_owned(), self.text.line());
        if !text.contains('\n') && entry::as_command(&text).is_some() {
            return Ok(Some(text));
        }
        let wait = if self.is_pasting { keys::WITHIN_A_PASTE } else { keys::AT_ONCE };
        if !text.trim().is_empty() && self.next_character(wait)?.is_some() {
            self.is_pasting = true;
            self.text.insert("\n");
            return Ok(None);
        }
        if entry::is_command(&text[line.clone()])
            && !self.is_pasting
            && !Draft::of(self.text.before()).is_in_text()
        {
            // Asking for a hint must not cost what has been typed so far.
            self.text.replace(line.start + text[line.clone()].find(':').unwrap_or(0)..line.end, "");
            *self.offer =
                Some(Offer { cursor: self.text.cursor(), ..Offer::new(self.text.as_str(), Purpose::Draft) });
            self.text.set(text[line].trim(), 0);
            return Ok(Some(self.text.as_str().to_owned()));
        }
        // One line is run from anywhere in it, as after changing a number, but a function is opened up.
        let is_in_function = text.trim_start().starts_with("fn ")
            && Draft::of(self.text.before()).innermost().is_some_and(|opener| opener.symbol == "{");
        let is_at_end = self.text.after().trim().is_empty() || !text.contains('\n') && !is_in_function;
        if is_at_end && self.reader.awaited(&text).is_none() {
            *self.offer = None;
            return Ok(Some(text));
        }
        self.text.new_line();
        Ok(None)
    }

    /// What was typed stays on the screen and in the history, so Up brings it back.
    fn give_up(&mut self, was_untouched: bool) {
        if !was_untouched {
            self.history.remember(self.text.as_str());
        }
        self.view.finish(self.prompt, &self.text);
        self.text.set("", 0);
        (*self.offer, self.recalled) = (None, None);
    }
}
