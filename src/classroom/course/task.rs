//! A learner at work on one task.

use std::ops::ControlFlow::Continue;

use super::{Attempt, Course};
use crate::base::syntax;
use crate::base::text::nearest;
use crate::classroom::entry::{Offer, Purpose};
use crate::classroom::face::{Advice, AnswerForm, Event};
use crate::classroom::lesson::progress::{Outcome, TaskRecord};
use crate::classroom::lesson::{Task, TaskKind, VARIABLE, Verdict, YOURS, is_drawing, is_sentence, present};
use crate::classroom::prompt::Flow;
use crate::script::help::{self, Effect};
use crate::script::{Output, Source};

impl Course {
    fn task_record(&self, task: &Task) -> TaskRecord {
        self.record().tasks.remove(&task.name).unwrap_or_default()
    }

    fn save_task(&mut self, task: &Task, change: impl FnOnce(&mut TaskRecord)) {
        self.save(|record| change(record.tasks.entry(task.name.clone()).or_default()));
    }

    pub(super) fn ask(&mut self, task: &Task) -> Flow {
        let mut outputs = vec![Output::Markdown(self.listing.lesson.question(task))];
        let record = self.task_record(task);
        let is_offered = self.prompt.face().takes_offers()
            && !record.is_passed()
            && (task.starter.is_some() || task.function().is_some());
        if is_offered && self.prompt.offer.is_none() {
            self.prompt.offer = Some(self.work_so_far(task));
        }
        if !is_offered || self.prompt.offer.as_ref().is_some_and(|offer| offer.purpose != Purpose::Outline) {
            outputs.extend(task.starter.iter().map(|starter| Output::Code(starter.code().to_owned())));
        }
        if record.is_passed() && !self.attempt.is_settled {
            outputs.extend([
                Output::Markdown("You passed this before, with:".into()),
                Output::Code(record.answer),
            ]);
            self.show(outputs)?;
            return self.advise(Advice::PassedBefore);
        }
        self.show(outputs)?;
        self.advise(Advice::Answer(match task.kind {
            TaskKind::Predict => AnswerForm::Prediction,
            TaskKind::Build if task.is_solved_by_drawing() => AnswerForm::Drawing,
            TaskKind::Build => AnswerForm::Grid,
            TaskKind::Write if task.function().is_some() => AnswerForm::Function,
            TaskKind::Write => AnswerForm::Value,
        }))
    }

    pub(super) fn rehearse(&mut self, task: &Task, text: &str) -> Flow {
        self.attempt.is_rehearsal = true;
        self.enter(text)?;
        self.attempt = Attempt::default();
        self.walk.clear_answer(task);
        Continue(())
    }

    /// An answer that cannot be read is asked for again, and does not count as a try.
    fn as_code(&mut self, task: &Task, typed: &str) -> Option<String> {
        let code = task.as_code(typed, &self.prompt.session.borrow(), self.walk.right_answer());
        match code {
            // Once the task is settled, stray words are not an answer to it.
            Err(_) if self.attempt.is_settled && task.kind == TaskKind::Predict => Some(typed.to_owned()),
            Err(why) => {
                self.prompt.tell(Event::Result(Output::Markdown(why)));
                if task.kind == TaskKind::Build {
                    self.attempt.latest = Some(typed.to_owned());
                    self.offer_correction();
                }
                None
            }
            Ok(code) => Some(code),
        }
    }

    /// After a pass, anything may be tried, but a second answer has the same limits as the first.
    fn run_for(&mut self, task: &Task, code: &str) -> Flow<bool> {
        // A version with other parameters would otherwise stay, and be marked in place of this one.
        if let Some(function) = task
            .function()
            .filter(|_| task.is_answered_by(code) && self.prompt.session.borrow().can_read(code))
        {
            self.prompt.session.borrow_mut().undefine_function(function);
        }
        if !self.attempt.is_settled || !task.is_answered_by(code) {
            return self.prompt.run_code(code);
        }
        self.walk.fence_off(&task.bans());
        let has_run = self.prompt.run_code(code);
        self.walk.fence_off(&[]);
        has_run
    }

    /// Code that only defines functions stands for the case that they fail.
    pub(super) fn trace(&mut self, task: &Task, code: &str) -> Flow {
        let source = Source::new("the trace", code);
        let is_a_call = self
            .prompt
            .session
            .borrow()
            .diagnose(&source)
            .map_or(true, |(ast, _)| !ast.statements().is_empty());
        if !is_a_call && task.function().is_some() {
            self.prompt.session.borrow_mut().define_functions_of(&source);
            if let Some(traced) = self.walk.trace_case(task) {
                return self.prompt.show_trace(traced);
            }
        }
        self.prompt.trace(code)
    }

    fn is_no_code(&self, typed: &str) -> bool {
        is_sentence(typed) && !typed.contains('=') && !self.prompt.session.borrow().can_read(typed)
    }

    fn is_bare_text(&self, task: &Task, typed: &str) -> bool {
        task.kind == TaskKind::Write
            && task.function().is_none()
            && self.walk.right_answer().is_string()
            && !typed.contains(['"', '`', '(', ';'])
    }

    /// Runs what was typed, and checks it at once if it is an answer.
    pub(super) fn try_code(&mut self, task: &Task, typed: &str) -> Flow {
        let Some(code) = self.as_code(task, typed) else { return Continue(()) };
        if task.is_answered_by(&code) && task.kind != TaskKind::Predict {
            // One that does not parse may have been cut into several inputs.
            let whole = Some(&self.prompt.last_entered).filter(|whole| whole.contains(typed));
            self.attempt.latest = Some(whole.map_or(typed, String::as_str).to_owned());
        }
        let prints_before = self.prompt.session.borrow().prints();
        if !self.run_for(task, &code)? {
            if task.is_answered_by(&code) {
                self.count_broken_answer(task, typed);
                self.offer_correction();
            } else if self.is_bare_text(task, &code) {
                let remark = "If that is your answer, hand it in as text: `let answer = \"...\";`";
                self.prompt.tell(Event::Result(Output::Markdown(remark.into())));
            } else if task.kind != TaskKind::Predict && !self.attempt.is_settled && self.is_no_code(&code) {
                // Words or bare numbers are a try at answering, by somebody who has missed how to.
                self.prompt.tell(Event::Reminder(task.gist()));
            }
            return Continue(());
        }
        self.attempt.inputs.push(code.clone());
        if task.is_answered_by(&code) {
            return self.check_what_ran(task, &code);
        }
        if let Some(statement) = self.attempt.outdated_by(&code).filter(|_| task.function().is_none()) {
            return self.make_again(task, typed, &statement);
        }
        if let Some(remark) = task.unkept_change(&code).filter(|_| !self.attempt.is_settled) {
            self.prompt.tell(Event::Result(Output::Markdown(remark)));
            return Continue(());
        }
        if is_a_search(&code) && self.prompt.session.borrow().prints() == prints_before {
            let remark = "That ran, but never reached its `print`. Does the loop need more turns? If not, print \
                          the values that your test looks at. Are they what the task describes?";
            self.prompt.tell(Event::Result(Output::Markdown(remark.into())));
        }
        let defines = |keyword| syntax::defined_by(&code, keyword).collect::<Vec<_>>();
        let is_misdirected = !defines("fn").is_empty() || nearest("answer", defines("let")).is_some();
        match task.function() {
            _ if self.attempt.is_settled || task.kind == TaskKind::Predict => Continue(()),
            Some(wanted) if is_misdirected => {
                if let Some(written) = misspelt_function(task, &code) {
                    self.prompt.tell(Event::Result(Output::Markdown(format!(
                        "Your function is called `{written}`."
                    ))));
                    self.attempt.latest = Some(typed.to_owned());
                    self.offer_correction();
                }
                self.advise(Advice::DefineFunction(wanted.to_owned()))
            }
            Some(wanted) if is_bare_body(task, &code) => {
                self.advise(Advice::DefineFunction(wanted.to_owned()))
            }
            None if is_misdirected && (task.kind == TaskKind::Write || defines("fn").is_empty())
                || self.walk.looks_like_an_answer(&code)
                || changes_part_of_answer(&code) =>
            {
                self.advise(Advice::NotHandedIn)
            }
            _ => Continue(()),
        }
    }

    /// `answer` would otherwise be marked with a function that the learner has mended since.
    fn make_again(&mut self, task: &Task, mended: &str, statement: &str) -> Flow {
        let remark = "`answer` was made with your old function, so it is made again.";
        self.prompt.tell(Event::Result(Output::Markdown(remark.into())));
        self.attempt.latest = Some(format!("{}\n{statement}", mended.trim_end()));
        if !self.run_for(task, statement)? {
            self.count_broken_answer(task, statement);
            self.offer_correction();
            return Continue(());
        }
        self.attempt.inputs.push(statement.to_owned());
        self.check(task)
    }

    pub(super) fn hand_in(&mut self, task: &Task, text: &str) -> Flow {
        let Some(code) = self.as_code(task, text) else { return Continue(()) };
        // An earlier answer must not be marked in place of this one, unless this one builds on it.
        if !syntax::significant(&code).any(|token| token.text == VARIABLE) || task.loses_its_answer(&code) {
            self.walk.clear_answer(task);
        }
        self.attempt.latest = Some(text.to_owned());
        if !self.run_for(task, &code)? {
            self.count_broken_answer(task, text);
            return self.advise(Advice::TryAgain);
        }
        // An earlier version must not be marked in place of one whose name has a slip.
        if let Some((wanted, written)) = task.function().zip(misspelt_function(task, &code)) {
            let remark = format!("Your function is called `{written}`, but it must be exactly `{wanted}`.");
            self.announce(task, Verdict::Fail(vec![Output::Markdown(remark)]))?;
            return self.advise(Advice::TryAgain);
        }
        self.attempt.inputs.push(code.clone());
        self.check_what_ran(task, &code)
    }

    /// The verdict would otherwise be on another answer than the one that `code` seems to give.
    fn check_what_ran(&mut self, task: &Task, code: &str) -> Flow {
        let lost = "Your `answer` is made inside `{ }`, so it is gone at the closing `}`. Make it before the \
                    braces with `let`, and inside them write just `answer = ...;`";
        let slip = task.loses_its_answer(code).then(|| lost.to_owned()).or_else(|| task.unkept_change(code));
        let passes =
            |course: &mut Self| matches!(course.walk.quietly(|walk| walk.check(task)), Ok(Verdict::Pass));
        let Some(remark) = slip.filter(|_| !passes(self)) else { return self.check(task) };
        self.announce(task, Verdict::Fail(vec![Output::Markdown(remark)]))?;
        self.offer_correction();
        self.advise(Advice::TryAgain)
    }

    /// One that does not run gets no verdict, but is the very one that a teacher needs to see.
    fn count_broken_answer(&mut self, task: &Task, typed: &str) {
        if task.function().is_none() && self.walk.right_answer().is_string() && !typed.contains(['"', '`']) {
            self.prompt.tell(Event::Result(Output::Markdown(
                "This answer is text, so it goes between double quotes.".into(),
            )));
        }
        if !self.attempt.is_rehearsal && !self.task_record(task).is_passed() {
            let answer = self.attempt.latest.as_deref().unwrap_or(typed).trim().to_owned();
            self.save_task(task, |record| {
                record.attempts = record.attempts.saturating_add(1);
                record.answer = answer;
            });
        }
    }

    pub(super) fn go_on_from(&mut self, task: &Task) -> Flow {
        if self.attempt.is_settled || self.task_record(task).is_passed() {
            self.leave(task)
        } else {
            self.advise(Advice::StillOpen)
        }
    }

    pub(super) fn hint(&mut self, task: &Task) -> Flow {
        let count = task.hints.len();
        match task.hints.get(self.attempt.hints_shown) {
            Some(hint) => {
                self.attempt.hints_shown += 1;
                let shown = self.attempt.hints_shown as u32;
                self.save_task(task, |record| {
                    record.hints = record.hints.max(if record.is_passed() { 0 } else { shown })
                });
                self.say(format!("**Hint {} of {count}.** {hint}", self.attempt.hints_shown))
            }
            None => {
                self.attempt.hints_shown = 0;
                self.advise(Advice::NoMoreHints)
            }
        }
    }

    fn offer_correction(&mut self) {
        let latest = self
            .attempt
            .latest
            .as_ref()
            .filter(|_| self.prompt.face().takes_offers() && !self.attempt.is_settled);
        self.prompt.offer = latest.map(|latest| Offer::new(latest, Purpose::Correction));
    }

    /// The latest answer, from an earlier sitting too, or else the outline.
    fn work_so_far(&self, task: &Task) -> Offer {
        let stored = Some(self.task_record(task).answer).filter(|answer| !answer.is_empty());
        self.attempt.latest.clone().or(stored).map_or_else(
            || Offer::outline(&task.outline()),
            |answer| Offer::new(&answer, Purpose::Correction),
        )
    }

    pub(super) fn edit(&mut self, task: &Task) -> Flow {
        let mut start = self.prompt.offer.clone().unwrap_or_else(|| self.work_so_far(task));
        if start.text.lines().all(is_drawing) && self.prompt.face().outside_editor().is_some() {
            start.text = self.as_code(task, &start.text).unwrap_or(start.text);
        }
        let inputs_before = self.prompt.inputs.len();
        let ran = self.prompt.edit(start, &commented(task))?;
        if let Some(code) = self.prompt.inputs.get(inputs_before) {
            self.attempt.latest = Some(code.clone());
        }
        let Some(code) = ran else { return Continue(()) };
        self.attempt.inputs.push(code.clone());
        self.check_what_ran(task, &code)
    }

    pub(super) fn show_solution(&mut self, task: &Task) -> Flow {
        self.save_task(task, |record| record.saw_solution |= !record.is_passed());
        self.show(present::solution(task, &self.walk))?;
        if self.attempt.is_settled { Continue(()) } else { self.advise(Advice::TypeSolution) }
    }

    pub(super) fn check(&mut self, task: &Task) -> Flow {
        let verdict = match self.walk.check(task) {
            Ok(verdict) => verdict,
            Err(failure) => return self.finish(Err(failure)),
        };
        if self.attempt.is_rehearsal {
            return self.announce(task, verdict);
        }
        let (answer, passed) = (self.attempt.answer(task), matches!(verdict, Verdict::Pass));
        self.save_task(task, |record| {
            record.attempts = record.attempts.saturating_add((!record.is_passed()).into());
            if !answer.is_empty() && (passed || !record.is_passed()) {
                record.answer = answer;
            }
            let outcome = if record.saw_solution { Outcome::PassedAfterSolution } else { Outcome::Passed };
            record.outcome = record.outcome.max(passed.then_some(outcome));
        });
        let has_a_picture = matches!(&verdict, Verdict::Fail(feedback) if feedback.iter().any(|output| matches!(output, Output::Grid { .. })));
        self.announce(task, verdict)?;
        if passed {
            self.prompt.offer = None;
            self.reveal(task)?;
            return self.advise(Advice::GoOn);
        }
        self.attempt.failures += 1;
        self.offer_correction();
        // A few words on a first wrong prediction do not push the task away.
        if !self.attempt.is_settled
            && (task.kind != TaskKind::Predict || self.attempt.failures > 1 || has_a_picture)
        {
            self.prompt.tell(Event::Reminder(task.gist()));
        }
        self.advise(match self.attempt.failures {
            _ if self.attempt.is_settled => Advice::PassStands,
            1 | 2 if self.walk.can_trace() => Advice::TryOrTrace,
            1 | 2 => Advice::TryAgain,
            _ => Advice::GetHelp,
        })
    }

    fn announce(&mut self, task: &Task, verdict: Verdict) -> Flow {
        self.as_reading(|course| Ok(course.prompt.face().receive(Event::Verdict(task.kind, verdict))?))
    }

    fn reveal(&mut self, task: &Task) -> Flow {
        // A later answer changes only what runs with the learner's own functions.
        let is_repeat = std::mem::replace(&mut self.attempt.is_settled, true);
        let cells: Vec<_> =
            task.reveal.iter().filter(|cell| !is_repeat || cell.tag == YOURS).cloned().collect();
        self.as_reading(|course| course.walk.show(&cells))
    }

    /// Goes on from a task that is passed, or skips one that is not.
    pub(super) fn leave(&mut self, task: &Task) -> Flow {
        let record = self.task_record(task);
        if !self.attempt.is_settled {
            self.save_task(task, |record| record.outcome = record.outcome.max(Some(Outcome::Skipped)));
            // Unseen, so that the task is still worth coming back to.
            self.as_reading(|course| course.walk.quietly(|walk| walk.show(&task.reveal)))?;
            self.walk.lend_solution(task);
        }
        // Later tasks build on the version that passed, whatever has been tried since.
        if record.is_passed() {
            self.prompt
                .session
                .borrow_mut()
                .define_functions_of(&Source::new("your earlier answer", &record.answer));
        }
        self.arrive(self.position + 1)
    }
}

/// A function in `code` whose name is nearly the one that is asked for.
fn misspelt_function<'a>(task: &Task, code: &'a str) -> Option<&'a str> {
    nearest(task.function()?, syntax::defined_by(code, "fn")).filter(|_| !task.is_answered_by(code))
}

/// A loop that prints only what it finds.
fn is_a_search(code: &str) -> bool {
    let has = |word| syntax::significant(code).any(|token| token.text == word);
    (has("for") || has("while")) && has("if") && has("print") && !has("fn")
}

/// As `answer[0][1] = 1;` and `answer.place(...)` do, of which more may follow.
fn changes_part_of_answer(code: &str) -> bool {
    let words: Vec<&str> = syntax::significant(code).map(|token| token.text).collect();
    match words[..] {
        [VARIABLE, ".", name, "(", ..] => help::effect(name) == Some(Effect::Changes) || name == "push",
        [VARIABLE, "." | "[", ..] => words.contains(&"="),
        _ => false,
    }
}

/// A test on the function's parameters, whose `true` would look like a pass.
fn is_bare_body(task: &Task, code: &str) -> bool {
    let outline = task.outline();
    let heading = outline.split_once('(').and_then(|(_, rest)| rest.split(')').next()).unwrap_or_default();
    let has = |words: &[&str]| syntax::significant(code).any(|token| words.contains(&token.text));
    has(&Vec::from_iter(heading.split(',').map(str::trim)))
        && has(&["==", "!=", "&&", "||"])
        && !has(&["let", "print", task.function().unwrap_or_default()])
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
