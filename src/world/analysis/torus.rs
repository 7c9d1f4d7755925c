//! Groups of cells on a torus, which has no seam of its own: nothing here depends on where row 0 is.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::islands::{Sets, groups, upright};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Stop;

/// The pieces of an oscillator can be farther from each other than from their own images.
const CUTS_TO_TRY: usize = 4;
/// Cells times cuts. A group with more good cuts than this allows is taken to have none.
const MOST_TO_COMPARE: usize = 1_000_000;

/// As `groups`, but across the sides of `board` too.
pub fn groups_on(board: Rect, cells: &[Point], reach: i64) -> Result<Vec<Vec<Point>>, Stop> {
    let apart = groups(cells, reach)?;
    // The cells near the sides, and their images beyond the opposite sides, with the group of each.
    let (inside, surround) = (board.grown(-reach), board.grown(reach));
    let mut rim: Vec<(Point, usize)> = Vec::new();
    for (index, group) in apart.iter().enumerate() {
        for &cell in group.iter().filter(|&&cell| !inside.contains(cell)) {
            let laps = Rect::cell(Point::ORIGIN).grown(1).points();
            let images = laps.map(|lap| cell + Point::new(lap.row * board.height(), lap.col * board.width()));
            rim.extend(images.filter(|&image| surround.contains(image)).map(|image| (image, index)));
        }
    }
    rim.sort_unstable();
    let group_of = |cell: &Point| rim[rim.partition_point(|(other, _)| other < cell)].1;
    let mut sets = Sets::new(apart.len());
    for touching in groups(&rim.iter().map(|(cell, _)| *cell).collect::<Vec<_>>(), reach)? {
        touching.iter().for_each(|cell| sets.join(group_of(&touching[0]), group_of(cell)));
    }
    let mut joined = vec![Vec::new(); apart.len()];
    apart.into_iter().enumerate().for_each(|(index, group)| joined[sets.root(index)].extend(group));
    joined.retain(|group| !group.is_empty());
    joined.iter_mut().for_each(|group| group.sort());
    Ok(joined)
}

/// The ways to lay the cells flat, by cutting the torus where they leave room, the most room first.
/// There is none if they go right round it.
pub fn unrolled(board: Rect, cells: &[Point]) -> Vec<Vec<Point>> {
    let tops = gaps(cells.iter().map(|cell| cell.row), board.height());
    let lefts = gaps(cells.iter().map(|cell| cell.col), board.width());
    let cut = |corner: Point| {
        let laid =
            |cell: Point| Point::new(cell.row.rem_euclid(board.height()), cell.col.rem_euclid(board.width()));
        let mut flat: Vec<Point> = cells.iter().map(|&cell| laid(cell - corner)).collect();
        flat.sort();
        flat
    };
    let cuts = tops
        .iter()
        .flat_map(|&(high, top)| lefts.iter().map(move |&(wide, left)| (high + wide, Point::new(top, left))));
    match tops.len() * lefts.len() {
        1 => cuts.map(|(_, corner)| cut(corner)).collect(),
        count if count.saturating_mul(cells.len()) <= MOST_TO_COMPARE => {
            let ranked: BTreeSet<_> =
                cuts.map(|(room, corner)| (Reverse(room), upright(&cut(corner)))).collect();
            ranked.into_iter().take(CUTS_TO_TRY).map(|(_, flat)| flat).collect()
        }
        _ => Vec::new(),
    }
}

/// The corner from which the cells lie flat with the most room round them, without any turning.
pub fn best_cut(board: Rect, cells: &[Point]) -> Option<Point> {
    let widest = |place: fn(&Point) -> i64, length| Some(gaps(cells.iter().map(place), length).first()?.1);
    Some(Point::new(widest(|cell| cell.row, board.height())?, widest(|cell| cell.col, board.width())?))
}

/// The widest empty stretches of a ring, each with the place that follows it. One of a single cell
/// counts only if there is no wider, since cells on its two sides affect each other.
fn gaps(places: impl Iterator<Item = i64>, length: i64) -> Vec<(i64, i64)> {
    let mut places: Vec<i64> = places.collect();
    places.sort();
    places.dedup();
    let before = places.last().map(|last| last - length).into_iter().chain(places.iter().copied());
    let mut gaps: Vec<(i64, i64)> =
        places.iter().zip(before).map(|(&place, before)| (place - before - 1, place)).collect();
    gaps.sort_by_key(|gap| Reverse(gap.0));
    let width = |rank: usize| gaps.get(rank).map_or(0, |gap| gap.0);
    let narrowest = width(CUTS_TO_TRY - 1).max(width(0).clamp(1, 2));
    gaps.retain(|gap| gap.0 >= narrowest);
    gaps
}
