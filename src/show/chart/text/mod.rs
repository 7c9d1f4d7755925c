//! A chart in characters. Nothing in it depends on colour.

mod bars;
mod heat;
mod traces;

use colored::{Color, Colorize};
use textwrap::core::display_width;

use super::{Chart, Content};
use crate::base::text::{one_line, shortened};
use crate::show::{Screen, wrap};

const COLORS: [Color; 6] =
    [Color::Green, Color::Magenta, Color::Cyan, Color::Yellow, Color::Blue, Color::Red];
const WIDEST: usize = 100;

fn colored(text: impl ToString, series: usize) -> String {
    text.to_string().color(COLORS[series % COLORS.len()]).to_string()
}

fn heading(text: &str, screen: Screen) -> Option<String> {
    (!text.is_empty()).then(|| wrap(&one_line(text), screen.width, "", "").bold().to_string())
}

/// All of one width, with their ends in line.
fn margin_of(names: &[String], screen: Screen) -> Vec<String> {
    let names: Vec<String> = names.iter().map(|name| shortened(&one_line(name), screen.width / 3)).collect();
    let width = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    names.iter().map(|name| " ".repeat(width - display_width(name)) + name.as_str()).collect()
}

/// Each label centred on its column, but for any that would touch the one before.
fn spread(labels: impl IntoIterator<Item = (usize, String)>) -> String {
    let mut line = String::new();
    for (column, label) in labels {
        let start = (column + 1 + display_width(&label) / 2).saturating_sub(display_width(&label));
        if let Some(gap) = start.checked_sub(display_width(&line)).filter(|&gap| gap > 0) {
            line += &(" ".repeat(gap) + label.as_str());
        }
    }
    line
}

impl Chart {
    pub fn to_text(&self, screen: Screen) -> String {
        let screen = Screen { width: screen.width.min(WIDEST), ..screen };
        let lines = match &self.content {
            Content::Lines(series) => traces::draw(self, series, true, screen),
            Content::Dots(series) => traces::draw(self, series, false, screen),
            Content::Bars(content) => bars::draw(self, content, screen),
            Content::Heat(content) => heat::draw(self, content, screen),
        };
        heading(&self.title, screen)
            .into_iter()
            .chain(lines)
            .chain(self.remark_on_limits())
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn legend_line(&self, symbol: impl Fn(usize) -> char) -> Option<String> {
        let key = |(series, label)| format!("{} {}", colored(symbol(series), series), one_line(label));
        Some(self.legend().map(key).collect::<Vec<_>>().join("   ")).filter(|legend| !legend.is_empty())
    }
}
