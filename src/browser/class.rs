//! A teacher's class: marks, progress and handouts, from files that the page has put in memory.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::lab::Worker;
use super::shown::Shown;
use crate::base::spreadsheet::to_csv;
use crate::base::text::{counted, one_line, sentence};
use crate::classroom::intake::Intake;
use crate::classroom::intake::archive::zipped;
use crate::classroom::marking::boards::{Boards, Terms};
use crate::classroom::marking::checking::{Checker, Pile};
use crate::classroom::marking::class::{Enrolment, Marked};
use crate::classroom::marking::handouts::{Design, handouts};
use crate::classroom::marking::rubric::{Rubric, points};
use crate::classroom::overview::Overview;
use crate::classroom::roster::Roster;
use crate::script::{Diagnostic, Failure};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Job {
    Marks,
    Progress,
    Handouts,
}

/// A text that is empty has not been given.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    paths: Vec<PathBuf>,
    roster: Option<PathBuf>,
    board: Option<String>,
    generations: u64,
    edge: String,
    rule: String,
    is_final_only: bool,
    hidden: u8,
    rubric: String,
    column: String,
    rows: i64,
    cols: i64,
    seed: u64,
    crashed: Vec<usize>,
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn download(name: &str, about: &str, bytes: &[u8]) -> Value {
    json!({ "name": name, "about": about, "base64": BASE64_STANDARD.encode(bytes) })
}

impl Form {
    fn roster(&self) -> Result<Option<Roster>, Failure> {
        Ok(self.roster.as_deref().map(Roster::open).transpose().map_err(Diagnostic::error)?)
    }

    fn terms(&self) -> Result<Terms, Failure> {
        Ok(Terms {
            // A script is told only of what differs from the classic assignment.
            generations: Some(self.generations).filter(|&count| count != Terms::USUAL_GENERATIONS),
            edge: given(&self.edge).map(str::parse).transpose().map_err(Diagnostic::error)?,
            rule: given(&self.rule).map(str::parse).transpose().map_err(Diagnostic::error)?,
            is_final_only: self.is_final_only,
            hidden: self.hidden,
            pairs: None,
        })
    }

    fn intake(&self) -> Result<Intake, Failure> {
        if self.paths.is_empty() {
            return Err(Diagnostic::error(
                "there is no work to look at\nChoose the zip or the files that the class handed in.",
            )
            .into());
        }
        let mut intake = Intake::of(&self.paths)?;
        intake.leave_out(&Vec::from_iter(
            self.roster.iter().cloned().chain(self.board.iter().map(PathBuf::from)),
        ));
        Ok(intake)
    }

    fn marks(&self) -> Result<Value, Failure> {
        let (roster, rubric) = (self.roster()?, Rubric::read(&self.rubric).map_err(Diagnostic::error)?);
        let column = roster.as_ref().map(|roster| roster.column_for_marks(given(&self.column)));
        let column = column.transpose().map_err(Diagnostic::error)?.flatten();
        let warnings = std::cell::RefCell::new(Vec::new());
        let boards = Boards::open(self.board.as_deref(), self.terms()?, |warning| {
            warnings.borrow_mut().push(Shown::diagnostic(warning))
        })?;
        let (pile, worker) = (Pile::of(self.intake()?), Worker::new(self.crashed.clone()));
        let checker = Checker::new(&pile, &boards, &worker);
        checker.insist_on_downloads()?;
        let marked = Marked::of(
            &checker,
            roster.map_or(Enrolment::Unlisted, |roster| Enrolment::Roster(roster.into())),
        )?;
        let class = marked.class(&rubric, self.hidden > 0);
        let pages: Vec<(String, String)> =
            class.feedback_pages().collect::<Result<_, _>>().map_err(Diagnostic::error)?;
        let rows = class.standings.iter().zip(&pages).enumerate().map(|(student, (standing, (_, page)))| {
            let notes: Vec<String> = standing
                .is_late
                .then(|| "late".into())
                .into_iter()
                .chain(standing.notes_for_a_list())
                .collect();
            json!({
                "name": class.roster.name_of(student),
                "mark": standing.shown_mark(),
                "verdict": standing.verdict(),
                "diagnosis": standing.diagnosis(),
                "notes": Vec::from_iter(notes.iter().map(|note| one_line(&sentence(note)))),
                "page": page,
            })
        });
        let mut downloads = vec![download(
            "marks.csv",
            "A row for each student, for a spreadsheet.",
            &to_csv(&class.marks()),
        )];
        downloads.extend(class.import(column).map(|import| {
            download(&format!("marks-{}.csv", import.platform), &import.advice, &import.bytes)
        }));
        downloads.push(download(
            "feedback.zip",
            "A page for each student.",
            &zipped(pages.iter().map(|(name, page)| (name, page))),
        ));
        Ok(json!({
            "summary": class.summary(),
            "marks": { "outOf": points(rubric.total()), "rows": Vec::from_iter(rows), "strays": class.stray_lines(), "doubts": class.doubts() },
            "downloads": downloads,
            "faults": warnings.take(),
        }))
    }

    fn progress(&self) -> Result<Value, Failure> {
        let overview = Overview::of(&self.intake()?, self.roster()?)?;
        let page = overview.to_html();
        let downloads = [
            download("class.csv", "A row for each student and task.", &to_csv(&overview.rows())),
            download("class.html", "The page below.", page.as_bytes()),
        ];
        Ok(json!({ "summary": overview.summary(), "page": page, "downloads": downloads }))
    }

    fn handouts(&self) -> Result<Value, Failure> {
        let roster = self.roster()?.ok_or_else(|| {
            Diagnostic::error("handouts need a roster\nChoose a list of names, or a gradebook.")
        })?;
        let files = handouts(
            &roster,
            Design { rows: self.rows, cols: self.cols, seed: self.seed, terms: self.terms()? },
        )?;
        let about = "Give each student their own page from it. Keep the zip, and choose it as the boards when you mark.";
        Ok(json!({
            "summary": format!("{}, of which this is the first", counted(roster.students.len() as u64, "handout")),
            "page": files.iter().find(|(name, _)| name.ends_with(".html")).map(|(_, page)| page),
            "downloads": [download("boards.zip", about, &zipped(files.iter().map(|(name, text)| (name, text))))],
        }))
    }

    pub fn carry_out(&self, job: Job) -> Value {
        let result = match job {
            Job::Marks => self.marks(),
            Job::Progress => self.progress(),
            Job::Handouts => self.handouts(),
        };
        result.unwrap_or_else(|failure| match failure {
            Failure::Error(error) => json!({ "faults": [Shown::diagnostic(*error)] }),
            Failure::Interrupted | Failure::Exit(_) => json!({}),
        })
    }
}
