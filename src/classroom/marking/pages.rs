//! A page of feedback for each student. It names nobody else.

use super::checking::Checked;
use super::class::Class;
use super::rubric::points;
use super::standing::Standing;
use crate::base::text::sentence;
use crate::classroom::grade::Verdict;
use crate::classroom::grade::feedback::Remark;
use crate::classroom::notebook::export::signed_page;
use crate::show::table::Table;
use crate::show::{escape_markup, figure, paragraph};
use crate::world::analysis::why;
use crate::world::grid::GridError;

const MOST_GRIDS: usize = 30;

pub(super) fn opening(standing: &Standing) -> String {
    let Some(file) = standing.deciding else { return "Nothing was found that is yours.".into() };
    let name = file.item.own_name();
    match (file.grade.verdict, file.grade.first_wrong) {
        (Verdict::Pass, _) => format!("Every generation in {name} is right. Well done."),
        _ if file.grade.fails_hidden => format!("{name} was tried on other boards too, and is wrong on one."),
        (_, Some(0)) => format!("In {name}, the starting board is not the right one."),
        (_, Some(generation)) => format!("In {name}, the first wrong grid is generation {generation}."),
        (Verdict::Incomplete, _) => format!("{name} is right as far as it goes, but it is not all there."),
        _ => format!("No grids could be read from {name}."),
    }
}

fn remarks(file: &Checked) -> Result<String, GridError> {
    let mut html = String::new();
    for remark in file.grade.feedback(file.board)? {
        html += &match remark {
            Remark::Words(words) => paragraph(&words),
            Remark::Comparison(comparison) => figure::side_by_side(&comparison)?,
            Remark::Why { generation, grid, cell } => {
                let picture = figure::marked(
                    &grid,
                    &[cell],
                    &format!("generation {generation}, with that cell marked"),
                )?;
                let words = format!(
                    "Take one of those cells, in generation {generation}. {}",
                    why::explain(&grid, cell)?.join(" ")
                );
                format!("{}<div class=\"grids\">{picture}</div>\n", paragraph(&words))
            }
        };
    }
    let grids = file.grade.beside_the_right_ones(file.board).take(MOST_GRIDS).map(|comparison| {
        let comparison = comparison?;
        let wrong = crate::show::comparison::differences(&comparison.given, &comparison.right)?;
        let verdict = if wrong.is_empty() {
            "right".into()
        } else {
            format!("{} wrong", crate::base::text::counted(wrong.len() as u64, "cell"))
        };
        Ok(figure::marked(&comparison.given, &wrong, &format!("{}: {verdict}", comparison.title))?)
    });
    let grids = grids.collect::<Result<String, GridError>>()?;
    if !grids.is_empty() {
        html +=
            &format!("<h2>Your grids, as they were read</h2>\n<div class=\"grids small\">{grids}</div>\n");
    }
    Ok(html)
}

impl Class<'_> {
    fn page_for(&self, student: usize) -> Result<String, GridError> {
        let (standing, title) = (
            &self.standings[student],
            format!("Feedback for {}", self.roster.students[student].spoken_name()),
        );
        let mark = match standing.mark() {
            Some(mark) => format!("{} out of {}", points(mark), points(self.rubric.total())),
            None => "Your teacher will give the mark".into(),
        };
        let mut body = format!(
            "<h1>{}</h1>\n<p class=\"mark\">{mark}</p>\n{}",
            escape_markup(&title),
            paragraph(&opening(standing))
        );
        if let Some(file) = standing.deciding {
            body.extend(
                standing
                    .remarks_on_other_files()
                    .iter()
                    .map(|remark| paragraph(&format!("Note: {}", sentence(remark)))),
            );
            body += &remarks(file)?;
            if let Some(scores) = &standing.scores {
                let rows = self.rubric.0.iter().zip(scores).map(|((part, worth), score)| {
                    vec![part.description().into(), points(*score), points(*worth)]
                });
                body += &format!(
                    "<h2>The mark</h2>\n{}",
                    Table::of(&["For", "Points", "Out of"], rows).to_html()
                );
            }
        }
        Ok(signed_page(&title, &body))
    }

    /// Each with the name of its file.
    pub fn feedback_pages(&self) -> impl Iterator<Item = Result<(String, String), GridError>> {
        let stems = self.roster.file_stems().into_iter().enumerate();
        stems.map(|(student, stem)| Ok((format!("{stem}.html"), self.page_for(student)?)))
    }
}
