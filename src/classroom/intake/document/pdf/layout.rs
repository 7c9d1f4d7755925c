//! From letters on pages to lines of text, with blanks where the gaps are.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::numbers::median;
use crate::base::text::pattern;

/// A gap of this share of the font's size is a blank. Kerning is less, and the thinnest space more.
const LEAST_BLANK: f32 = 0.15;
const MOST_BLANKS: f32 = 200.0;

static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b"));

pub struct Letter {
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub size: f32,
}

struct Line {
    y: f32,
    text: String,
}

fn middle(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f64> = values.map(f64::from).collect();
    if values.is_empty() { 1.0 } else { median(&mut values) as f32 }
}

fn is_blank(letter: &Letter) -> bool {
    letter.text.trim().is_empty()
}

/// `column` is the width of a blank, which in a typewriter's font puts every letter back in its column.
fn lines_of(mut letters: Vec<Letter>, left: f32, column: f32) -> Vec<Line> {
    letters.sort_by(|one, other| one.y.total_cmp(&other.y));
    let line = |letters: &mut [Letter]| {
        letters.sort_by(|one, other| one.x.total_cmp(&other.x));
        let (mut text, mut end, mut has_blank) = (String::new(), left, false);
        let mut last = None::<&Letter>;
        for letter in &*letters {
            // Bold may be the same letter, painted again a little to the right.
            let is_again =
                last.is_some_and(|last| last.text == letter.text && letter.x - last.x < last.width / 4.0);
            if is_blank(letter) || is_again {
                has_blank |= !is_again;
                continue;
            }
            let least = f32::from(has_blank || letter.x - end > LEAST_BLANK * letter.size);
            text += &" ".repeat(((letter.x - end) / column).round().clamp(least, MOST_BLANKS) as usize);
            text += &letter.text;
            (end, has_blank, last) = (letter.x + letter.width, false, Some(letter));
        }
        Line { y: letters[0].y, text }
    };
    letters
        .chunk_by_mut(|above, below| below.y - above.y < above.size.min(below.size) / 3.0)
        .map(line)
        .collect()
}

/// A header or a footer, which is the same on each page but for its numbers, would cut a grid in two.
/// Gives the first page's.
fn take_out_margins(pages: &mut [Vec<Line>]) -> Vec<String> {
    let words = |line: &Line| line.text.replace(|letter: char| letter.is_numeric() || letter == ' ', "");
    let is_margin = |line: &Line| {
        let words = words(line);
        let mut letters: Vec<char> = words.chars().filter(|letter| letter.is_alphabetic()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2
            || DATE.is_match(&line.text)
            || line.text.trim().len() <= 7 && line.text.contains(char::is_numeric)
    };
    let mut taken = Vec::new();
    for is_top in [true, true, false, false] {
        let index = |page: &Vec<Line>| if is_top { 0 } else { page.len().saturating_sub(1) };
        let outermost: Option<Vec<&Line>> = pages.iter().map(|page| page.get(index(page))).collect();
        let Some([first, others @ ..]) = outermost.as_deref() else { break };
        let is_same = |other: &&Line| words(other) == words(first) && (other.y - first.y).abs() < 1.0;
        if !others.is_empty() && is_margin(first) && others.iter().all(is_same) {
            let removed: Vec<Line> = pages.iter_mut().map(|page| page.remove(index(page))).collect();
            taken.extend(removed.into_iter().next().map(|line| line.text));
        }
    }
    taken
}

pub fn text_of(mut pages: Vec<Vec<Letter>>) -> String {
    let is_sound =
        |letter: &Letter| [letter.x, letter.y, letter.width].iter().all(|number| number.is_finite());
    pages.iter_mut().for_each(|page| page.retain(is_sound));
    let seen = || pages.iter().flatten().filter(|letter| !is_blank(letter));
    let column = middle(seen().map(|letter| letter.width)).max(0.1);
    let left = pages.iter().flatten().map(|letter| letter.x).fold(f32::MAX, f32::min);
    // Counted from a letter of the usual font, so that a margin's other font shifts nothing.
    let usual = seen()
        .filter(|letter| (letter.width - column).abs() < 0.01)
        .map(|letter| letter.x)
        .fold(f32::MAX, f32::min);
    let left = if usual < f32::MAX { usual - ((usual - left) / column).round() * column } else { left };
    let mut pages: Vec<Vec<Line>> = pages.into_iter().map(|page| lines_of(page, left, column)).collect();
    pages.retain(|page| !page.is_empty());
    let mut lines = take_out_margins(&mut pages);
    let pitch =
        middle(pages.iter().flat_map(|page| page.windows(2)).map(|pair| pair[1].y - pair[0].y)).max(0.1);
    for page in pages {
        let mut above = page.first().map_or(0.0, |line| line.y);
        for Line { y, text } in page {
            let empty = ((y - above) / pitch - 1.0).round().clamp(0.0, MOST_BLANKS) as usize;
            lines.extend(std::iter::repeat_n(String::new(), empty).chain([text]));
            above = y;
        }
    }
    lines.join("\n") + "\n"
}
