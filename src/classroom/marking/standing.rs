//! One student's verdict and mark, from all that they handed in.

use super::checking::{Checked, Kind};
use super::rubric::{Part, Rubric, points};
use crate::base::text::name_of;
use crate::classroom::grade::{Credit, Verdict};
use crate::classroom::roster::Clue;

pub struct Standing<'a> {
    pub files: Vec<&'a Checked<'a>>,
    /// The file that the verdict is for. There is none if nothing was handed in.
    pub deciding: Option<&'a Checked<'a>>,
    /// A report that has earned points, beside a program that decides.
    pub report: Option<&'a Checked<'a>>,
    /// For each part of the rubric. There are none where it takes the teacher's eye.
    pub scores: Option<Vec<f64>>,
    pub clue: Option<Clue>,
    pub is_late: bool,
    /// For the teacher alone, since they may name other students.
    pub flags: Vec<String>,
}

fn share(part: Part, deciding: &Checked, report: Option<&Checked>) -> f64 {
    let best = |share: fn(Credit) -> f64| {
        [deciding]
            .into_iter()
            .chain(report)
            .map(|file| share(file.grade.credit(file.board)))
            .fold(0.0, f64::max)
    };
    match part {
        Part::Start => best(|credit| credit.start),
        Part::Generations => best(|credit| credit.generations),
        Part::Steps => best(|credit| credit.steps),
        Part::Result => best(|credit| credit.result),
        Part::Presentation => best(|credit| credit.presentation),
        Part::Hidden => f64::from(deciding.grade.verdict == Verdict::Pass),
        Part::Program => f64::from(deciding.kind == Kind::Program && deciding.grade.is_a_run()),
    }
}

fn scores(rubric: &Rubric, deciding: &Checked, report: Option<&Checked>) -> Vec<f64> {
    rubric.0.iter().map(|&(part, worth)| worth * share(part, deciding, report)).collect()
}

/// How likely a file is to be the work itself. A README has no grid, and an input file has one.
fn rank(file: &Checked) -> u8 {
    match file.kind {
        _ if file.grade.verdict == Verdict::Pass => 9,
        _ if file.grade.is_a_run() => 8,
        Kind::Picture => 7,
        Kind::Program if file.grade.has_failed => 6,
        Kind::Closed if !file.item.is_side_file() => 5,
        Kind::Report if file.grade.has_broken_grid => 5,
        Kind::SourceCode => 4,
        Kind::Program => 3,
        _ if file.grade.verdict != Verdict::Unreadable => 2,
        _ => u8::from(!file.item.is_side_file()),
    }
}

impl<'a> Standing<'a> {
    /// Of several tries the best counts. But if `programs_decide`, a report cannot make up for a program.
    pub fn of(files: Vec<&'a Checked<'a>>, rubric: &Rubric, programs_decide: bool) -> Self {
        let best = |is_wanted: &dyn Fn(&Checked) -> bool| {
            let worth = |file: &Checked| {
                (rank(file), (1000.0 * scores(rubric, file, None).iter().sum::<f64>()) as u64)
            };
            files.iter().copied().filter(|file| is_wanted(file)).rev().max_by_key(|file| worth(file))
        };
        let program = best(&|file| {
            programs_decide && file.kind == Kind::Program && (file.grade.is_a_run() || file.grade.has_failed)
        });
        let report = program.and(best(&|file| {
            file.kind == Kind::Report && file.grade.is_a_run() && file.other_board.is_none()
        }));
        let deciding = program.or_else(|| best(&|_| true));
        let needs_an_eye = |file: &Checked| {
            file.other_board.is_some()
                || file.grade.verdict == Verdict::Unreadable
                    && !file.grade.has_failed
                    && !file.grade.fails_hidden
        };
        let scores = match deciding {
            Some(file) => (!needs_an_eye(file)).then(|| scores(rubric, file, report)),
            None => Some(vec![0.0; rubric.0.len()]),
        };
        let is_late =
            files.iter().any(|file| file.item.origin.sender.as_ref().is_some_and(|sender| sender.is_late));
        Self { files, deciding, report, scores, is_late, clue: None, flags: Vec::new() }
    }

    pub fn is_pass(&self) -> bool {
        self.deciding.is_some_and(|file| file.grade.verdict == Verdict::Pass)
    }

    pub fn verdict(&self) -> &'static str {
        self.deciding.map_or("missing", |file| name_of(&file.grade.verdict, &Verdict::NAMES))
    }

    pub fn diagnosis(&self) -> String {
        self.deciding.map(|file| file.grade.diagnosis()).unwrap_or_default()
    }

    pub fn mark(&self) -> Option<f64> {
        self.scores.as_ref().map(|scores| scores.iter().sum())
    }

    pub fn shown_mark(&self) -> String {
        self.mark().map(points).unwrap_or_default()
    }

    /// Of the other files, what matters to the mark.
    pub fn remarks_on_other_files(&self) -> Vec<String> {
        let Some(deciding) = self.deciding else { return Vec::new() };
        let others = || self.files.iter().filter(|file| !std::ptr::eq(**file, deciding));
        let mut remarks = Vec::new();
        if let Some(report) = self.report.filter(|report| report.grade.verdict != deciding.grade.verdict) {
            let verdict = name_of(&report.grade.verdict, &Verdict::NAMES);
            remarks.push(format!(
                "the verdict is the program's; that of {} is {verdict}",
                report.item.own_name()
            ));
        }
        if others().any(|file| file.kind == deciding.kind && file.grade.is_a_run()) {
            remarks.push(format!("of several tries, the best is {}", deciding.item.own_name()));
        }
        let is_unjudged = |file: &&&Checked| match file.kind {
            Kind::Closed if file.item.is_code() => true,
            Kind::Picture | Kind::Closed => !self.is_pass(),
            _ => false,
        };
        let why = |file: &&Checked| {
            format!("{} was not marked: {}", file.item.own_name(), file.grade.notes.join("; "))
        };
        remarks.extend(others().filter(is_unjudged).take(3).map(why));
        remarks
    }

    /// A pass needs no word, unless something is flagged.
    pub fn notes_for_a_list(&self) -> Vec<String> {
        if self.is_pass() { self.flags.clone() } else { self.notes() }
    }

    /// All that the teacher should know.
    pub fn notes(&self) -> Vec<String> {
        let own = self.deciding.iter().flat_map(|file| file.grade.notes.clone());
        self.flags.iter().cloned().chain(own).chain(self.remarks_on_other_files()).collect()
    }
}
