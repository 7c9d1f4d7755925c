//! A plot in characters.

use colored::{Color, Colorize};

use super::Plot;
use crate::base::text::one_line;
use crate::show::{Screen, braille};

const MARKERS: [char; 6] = ['*', 'o', '+', 'x', '#', '@'];
const COLORS: [Color; 6] =
    [Color::Green, Color::Magenta, Color::Cyan, Color::Yellow, Color::Blue, Color::Red];

impl Plot {
    pub fn to_text(&self, screen: Screen) -> String {
        let most_rows = screen.height.saturating_sub(9).clamp(5, 15);
        let (x_axis, y_axis) = self.axes((screen.width / 12).clamp(2, 6), (most_rows / 2).clamp(2, 6));
        // A whole number of rows between ticks keeps them evenly spaced.
        let rows = most_rows / y_axis.steps() * y_axis.steps() + 1;
        let margin = y_axis.ticks().map(|(_, label)| label.len()).max().unwrap_or(0);
        let cols = screen.width.min(100).saturating_sub(margin + 8).max(10);
        // Dots are finer, but several series need markers to be told apart without colour.
        let is_dotted = screen.braille && self.series.len() == 1;

        let mut canvas = vec![vec![None::<(usize, u8)>; cols]; rows];
        for (index, series) in self.series.iter().enumerate() {
            let place = |&(x, y): &(f64, f64)| {
                (
                    x_axis.fraction(x) * (cols - 1) as f64 + 0.5,
                    (1.0 - y_axis.fraction(y)) * (rows - 1) as f64 + 0.5,
                )
            };
            let places = || series.points.iter().map(place);
            for (from, to) in places().take(1).chain(places()).zip(places()) {
                let pieces = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) * 4.0).ceil().max(1.0);
                for share in (0..=pieces as usize).map(|piece| piece as f64 / pieces) {
                    let (x, y) = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
                    let cell = &mut canvas[(y as usize).min(rows - 1)][(x as usize).min(cols - 1)];
                    let dot = braille::bit((y.fract() * 4.0) as usize, (x.fract() * 2.0) as usize);
                    *cell = Some((index % MARKERS.len(), cell.map_or(0, |(_, dots)| dots) | dot));
                }
            }
        }

        let [upright, tick, corner, level, foot] =
            if screen.unicode { ['│', '┤', '└', '─', '┬'] } else { ['|', '+', '+', '-', '+'] };
        let mut lines: Vec<String> = [&self.title, &self.y_label]
            .into_iter()
            .filter(|text| !text.is_empty())
            .map(|text| one_line(text).bold().to_string())
            .collect();
        for (row, cells) in canvas.iter().enumerate() {
            let label = y_axis
                .ticks()
                .find(|(fraction, _)| ((1.0 - fraction) * (rows - 1) as f64).round() as usize == row);
            let symbol = |cell: &Option<(usize, u8)>| {
                cell.map_or(" ".into(), |(series, dots)| {
                    let symbol = if is_dotted { braille::character(dots) } else { MARKERS[series] };
                    symbol.to_string().color(COLORS[series]).to_string()
                })
            };
            let (label, edge) = label.map_or((String::new(), upright), |(_, label)| (label, tick));
            lines.push(format!(
                "{label:>margin$} {edge}{}",
                cells.iter().map(symbol).collect::<String>().trim_end()
            ));
        }
        let (mut rule, mut labels) = (vec![level; cols], String::new());
        for (fraction, label) in x_axis.ticks() {
            let col = (fraction * (cols - 1) as f64).round() as usize;
            rule[col] = foot;
            let room = (margin + 3 + col + label.len() / 2).saturating_sub(labels.len());
            if label.len() < room {
                labels += &format!("{label:>room$}");
            }
        }
        lines.extend([format!("{:margin$} {corner}{}", "", String::from_iter(rule)), labels]);
        if !self.x_label.is_empty() {
            lines.push(format!("{:margin$}  {:^cols$}", "", one_line(&self.x_label)).trim_end().to_owned());
        }
        let keys = self.series.iter().enumerate().filter(|(_, series)| !series.label.is_empty()).map(
            |(index, series)| {
                let marker = if is_dotted { '─' } else { MARKERS[index % MARKERS.len()] };
                format!(
                    "{} {}",
                    marker.to_string().color(COLORS[index % COLORS.len()]),
                    one_line(&series.label)
                )
            },
        );
        lines.extend(Some(keys.collect::<Vec<_>>().join("   ")).filter(|legend| !legend.is_empty()));
        lines.join("\n")
    }
}
