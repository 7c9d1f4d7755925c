//! A series cut to its axes and thinned to what can be seen, so that a million points draw as fast
//! as a few thousand. Places are fractions of each axis.

use super::Series;
use super::axis::Axis;

/// About a picture's pixels.
const COLUMNS: f64 = 600.0;
const ROWS: f64 = 300.0;
/// In sides of the chart. A longer line would ink all of it over, and take minutes to.
const LONGEST_LINE: f64 = 2000.0;
const MOST_ERROR_BARS: usize = 1000;

pub type Place = (f64, f64);

#[derive(Default)]
pub struct Trace {
    pub lines: Vec<Vec<Place>>,
    pub dots: Vec<Place>,
    /// Each with its x, and its low and high ends, which may be beyond the axis.
    pub error_bars: Vec<(f64, f64, f64)>,
    /// A line was asked for, but only its points are drawn.
    pub is_unjoined: bool,
}

pub const UNJOINED: &str = "The line crosses itself too often to be drawn, so only its points are.";

fn is_on_axis(fraction: f64) -> bool {
    (-1e-9..1.0 + 1e-9).contains(&fraction)
}

impl Trace {
    pub fn new(series: &Series, is_line: bool, x_axis: Axis, y_axis: Axis) -> Self {
        let places: Vec<Place> =
            series.points.iter().map(|&(x, y)| (x_axis.fraction(x), y_axis.fraction(y))).collect();
        let mut lines = if is_line { within_axes(&thinned(&places)) } else { Vec::new() };
        let pieces = lines.iter().flat_map(|line| line.windows(2));
        let is_unjoined =
            pieces.map(|ends| (ends[1].0 - ends[0].0).hypot(ends[1].1 - ends[0].1)).sum::<f64>()
                > LONGEST_LINE;
        if is_unjoined {
            lines.clear();
        }
        let has_dots = !is_line || is_unjoined || places.len() <= 40;
        let bar = |(x, y, error): (f64, f64, f64)| {
            (x_axis.fraction(x), y_axis.fraction(y - error), y_axis.fraction(y + error))
        };
        let bars = series.with_errors().filter(|point| point.2 > 0.0).map(bar);
        let mut error_bars: Vec<_> =
            bars.filter(|&(x, low, high)| is_on_axis(x) && low < 1.0 && high > 0.0).collect();
        if error_bars.len() > MOST_ERROR_BARS {
            error_bars = one_a_column(&error_bars);
        }
        Self { lines, dots: if has_dots { distinct(&places) } else { Vec::new() }, error_bars, is_unjoined }
    }
}

/// Of points that follow each other in one column, a line needs the first, the last and the two extremes.
fn thinned(places: &[Place]) -> Vec<Place> {
    let mut kept = Vec::new();
    for run in places.chunk_by(|a, b| (a.0 * COLUMNS).floor() == (b.0 * COLUMNS).floor()) {
        let by_height = |a: &usize, b: &usize| run[*a].1.total_cmp(&run[*b].1);
        let extremes = [(0..run.len()).min_by(by_height), (0..run.len()).max_by(by_height)];
        let mut chosen = [0, extremes[0].unwrap_or(0), extremes[1].unwrap_or(0), run.len() - 1];
        chosen.sort_unstable();
        kept.extend(chosen.chunk_by(PartialEq::eq).map(|same| run[same[0]]));
    }
    kept
}

/// The stretches of a line that are inside the chart.
fn within_axes(places: &[Place]) -> Vec<Vec<Place>> {
    let mut lines: Vec<Vec<Place>> = Vec::new();
    let mut goes_on = false;
    for ends in places.windows(2) {
        let (from, to) = (ends[0], ends[1]);
        // How far along the piece it enters the chart, and leaves it.
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (start, end) in [(from.0, to.0), (from.1, to.1)] {
            if !is_on_axis(start) || !is_on_axis(end) {
                let crossings = [-start / (end - start), (1.0 - start) / (end - start)];
                enters = enters.max(crossings[0].min(crossings[1]));
                leaves = leaves.min(crossings[0].max(crossings[1]));
            }
        }
        let at = |share: f64| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        match lines.last_mut() {
            _ if enters > leaves => {}
            Some(line) if goes_on => line.push(at(leaves)),
            _ => lines.push(vec![at(enters), at(leaves)]),
        }
        goes_on = enters <= leaves && leaves == 1.0;
    }
    lines
}

/// One for each spot. Among many points, a spot is two pixels across.
fn distinct(places: &[Place]) -> Vec<Place> {
    let coarseness = if places.len() > 10_000 { 2.0 } else { 1.0 };
    let mut taken = rustc_hash::FxHashSet::default();
    let spot = |&(x, y): &Place| ((x * COLUMNS / coarseness) as u16, (y * ROWS / coarseness) as u16);
    places
        .iter()
        .filter(|place| is_on_axis(place.0) && is_on_axis(place.1) && taken.insert(spot(place)))
        .copied()
        .collect()
}

fn one_a_column(bars: &[(f64, f64, f64)]) -> Vec<(f64, f64, f64)> {
    let mut columns = vec![None; COLUMNS as usize + 1];
    for &(x, low, high) in bars {
        let (_, lowest, highest) = columns[(x * COLUMNS) as usize].get_or_insert((x, low, high));
        (*lowest, *highest) = (low.min(*lowest), high.max(*highest));
    }
    columns.into_iter().flatten().collect()
}
