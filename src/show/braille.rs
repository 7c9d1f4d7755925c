//! Braille characters as pixels: four rows of two dots.

/// The row and column of each dot, in the order of its bit in Unicode.
pub const DOTS: [(usize, usize); 8] = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 0), (3, 1)];

pub fn bit(row: usize, col: usize) -> u8 {
    DOTS.iter().position(|dot| *dot == (row, col)).map_or(0, |bit| 1 << bit)
}

pub fn character(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).expect("Unicode has every set of dots")
}
