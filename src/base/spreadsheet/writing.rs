//! Writes CSV that a spreadsheet opens safely.

use super::fields::starts_as_formula;
use crate::base::text::harmless;

/// Rows as CSV in which text stays text: what a spreadsheet would take for a formula gets a `'`.
pub fn to_csv(rows: &[Vec<String>]) -> Vec<u8> {
    let inert = |field: &String| {
        let is_formula =
            starts_as_formula(field) && field.parse::<f64>().map_or(true, |number| !number.is_finite());
        format!("{}{}", if is_formula { "'" } else { "" }, harmless(field))
    };
    // Without the mark, Excel reads an accent as two other letters. Plain text is left plain.
    let mark = if rows.iter().flatten().all(|field| field.is_ascii()) { "" } else { "\u{feff}" };
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from(mark));
    rows.iter()
        .try_for_each(|row| writer.write_record(row.iter().map(inert)))
        .expect("memory takes any bytes");
    writer.into_inner().expect("memory takes any bytes")
}
