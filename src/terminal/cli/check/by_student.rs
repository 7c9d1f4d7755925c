//! `life check` for a class: a line for each student, and the files that go back.

use std::path::{Path, PathBuf};

use super::options::CheckOptions;
use crate::base::spreadsheet::to_csv;
use crate::base::text::counted;
use crate::classroom::intake::{Intake, Item};
use crate::classroom::marking::checking::{Checked, Checker};
use crate::classroom::marking::class::{Class, Enrolment, Marked};
use crate::classroom::marking::rubric::Rubric;
use crate::classroom::marking::sheets::is_marks;
use crate::classroom::roster::Roster;
use crate::script::{Diagnostic, Failure};
use crate::show::wrap;
use crate::terminal::cli::grades::{self, Depth};
use crate::terminal::cli::writing;
use crate::terminal::streams;

/// All that could be wrong with the teacher's own files is found before anything is run.
pub struct Marking<'a> {
    options: &'a CheckOptions,
    roster: Option<Roster>,
    rubric: Rubric,
    /// In the roster's gradebook.
    column: Option<usize>,
}

fn is_results(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.contains("\"max_score\""))
}

/// `marks.csv` leads to `marks-canvas.csv`.
fn import_path(marks: &Path, platform: &str) -> PathBuf {
    marks
        .with_file_name(format!("{}-{platform}.csv", marks.file_stem().unwrap_or_default().to_string_lossy()))
}

impl<'a> Marking<'a> {
    pub fn new(options: &'a CheckOptions) -> Result<Self, Failure> {
        let class = &options.class;
        let roster = class.roster.as_deref().map(Roster::open).transpose().map_err(Diagnostic::error)?;
        let rubric = class.rubric.as_deref().map(Rubric::open).transpose().map_err(Diagnostic::error)?;
        let column = roster.as_ref().map(|roster| roster.column_for_marks(class.column.as_deref()));
        let column = column.transpose().map_err(Diagnostic::error)?.flatten();
        Ok(Self { options, roster, rubric: rubric.unwrap_or_default(), column })
    }

    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.options.class.roster.iter().cloned().chain(self.options.class.rubric.iter().map(PathBuf::from))
    }

    /// What an earlier run wrote, and the copies that were kept of it.
    pub fn earlier_outputs(&self, intake: &Intake) -> Vec<PathBuf> {
        let class = &self.options.class;
        let is_earlier = |item: &&Item| {
            let name = item.own_name();
            let is_import = |marks: &PathBuf| {
                let starts =
                    ["canvas", "moodle"].map(|platform| import_path(marks, platform).with_extension(""));
                starts
                    .iter()
                    .filter_map(|start| start.file_name())
                    .any(|start| name.starts_with(&*start.to_string_lossy()))
            };
            match item.extension().as_str() {
                _ if !item.is_stored() => false,
                "csv" => {
                    class.marks.as_ref().is_some_and(|marks| is_import(marks) || is_marks(item.source()))
                }
                "json" => class.json.is_some() && is_results(Some(item.source())),
                "html" => class.feedback.is_some() && item.source().contains("<title>Feedback for "),
                _ => false,
            }
        };
        intake.items.iter().filter(is_earlier).map(|item| item.origin.path.clone()).collect()
    }

    /// Gives whether every student passes.
    pub fn run(
        self,
        checker: &Checker,
        finish: impl Fn(&[Checked]) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let Self { options, roster, rubric, column } = self;
        let asked = &options.class;
        if asked.json.is_none() {
            checker.insist_on_downloads()?;
        }
        let is_one_students = asked.json.is_some()
            && asked.marks.is_none()
            && asked.feedback.is_none()
            && checker.items.iter().all(|item| item.is_stored() || item.origin.sender.is_none());
        let enrolment = match roster {
            Some(roster) => Enrolment::Roster(Box::new(roster)),
            None if is_one_students => Enrolment::Alone,
            None => Enrolment::Unlisted,
        };
        let marked = Marked::of(checker, enrolment)?;
        let class = marked.class(&rubric, options.run.is_some() || options.hidden > 0);
        show(&class, options)?;
        finish(&marked.files)?;
        if let Some(path) = &asked.marks {
            // Marks may have been put in by hand since, so an earlier file is always kept.
            writing::write(path, &to_csv(&class.marks()), |_| false)?;
            if let Some(import) = class.import(column) {
                writing::write(&import_path(path, import.platform), &import.bytes, |_| false)?;
                streams::remark(&import.advice);
                if column.is_none() {
                    streams::remark("--column NAME chooses one of the gradebook's own.");
                }
            }
        }
        if let Some(folder) = &asked.feedback {
            writing::fill_folder(
                folder,
                class.feedback_pages().map(|page| Ok(page.map_err(Diagnostic::error)?)),
            )?;
        }
        if let Some(path) = &asked.json {
            writing::write(path, class.for_gradescope().map_err(Diagnostic::error)?.as_bytes(), is_results)?;
        }
        Ok(class.standings.iter().all(|standing| standing.is_pass()))
    }
}

fn show(class: &Class, options: &CheckOptions) -> Result<(), Failure> {
    let depth = match () {
        () if options.brief => Depth::Line,
        () if options.class.feedback.is_some() || options.class.marks.is_some() => Depth::Notes,
        () => Depth::Feedback,
    };
    let width = streams::screen().width;
    for student in 0..class.standings.len() {
        streams::say(&grades::of_student(class, student, depth, width).map_err(Diagnostic::error)?);
    }
    if !class.strays.is_empty() {
        let count = counted(class.strays.len() as u64, "file");
        streams::say(&format!("\nMatched to nobody ({count}):\n  {}\n", class.stray_lines().join("\n  ")));
    }
    streams::say(&class.summary());
    class.doubts().iter().for_each(|doubt| streams::say(&wrap(doubt, width, "", "")));
    Ok(())
}
