//! Lays paragraphs and tables out as lines of text, for each kind of document.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Document;

#[derive(Default)]
pub struct Writing {
    text: String,
    /// Where the table's cell in hand starts.
    cell_start: usize,
    /// Whatever stands for that cell's colour.
    pub shade: String,
    pub has_pictures: bool,
}

impl Writing {
    pub fn write(&mut self, words: &str) {
        self.text.extend(words.chars().map(|letter| if letter == '\u{a0}' { ' ' } else { letter }));
    }

    /// Adds no empty line.
    pub fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    pub fn begin_cell(&mut self) {
        self.cell_start = self.text.len();
        self.shade.clear();
    }

    /// A cell of one line stays on its row, and an empty one takes as much room as one with a number.
    pub fn end_cell(&mut self) {
        let cell = self.text.split_off(self.cell_start);
        match cell.trim() {
            lines if lines.contains('\n') => {
                self.end_line();
                self.text += &cell;
                self.end_line();
            }
            line if self.shade.is_empty() => self.text += &format!("{line:>2} "),
            // As a terminal's colour, which the reader of grids can tell cells apart by.
            line => {
                let mut hasher = DefaultHasher::new();
                self.shade.hash(&mut hasher);
                self.text += &format!("\x1b[48;5;{}m{line:>2} \x1b[0m", hasher.finish());
            }
        }
        self.begin_cell();
    }

    pub fn end_row(&mut self) {
        self.end_line();
        self.begin_cell();
    }

    pub fn finish(self) -> Document {
        Document { text: self.text, has_pictures: self.has_pictures, is_plain: false }
    }
}
