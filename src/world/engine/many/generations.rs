//! A Generations rule on a board, 64 cells to a word. The cells in state 1 are stepped as a two-state board.
//! Every other live cell counts up by one, in the binary digits that it is stored in already.

use fearless_simd::{Level, dispatch};

use crate::base::limits::{self, Stop};
use crate::world::engine::board;
use crate::world::engine::legs::in_legs;
use crate::world::rule::Rule;
use crate::world::space::{Board, Digits, Edge, Space, rim};

/// `firing` is the rule for state 1, and after `last` comes 0.
pub fn advance(
    live: &Board,
    digits: &Digits,
    firing: Rule,
    last: u8,
    generations: u64,
) -> Result<(Space, Digits), Stop> {
    limits::reserve((2 * digits.0.len() + 6) * size_of_val(&live.words[..]))?;
    let mut sheets: Vec<Board> =
        [live].into_iter().chain(digits.0.iter().filter_map(Space::board)).cloned().collect();
    let (mut fires, mut spare, mut carries, mut ends) =
        (live.clone(), live.clone(), live.words.clone(), live.words.clone());
    let leg = board::leg_for(2 * sheets.len() * live.words.len());
    in_legs(&mut sheets, generations, leg, true, |sheets, length| {
        let (live, digits) = sheets.split_first_mut().expect("the live cells come first");
        dispatch!(Level::new(), _ => for _ in 0..length {
            // Those past state 1 are gathered in `carries`, and those in the last state in `ends`.
            carries.fill(0);
            ends.copy_from_slice(&live.words);
            for (digit, sheet) in digits.iter().zip(1..) {
                let flip = if Digits::is_in_sheet(last, sheet) { 0 } else { !0 };
                for ((later, end), word) in carries.iter_mut().zip(&mut ends).zip(&digit.words) {
                    (*later, *end) = (*later | word, *end & (word ^ flip));
                }
            }
            fires
                .words
                .iter_mut()
                .zip(&live.words)
                .zip(&carries)
                .for_each(|((fire, live), later)| *fire = live & !later);
            board::run(&mut fires, &mut spare, firing, 1);
            for (((live, carry), fire), end) in
                live.words.iter_mut().zip(&mut carries).zip(&fires.words).zip(&ends)
            {
                let fire = fire & !*carry;
                *carry = *live & !fire & !end;
                *live = fire | *carry;
            }
            for digit in digits.iter_mut() {
                for ((word, carry), end) in digit.words.iter_mut().zip(&mut carries).zip(&ends) {
                    (*word, *carry) = ((*word ^ *carry) & !end, *word & *carry);
                }
            }
            if live.edge == Edge::Infertile {
                digits.iter_mut().for_each(|digit| digit.edge = live.edge);
                digits.iter_mut().chain([&mut *live]).for_each(rim::trim);
            }
        });
        Ok(())
    })?;
    let digits = Digits(sheets.drain(1..).map(Space::Board).collect());
    Ok((Space::Board(sheets.remove(0)), digits))
}
