//! Bar charts and histograms, on their side, where each bar has room for its name and its number.

use textwrap::core::display_width;

use super::{colored, heading, margin_of};
use crate::base::numbers::brief;
use crate::show::Screen;
use crate::show::chart::{Bars, Chart};

pub fn draw(chart: &Chart, Bars { names, edges, series: all }: &Bars, screen: Screen) -> Vec<String> {
    let (fills, [upright, whisker, either_way]) = match screen.unicode {
        true => (['█', '▒', '▓', '░', '▄', '▀'], ["│", "─", "±"]),
        false => (['#', '=', '*', 'o', '%', '@'], ["|", "-", "+/-"]),
    };
    // For each name, the value and the error in each series.
    let mut slots = vec![vec![None; all.len()]; names.len()];
    for (index, series) in all.iter().enumerate() {
        series
            .with_errors()
            .for_each(|(slot, value, error)| slots[slot as usize][index] = Some((value, error)));
    }
    let number = |bar: &Option<(f64, f64)>| match *bar {
        Some((value, 0.0)) => brief(value, 4),
        Some((value, error)) => format!("{} {either_way} {}", brief(value, 4), brief(error, 3)),
        None => if edges.is_some() { "0" } else { "" }.into(),
    };
    let margin = margin_of(names, screen);
    let indent = display_width(&margin[0]);
    let longest = slots.iter().flatten().map(|bar| display_width(&number(bar))).max().unwrap_or(0);
    let (room, axis) = (screen.width.saturating_sub(indent + longest + 4).max(10), chart.y_axis(12));
    let column = |value: f64| (axis.fraction(value).clamp(0.0, 1.0) * room as f64).round() as usize;

    let scale = match (chart.y.is_log, chart.y.min) {
        (true, _) => " (log scale)".into(),
        (false, Some(min)) => format!(" (from {})", brief(min, 6)),
        _ => String::new(),
    };
    let of = if chart.x.label.is_empty() || chart.y.label.is_empty() { "" } else { " by " };
    let mut lines =
        Vec::from_iter(heading(format!("{}{of}{}{scale}", chart.y.label, chart.x.label).trim(), screen));
    for (name, bars) in margin.iter().zip(&slots) {
        for (series, bar) in bars.iter().enumerate() {
            let (value, error) = bar.unwrap_or_default();
            let (start, end) = (column(value).min(column(0.0)), column(value).max(column(0.0)));
            let reach = column(value + value.signum() * error);
            let (before, after) = (start.saturating_sub(reach), reach.saturating_sub(end));
            let drawn = format!(
                "{}{}{}{}",
                " ".repeat(start - before),
                whisker.repeat(before),
                colored(fills[series % fills.len()].to_string().repeat(end - start), series),
                whisker.repeat(after)
            );
            let name = if series == 0 { name.clone() } else { " ".repeat(indent) };
            lines.push(format!("{name} {upright}{drawn} {}", number(bar)).trim_end().to_owned());
        }
    }
    lines.extend(chart.legend_line(|series| fills[series % fills.len()]));
    lines
}
