//! A board for each student, and a page that sets them the assignment on it.

use super::boards::{Setting, Terms};
use super::lab::BOARD_FILE;
use crate::base::limits;
use crate::base::random::mix;
use crate::base::text::counted;
use crate::classroom::grade::{Assignment, hidden};
use crate::classroom::notebook::export::signed_page;
use crate::classroom::roster::Roster;
use crate::script::{Diagnostic, Failure};
use crate::show::{escape_markup, figure, markup, paragraph};
use crate::world::grid::{Grid, GridError};
use crate::world::space::Edge;

pub const SIDES: std::ops::RangeInclusive<i64> = 6..=40;

#[derive(Clone, Copy)]
pub struct Design {
    pub rows: i64,
    pub cols: i64,
    pub seed: u64,
    pub terms: Terms,
}

impl Design {
    pub const USUAL_SIDE: i64 = 12;
    pub const USUAL_SEED: u64 = 1;
}

fn counts(assignment: &Assignment, is_alive: bool) -> String {
    let counts = (0..=8).filter(|&count| assignment.rule.next(is_alive, count));
    Some(crate::base::text::listed(counts, "or"))
        .filter(|counts| !counts.is_empty())
        .unwrap_or("no number of".into())
}

fn task(assignment: &Assignment, generations: u64) -> String {
    let edge = match assignment.edge {
        Edge::Infertile => "The outer ring of the board is infertile: nothing is ever born there.",
        Edge::Wrap => "The board wraps round: each edge is next to the opposite one.",
        Edge::Alive => "Every cell beyond the board counts as alive.",
        _ => "Every cell beyond the board counts as dead.",
    };
    let grids = if assignment.is_final_only {
        "the last generation"
    } else {
        "the starting board and each generation"
    };
    format!(
        "## The rules\n\nA cell's neighbours are the eight cells round it. All cells change at once.\n\n\
         - A live cell stays alive with {} live neighbours, and otherwise dies.\n\
         - A dead cell comes alive with {} live neighbours.\n- {edge}\n\n\
         ## What to hand in\n\nWrite a program that works out {} from your board. Hand in the program, and \
         the report that it prints.\n\n\
         - The report has a title, your name and the date. Then it has {grids} as 0 and 1, with row and column \
         numbers, lined up.\n\
         - Hand it in as text, and not as a screenshot.\n\
         - Your program may be tried on other boards of this size. So read the board from the standard input \
         or from the file `{BOARD_FILE}`, and ask no questions. In Rhai, use `load(param(\"board\", \"{BOARD_FILE}\"))`.\n",
        counts(assignment, true),
        counts(assignment, false),
        counted(generations, "generation"),
    )
}

fn page(name: &str, assignment: &Assignment, generations: u64) -> Result<String, GridError> {
    let (title, start) = (format!("Game of Life: the assignment for {name}"), assignment.start()?);
    let body = [
        format!("<h1>{}</h1>\n", escape_markup(&title)),
        paragraph("This board is yours alone. In the numbers, 1 is a live cell and 0 a dead one."),
        format!(
            "<div class=\"grids\">{}<pre class=\"result laid-out\" tabindex=\"0\">\n{}</pre></div>\n",
            figure::marked(&start, &[], "your starting board")?,
            assignment.start_as_text()
        ),
        markup::prose(&task(assignment, generations), |_| None),
    ];
    Ok(signed_page(&title, &body.concat()))
}

/// The name and the text of each file. A board depends on nothing but the design and the student, so one
/// who joins later changes nobody else's, unless they share a name.
pub fn handouts(roster: &Roster, design: Design) -> Result<Vec<(String, String)>, Failure> {
    let Design { rows, cols, seed, terms } = design;
    if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
        let (least, most) = SIDES.into_inner();
        return Err(Diagnostic::error(format!(
            "a board of {rows}x{cols} does not suit a handout\nGive each side from {least} to {most}."
        ))
        .into());
    }
    let model = Setting::new(&Grid::board(rows, cols).map_err(Diagnostic::error)?, terms)?.assignment;
    let mut files = Vec::new();
    for (student, stem) in roster.students.iter().zip(roster.file_stems()) {
        limits::check()?;
        let assignment =
            hidden::personal(&model, stem.bytes().fold(mix(seed), |seed, byte| mix(seed ^ u64::from(byte))));
        let page =
            page(&student.spoken_name(), &assignment, terms.generations.unwrap_or(Terms::USUAL_GENERATIONS))
                .map_err(Diagnostic::error)?;
        files.extend([(format!("{stem}.txt"), assignment.start_as_text()), (format!("{stem}.html"), page)]);
    }
    Ok(files)
}
