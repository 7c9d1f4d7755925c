//! `life learn`: the prompt, with a lesson leading the way.

mod task;

use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;
use std::time::Duration;

use colored::Colorize;

use super::commands::{self, COMMANDS};
use super::input::Closed;
use super::pager::Pager;
use super::{Flow, Repl};
use crate::entry::Entry;
use crate::lesson::catalogue::{self, Listing};
use crate::lesson::progress::{Bookmark, LessonRecord, Store};
use crate::lesson::{Step, Walk};
use crate::script::{Console, Diagnostic, Failure, Output, Source};
use crate::{files, terminal};

pub(super) const LESSON_COMMANDS: [(&str, &str); 10] = [
    (":next", "go on (or press Enter)"),
    (":back", "go back a page"),
    (":task", "show the task, or the page, again"),
    (":hint", "get a hint; ask again for another"),
    (":check", "check your answer"),
    (":edit", "bring back the outline, or your last answer, to work on"),
    (":solution", "see a solution"),
    (":skip", "leave this task for later"),
    (":restart", "go to the start of the lesson; what you passed stays passed"),
    (":quit", "leave; your place is saved"),
];

/// With nobody there to press Ctrl-C, an input may run only so long.
const TIME_IN_A_PIPE: Duration = Duration::from_secs(15);

struct Course<'a> {
    repl: &'a mut Repl,
    walk: Walk,
    store: Store,
    listing: Rc<Listing>,
    /// The step on the screen. One past the last is the lesson's end.
    position: usize,
    attempt: task::Attempt,
}

/// The exit status.
pub fn run(wanted: Option<&str>) -> u8 {
    let console = Rc::new(Pager::default());
    match start(&mut Repl::new(console), wanted) {
        Break(status) => status,
        Continue(()) => 1,
    }
}

/// Takes over the prompt, and only gives it back if the lesson cannot be opened.
pub(super) fn start(repl: &mut Repl, wanted: Option<&str>) -> Flow {
    let store = Store::open(files::home());
    let listing = match wanted.map_or_else(|| Ok(where_to_resume(&store)), catalogue::open) {
        Ok(listing) => Rc::new(listing),
        Err(diagnostic) => return repl.finish(Err(Failure::Error(diagnostic))).map_continue(drop),
    };
    let walk = Walk::new(repl.console.clone(), Rc::clone(&repl.session));
    if !repl.input.is_interactive() {
        repl.session.borrow_mut().limit_time(TIME_IN_A_PIPE);
    }
    repl.transcript = Default::default();
    repl.transcript.doubt = Some(
        "the notebook has your own inputs, but not the lesson's\nAn input that uses one of the lesson's variables or functions will not replay.",
    );
    let mut course = Course { repl, walk, store, listing, position: 0, attempt: task::Attempt::default() };
    course.open()?;
    loop {
        course.take_input()?;
    }
}

/// The lesson that was open last, or the next unfinished one after it.
fn where_to_resume(store: &Store) -> Listing {
    let last = store.progress.last.as_ref().map(|key| store.record(key));
    if let Some(listing) = last
        .as_ref()
        .filter(|record| !record.finished)
        .and_then(|record| catalogue::open(&record.address).ok())
    {
        return listing;
    }
    let mut course = catalogue::course();
    let after =
        course.iter().position(|listing| Some(&listing.key) == store.progress.last.as_ref()).unwrap_or(0);
    let unfinished =
        (after..course.len()).chain(0..after).find(|&index| !store.record(&course[index].key).finished);
    course.swap_remove(unfinished.unwrap_or(0))
}

impl Course<'_> {
    fn record(&self) -> LessonRecord {
        self.store.record(&self.listing.key)
    }

    fn save(&mut self, change: impl FnOnce(&mut LessonRecord)) {
        let Listing { key, address, .. } = &*self.listing;
        self.store.update(|progress| {
            progress.last = Some(key.clone());
            let record = progress.lessons.entry(key.clone()).or_default();
            record.address.clone_from(address);
            change(record);
        });
        self.store
            .take_warnings()
            .into_iter()
            .for_each(|warning| self.repl.console.report(Diagnostic::warning(warning)));
    }

    /// Starts the lesson at its bookmark. A finished one starts again from the top.
    fn open(&mut self) -> Flow {
        let (record, lesson) = (self.record(), &self.listing.lesson);
        let is_open = |step: &Step| {
            step.task()
                .is_some_and(|task| record.tasks.get(&task.name).is_none_or(|done| done.outcome.is_none()))
        };
        let bookmark = record.bookmark.step_in(lesson).or_else(|| lesson.steps.iter().position(is_open));
        let position = bookmark.filter(|&step| step < lesson.steps.len()).unwrap_or(0);
        if position > 0 {
            self.say(format!(
                "**{}**, from where you stopped. (`:restart` goes to its start.)",
                lesson.title
            ))?;
        }
        self.jump(position)
    }

    /// Goes to any step, by running those before it unseen, with the learner's own passed answers.
    fn jump(&mut self, position: usize) -> Flow {
        let (listing, record) = (Rc::clone(&self.listing), self.record());
        self.walk.rewind();
        for step in &listing.lesson.steps[..position] {
            let result = self.walk.pass_over(step);
            self.repl.finish(result)?;
            if let Some(done) =
                step.task().and_then(|task| record.tasks.get(&task.name)).filter(|done| done.is_passed())
            {
                self.repl
                    .session
                    .borrow_mut()
                    .define_functions_of(&Source::new("your earlier answer", &done.answer));
            }
        }
        self.arrive(position)
    }

    fn arrive(&mut self, position: usize) -> Flow {
        let listing = Rc::clone(&self.listing);
        let lesson = &listing.lesson;
        (self.position, self.attempt, self.repl.input.offer) = (position, task::Attempt::default(), None);
        self.save(|record| {
            record.bookmark = Bookmark::at(lesson, position);
            record.finished |= position == lesson.steps.len();
        });
        self.paged(|course| Ok(course.repl.console.show(Output::Text(String::new()))?))?;
        match lesson.steps.get(position) {
            Some(Step::Page(cells)) => {
                self.paged(|course| course.walk.show(cells))?;
                self.advise(if position == 0 {
                    "Press Enter to go on. You can try any code here; :help lists the commands."
                } else {
                    "Enter to go on"
                });
                Continue(())
            }
            Some(Step::Task(task)) => {
                self.paged(|course| course.walk.begin(task))?;
                self.ask(task)
            }
            None => self.conclude(),
        }
    }

    fn conclude(&mut self) -> Flow {
        let lesson = &self.listing.lesson;
        self.say(format!(
            "**You have reached the end of \"{}\":** {}.",
            lesson.title,
            self.record().tally(lesson)
        ))?;
        self.advise(&match self.next_lesson() {
            Some(next) => format!(
                "Enter starts \"{}\". :quit leaves, and `life learn` brings you back.",
                next.lesson.title
            ),
            None => "`life learn --report my-work.html` writes a page to hand in. :quit leaves.".into(),
        });
        Continue(())
    }

    fn next_lesson(&self) -> Option<Listing> {
        catalogue::course().into_iter().nth(self.listing.number?)
    }

    /// Runs something whose output must not scroll away unread.
    fn paged(&mut self, show: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Flow {
        self.repl.console.pages_everything.set(true);
        let result = show(self);
        self.repl.console.pages_everything.set(false);
        crate::limits::take_interrupt();
        self.repl.finish(result).map_continue(drop)
    }

    fn show(&mut self, outputs: Vec<Output>) -> Flow {
        self.paged(|course| {
            Ok(outputs.into_iter().try_for_each(|output| course.repl.console.show(output))?)
        })
    }

    fn say(&mut self, markdown: String) -> Flow {
        self.show(vec![Output::Markdown(markdown)])
    }

    /// The line above the prompt that says what to do next.
    fn advise(&self, advice: &str) {
        if let Some(offer) = &self.repl.input.offer {
            self.repl.console.make_room(offer.text.lines().count());
        }
        terminal::say(
            &crate::render::wrap(&crate::text::harmless(advice), terminal::screen().width, "", "")
                .dimmed()
                .to_string(),
        );
    }

    fn take_input(&mut self) -> Flow {
        let listing = Rc::clone(&self.listing);
        let task = listing.lesson.steps.get(self.position).and_then(Step::task);
        let label = if task.is_some() && !self.attempt.is_settled { "task " } else { "" };
        let entry = match self.repl.read(label, task.map(|task| task.kind)) {
            Ok(entry) => entry,
            Err(Closed::End) => Entry::Command("quit".into(), String::new()),
            Err(Closed::Interrupted) => return Break(130),
        };
        let (name, argument) = match entry {
            Entry::Code(word)
                if ["hint", "skip", "solution", "check", "back"].contains(&word.trim())
                    && self.repl.session.borrow().variable(word.trim()).is_none() =>
            {
                (word.trim().to_owned(), String::new())
            }
            Entry::Code(code) if let Some(task) = task => return self.try_code(task, &code),
            Entry::Code(code) => return self.repl.run_code(&code).map_continue(drop),
            Entry::Command(name, argument) => (name, argument),
            Entry::Blank => ("next".into(), String::new()),
        };
        match (name.as_str(), task) {
            ("quit" | "q" | "exit", _) => {
                self.repl.tell("`life learn` brings you back to this place.");
                Break(0)
            }
            ("help" | "h" | "?", _) if argument.is_empty() => self.say(format!(
                "{}You can run any code at this prompt. `:help step` explains a function, `:help language` \
                 explains Rhai, and `:vars` and `:patterns` list things. Ctrl-C stops an animation or a \
                 loop.",
                commands::table(&LESSON_COMMANDS)
            )),
            ("back", _) => self.jump(self.position.saturating_sub(1)),
            ("restart", _) => self.jump(0),
            ("learn", _) => self.switch_to(catalogue::open(&argument)),
            ("reset", _) => {
                self.repl.command("reset", "")?;
                self.jump(self.position)
            }
            ("edit", _) if !argument.is_empty() => self.repl.command(&name, &argument),
            ("next" | "task" | "hint" | "check" | "edit" | "solution" | "skip", Some(task)) => {
                self.task_command(task, &name)
            }
            ("next" | "skip", None) if self.position < listing.lesson.steps.len() => {
                self.arrive(self.position + 1)
            }
            ("next", None) => self.next_lesson().map_or(Break(0), |next| self.switch_to(Ok(next))),
            ("task", None) => self.jump(self.position),
            ("hint" | "check" | "solution" | "skip", None) => {
                self.advise("There is no task on this page. Press Enter to go on.");
                Continue(())
            }
            (known, _)
                if known == "h"
                    || COMMANDS.iter().any(|(form, _)| form[1..].split(' ').next() == Some(known)) =>
            {
                self.repl.command(&name, &argument)
            }
            _ => self
                .repl
                .finish(Err(commands::unknown_command(&name, &LESSON_COMMANDS).into()))
                .map_continue(drop),
        }
    }

    fn switch_to(&mut self, listing: Result<Listing, Box<Diagnostic>>) -> Flow {
        match listing {
            Ok(listing) => {
                // One lesson's functions must not answer another's tasks.
                self.repl.session.borrow_mut().reset();
                self.listing = Rc::new(listing);
                self.open()
            }
            Err(diagnostic) => self.repl.finish(Err(Failure::Error(diagnostic))).map_continue(drop),
        }
    }
}
