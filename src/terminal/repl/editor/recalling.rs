//! Moving in the text and, past its ends, through earlier inputs.

use rustyline::Movement;

use super::Editor;
use super::bindings::Action;

impl Editor<'_> {
    pub(super) fn go(&mut self, movement: &Movement) {
        if self.text.go(movement) {
            return;
        }
        let index = self.recalled.as_ref().map_or(self.history.len(), |(index, _)| *index);
        // One Up too many must not swap a half-written function for an old input.
        let text = self.text.as_str();
        let is_own_work = text.contains('\n')
            && self.history.get(index).as_deref() != Some(text)
            && self.offer.as_ref().is_none_or(|offer| offer.text != text);
        match movement {
            Movement::LineUp(_) if !is_own_work && index > 0 => self.recall(index - 1),
            Movement::LineDown(_) if !is_own_work && self.recalled.is_some() => self.recall(index + 1),
            _ => {}
        }
    }

    fn recall(&mut self, index: usize) {
        let own = self.recalled.take().map_or_else(|| self.text.as_str().to_owned(), |(_, own)| own);
        let entry = self.history.get(index);
        let text = entry.as_ref().unwrap_or(&own);
        self.text.set(text, text.len());
        self.recalled = entry.is_some().then_some((index, own));
    }

    /// Says whether the search has used the action up. Any other ends the search, and is then obeyed.
    pub(super) fn search_with(&mut self, action: &Action) -> bool {
        let (mut wanted, mut end) = (self.search.take().unwrap_or_default(), self.history.len());
        match action {
            Action::Type(character) => wanted.push(*character),
            Action::Backspace => drop(wanted.pop()),
            Action::Search => end = self.recalled.as_ref().map_or(end, |(index, _)| *index),
            Action::Escape | Action::GiveUp => {
                self.recall(end);
                return true;
            }
            _ => return false,
        }
        self.history.search(&wanted, end).into_iter().for_each(|index| self.recall(index));
        self.search = Some(wanted);
        true
    }
}
