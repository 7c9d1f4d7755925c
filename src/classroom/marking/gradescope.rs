//! Gradescope's `results.json`.

use serde_json::{Value, json};

use super::class::Class;
use super::pages::opening;
use super::standing::Standing;
use crate::base::numbers::rounded;
use crate::base::text::{one_line, sentence};
use crate::show::{escape_markup, uncolored};
use crate::world::grid::GridError;

const WIDTH: usize = 80;

fn test(name: &str, score: f64, worth: f64, output: &str) -> Value {
    json!({
        "name": name,
        "score": rounded(score, 2),
        "max_score": worth,
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    })
}

fn details(standing: &Standing) -> Result<String, GridError> {
    let mut lines = vec![one_line(&opening(standing))];
    lines.extend(
        standing
            .remarks_on_other_files()
            .iter()
            .map(|remark| format!("  Note: {}", one_line(&sentence(remark)))),
    );
    if let Some(file) = standing.deciding {
        lines.push(uncolored(&file.grade.details(file.board, WIDTH)?));
    }
    Ok(lines.join("\n").trim_end().to_owned())
}

impl Class<'_> {
    /// For one student, a test is a part of the rubric. Gradescope never has more, but then it is a student.
    pub fn for_gradescope(&self) -> Result<String, GridError> {
        let (mut tests, total) = (Vec::new(), self.rubric.total());
        let output = match &self.standings[..] {
            [only] => {
                let mut details = details(only)?;
                for (index, &(part, worth)) in self.rubric.0.iter().enumerate() {
                    let score = only.scores.as_ref().map_or(0.0, |scores| scores[index]);
                    // The feedback goes with the first part that lost points.
                    let output = if score < worth { std::mem::take(&mut details) } else { String::new() };
                    tests.push(test(part.description(), score, worth, &output));
                }
                let by_eye =
                    if only.scores.is_none() { " It scores 0 until a teacher marks it by eye." } else { "" };
                format!("{}: {}{by_eye}", only.verdict(), one_line(&opening(only)))
            }
            several => {
                for (number, standing) in several.iter().enumerate() {
                    let name = escape_markup(&self.roster.name_of(number));
                    tests.push(test(&name, standing.mark().unwrap_or(0.0), total, &details(standing)?));
                }
                self.summary()
            }
        };
        let score = rounded(self.standings.iter().filter_map(Standing::mark).sum::<f64>() + 0.0, 2);
        Ok(format!(
            "{:#}\n",
            json!({ "score": score, "output": output, "output_format": "text", "tests": tests })
        ))
    }
}
