//! Which generation each of a report's grids is. Headings are no guide, since some count from 0 and
//! some from 1, so the cells decide.

use super::assignment::{Assignment, Cells};
use super::diagnosis::diagnose;
use crate::base::text::listed;

/// Leaves generation `n` at index `n`, with a missing start filled in. Gives whether every generation
/// was shown. `grids` is not empty.
pub fn number(grids: &mut Vec<Cells>, assignment: &Assignment, notes: &mut Vec<String>) -> bool {
    let right = &assignment.generations;
    let last = right.len() - 1;
    // A trial pattern, an empty board, or each generation in two styles may be there too.
    let mut shown = grids.iter();
    if grids.len() > right.len()
        && !grids.starts_with(right)
        && right.iter().all(|wanted| shown.any(|grid| grid == wanted))
    {
        notes.extend(
            grids
                .iter()
                .any(|grid| !right.contains(grid))
                .then(|| "it has other grids too, which were not graded".into()),
        );
        grids.clone_from(right);
    }
    // Some print the old board and the new one at each step.
    let paired = &grids[grids.len().saturating_sub(2 * last)..];
    let is_paired = last > 1
        && (2 * last..=2 * last + 1).contains(&grids.len())
        && paired[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]);
    if is_paired && !right.iter().zip(&*grids).all(|(right, given)| right == given) {
        *grids = paired.iter().step_by(2).chain(paired.last()).cloned().collect();
    }
    // Many programs echo the board as they read it, and then print it again as generation 0.
    if grids.len() > 2 && grids[0] == grids[1] && right.get(1) != Some(&right[0]) {
        if grids.len() > right.len() {
            grids.remove(0);
        } else if right.starts_with(&grids[1..]) {
            grids.remove(0);
            notes.push("the starting board is shown twice".into());
        }
    }
    if let Some(missing) = left_out(grids, right) {
        notes.push(match &missing[..] {
            [only] => format!("generation {only} is not shown"),
            several => format!("generations {} are not shown", listed(several, "and")),
        });
        *grids = right[..missing[0].max(1)].to_vec();
        return false;
    }
    let lacks_start = starts_late(grids, assignment);
    if lacks_start {
        grids.insert(0, right[0].clone());
        notes.push("the starting board is not shown".into());
    }
    if grids.len() < right.len() {
        notes.push(format!("it stops at generation {} of {last}", grids.len() - 1));
    } else if grids.len() > right.len() {
        notes.push(format!("the grids after generation {last} were not graded"));
    }
    grids.truncate(right.len());
    !lacks_start && grids.len() == right.len()
}

/// The generations that are missing, if every grid is a right one and they are in order. A report
/// that merely stops early has left none out.
fn left_out(grids: &[Cells], right: &[Cells]) -> Option<Vec<usize>> {
    let mut shown = grids.iter().peekable();
    let missing: Vec<usize> =
        (0..right.len()).filter(|&generation| shown.next_if_eq(&&right[generation]).is_none()).collect();
    let is_unbroken = right.starts_with(grids) || right[1..].starts_with(grids);
    (shown.peek().is_none() && !is_unbroken).then_some(missing)
}

/// Whether the first grid is much more like generation 1, or is what a known mistake makes of the start.
fn starts_late(grids: &[Cells], assignment: &Assignment) -> bool {
    let [start, next, ..] = &assignment.generations[..] else { return false };
    let distance = |cells: &Cells| {
        cells.iter().flatten().zip(grids[0].iter().flatten()).filter(|(right, given)| right != given).count()
    };
    let is_explained = || !diagnose(&[std::slice::from_ref(start), grids].concat(), assignment).is_empty();
    2 * distance(next) < distance(start) || grids[0] != *start && grids.len() > 1 && is_explained()
}

/// The grid to judge where only the last generation was asked for, unless the report has a whole run.
pub fn last_alone<'a>(grids: &'a [Cells], assignment: &Assignment) -> Option<&'a Cells> {
    let right = &assignment.generations;
    let later = &grids[grids.iter().take_while(|grid| **grid == right[0]).count()..];
    match later {
        [only] => Some(only),
        [] if grids.len() > 1 => grids.last(),
        _ => grids.last().filter(|last| Some(*last) == right.last()),
    }
}
