//! Going back through the prompt's notebook, and changing or dropping its cells.

use std::ops::ControlFlow::Continue;
use std::path::Path;

use super::{Flow, Prompt};
use crate::base::host;
use crate::base::text::shortened;
use crate::classroom::entry::{Offer, Purpose};
use crate::classroom::face::Notice;
use crate::classroom::notebook::transcript::Part;
use crate::classroom::notebook::uncommented;
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::show::table::{Column, Table};

const NO_CELLS: &str =
    "there are no cells yet\nEach input that works becomes one, and :open FILE reads a notebook's.";

impl Prompt {
    pub(super) fn list_cells(&self) -> Result<(), Failure> {
        let (transcript, count) = (&self.transcript, self.transcript.cell_count());
        if count == 0 {
            return Err(Diagnostic::error(NO_CELLS).into());
        }
        let state = |(index, part): (usize, &Part)| match index < transcript.done.len() {
            false => "waiting",
            true if part.has_failed => "failed",
            true if part.cell.is_prose() => "note",
            true => "has run",
        };
        let start =
            |part: &Part| shortened(&part.cell.text().split_whitespace().collect::<Vec<_>>().join(" "), 58);
        let column =
            |heading: &str, cells| Column { heading: heading.into(), is_numeric: heading == "cell", cells };
        let columns = vec![
            column("cell", (1..=count).map(|number| number.to_string()).collect()),
            column("state", transcript.parts().enumerate().map(state).map(Into::into).collect()),
            column("text", transcript.parts().map(start).collect()),
        ];
        Ok(self.console.show(Output::Table(Table { columns, rows_left_out: 0 }))?)
    }

    /// Says so if there is no such cell.
    fn index_of(&mut self, number: &str) -> Option<usize> {
        let count = self.transcript.cell_count();
        let index = number
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=count).contains(number))
            .map(|number| number - 1);
        match (index, count) {
            (Some(_), _) => {}
            (None, 0) => self.fail(Diagnostic::error(NO_CELLS)),
            (None, _) => self.fail(Diagnostic::error(format!(
                "there is no cell {}\nGive a number from 1 to {count}. :cells lists them.",
                if number.is_empty() { "without a number".into() } else { shortened(number, 40) }
            ))),
        }
        index
    }

    /// Makes that cell the next to run, with the session as it was before it. Continues with whether
    /// it could, since it may take running earlier cells again.
    fn go_back_to(&mut self, index: usize) -> Flow<bool> {
        let transcript = &mut self.transcript;
        let Some(wanted) = transcript.done.get(index).and_then(|part| part.steps_before) else {
            return Continue(true);
        };
        let left = transcript.history.go_back(&mut self.session.borrow_mut(), wanted);
        let is_undone = |part: &Part| left < wanted && part.steps_before >= Some(left);
        let first = transcript.done[..index].iter().position(is_undone).unwrap_or(index);
        transcript.done.drain(first..).rev().for_each(|part| transcript.waiting.push_front(part));
        if first < index {
            self.notice(Notice::RunningAgainFrom(first + 1));
        }
        // One that failed before was passed over then too.
        while self.transcript.done.len() < index {
            let had_failed = self.transcript.waiting[0].has_failed;
            if !self.run_waiting(true)? && !had_failed {
                return Continue(false);
            }
        }
        Continue(true)
    }

    pub(super) fn take_back(&mut self) -> Flow {
        let Some(last) = self.transcript.done.len().checked_sub(1) else {
            self.fail(Diagnostic::error("this is the start\nNo cell has run that could be taken back."));
            return Continue(());
        };
        if self.go_back_to(last)? {
            self.transcript.waiting.iter_mut().for_each(|part| part.steps_before = None);
            let shown = self.transcript.done.last().map_or(Ok(()), |part| self.show_text_of(&part.cell));
            self.finish(shown)?;
            self.notice(Notice::TakenBack(last + 1));
        }
        Continue(())
    }

    pub(super) fn drop_cell(&mut self, number: &str) -> Flow {
        let Some(index) = self.index_of(number) else { return Continue(()) };
        self.revise(index, None)
    }

    /// `argument` is the cell's number, and then its new text, which is asked for if there is none.
    pub(super) fn change_cell(&mut self, argument: &str) -> Flow {
        let (number, text) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
        let Some(index) = self.index_of(number) else { return Continue(()) };
        let Some(old) = self.transcript.parts().nth(index).map(|part| part.cell.code().to_owned()) else {
            return Continue(());
        };
        let edited = match self.face().outside_editor() {
            _ if !text.trim().is_empty() => Ok(text.to_owned()),
            Some(editor) => editor.edit("", &old),
            // With the command in it, clearing the prompt is all that it takes to give up.
            None if host::worded(self.face().takes_offers(), false) => {
                self.offer = Some(Offer::new(&format!(":change {number}\n{old}"), Purpose::Draft));
                return Continue(());
            }
            None => Err(Box::new(Diagnostic::error(format!(
                "here, :change needs the new text\nFor example: :change {number} let n = 5;"
            )))),
        };
        match edited {
            Ok(text) => self.revise(index, Some(&text)),
            Err(diagnostic) => self.finish(Err(Failure::Error(diagnostic))).map_continue(drop),
        }
    }

    /// Gives a cell new text or drops it, and then runs again whatever had run from there on.
    fn revise(&mut self, index: usize, text: Option<&str>) -> Flow {
        let is_prose = self.transcript.parts().nth(index).is_some_and(|part| part.cell.is_prose());
        let is_ready = is_prose || self.go_back_to(index)?;
        let transcript = &mut self.transcript;
        transcript.has_unsaved_edits = true;
        let ahead = index.checked_sub(transcript.done.len());
        match (text, ahead) {
            (None, None) => _ = transcript.done.remove(index),
            (None, Some(ahead)) => _ = transcript.waiting.remove(ahead),
            (Some(text), _) => {
                let Part { cell, is_untouched, .. } = match ahead {
                    None => &mut transcript.done[index],
                    Some(ahead) => &mut transcript.waiting[ahead],
                };
                *is_untouched = false;
                // It is named within its file's folder, where its imports are looked for.
                let name = Path::new(&cell.source.name).with_file_name(format!("cell {}", index + 1));
                *cell = cell.with_text(
                    &name.to_string_lossy(),
                    &if is_prose { uncommented(text) } else { text.to_owned() },
                );
            }
        }
        self.notice(if text.is_some() {
            Notice::CellChanged(index + 1)
        } else {
            Notice::CellDropped(index + 1)
        });
        let mut goes_on = is_ready && !is_prose && index == self.transcript.done.len();
        while goes_on && self.transcript.waiting.front().is_some_and(|part| part.steps_before.is_some()) {
            goes_on = self.run_waiting(text.is_none() || self.transcript.done.len() > index)?;
        }
        Continue(())
    }
}
