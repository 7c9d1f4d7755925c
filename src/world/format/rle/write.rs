//! Writes RLE that reads back as the same grid, here and in Golly.

use std::fmt::Write;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::format::surface::{edge_comment, origin, rule_field};
use crate::world::grid::Grid;
use crate::world::space::Digits;

const LINE_LENGTH: usize = 70;
/// About what fits in the largest file that can be read back.
const MOST_CELLS: u64 = 100_000_000;

pub fn write(grid: &Grid) -> Result<String, Stop> {
    limits::at_most(
        grid.population(),
        MOST_CELLS,
        "live cells for RLE",
        "Save it as a macrocell file (.mc), which holds any number.",
    )?;
    // A header of the board's own size makes Golly put the body in the board's corner.
    let frame = grid.frame();
    let mut text = String::new();
    if frame.corner() != Point::ORIGIN || grid.generation != 0 {
        let position = frame.corner() - origin(grid);
        text += &format!("#CXRLE Pos={},{} Gen={}\n", position.col, position.row, grid.generation);
    }
    text += &edge_comment(grid);
    text += &format!("x = {}, y = {}, rule = {}\n", frame.width(), frame.height(), rule_field(grid));

    let mut strips = Vec::new();
    grid.space().visit(Rect::PLANE, &mut |strip| {
        strips.push(strip);
        limits::check()
    })?;
    strips.sort_unstable();
    let mut runs = Runs { line_start: text.len(), text };
    let tag = |state: u8| match (grid.rule().has_many_states(), state.checked_sub(1)) {
        (false, _) => [None, Some(['b', 'o'][usize::from(state)])],
        (true, None) => [None, Some('.')],
        (true, Some(past)) => {
            [(past >= 24).then(|| char::from(b'o' + past / 24)), Some(char::from(b'A' + past % 24))]
        }
    };
    let (mut next, mut live_run, mut last) = (frame.corner(), 0, 1);
    for strip in strips {
        limits::check()?;
        let mut states = [1; 64];
        for (digit, sheet) in grid.digits().0.iter().zip(1..) {
            digit.visit(strip.bounds(), &mut |part| {
                part.points()
                    .for_each(|cell| states[(cell.col - strip.start.col) as usize] += Digits::weight(sheet));
                Ok(())
            })?;
        }
        for cell in strip.points() {
            let state = states[(cell.col - strip.start.col) as usize];
            if cell != next || state != last {
                runs.push(std::mem::take(&mut live_run), tag(last));
                runs.push(cell.row - next.row, [None, Some('$')]);
                runs.push(cell.col - if cell.row == next.row { next.col } else { frame.left }, tag(0));
            }
            (next, live_run, last) = (cell + Point::new(0, 1), live_run + 1, state);
        }
    }
    runs.push(live_run, tag(last));
    runs.push(1, [None, Some('!')]);
    Ok(runs.text + "\n")
}

struct Runs {
    text: String,
    line_start: usize,
}

impl Runs {
    fn push(&mut self, count: i64, tag: [Option<char>; 2]) {
        let start = self.text.len();
        match count {
            0 => return,
            1 => {}
            _ => write!(self.text, "{count}").expect("a string takes any text"),
        }
        self.text.extend(tag.into_iter().flatten());
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.insert(start, '\n');
            self.line_start = start + 1;
        }
    }
}
