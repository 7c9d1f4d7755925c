//! Any two-state rule as a table of what the middle of each 4x4 square becomes.

use super::table::Table;

/// A square's number has four bits for each row, from the top down and from the left, lowest first. An entry has
/// the upper row of the middle in bits 0 and 1, and the lower in bits 4 and 5.
#[derive(Debug)]
pub struct Squares(pub Box<[u8; 1 << 16]>);

impl Squares {
    pub fn of(table: &Table) -> Self {
        // By three rows of three cells, laid out as in a square.
        let mut cells = [0; 1 << 11];
        for (number, &lives) in table.0.iter().enumerate() {
            let backwards = usize::from((number as u16).reverse_bits() >> 7);
            cells[backwards & 0o7 | (backwards & 0o70) << 1 | (backwards & 0o700) << 2] = u8::from(lives);
        }
        // By three rows of a square: the two cells in their middle.
        let pairs: [u8; 1 << 12] =
            std::array::from_fn(|rows| cells[rows & 0x777] | cells[rows >> 1 & 0x777] << 1);
        let mut middles = vec![0; 1 << 16];
        // Sixteen squares in a row differ only in their top rows.
        for (rows, sixteen) in middles.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let uppers = u128::from_le_bytes(pairs.as_chunks().0[rows % 256]);
            *sixteen = (uppers | u128::from_le_bytes([pairs[rows] << 4; 16])).to_le_bytes();
        }
        Self(middles.try_into().expect("it has that length"))
    }
}
