//! A report as it looks on a terminal: a glyph in each column, with its colour.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use regex_lite::Regex;
use textwrap::core::display_width;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    /// Tells one set of colours from another, and is 0 for none.
    style: u64,
}

impl Glyph {
    pub const BLANK: Self = Self { symbol: ' ', style: 0 };
}

/// What the colour codes so far add up to.
#[derive(Default, Hash, PartialEq)]
struct Style<'a> {
    writing: Vec<&'a str>,
    background: Vec<&'a str>,
}

impl<'a> Style<'a> {
    fn change(&mut self, codes: &'a str) {
        let mut codes = codes.split(';');
        while let Some(code) = codes.next() {
            let mut colour = || match code {
                // A colour by its number, or by its red, green and blue.
                "38" | "48" => {
                    let count = if codes.next() == Some("5") { 1 } else { 3 };
                    codes.by_ref().take(count).collect()
                }
                _ => vec![code],
            };
            match code.parse().unwrap_or(0_u8) {
                0 => *self = Self::default(),
                39 => self.writing.clear(),
                27 | 49 => self.background.clear(),
                30..=38 | 90..=97 => self.writing = colour(),
                7 | 40..=48 | 100..=107 => self.background = colour(),
                _ => {}
            }
        }
    }

    fn on(&self, symbol: char) -> Glyph {
        // Nothing of a blank shows but its background.
        let (symbol, writing) =
            if symbol.is_whitespace() { (' ', &[][..]) } else { (symbol, &self.writing[..]) };
        if writing.is_empty() && self.background.is_empty() {
            return Glyph { symbol, style: 0 };
        }
        let mut hasher = DefaultHasher::new();
        (writing, &self.background).hash(&mut hasher);
        Glyph { symbol, style: hasher.finish() }
    }
}

/// The first `width` columns of each line. A wide symbol is in both of its own.
pub fn lines_of(report: &str, width: usize) -> impl Iterator<Item = Vec<Glyph>> {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| crate::base::text::pattern(r"^\x1b\[([0-9;?]*)([A-Za-z])"));
    let mut style = Style::default();
    report.lines().map(move |mut rest| {
        let mut glyphs = Vec::new();
        while let Some(symbol) = rest.chars().next() {
            let code = (symbol == '\x1b').then(|| CODE.captures(rest)).flatten();
            let (used, rest_after) =
                rest.split_at(code.as_ref().map_or(symbol.len_utf8(), |code| code[0].len()));
            match code {
                Some(code) if &code[2] == "m" => style.change(code.get(1).map_or("", |codes| codes.as_str())),
                Some(_) => {}
                None if glyphs.len() >= width => {}
                None if symbol == '\t' => glyphs.resize(glyphs.len() / 8 * 8 + 8, Glyph::BLANK),
                None => glyphs.extend(std::iter::repeat_n(style.on(symbol), display_width(used))),
            }
            rest = rest_after;
        }
        glyphs
    })
}
