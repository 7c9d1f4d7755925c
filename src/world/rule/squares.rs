//! Any two-state rule as a table of what the middle of each 4x4 square becomes.

use super::table::Table;

/// A square's number has four bits for each of its rows 0, 2, 1 and 3, from the lowest up and from the left. An
/// entry has two for the upper row of its middle, and then two for the lower.
#[derive(Debug)]
pub struct Squares(Box<[u8; 1 << 16]>);

impl Squares {
    pub fn of(table: &Table) -> Self {
        // By three rows of four, the upper first: the two cells in the middle.
        let pairs: [u8; 1 << 12] = std::array::from_fn(|rows| {
            let lives = |left: usize| {
                let three =
                    |row: usize| usize::from(((rows >> (8 - 4 * row + left)) as u8).reverse_bits() >> 5);
                u8::from(table.0[three(0) << 6 | three(1) << 3 | three(2)])
            };
            lives(0) | lives(1) << 1
        });
        let mut middles = vec![0; 1 << 16];
        for (number, middle) in middles.iter_mut().enumerate() {
            let [top, lower, upper, bottom] = [0, 4, 8, 12].map(|shift| number >> shift & 15);
            *middle = pairs[top << 8 | upper << 4 | lower] | pairs[upper << 8 | lower << 4 | bottom] << 2;
        }
        Self(middles.try_into().expect("it has that length"))
    }

    /// The square at the lowest columns of four rows of 32, which are given and given back two to a word.
    #[inline(always)]
    pub fn middle(&self, upper_rows: u64, lower_rows: u64) -> u64 {
        const FOUR_OF_EACH: u64 = 15 << 32 | 15;
        let rows = upper_rows & FOUR_OF_EACH | (lower_rows & FOUR_OF_EACH) << 4;
        let middle = u64::from(self.0[usize::from((rows | rows >> 24) as u16)]);
        ((middle | middle << 30) & (3 << 32 | 3)) << 1
    }
}
