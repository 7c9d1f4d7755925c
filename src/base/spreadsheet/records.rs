//! Cuts a file into rows of fields, by whichever separator fits it.

use std::collections::BTreeMap;

use super::{Remark, SheetError};
use crate::base::limits;

/// Where two fit as well, the later wins: a comma may be part of a number.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Enough to tell the separator by.
const SAMPLE: usize = 200;
/// Put after the last line. A quote that is never closed swallows it.
const END: &str = "\u{3}";

/// A row with something in it.
pub struct Record {
    pub line: usize,
    pub fields: Vec<String>,
}

impl Record {
    pub fn field(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", String::as_str)
    }

    /// Up to its last field that is not empty.
    pub fn width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_empty()).count()
    }
}

/// The larger, of two that are as common.
pub fn commonest(sizes: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    sizes.for_each(|size| *counts.entry(size).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(size, _)| size)
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut line, mut counted_to) = (1, 0);
    let numbered = reader.into_records().flatten().map(move |record| {
        // A record's own position is before any empty lines above it.
        let after = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[after..].trim_start_matches('\n').len();
        line += text[counted_to..start].matches('\n').count();
        counted_to = start;
        Record { line, fields: record.iter().map(|field| field.trim().to_owned()).collect() }
    });
    numbered.filter(|record| record.filled() > 0)
}

/// The rows that have the usual number of fields, if that is at least two.
fn fit(text: &str, separator: u8) -> usize {
    let sample: Vec<Record> = records(text, separator).take(SAMPLE).collect();
    let usual = commonest(sample.iter().map(|record| record.fields.len()));
    let is_cut = |record: &Record| record.fields.len() > 1;
    // One column of numbers such as 0,5 is cut everywhere but in its heading.
    let is_one_column = separator == b','
        && !sample.first().is_some_and(is_cut)
        && sample.iter().filter(|record| is_cut(record)).all(|record| {
            record.fields.len() == 2 && record.fields.iter().all(|field| field.parse::<i64>().is_ok())
        });
    if usual < 2 || is_one_column {
        0
    } else {
        sample.iter().filter(|record| record.fields.len() == usual).count()
    }
}

/// Gives the separator too, unless there is only one column.
pub fn split(text: &str, separator: Option<u8>) -> Result<(Option<u8>, Vec<Record>), SheetError> {
    // Excel's way to state the separator. The line stays, empty, so that the others keep their numbers.
    let (stated, text) = match text.split_at(text.find('\n').unwrap_or(0)) {
        (first, rest) if let [b's', b'e', b'p', b'=', stated] = first.as_bytes() => (Some(*stated), rest),
        _ => (None, text),
    };
    let best = || SEPARATORS.into_iter().max_by_key(|&separator| fit(text, separator)).unwrap_or(b',');
    let (separator, ended) = (separator.or(stated).unwrap_or_else(best), format!("{text}\n{END}"));
    let mut all = Vec::new();
    for record in records(&ended, separator) {
        limits::check()?;
        all.push(record);
    }
    match all.pop() {
        Some(last) if last.fields != [END] => Err(Remark {
            line: last.line,
            cause: "a \" in this row is never closed\nClose it, or take it out.".into(),
        }
        .into()),
        _ => Ok((all.iter().any(|record| record.fields.len() > 1).then_some(separator), all)),
    }
}
