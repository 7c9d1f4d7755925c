//! Heat maps: each value on its colour, or a shade for it where there is no room for numbers.

use colored::Colorize;
use textwrap::core::display_width;

use super::{heading, margin_of, spread};
use crate::base::text::{one_line, shortened};
use crate::show::Screen;
use crate::show::chart::Chart;
use crate::show::chart::heat::{self, Heat};
use crate::show::palette::Rgb;

const MOST_ROWS: usize = 40;

pub fn draw(chart: &Chart, whole: &Heat, screen: Screen) -> Vec<String> {
    let shades: &[char] =
        if screen.unicode { &['·', '░', '▒', '▓', '█'] } else { &['.', ':', '=', '*', '#', '@'] };
    let indent = display_width(&margin_of(&whole.row_names, screen)[0]) + 1;
    let room = screen.width.saturating_sub(indent + 1).max(10);
    let ((heat, remark), axis) = (whole.within(MOST_ROWS, room), whole.axis());
    let shade = |share: f64| shades[((share * shades.len() as f64) as usize).min(shades.len() - 1)];
    let tinted = |text: String, share: f64| {
        let Rgb(red, green, blue) = heat::color(share);
        if screen.color { text.truecolor(red, green, blue).to_string() } else { text }
    };

    let names: Vec<String> = heat.column_names.iter().map(|name| shortened(&one_line(name), 12)).collect();
    let longest = heat
        .rows
        .iter()
        .flatten()
        .flatten()
        .map(|&value| Heat::written(value, axis).len())
        .max()
        .unwrap_or(0);
    let wanted = names.iter().map(|name| display_width(name) + 1).fold(longest + 4, usize::max);
    let width = wanted.min(room / names.len());
    let has_numbers = width >= longest + 3;
    let cell = |value: &Option<f64>| {
        let Some(value) = *value else { return " ".repeat(width) };
        let share = axis.fraction(value).clamp(0.0, 1.0);
        let (Rgb(red, green, blue), Rgb(light, ..)) = (heat::color(share), heat::writing_on(share));
        match has_numbers {
            true if screen.color => {
                let number = format!("{:>1$} ", Heat::written(value, axis), width - 1);
                number.on_truecolor(red, green, blue).truecolor(light, light, light).to_string()
            }
            true => {
                format!("{:>width$}", format!("{} {:>longest$}", shade(share), Heat::written(value, axis)))
            }
            false => tinted(shade(share).to_string().repeat(width), share),
        }
    };

    let mut lines = Vec::from_iter(heading(&chart.y.label, screen));
    for (name, values) in margin_of(&heat.row_names, screen).iter().zip(&heat.rows) {
        let padding = " ".repeat(indent - 1 - display_width(name));
        lines.push(format!("{padding}{name} {}", values.iter().map(cell).collect::<String>()));
    }
    lines.push(spread(
        names.iter().enumerate().map(|(col, name)| (indent + col * width + (width - 1) / 2, name.clone())),
    ));
    if !chart.x.label.is_empty() {
        let across = width * names.len();
        lines.push(format!("{:indent$}{:^across$}", "", one_line(&chart.x.label)).trim_end().to_owned());
    }
    let key = |(at, label): (f64, String)| {
        let swatch = if has_numbers && screen.color { shade(1.0) } else { shade(at) };
        format!("{} {label}", tinted(swatch.to_string().repeat(2), at))
    };
    let keys: Vec<String> = axis.ticks().into_iter().map(key).chain([one_line(&heat.scale.label)]).collect();
    lines.push(keys.join("  ").trim_end().to_owned());
    lines.extend(remark);
    lines
}
