//! Shows the events of the prompt and the course.

use std::cell::RefCell;

use colored::Colorize;

use super::input::{Input, Received};
use super::pager::Pager;
use super::{editing, wording};
use crate::base::limits::Stop;
use crate::base::text::{harmless, shortened};
use crate::classroom::entry::{Offer, Purpose, Reader};
use crate::classroom::face::{Event, Face, Notice, OutsideEditor};
use crate::classroom::lesson::{TaskKind, Verdict};
use crate::classroom::prompt::Prompt;
use crate::script::console::Screens;
use crate::script::{Diagnostic, Output};
use crate::show::wrap;
use crate::terminal::live::FullScreen;
use crate::terminal::streams;

pub struct TerminalFace {
    pager: Pager,
    input: RefCell<Input>,
    /// The command that starts the user's own editor.
    editor: Option<String>,
}

impl TerminalFace {
    pub fn new() -> Self {
        Self { pager: Pager::default(), input: RefCell::new(Input::new()), editor: editing::chosen() }
    }

    pub fn read(&self, prompt: &mut Prompt, label: &str, task: Option<TaskKind>) -> Received {
        let label = format!("{label}[{}]> ", prompt.number());
        let reader = Reader { session: &prompt.session.borrow(), task };
        let received =
            self.input.borrow_mut().read(&label, reader, &mut prompt.offer, self.pager.unread() + 1);
        self.pager.start_page();
        received
    }

    fn list(&self, variables: &[String], functions: Vec<String>) -> Result<(), Stop> {
        let width = streams::screen().width.saturating_sub(4).max(40);
        let lines: Vec<String> =
            variables.iter().map(|line| shortened(line, width)).chain(functions).collect();
        let text = if lines.is_empty() {
            "Nothing yet. Try: let g = load(\"glider\");".into()
        } else {
            lines.join("\n")
        };
        self.pager.let_through(Output::Text(text))
    }
}

impl Face for TerminalFace {
    fn receive(&self, event: Event) -> Result<(), Stop> {
        match event {
            Event::Reading(output) | Event::Result(output @ Output::Markdown(_)) => {
                self.pager.show(output)?
            }
            Event::Result(output) => self.pager.let_through(output)?,
            Event::Failed(diagnostic) => self.pager.let_through(Output::Diagnostic(diagnostic))?,
            Event::Definitions { variables, functions } => self.list(&variables, functions)?,
            Event::Notice(Notice::Forgotten | Notice::CellsLeft(_) | Notice::PlaceIsKept)
                if !self.is_attended() => {}
            Event::Notice(notice) if streams::is_interactive() => {
                streams::remark(&wrap(&wording::of_notice(notice), streams::screen().width, "", ""))
            }
            Event::Notice(notice) => streams::remark(&wording::of_notice(notice)),
            Event::NewStep => self.pager.show(Output::Text(String::new()))?,
            Event::Verdict(kind, Verdict::Pass) => {
                self.pager.say(
                    &if kind == TaskKind::Predict { "Right!" } else { "Passed!" }.green().bold().to_string(),
                );
            }
            Event::Verdict(_, Verdict::Fail(feedback)) => {
                self.pager.say(&"Not yet.".yellow().bold().to_string());
                feedback.into_iter().try_for_each(|output| self.pager.show_briefly(output))?;
            }
            Event::Reminder(gist) if self.is_attended() => {
                self.pager.show_briefly(Output::Markdown(wording::of_reminder(&gist)))?
            }
            Event::Reminder(_) => {}
            Event::Advice(advice, offer) => {
                let lines = |offer: Offer| {
                    if offer.purpose == Purpose::Correction { 2 } else { offer.text.lines().count() }
                };
                offer.map(lines).inspect(|&lines| self.pager.make_room(lines));
                let advice = wording::of_advice(advice);
                streams::say(&wrap(&harmless(&advice), streams::screen().width, "", "").dimmed().to_string());
            }
        }
        Ok(())
    }

    fn is_attended(&self) -> bool {
        self.input.borrow().is_interactive()
    }

    fn takes_offers(&self) -> bool {
        self.input.borrow().takes_offers()
    }

    fn outside_editor(&self) -> Option<&dyn OutsideEditor> {
        self.editor.as_ref().map(|_| self as _)
    }

    fn screens(&self) -> Option<&dyn Screens> {
        Some(&FullScreen)
    }
}

impl OutsideEditor for TerminalFace {
    fn edit(&self, heading: &str, text: &str) -> Result<String, Box<Diagnostic>> {
        let saved = editing::edit(self.editor.as_deref().unwrap_or_default(), &format!("{heading}{text}"))?;
        let code = saved.strip_prefix(heading).unwrap_or(&saved).trim_end();
        self.input.borrow_mut().remember(code);
        Ok(code.to_owned())
    }
}
