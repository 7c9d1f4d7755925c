//! Puts marks into a platform's gradebook, in the form in which the platform takes it back.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::numbers::rounded;
use crate::base::spreadsheet::to_csv;
use crate::base::text::{did_you_mean, listed, pattern, quoted, simplified};
use crate::show::escape_markup;

/// Marks a comment as ours, and so as one to replace when the work is marked again.
const SIGNATURE: &str = "Automatic check: ";
const NEW_COLUMN: &str = "Game of Life";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Canvas,
    /// One assignment's grading worksheet.
    MoodleWorksheet,
    /// The export of a whole course's grades. It has none of the numbers in a download's names.
    MoodleExport,
}

pub struct Gradebook {
    pub platform: Platform,
    pub heading: Vec<String>,
    /// Canvas's row of what each column is out of.
    pub points: Vec<String>,
    /// One for each student, in order.
    pub rows: Vec<Vec<String>>,
}

/// One student's.
pub struct Entry {
    /// Of the whole. There is none for work that is to be marked by eye.
    pub share: Option<f64>,
    /// A mark that is there already, such as "excused", then stays.
    pub is_missing: bool,
    pub comment: String,
}

pub struct Import {
    /// To put in the file's name.
    pub platform: &'static str,
    pub bytes: Vec<u8>,
    /// Where the marks are, and how to take the file back.
    pub advice: String,
}

fn field(row: &[String], column: usize) -> &str {
    // Moodle writes a dash for nothing, which a guard against formulas would change.
    row.get(column).map_or("", |field| if field == "-" { "" } else { field })
}

/// Either platform may write a decimal comma.
fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

impl Platform {
    pub fn of(heading: &[String]) -> Option<Self> {
        let has = |name: &str| heading.iter().any(|field| field == name);
        match heading.first()?.as_str() {
            "Student" | "LastName" if has("ID") && has("Section") => Some(Self::Canvas),
            _ if has("Identifier") && has("Grade") => Some(Self::MoodleWorksheet),
            _ if has("Last downloaded from this course") || has("ID number") && has("Email address") => {
                Some(Self::MoodleExport)
            }
            _ => None,
        }
    }
}

impl Gradebook {
    fn column(&self, name: &str) -> Option<usize> {
        self.heading.iter().position(|field| field == name)
    }

    /// Moodle's downloads do not show it, but its worksheet does.
    pub fn says_late(&self, student: usize) -> bool {
        self.column("Status")
            .is_some_and(|status| field(&self.rows[student], status).split(' ').any(|word| word == "late"))
    }

    /// The one that is named, or the only one about Life, or the only one if it is still empty. With
    /// none, the marks get a new column, so that no other assignment's are replaced.
    pub fn column_for_marks(&self, wanted: Option<&str>) -> Result<Option<usize>, String> {
        // "GameOfLife" is, and "Wildlife" and "Lifecycles" are not.
        static ABOUT_LIFE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"((^|[^A-Za-z])(life|LIFE)|Life|[oO]flife)([^a-z]|$)"));
        let is_assignment = |column: &usize| {
            let heading = &self.heading[*column];
            let id = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map(|(_, id)| id);
            match self.platform {
                Platform::Canvas => id.is_some_and(|id| id.parse::<u64>().is_ok()),
                Platform::MoodleWorksheet => heading == "Grade",
                Platform::MoodleExport => id == Some("Real") && !heading.contains(" total "),
            }
        };
        let all: Vec<usize> = (0..self.heading.len()).filter(is_assignment).collect();
        let with = |word: &str| -> Vec<usize> {
            let has_word = |column: &usize| match wanted {
                Some(_) => simplified(&self.heading[*column]).contains(&simplified(word)),
                None => ABOUT_LIFE.is_match(&self.heading[*column]),
            };
            let is_whole = |column: &usize| self.heading[*column].starts_with(&format!("{word} ("));
            let whole: Vec<usize> = all.iter().copied().filter(is_whole).collect();
            if whole.is_empty() { all.iter().copied().filter(has_word).collect() } else { whole }
        };
        let is_empty = |column: usize| self.rows.iter().all(|row| field(row, column).is_empty());
        match (&with(wanted.unwrap_or("life"))[..], &all[..], wanted) {
            _ if self.platform == Platform::MoodleWorksheet => Ok(all.first().copied()),
            ([only], ..) => Ok(Some(*only)),
            (_, [only], None) if is_empty(*only) => Ok(Some(*only)),
            (_, _, None) => Ok(None),
            (fitting, _, Some(wanted)) => {
                let names = || all.iter().map(|&column| self.heading[column].as_str());
                Err(format!(
                    "{} of the roster's assignments is called {}\n{}It has {}.",
                    if fitting.is_empty() { "none" } else { "more than one" },
                    quoted(wanted),
                    if fitting.is_empty() { did_you_mean(wanted, names()) } else { String::new() },
                    if all.is_empty() { "none at all".into() } else { listed(names().map(quoted), "and") }
                ))
            }
        }
    }

    /// `total` is what the marks are out of, where the gradebook does not say.
    pub fn with_marks(&self, entries: &[Entry], column: Option<usize>, total: f64) -> Import {
        let kept: Vec<usize> = match self.platform {
            Platform::Canvas => (0..=self.column("Section").unwrap_or(0)).collect(),
            Platform::MoodleWorksheet => {
                (0..self.heading.len()).filter(|&other| Some(other) != column).collect()
            }
            Platform::MoodleExport => ["Email address", "ID number", "Username"]
                .iter()
                .filter_map(|name| self.column(name))
                .collect(),
        };
        // A worksheet keeps its order, and the others end with the marks.
        let at = column.filter(|_| self.platform == Platform::MoodleWorksheet).unwrap_or(kept.len());
        let line = |row: &[String], mark: String| {
            let mut fields: Vec<String> = kept.iter().map(|&column| field(row, column).to_owned()).collect();
            fields.insert(at, mark);
            fields
        };
        let name = column.map_or(NEW_COLUMN, |column| &self.heading[column]);
        let stated = column.and_then(|column| number(field(&self.points, column)));
        let mut lines = vec![line(&self.heading, name.into())];
        if self.platform == Platform::Canvas {
            lines.push(line(&["    Points Possible".into()], stated.unwrap_or(total).to_string()));
        }
        for (row, entry) in self.rows.iter().zip(entries) {
            let out_of =
                self.column("Maximum Grade").and_then(|column| number(field(row, column))).or(stated);
            let old = column.map_or("", |column| field(row, column));
            let share = entry.share.filter(|_| !entry.is_missing || old.is_empty());
            let mut fields = line(
                row,
                share.map_or(old.into(), |share| rounded(share * out_of.unwrap_or(total), 2).to_string()),
            );
            if let Some(comments) = self.column("Feedback comments").filter(|&comments| {
                self.platform == Platform::MoodleWorksheet
                    && at < comments
                    && (fields[comments].is_empty() || fields[comments].starts_with(SIGNATURE))
            }) {
                let signature = if entry.comment.is_empty() { "" } else { SIGNATURE };
                fields[comments] = format!("{signature}{}", escape_markup(&entry.comment));
            }
            lines.push(fields);
        }
        let place = match column {
            Some(_) => format!("The marks are under {}", quoted(name)),
            None => format!("The marks are in a new column, {}, since none was chosen", quoted(name)),
        };
        let (platform, way) = match self.platform {
            Platform::Canvas => ("canvas", "Import it in Canvas's Gradebook.".to_owned()),
            Platform::MoodleWorksheet => {
                ("moodle", "Upload it in Moodle as the grading worksheet.".to_owned())
            }
            Platform::MoodleExport => (
                "moodle",
                format!("They are out of {total}. Import it in Moodle's Grades, by email address."),
            ),
        };
        let bytes = to_csv(&lines);
        // Canvas would take the mark that Excel needs for a part of the first heading.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec();
        Import { platform, bytes, advice: format!("{place}. {way}") }
    }
}
