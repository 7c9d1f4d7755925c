//! Carries out the page's requests, at the plain prompt, in a lesson or in a notebook.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::face::PageFace;
use super::film::{FilmName, MOST_FRAMES};
use super::playground::{self, Playground, Sight};
use super::shown::Shown;
use super::{class, duel, lists, notebook};
use crate::base::geometry::Point;
use crate::classroom::course::verify::verify;
use crate::classroom::course::{Action, Course};
use crate::classroom::entry::completion;
use crate::classroom::face::{Event, Face};
use crate::classroom::lesson::catalogue::{self, Listing};
use crate::classroom::lesson::progress::ProgressFile;
use crate::classroom::lesson::{Step, report};
use crate::classroom::notebook::runner::Runner;
use crate::classroom::prompt::Prompt;
use crate::script::{Diagnostic, Failure, Output, Session, help};
use crate::show::animation::Animation;
use crate::world::analysis::why;
use crate::world::format;
use crate::world::grid::Grid;

const PREVIEW_GENERATIONS: u64 = 40;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    /// A lesson, or with none the plain prompt.
    Open {
        lesson: Option<String>,
    },
    Act {
        action: Action,
    },
    Preview {
        drawing: String,
    },
    Notebook {
        order: notebook::Order,
    },
    ReadNotebook {
        path: String,
    },
    WriteNotebook {
        notebook: notebook::Drafts,
    },
    Class {
        job: class::Job,
        form: class::Form,
    },
    Lessons,
    Verify {
        address: String,
    },
    Choices,
    Reference,
    Play {
        order: playground::Order,
        sight: Sight,
    },
    Duel {
        order: duel::Order,
        cursor: Option<(i64, i64)>,
    },
    Report {
        name: String,
    },
    Complete {
        typed: String,
    },
    Why {
        film: FilmName,
        frame: usize,
        row: String,
        col: String,
    },
}

enum Seat {
    Prompt(Box<Prompt>),
    Course(Box<Course>),
    Notebook(Box<Runner>),
}

#[derive(Default)]
pub struct Desk {
    face: Rc<PageFace>,
    seat: Option<Seat>,
}

impl Desk {
    pub fn handle(&mut self, number: u32, request: Request) -> Value {
        self.face.begin(number);
        match request {
            Request::Open { lesson } => self.open(lesson.as_deref()),
            Request::Act { action } => self.act(action),
            Request::Preview { drawing } => self.preview(&drawing),
            Request::Notebook { order } => return notebook::take(self.runner(), order),
            Request::ReadNotebook { path } => return notebook::read(path.as_ref()),
            Request::WriteNotebook { notebook } => return json!(notebook.notebook().written()),
            Request::Class { job, form } => return form.carry_out(job),
            Request::Lessons => return lists::lessons(),
            Request::Verify { address } => return verdict_on(&address),
            Request::Choices => return lists::choices(),
            Request::Reference => return lists::reference(),
            Request::Play { order, sight } => {
                return self
                    .face
                    .playground
                    .borrow_mut()
                    .get_or_insert_with(|| Playground::new(Grid::plane()))
                    .take(order, sight);
            }
            Request::Duel { order, cursor } => {
                return json!(duel::take(
                    &mut self.face.game.borrow_mut(),
                    order,
                    cursor.map(|(row, col)| Point::new(row, col))
                ));
            }
            Request::Report { name } => return json!(report::as_html(&ProgressFile::open(), &name).ok()),
            Request::Complete { typed } => return json!(self.complete(&typed)),
            Request::Why { film, frame, row, col } => return json!(self.why(film, frame, &row, &col)),
        }
        match &self.seat {
            Some(Seat::Course(course)) => place(course),
            _ => Value::Null,
        }
    }

    /// `Open` comes first, to start afresh.
    fn runner(&mut self) -> &mut Runner {
        if !matches!(self.seat, Some(Seat::Notebook(_))) {
            self.seat = Some(Seat::Notebook(Box::new(Runner::new(self.face.clone()))));
        }
        let Some(Seat::Notebook(runner)) = &mut self.seat else { unreachable!("it has just been seated") };
        runner
    }

    fn open(&mut self, lesson: Option<&str>) {
        let mut prompt = Prompt::new(self.face.clone());
        self.seat = Some(match lesson.map(catalogue::open) {
            Some(Ok(listing)) => {
                let mut course = Course::new(prompt, ProgressFile::open(), listing);
                _ = course.start();
                Seat::Course(Box::new(course))
            }
            missing => {
                missing.and_then(Result::err).into_iter().for_each(|diagnostic| prompt.fail(*diagnostic));
                Seat::Prompt(Box::new(prompt))
            }
        });
    }

    /// A page is not left by a script's `exit`, or by `:quit`.
    fn act(&mut self, action: Action) {
        match (&mut self.seat, action) {
            (Some(Seat::Course(course)), action) => _ = course.act(action),
            (Some(Seat::Prompt(prompt)), Action::Try(text)) => _ = prompt.take(prompt.as_one_entry(&text)),
            (Some(Seat::Prompt(prompt)), Action::Trace(code)) => _ = prompt.command("trace", &code),
            _ => {}
        }
    }

    fn preview(&self, drawing: &str) {
        if let Ok(reading) = format::read(drawing, None) {
            let animation = Animation::new(reading.grid, PREVIEW_GENERATIONS);
            _ = self.face.receive(Event::Result(Output::Animation(animation)));
        }
    }

    fn complete(&self, typed: &str) -> Option<Value> {
        let within = |session: &Session| completion::candidates(typed, session, &[]);
        let found = match self.seat.as_ref()? {
            Seat::Prompt(prompt) => within(&prompt.session.borrow()),
            Seat::Course(course) => within(&course.prompt.session.borrow()),
            Seat::Notebook(runner) => within(&runner.session),
        };
        let with_help = |word: &String| {
            let help = help::entry(word.trim_end_matches('('))
                .map(|entry| format!("`{}`\n\n{}", entry.usage.join("`, `"), entry.summary()));
            json!({ "word": word, "help": help })
        };
        let words: Vec<Value> = found.words.iter().map(with_help).collect();
        Some(json!({ "start": typed[..found.start].encode_utf16().count(), "words": words }))
    }

    fn why(&self, film: FilmName, frame: usize, row: &str, col: &str) -> Option<Vec<String>> {
        let grid = self.face.films.borrow().get(&film)?.grids(MOST_FRAMES).nth(frame)?.ok()?;
        why::explain(&grid, Point::new(row.parse().ok()?, col.parse().ok()?)).ok()
    }
}

fn place(course: &Course) -> Value {
    let (Listing { address, number, lesson, .. }, position) = course.place();
    let record = course.record();
    let step = |step: &Step| {
        step.task().map(|task| {
            let is_passed = record.tasks.get(&task.name).is_some_and(|record| record.is_passed());
            json!({ "name": task.name, "kind": task.kind, "isPassed": is_passed })
        })
    };
    json!({
        "address": address,
        "number": number,
        "title": lesson.title,
        "position": position,
        "steps": lesson.steps.iter().map(step).collect::<Vec<_>>(),
    })
}

/// A teacher's lesson's title, if it can be read, and what is wrong with it.
fn verdict_on(address: &str) -> Value {
    let listing = catalogue::open(address).map(Rc::new);
    let faults = match listing.as_ref().map(verify) {
        Ok(Ok(faults)) => faults,
        Ok(Err(Failure::Error(fault))) => vec![*fault],
        Ok(Err(_)) => vec![Diagnostic::error("the lesson calls `exit`\nTake that out.")],
        Err(fault) => vec![(**fault).clone()],
    };
    let faults: Vec<Shown> = faults.into_iter().map(Shown::diagnostic).collect();
    let text = crate::base::files::read_text(address.as_ref()).unwrap_or_default();
    json!({ "title": listing.ok().map(|listing| listing.lesson.title.clone()), "text": text, "faults": faults })
}
