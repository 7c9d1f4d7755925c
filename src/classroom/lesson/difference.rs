//! Shows a learner the case that was tried, and how their result differs from the right one.

use rhai::{Array, Dynamic, NativeCallContext};

use crate::base::geometry::Point;
use crate::base::text::{counted, quoted, shortened};
use crate::script::boards::{Layout, cell_of, part_of, shape_of};
use crate::script::echo::brief;
use crate::script::errors::ScriptResult;
use crate::script::values::in_words;
use crate::script::{Output, Session, arguments};
use crate::show::comparison::Comparison;
use crate::show::number_board::side_by_side;
use crate::world::duel::Duel;
use crate::world::grid::Grid;

/// Three of them fit side by side on a small screen.
const BOARD_SIZE: (i64, i64) = (7, 7);

pub enum Difference {
    /// Between rows of numbers, with the cells that differ.
    Cells {
        given: Dynamic,
        right: Dynamic,
        wrong: Vec<Point>,
        remark: String,
    },
    Other(Output),
}

/// A call of the learner's function.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub arguments: Vec<Dynamic>,
}

pub fn is_small(value: &Dynamic) -> bool {
    let text = value.to_string();
    picture_of(value).is_none() && text.len() < 50 && !text.contains('\n')
}

/// A grid or rows of cells, but not rows of two numbers, which are more likely `[row, col]` pairs.
fn picture_of(value: &Dynamic) -> Option<Grid> {
    arguments::grid(value).ok().filter(|grid| !value.is_array() || grid.extent().width() > 2)
}

fn is_rows(value: &Dynamic) -> bool {
    shape_of(value).is_some_and(|(layout, whole)| layout == Layout::Rows && whole.width() > 2)
}

fn has_grids(value: &Dynamic) -> bool {
    value.as_array_ref().is_ok_and(|items| items.iter().any(Dynamic::is::<Grid>))
}

impl Case {
    /// Each argument that is too large for the call's line, with its parameter's name, and the call in Markdown.
    fn parts<'a>(&'a self, learner: &Session) -> (Vec<(String, &'a Dynamic)>, String) {
        let function = learner
            .functions()
            .find(|(name, function)| *name == self.name && function.parameters.len() == self.arguments.len());
        let (mut large, mut words) = (Vec::new(), Vec::new());
        for (argument, parameter) in
            self.arguments.iter().zip(function.iter().flat_map(|(_, function)| &function.parameters))
        {
            if argument.is::<Grid>() || is_rows(argument) {
                large.push((parameter.clone(), argument));
                words.push(parameter.clone());
            } else if argument.is::<Duel>() || has_grids(argument) {
                words.push(parameter.clone());
            } else {
                words.push(shortened(&learner.brief(argument), 70));
            }
        }
        (large, format!("`{}({})`", self.name, words.join(", ")))
    }

    pub fn call(&self, learner: &Session) -> String {
        self.parts(learner).1
    }

    /// The boards that were passed, and the difference.
    pub fn details(&self, learner: &Session, difference: Option<Difference>) -> Vec<Output> {
        let (rows, grids): (Vec<_>, Vec<_>) =
            self.parts(learner).0.into_iter().partition(|(_, value)| value.is_array());
        let picture = |(name, grid): (String, &Dynamic)| {
            let grid = grid.clone_cast::<Grid>();
            [Output::Text(format!("Here {name} was:")), Output::Grid { grid, captioned: false }]
        };
        // Two pictures more would not fit.
        let has_room = !matches!(difference, Some(Difference::Other(Output::Comparison(_))));
        let pictures = grids
            .into_iter()
            .filter(|(_, grid)| has_room || shape_of(grid).is_some_and(|(_, whole)| whole.height() <= 5));
        // In `f(cells, r, c)`, the two numbers are most likely a place.
        let place = match &self.arguments[..] {
            [_, row, col] => row.as_int().ok().zip(col.as_int().ok()).map(|(row, col)| Point::new(row, col)),
            _ => None,
        };
        pictures.take(1).flat_map(picture).chain(shown(rows, place, difference)).collect()
    }
}

/// `boards` go beside a difference between rows of numbers, and have `place` marked.
pub fn shown(
    boards: Vec<(String, &Dynamic)>,
    place: Option<Point>,
    difference: Option<Difference>,
) -> Vec<Output> {
    let (mut focus, mut results, mut rest) = (place.unwrap_or(Point::ORIGIN), Vec::new(), Vec::new());
    match difference {
        Some(Difference::Cells { given, right, wrong, remark }) => {
            focus = wrong.first().copied().unwrap_or(focus);
            results.extend(part_of(&given, "yours", focus, BOARD_SIZE, &wrong));
            results.extend(part_of(&right, "right", focus, BOARD_SIZE, &wrong));
            rest.push(Output::Text(remark));
        }
        Some(Difference::Other(output)) => rest.push(output),
        None => {}
    }
    let passed =
        boards.iter().filter_map(|(name, rows)| part_of(rows, name, focus, BOARD_SIZE, place.as_slice()));
    let all: Vec<_> = passed.take(3 - results.len()).chain(results).collect();
    (!all.is_empty()).then(|| Output::Text(side_by_side(&all))).into_iter().chain(rest).collect()
}

/// How two values differ, if they do. 1 and `true` are the same, and so are a board and its rows.
pub fn difference(
    context: &NativeCallContext,
    given: &Dynamic,
    right: &Dynamic,
) -> ScriptResult<Option<Difference>> {
    let text = match (arguments::grid(given).ok(), picture_of(right)) {
        (Some(yours), Some(expected))
            if !right.is_array() || !yours.is_board() || yours.extent() == expected.extent() =>
        {
            if yours.same_cells(&expected)? {
                return Ok(None);
            }
            if !right.is_array() {
                let comparison = Comparison { given: yours, right: expected, title: "yours".into() };
                return Ok(Some(Difference::Other(Output::Comparison(comparison))));
            }
            return Ok(Some(between_rows(given, right)));
        }
        (_, Some(_))
            if right.is_array() && shape_of(given).is_some_and(|(layout, _)| layout != Layout::Row) =>
        {
            return Ok(Some(between_rows(given, right)));
        }
        (_, Some(expected))
            if right.is_array()
                && given
                    .read_lock::<Array>()
                    .is_some_and(|rows| !rows.is_empty() && rows.iter().all(Dynamic::is_array)) =>
        {
            format!(
                "Each row should have {} cells: a 1 for each live one, and a 0 for each dead one.\nyours: {}",
                expected.extent().width(),
                shortened(&brief(context.engine(), given), 68)
            )
        }
        (_, Some(_)) => format!(
            "Yours is {}, but should be {}.{}",
            in_words(given),
            if right.is_array() { "an array of rows of 0 and 1" } else { "a grid" },
            if given.is_array() {
                format!("\nyours: {}", shortened(&brief(context.engine(), given), 68))
            } else {
                String::new()
            }
        ),
        _ if context.call_native_fn::<bool>("==", (given.clone(), right.clone())).unwrap_or(false) => {
            return Ok(None);
        }
        _ if given.is_string() && right.is_string() => {
            first_different_line(&given.to_string(), &right.to_string())
        }
        _ => format!(
            "yours:    {}\nexpected: {}",
            brief(context.engine(), given),
            brief(context.engine(), right)
        ),
    };
    Ok(Some(Difference::Other(Output::Text(text))))
}

fn between_rows(given: &Dynamic, right: &Dynamic) -> Difference {
    let [(given_layout, yours), (right_layout, expected)] =
        [given, right].map(|rows| shape_of(rows).unwrap_or((Layout::Rows, Default::default())));
    let differs = |&cell: &Point| cell_of(given, given_layout, cell) != cell_of(right, right_layout, cell);
    let wrong: Vec<Point> = expected.points().filter(differs).collect();
    let size = |whole: crate::base::geometry::Rect| {
        format!("{} of {}", counted(whole.height() as u64, "row"), whole.width())
    };
    let lengths: Vec<usize> = given
        .read_lock::<Array>()
        .iter()
        .flat_map(|rows| rows.iter())
        .map(|row| row.read_lock::<Array>().map_or(0, |row| row.len()))
        .collect();
    let remark = match wrong.first() {
        _ if let Some(row) = lengths.iter().position(|&length| length as i64 != expected.width()) => {
            format!(
                "Your row {row} has {}, but should have {}.",
                counted(lengths[row] as u64, "cell"),
                expected.width()
            )
        }
        _ if yours != expected => format!("Yours has {}, but should have {}.", size(yours), size(expected)),
        Some(cell) => format!(
            "{} wrong, in brackets. The first is in row {}, column {}.",
            if wrong.len() == 1 { "1 cell is".into() } else { format!("{} cells are", wrong.len()) },
            cell.row,
            cell.col
        ),
        None => "Every row must hold just its cells.".into(),
    };
    let wrong = if yours == expected { wrong } else { Vec::new() };
    Difference::Cells { given: given.clone(), right: right.clone(), wrong, remark }
}

fn first_different_line(given: &str, right: &str) -> String {
    let (whole, mut given, mut right) = (right, given.split('\n'), right.split('\n'));
    let pairs =
        std::iter::from_fn(|| Some((given.next(), right.next())).filter(|pair| *pair != (None, None)));
    let shown = |line: Option<&str>| line.map_or("(the text has ended)".into(), quoted);
    let found = pairs.zip(1..).find(|((given, right), _)| given != right);
    found.map_or_else(String::new, |((given, right), number)| {
        let is_heading = right.is_some_and(|line| line.ends_with(':'));
        let heading = whole.lines().take(number - 1).filter(|line| line.ends_with(':') && !is_heading).last();
        let place = heading.map(|heading| format!(", under {}", quoted(heading))).unwrap_or_default();
        let is_extra = |part: &str| given.is_some_and(|line| line.contains(part)) && !whole.contains(part);
        let tip = match () {
            () if is_extra("/n") => "\nA new line is \\n: the slash leans the other way.",
            () if is_extra("{") || is_extra("$") => {
                "\nA value goes into text as ${name}, and only between backticks."
            }
            () => "",
        };
        format!(
            "Line {number} differs{place}:\n  yours:    {}\n  expected: {}{tip}",
            shown(given),
            shown(right)
        )
    })
}
