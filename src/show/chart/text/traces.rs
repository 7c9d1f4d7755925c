//! Line plots and scatter plots.

use super::{colored, heading, spread};
use crate::base::text::one_line;
use crate::show::chart::trace::{Place, Trace, UNJOINED};
use crate::show::chart::{Chart, Series};
use crate::show::{Screen, braille};

const MARKERS: [char; 6] = ['*', 'o', '+', 'x', '#', '@'];

#[derive(Clone, Copy)]
enum Mark {
    /// With the braille dots that are set.
    Data(u8),
    ErrorBar,
}

struct Canvas {
    /// Each with the last series to be drawn there.
    cells: Vec<Vec<Option<(usize, Mark)>>>,
}

impl Canvas {
    /// In characters, from the top left.
    fn spot(&self, (x, y): Place) -> Place {
        let along = |fraction: f64, count: usize| fraction.clamp(0.0, 1.0) * (count - 1) as f64 + 0.5;
        (along(x, self.cells[0].len()), along(1.0 - y, self.cells.len()))
    }

    fn dot(&mut self, series: usize, (x, y): Place) {
        let cell = &mut self.cells[y as usize][x as usize];
        let earlier = if let Some((_, Mark::Data(dots))) = *cell { dots } else { 0 };
        let dot = braille::bit((y.fract() * 4.0) as usize, (x.fract() * 2.0) as usize);
        *cell = Some((series, Mark::Data(earlier | dot)));
    }

    fn draw(&mut self, series: usize, trace: &Trace) {
        for ends in trace.lines.iter().flat_map(|line| line.windows(2)) {
            let (from, to) = (self.spot(ends[0]), self.spot(ends[1]));
            let pieces = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) * 4.0).ceil().max(1.0);
            for share in (0..=pieces as usize).map(|piece| piece as f64 / pieces) {
                self.dot(series, (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share));
            }
        }
        trace.dots.iter().for_each(|&place| self.dot(series, self.spot(place)));
        for &(x, low, high) in &trace.error_bars {
            let ((col, top), (_, bottom)) = (self.spot((x, high)), self.spot((x, low)));
            for row in &mut self.cells[top as usize..=bottom as usize] {
                row[col as usize].get_or_insert((series, Mark::ErrorBar));
            }
        }
    }
}

pub fn draw(chart: &Chart, all: &[Series], is_line: bool, screen: Screen) -> Vec<String> {
    let most_rows = screen.height.saturating_sub(9).clamp(5, 15);
    let (x_axis, y_axis) =
        (chart.x_axis((screen.width / 12).clamp(2, 6)), chart.y_axis((most_rows / 2).clamp(2, 6)));
    // A whole number of rows between ticks keeps them evenly spaced.
    let (rows, y_ticks) = ((most_rows / y_axis.steps()).max(1) * y_axis.steps() + 1, y_axis.ticks());
    let margin = y_ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
    let cols = screen.width.saturating_sub(margin + 8).max(10);
    // Dots are finer, but several series need markers to be told apart, and a few points to be seen.
    let is_dotted = screen.braille && matches!(all, [only] if is_line || only.points.len() > 200);

    let (mut canvas, mut is_unjoined) = (Canvas { cells: vec![vec![None; cols]; rows] }, false);
    for (index, series) in all.iter().enumerate() {
        let trace = Trace::new(series, is_line, x_axis, y_axis);
        canvas.draw(index, &trace);
        is_unjoined |= trace.is_unjoined;
    }

    let [upright, tick, corner, level, foot] =
        if screen.unicode { ['│', '┤', '└', '─', '┬'] } else { ['|', '+', '+', '-', '+'] };
    let symbol = |cell: &Option<(usize, Mark)>| match *cell {
        None => " ".into(),
        Some((series, Mark::ErrorBar)) => colored(upright, series),
        Some((series, Mark::Data(dots))) if is_dotted => colored(braille::character(dots), series),
        Some((series, Mark::Data(_))) => colored(MARKERS[series % MARKERS.len()], series),
    };
    let mut lines = Vec::from_iter(heading(&chart.y.label, screen));
    for (row, cells) in canvas.cells.iter().enumerate() {
        let label = y_ticks.iter().find(|(at, _)| canvas.spot((0.0, *at)).1 as usize == row);
        let (label, edge) = label.map_or(("", upright), |(_, label)| (label, tick));
        lines.push(format!(
            "{label:>margin$} {edge}{}",
            cells.iter().map(symbol).collect::<String>().trim_end()
        ));
    }
    let x_ticks: Vec<_> =
        x_axis.ticks().into_iter().map(|(at, label)| (canvas.spot((at, 0.0)).0 as usize, label)).collect();
    let rule = (0..cols).map(|col| if x_ticks.iter().any(|tick| tick.0 == col) { foot } else { level });
    lines.push(format!("{:margin$} {corner}{}", "", String::from_iter(rule)));
    lines.push(spread(x_ticks.into_iter().map(|(col, label)| (margin + 2 + col, label))));
    if !chart.x.label.is_empty() {
        lines.push(format!("{:margin$}  {:^cols$}", "", one_line(&chart.x.label)).trim_end().to_owned());
    }
    lines.extend(
        chart.legend_line(|series| if is_dotted && is_line { '─' } else { MARKERS[series % MARKERS.len()] }),
    );
    lines.extend(is_unjoined.then(|| UNJOINED.into()));
    lines
}
