//! A class's marks, as tables for a spreadsheet and for a platform.

use super::class::Class;
use super::rubric::{Part, points};
use super::standing::Standing;
use crate::base::text::{name_of, one_line};
use crate::classroom::roster::Clue;
use crate::classroom::roster::gradebook::{Entry, Import};

const FIRST_COLUMNS: [&str; 6] = ["student", "id", "mark", "out_of", "verdict", "diagnosis"];
const LAST_COLUMNS: [&str; 6] = ["late", "matched_by", "file", "flags", "advice", "notes"];

/// Whether a text is a table that `marks` gave.
pub fn is_marks(text: &str) -> bool {
    text.starts_with(&FIRST_COLUMNS.join(","))
}

fn advice(standing: &Standing) -> String {
    standing.deciding.map(|file| file.grade.advice(file.board).join(" ")).unwrap_or_default()
}

impl Class<'_> {
    /// Under a row of headings.
    pub fn marks(&self) -> Vec<Vec<String>> {
        let parts = self.rubric.0.iter().map(|(part, _)| name_of(part, &Part::NAMES));
        let mut rows =
            vec![FIRST_COLUMNS.into_iter().chain(parts).chain(LAST_COLUMNS).map(String::from).collect()];
        for (student, standing) in self.roster.students.iter().zip(&self.standings) {
            let first = [
                student.name.clone(),
                student.id().into(),
                standing.shown_mark(),
                points(self.rubric.total()),
                standing.verdict().into(),
                standing.diagnosis(),
            ];
            let score =
                |part: usize| standing.scores.as_ref().map(|scores| points(scores[part])).unwrap_or_default();
            let last = [
                if standing.is_late { "late" } else { "" }.into(),
                standing.clue.map_or("", |clue| name_of(&clue, &Clue::NAMES)).into(),
                standing.deciding.map(|file| file.name()).unwrap_or_default(),
                standing.flags.join("; "),
                advice(standing),
                standing.notes()[standing.flags.len()..].join("; "),
            ];
            let fields = first.into_iter().chain((0..self.rubric.0.len()).map(score)).chain(last);
            rows.push(fields.map(|field| one_line(&field)).collect());
        }
        rows
    }

    /// If the roster is a platform's gradebook. `column` is the assignment's in it.
    pub fn import(&self, column: Option<usize>) -> Option<Import> {
        let entry = |standing: &Standing| Entry {
            share: standing.mark().map(|mark| mark / self.rubric.total()),
            is_missing: standing.deciding.is_none(),
            comment: advice(standing),
        };
        let entries: Vec<Entry> = self.standings.iter().map(entry).collect();
        Some(self.roster.gradebook.as_ref()?.with_marks(&entries, column, self.rubric.total()))
    }
}
