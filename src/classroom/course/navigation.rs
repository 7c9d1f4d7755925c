//! Moving through a lesson, and from one lesson to the next.

use std::rc::Rc;

use super::{Attempt, Course};
use crate::classroom::face::{Advice, Event};
use crate::classroom::lesson::catalogue::{self, Listing};
use crate::classroom::lesson::progress::{Bookmark, ProgressFile};
use crate::classroom::lesson::{Step, Task};
use crate::classroom::prompt::Flow;
use crate::script::{Diagnostic, Source};

/// The lesson that is wanted, or else the one to go on with.
pub fn choose(wanted: Option<&str>, store: &ProgressFile) -> Result<Listing, Box<Diagnostic>> {
    wanted.map_or_else(|| Ok(where_to_resume(store)), catalogue::open)
}

/// The lesson that was open last, or the next unfinished one after it.
fn where_to_resume(store: &ProgressFile) -> Listing {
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

impl Course {
    /// Starts the lesson at its bookmark. A finished one starts again from the top.
    pub(super) fn open(&mut self) -> Flow {
        self.recall_earlier_answers();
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

    /// The functions that passed in earlier lessons are still the learner's, unless this one asks for them again.
    fn recall_earlier_answers(&mut self) {
        let Some(number) = self.listing.number else { return };
        let mut session = self.prompt.session.borrow_mut();
        for Listing { key, lesson, .. } in catalogue::built_in().iter().take(number - 1) {
            let records = self.store.record(key).tasks;
            for record in
                lesson.tasks().filter_map(|task| records.get(&task.name)).filter(|record| record.is_passed())
            {
                session.define_functions_of(&Source::new(
                    format!("your answer in \"{}\"", lesson.title),
                    &record.answer,
                ));
            }
        }
        self.listing
            .lesson
            .tasks()
            .filter_map(Task::function)
            .for_each(|name| session.undefine_function(name));
    }

    /// Goes to any step, by running those before it unseen, with the learner's own passed answers.
    pub(super) fn jump(&mut self, position: usize) -> Flow {
        let (listing, record) = (Rc::clone(&self.listing), self.record());
        self.walk.rewind();
        for step in &listing.lesson.steps[..position] {
            let result = self.walk.pass_over(step);
            self.prompt.finish(result)?;
            if let Some(done) =
                step.task().and_then(|task| record.tasks.get(&task.name)).filter(|done| done.is_passed())
            {
                self.prompt
                    .session
                    .borrow_mut()
                    .define_functions_of(&Source::new("your earlier answer", &done.answer));
            }
        }
        self.arrive(position)
    }

    pub(super) fn arrive(&mut self, position: usize) -> Flow {
        let listing = Rc::clone(&self.listing);
        let lesson = &listing.lesson;
        (self.position, self.attempt, self.prompt.offer) = (position, Attempt::default(), None);
        self.save(|record| {
            record.bookmark = Bookmark::at(lesson, position);
            record.finished |= position == lesson.steps.len();
        });
        self.prompt.tell(Event::NewStep);
        match lesson.steps.get(position) {
            Some(Step::Page(cells)) => {
                self.as_reading(|course| course.walk.show(cells))?;
                self.advise(if position == 0 { Advice::FirstPage } else { Advice::GoOn })
            }
            Some(Step::Task(task)) => {
                self.as_reading(|course| course.walk.begin(task))?;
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
        self.advise(
            self.next_lesson()
                .map_or(Advice::HandInReport, |next| Advice::NextLesson { title: next.lesson.title }),
        )
    }

    pub(super) fn next_lesson(&self) -> Option<Listing> {
        catalogue::course().into_iter().skip_while(|listing| listing.key != self.listing.key).nth(1)
    }

    pub(super) fn switch_to(&mut self, listing: Listing) -> Flow {
        // One lesson's functions must not answer another's tasks.
        self.prompt.session.borrow_mut().reset();
        self.listing = Rc::new(listing);
        self.open()
    }
}
