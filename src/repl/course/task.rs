//! A learner at work on one task.

use std::ops::ControlFlow::Continue;

use colored::Colorize;

use super::Course;
use crate::entry::{Offer, Purpose};
use crate::lesson::progress::{Outcome, TaskRecord};
use crate::lesson::{Task, TaskKind, Verdict, present};
use crate::repl::Flow;
use crate::script::Output;
use crate::syntax;

#[derive(Default)]
pub struct Attempt {
    hints_shown: usize,
    failures: usize,
    /// The inputs that ran during this task, from which the answer to save is taken.
    inputs: Vec<String>,
    /// The latest answer as it was typed, whether or not it ran.
    latest: Option<String>,
    /// Whether the reveal has been shown, after which Enter goes on.
    pub is_settled: bool,
}

impl Attempt {
    /// The latest input, and the earlier ones that define something that it uses.
    fn answer(&self) -> String {
        let (mut kept, mut defined) = (Vec::<&str>::new(), Vec::new());
        for input in self.inputs.iter().rev() {
            let names: Vec<&str> =
                syntax::defined_by(input, "fn").chain(syntax::defined_by(input, "let")).collect();
            let is_used = |name: &&str| {
                !defined.contains(name)
                    && kept.iter().any(|later| {
                        later
                            .split(|character| !syntax::is_name_character(character))
                            .any(|word| word == *name)
                    })
            };
            // `g.place(...)` defines nothing, but is part of how `g` was made.
            let changed = syntax::significant(input)
                .map(|token| token.text)
                .find(|word| !syntax::KEYWORDS.contains(word));
            let is_change = names.is_empty()
                && input.trim_end().ends_with([';', ')', '}'])
                && changed.as_ref().is_some_and(is_used);
            if kept.is_empty() || names.iter().any(is_used) || is_change {
                kept.push(input.trim());
                defined.extend(names);
            }
        }
        kept.reverse();
        kept.join("\n")
    }
}

impl Course<'_> {
    fn task_record(&self, task: &Task) -> TaskRecord {
        self.record().tasks.remove(&task.name).unwrap_or_default()
    }

    fn save_task(&mut self, task: &Task, change: impl FnOnce(&mut TaskRecord)) {
        self.save(|record| change(record.tasks.entry(task.name.clone()).or_default()));
    }

    pub(super) fn ask(&mut self, task: &Task) -> Flow {
        let mut outputs = vec![Output::Markdown(self.listing.lesson.question(task))];
        let record = self.task_record(task);
        let is_offered = self.repl.input.takes_offers()
            && !record.is_passed()
            && (task.starter.is_some() || task.function().is_some());
        if is_offered && self.repl.input.offer.is_none() {
            self.repl.input.offer = Some(self.work_so_far(task));
        }
        if !is_offered
            || self.repl.input.offer.as_ref().is_some_and(|offer| offer.purpose != Purpose::Outline)
        {
            outputs.extend(task.starter.iter().map(|starter| Output::Code(starter.code().to_owned())));
        }
        if record.is_passed() && !self.attempt.is_settled {
            outputs.extend([
                Output::Markdown("You passed this before, with:".into()),
                Output::Code(record.answer),
            ]);
            self.show(outputs)?;
            self.advise("Enter goes on, or you can answer again.");
            return Continue(());
        }
        self.show(outputs)?;
        self.advise(match task.kind {
            TaskKind::Predict => "Type your prediction. Stuck? :hint, :solution or :skip",
            TaskKind::Build if !task.solution().code().starts_with("let answer = parse(") => {
                "Hand in your grid with `let answer = ...;`, or draw it. Stuck? :hint"
            }
            TaskKind::Build => {
                "Draw with O and . then an empty line, or use `let answer = ...;`. Stuck? :hint"
            }
            TaskKind::Write if task.function().is_some() => {
                "Write your function here. Stuck? :hint, :solution or :skip"
            }
            TaskKind::Write => {
                "Hand in your result with `let answer = ...;`. Stuck? :hint, :solution or :skip"
            }
        });
        Continue(())
    }

    /// Runs what was typed, and checks it at once if it is an answer.
    pub(super) fn try_code(&mut self, task: &Task, typed: &str) -> Flow {
        let code = task.as_code(typed, &self.repl.session.borrow(), self.walk.right_answer());
        if task.is_answered_by(&code) && task.kind != TaskKind::Predict {
            // One that does not parse may have been cut into several inputs.
            let whole = Some(&self.repl.input.last_typed).filter(|whole| whole.contains(typed));
            self.attempt.latest = Some(whole.map_or(typed, String::as_str).to_owned());
        }
        if !self.repl.run_code(&code)? {
            if task.is_answered_by(&code) {
                self.offer_correction();
            }
            return Continue(());
        }
        self.attempt.inputs.push(code.clone());
        if task.is_answered_by(&code) {
            return self.check(task);
        }
        let is_misdirected = syntax::defined_by(&code, "fn").next().is_some()
            || syntax::defined_by(&code, "let").any(|name| name == "answer");
        if let Some(wanted) = task.function().filter(|_| is_misdirected && !self.attempt.is_settled) {
            self.advise(&format!("This task is checked when you define a function called `{wanted}`."));
        }
        Continue(())
    }

    pub(super) fn task_command(&mut self, task: &Task, name: &str) -> Flow {
        match name {
            "task" => self.ask(task),
            "hint" => self.hint(task),
            "check" => self.check(task),
            "edit" => self.edit(task),
            "solution" => self.show_solution(task),
            "next" if !self.attempt.is_settled && !self.task_record(task).is_passed() => {
                self.advise(
                    "This task is still open. :hint helps, :task shows it again, and :skip moves on.",
                );
                Continue(())
            }
            _ => self.leave(task),
        }
    }

    fn hint(&mut self, task: &Task) -> Flow {
        let count = task.hints.len();
        match task.hints.get(self.attempt.hints_shown) {
            Some(hint) => {
                self.attempt.hints_shown += 1;
                self.say(format!("**Hint {} of {count}.** {hint}", self.attempt.hints_shown))
            }
            None => {
                self.attempt.hints_shown = 0;
                self.advise(
                    "That was the last hint. :hint starts them again, and :solution shows an answer.",
                );
                Continue(())
            }
        }
    }

    fn offer_correction(&mut self) {
        let latest = self
            .attempt
            .latest
            .as_ref()
            .filter(|_| self.repl.input.takes_offers() && !self.attempt.is_settled);
        self.repl.input.offer = latest.map(|latest| Offer::new(latest, Purpose::Correction));
    }

    /// The latest answer, from an earlier sitting too, or else the outline.
    fn work_so_far(&self, task: &Task) -> Offer {
        let stored = Some(self.task_record(task).answer).filter(|answer| !answer.is_empty());
        self.attempt.latest.clone().or(stored).map_or_else(
            || Offer::outline(&task.outline()),
            |answer| Offer::new(&answer, Purpose::Correction),
        )
    }

    fn edit(&mut self, task: &Task) -> Flow {
        let mut start = self.repl.input.offer.clone().unwrap_or_else(|| self.work_so_far(task));
        if start.text.lines().all(crate::lesson::is_drawing) && crate::repl::editing::chosen().is_some() {
            start.text = task.as_code(&start.text, &self.repl.session.borrow(), self.walk.right_answer());
        }
        let inputs_before = self.repl.inputs.len();
        let ran = self.repl.edit(start, &commented(task))?;
        if let Some(code) = self.repl.inputs.get(inputs_before) {
            self.attempt.latest = Some(code.clone());
        }
        let Some(code) = ran else { return Continue(()) };
        self.attempt.inputs.push(code);
        self.check(task)
    }

    fn show_solution(&mut self, task: &Task) -> Flow {
        self.save_task(task, |record| record.saw_solution |= !record.is_passed());
        self.show(present::solution(task, &self.walk))?;
        if !self.attempt.is_settled {
            self.advise("Type it in yourself to go on, or :skip.");
        }
        Continue(())
    }

    fn check(&mut self, task: &Task) -> Flow {
        let verdict = match self.walk.check(task) {
            Ok(verdict) => verdict,
            Err(failure) => return self.repl.finish(Err(failure)).map_continue(drop),
        };
        let (answer, passed) = (self.attempt.answer(), matches!(verdict, Verdict::Pass));
        self.save_task(task, |record| {
            if !answer.is_empty() && (passed || !record.is_passed()) {
                record.answer = answer;
            }
            let outcome = if record.saw_solution { Outcome::PassedAfterSolution } else { Outcome::Passed };
            record.outcome = record.outcome.max(passed.then_some(outcome));
        });
        let Verdict::Fail(feedback) = verdict else {
            self.show_verdict(if task.kind == TaskKind::Predict { "Right!" } else { "Passed!" }.green());
            self.repl.input.offer = None;
            self.reveal(task)?;
            self.advise("Enter to go on");
            return Continue(());
        };
        self.attempt.failures += 1;
        self.show_verdict("Not yet.".yellow());
        self.show(feedback)?;
        self.offer_correction();
        self.advise(match self.attempt.failures {
            _ if self.attempt.is_settled => "Your earlier pass still stands. Enter to go on",
            1 | 2 => "Try again. :hint helps, and :task shows the task again.",
            _ => "Try again, or use :hint. :solution shows an answer, and :skip moves on.",
        });
        Continue(())
    }

    fn show_verdict(&self, word: colored::ColoredString) {
        self.repl.console.say(&word.bold().to_string());
    }

    fn reveal(&mut self, task: &Task) -> Flow {
        if std::mem::replace(&mut self.attempt.is_settled, true) {
            return Continue(());
        }
        self.paged(|course| course.walk.show(&task.reveal))
    }

    /// Goes on from a task that is passed, or skips one that is not.
    fn leave(&mut self, task: &Task) -> Flow {
        let record = self.task_record(task);
        if !self.attempt.is_settled {
            self.save_task(task, |record| record.outcome = record.outcome.max(Some(Outcome::Skipped)));
            // Unseen, so that the task is still worth coming back to.
            self.paged(|course| course.walk.quietly(|walk| walk.show(&task.reveal)))?;
            self.walk.lend_solution(task);
        }
        // Later tasks build on the version that passed, whatever has been tried since.
        if record.is_passed() {
            self.repl
                .session
                .borrow_mut()
                .define_functions_of(&crate::script::Source::new("your earlier answer", &record.answer));
        }
        self.arrive(self.position + 1)
    }
}

/// The question, to have in front of one in the editor.
fn commented(task: &Task) -> String {
    task.question
        .prose()
        .lines()
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect::<String>()
        + "\n"
}
