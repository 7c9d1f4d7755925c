//! Turning grids, charts, tables, code and prose into something to look at. Only `save` writes anywhere.

pub mod animation;
mod braille;
pub mod chart;
pub mod comparison;
pub mod embedded;
pub mod figure;
pub mod frame;
pub mod highlight;
pub mod image;
pub mod markdown;
pub mod markup;
pub mod number_board;
pub mod palette;
pub mod picture;
pub mod save;
pub mod table;
pub mod trace;

/// What text is being laid out for. Colour is always added, and taken out again where unwanted.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub is_terminal: bool,
    /// Whether block and line characters can be used.
    pub unicode: bool,
    pub braille: bool,
    /// Without colour, code in prose needs its backticks.
    pub color: bool,
}

impl Screen {
    /// A file or a pipe.
    pub const PIPE: Self =
        Self { width: 80, height: 24, is_terminal: false, unicode: false, braille: false, color: false };
}

/// Text as it may appear in HTML or SVG, between tags or in an attribute.
pub fn escape_markup(text: &str) -> String {
    let text = crate::base::text::harmless(text);
    // XML allows neither of these, even as a number.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape_markup(text))
}

/// Wraps at spaces. Later lines start with `hanging` instead of `indent`.
pub fn wrap(text: &str, width: usize, indent: &str, hanging: &str) -> String {
    let options = textwrap::Options::new(width.max(20)).initial_indent(indent).subsequent_indent(hanging);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false))
}

/// Text with its colours taken out.
pub fn uncolored(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
