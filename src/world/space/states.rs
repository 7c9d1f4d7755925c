//! More than two states. A grid's own space holds every cell that is not in state 0, and one more space holds
//! each binary digit of how far past state 1 it is. So whatever boards, tiles and trees can do serves any rule.

use super::{Space, Strip};
use crate::base::geometry::Point;
use crate::base::limits::Stop;

/// The lowest first. With two states there are none.
#[derive(Clone, Default)]
pub struct Digits(pub Vec<Space>);

impl Digits {
    pub fn count_for(states: usize) -> usize {
        (usize::BITS - (states - 2).leading_zeros()) as usize
    }

    pub fn blank(live: &Space, states: usize) -> Result<Self, Stop> {
        (0..Self::count_for(states)).map(|_| live.blank()).collect::<Result<_, _>>().map(Self)
    }

    /// Whether a state has a cell in a sheet. Sheet 0 is the live cells, and each digit is a later one.
    pub fn is_in_sheet(state: u8, sheet: usize) -> bool {
        state != 0 && (sheet == 0 || (state - 1) >> (sheet - 1) & 1 == 1)
    }

    /// What a cell in a sheet adds to its state.
    pub fn weight(sheet: usize) -> u8 {
        1 << sheet.saturating_sub(1)
    }

    pub fn sheets<'a>(&'a self, live: &'a Space) -> impl Iterator<Item = &'a Space> {
        [live].into_iter().chain(&self.0)
    }

    pub fn state_at(&self, live: &Space, point: Point) -> u8 {
        let sheets = self.sheets(live).enumerate();
        sheets.filter(|(_, space)| space.get(point)).map(|(sheet, _)| Self::weight(sheet)).sum()
    }

    /// For cells that are in state 0 so far.
    pub fn add(&mut self, strip: Strip, state: u8) -> Result<(), Stop> {
        let digits = self.0.iter_mut().zip(1..).filter(|(_, sheet)| Self::is_in_sheet(state, *sheet));
        digits.into_iter().try_for_each(|(digit, _)| digit.paint(strip, true))
    }

    pub fn are_all_zero(&self) -> bool {
        self.0.iter().all(|digit| digit.population() == 0)
    }

    /// The cells in one state, which is not 0.
    pub fn only(&self, live: &Space, state: u8) -> Result<Space, Stop> {
        let narrowed = |cells: Space, (digit, sheet): (&Space, usize)| match Self::is_in_sheet(state, sheet) {
            true => cells.within(digit),
            false => cells.painted(digit, false),
        };
        self.0.iter().zip(1..).try_fold(live.clone(), narrowed)
    }

    /// For a rule with so many states. A cell in a state past its last is put in the last.
    pub fn fitted(&self, live: &Space, states: usize) -> Result<Self, Stop> {
        let (mut fitted, last) = (Self::blank(live, states)?, (states - 1) as u8);
        if self.are_all_zero() || states == 2 {
            return Ok(fitted);
        }
        // From the highest digit down, the cells that are level with the last state so far, and those past it.
        let (mut level, mut past) = (live.clone(), live.blank()?);
        for sheet in (1..=self.0.len().max(fitted.0.len())).rev() {
            let with_digit =
                self.0.get(sheet - 1).map_or_else(|| live.blank(), |digit| level.within(digit))?;
            if Self::is_in_sheet(last, sheet) {
                level = with_digit;
            } else {
                (level, past) = (level.painted(&with_digit, false)?, past.painted(&with_digit, true)?);
            }
        }
        for (index, digit) in fitted.0.iter_mut().enumerate() {
            *digit = self.0.get(index).unwrap_or(digit).painted(&past, Self::is_in_sheet(last, index + 1))?;
        }
        Ok(fitted)
    }
}
