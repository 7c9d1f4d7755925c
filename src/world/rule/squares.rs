//! Any two-state rule as a table of what the middle of each 4x4 square becomes.

use super::table::Table;

/// A square's number has four bits for each row, from the top down and from the left, lowest first. An entry has
/// the upper row of the middle in bits 0 and 1, and the lower in bits 4 and 5.
#[derive(Debug)]
pub struct Squares(pub Box<[u8; 1 << 16]>);

impl Squares {
    pub fn of(table: &Table) -> Self {
        // By three rows of a square: the two cells in their middle.
        let pairs: [u8; 1 << 12] = std::array::from_fn(|rows| {
            let lives = |left: usize| {
                let three = |row: usize| usize::from(((rows >> (4 * row + left)) as u8).reverse_bits() >> 5);
                u8::from(table.0[three(0) << 6 | three(1) << 3 | three(2)])
            };
            lives(0) | lives(1) << 1
        });
        let mut middles = Vec::with_capacity(1 << 16);
        // Sixteen squares in a row differ only in their top rows.
        for (lower, uppers) in pairs.iter().zip(pairs.as_chunks::<16>().0.iter().cycle()) {
            middles.extend(uppers.map(|upper| upper | lower << 4));
        }
        Self(middles.try_into().expect("it has that length"))
    }
}
