//! Which letter each code of a font stands for, and how wide it is.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};
use hayro_cmap::{BfString, CMap};
use hayro_syntax::object::{Array, Dict, Name, Object, Stream};

const DIGITS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const PRIVATE_LETTERS: u32 = 0xf0000;

pub struct Font {
    pub code_bytes: usize,
    to_unicode: Option<CMap>,
    encoding: &'static Encoding,
    /// The codes that do not follow the encoding.
    renamed: BTreeMap<u32, char>,
    /// As shares of the font's size: from each code, the last one with the same width, and that width.
    widths: BTreeMap<u32, (u32, f32)>,
    other_width: f32,
}

fn number(object: &Object) -> Option<f32> {
    if let Object::Number(number) = object { Some(number.as_f32()) } else { None }
}

/// Only the names that a grid is likely to use.
fn named(name: &str) -> Option<char> {
    match name {
        "space" => Some(' '),
        "period" => Some('.'),
        "asterisk" | "asteriskmath" => Some('*'),
        "hyphen" | "minus" => Some('-'),
        _ if name.len() == 1 => name.chars().next(),
        _ => char::from_digit(DIGITS.iter().position(|digit| *digit == name)? as u32, 10),
    }
}

impl Font {
    pub fn read(font: &Dict) -> Self {
        let name = |key: &str| font.get::<Name>(key).map(|name| name.as_str().to_owned()).unwrap_or_default();
        let inner = font.get::<Array>("DescendantFonts").and_then(|fonts| fonts.iter::<Dict>().next());
        let mut read = Self {
            code_bytes: if inner.is_some() { 2 } else { 1 },
            to_unicode: font
                .get::<Stream>("ToUnicode")
                .and_then(|stream| CMap::parse(&stream.decoded().ok()?, |_| None)),
            encoding: if name("Encoding") == "MacRomanEncoding" { MACINTOSH } else { WINDOWS_1252 },
            renamed: BTreeMap::new(),
            widths: BTreeMap::new(),
            // The fonts that every reader has need not state their widths.
            other_width: if name("BaseFont").contains("Courier") { 0.6 } else { 0.5 },
        };
        match inner {
            Some(inner) => read.take_ranges_of_widths(&inner),
            None => {
                let matrix = font.get::<Array>("FontMatrix").and_then(|matrix| matrix.iter::<f32>().next());
                let (first, unit) = (font.get::<u8>("FirstChar").unwrap_or(0), matrix.unwrap_or(0.001));
                read.take_widths(first.into(), &font.get("Widths").unwrap_or_default(), unit);
                read.take_differences(&font.get::<Dict>("Encoding").unwrap_or_default());
            }
        }
        read
    }

    fn take_widths(&mut self, first: u16, widths: &Array, unit: f32) {
        let codes = u32::from(first)..;
        self.widths.extend(codes.zip(widths.iter::<f32>()).map(|(code, width)| (code, (code, width * unit))));
    }

    /// Each is `first [widths]`, or `first last width`.
    fn take_ranges_of_widths(&mut self, font: &Dict) {
        self.other_width = font.get::<f32>("DW").unwrap_or(1000.0) / 1000.0;
        let ranges: Array = font.get("W").unwrap_or_default();
        let mut items = ranges.iter::<Object>();
        while let Some(first) = items.next().as_ref().and_then(number) {
            match items.next() {
                Some(Object::Array(widths)) => self.take_widths(first as u16, &widths, 0.001),
                last => {
                    let range = last.as_ref().and_then(number).zip(items.next().as_ref().and_then(number));
                    self.widths
                        .extend(range.map(|(last, width)| (first as u32, (last as u32, width / 1000.0))));
                }
            }
        }
    }

    fn take_differences(&mut self, encoding: &Dict) {
        let mut code = 0_u32;
        for item in encoding.get::<Array>("Differences").unwrap_or_default().iter::<Object>() {
            if let Object::Name(name) = &item {
                self.renamed.extend(named(name.as_str()).map(|letter| (code, letter)));
            }
            code = number(&item).map_or(code.saturating_add(1), |first| first as u32);
        }
    }

    pub fn width(&self, code: u32) -> f32 {
        let range = self.widths.range(..=code).next_back().map(|(_, range)| range);
        range.filter(|(last, _)| code <= *last).map_or(self.other_width, |(_, width)| *width)
    }

    pub fn text(&self, code: u32) -> String {
        match self.to_unicode.as_ref().and_then(|map| map.lookup_bf_string(code)) {
            Some(BfString::Char(letter)) => letter.into(),
            Some(BfString::String(letters)) => letters,
            None if let Some(letter) = self.renamed.get(&code) => letter.to_string(),
            None if self.code_bytes == 1 && code >= 32 => {
                self.encoding.decode_without_bom_handling(&[code as u8]).0.into_owned()
            }
            // Nothing says what it looks like, but it can still be told from the others.
            None => String::from_iter(char::from_u32(PRIVATE_LETTERS + code)),
        }
    }
}
