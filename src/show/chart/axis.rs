//! An axis: where it starts and ends, and its ticks.

use super::Scale;
use crate::base::numbers::{brief, shifted};

/// In floating point 0.3 / 0.1 is a hair under 3, and platforms differ in the last digit.
pub const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub low: f64,
    pub high: f64,
    pub are_whole: bool,
}

impl Extent {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        values.fold(Self { low: f64::MAX, high: f64::MIN, are_whole: true }, |so_far, value| Self {
            low: so_far.low.min(value),
            high: so_far.high.max(value),
            are_whole: so_far.are_whole && value.fract() == 0.0,
        })
    }
}

/// On a log scale, all three numbers count powers of ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub step: f64,
    is_log: bool,
}

impl Axis {
    /// It ends at the limits of `scale`, or else on round numbers.
    pub fn around(extent: Extent, scale: &Scale, most_steps: usize) -> Self {
        let (is_log, along) = (scale.is_log, |value: f64| if scale.is_log { value.log10() } else { value });
        let (min, max) = (scale.min.map(along), scale.max.map(along));
        let low = min.unwrap_or(along(extent.low).min(max.unwrap_or(f64::MAX)));
        let high = max.unwrap_or(along(extent.high).max(low));
        let padding = if high - low <= (high.abs() + f64::from(is_log)) * 1e-9 {
            (high.abs() / 10.0).max(1.0)
        } else {
            0.0
        };
        let (low, high) = (min.unwrap_or(low - padding), max.unwrap_or(high + padding));
        let are_whole = is_log || extent.are_whole && high - low >= 1.0;
        let magnitude = 10f64.powf(((high - low) / most_steps as f64).log10().floor());
        let rounded = |step: f64| Self {
            low: min.unwrap_or((low / step + SLACK).floor() * step),
            high: max.unwrap_or((high / step - SLACK).ceil() * step),
            step,
            is_log,
        };
        let steps = [1.0, 2.0, 5.0, 10.0, 20.0]
            .map(|factor| (factor * magnitude).max(if are_whole { 1.0 } else { 0.0 }));
        steps.into_iter().map(rounded).find(|axis| axis.steps() <= most_steps).unwrap_or(rounded(steps[4]))
    }

    pub fn steps(self) -> usize {
        (((self.high - self.low) / self.step).round() as usize).max(1)
    }

    /// From 0 at the low end to 1 at the high end. On a log scale, zero is far below the low end.
    pub fn fraction(self, value: f64) -> f64 {
        let along = if self.is_log { value.max(f64::MIN_POSITIVE).log10() } else { value };
        (along - self.low) / (self.high - self.low)
    }

    /// Each tick's fraction of the way along, and its label.
    pub fn ticks(self) -> Vec<(f64, String)> {
        let multiples = ((self.low / self.step).floor() as i64..).take(self.steps() + 3);
        let marks: Vec<(f64, String)> = if self.is_log {
            let digits: &[f64] = match self.high - self.low {
                ..0.7 => &[1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0],
                ..2.5 => &[1.0, 2.0, 5.0],
                _ => &[1.0],
            };
            let powers = multiples.map(|multiple| (multiple as f64 * self.step) as i32);
            let label = |value: f64| {
                if (1e-4..1e7).contains(&value) { brief(value, 3) } else { format!("{value:e}") }
            };
            let values = powers.flat_map(|power| digits.iter().map(move |&digit| shifted(digit, power)));
            values.map(|value| (value, label(value))).collect()
        } else {
            let decimals = (-(self.step.log10() + SLACK).floor()).max(0.0) as usize;
            let is_long = self.step >= 1e7 || decimals > 6;
            // As many digits as it takes to tell one tick from the next.
            let digits = ((self.low.abs().max(self.high.abs()) / self.step).log10().ceil() as usize).max(2);
            let label = |value: f64| {
                if is_long { format!("{value:.digits$e}") } else { format!("{value:.decimals$}") }
            };
            multiples.map(|multiple| multiple as f64 * self.step).map(|value| (value, label(value))).collect()
        };
        let placed = marks.into_iter().map(|(value, label)| (self.fraction(value), label));
        placed
            .filter(|(at, _)| (-1e-6..1.0 + 1e-6).contains(at))
            .map(|(at, label)| (at.clamp(0.0, 1.0), label))
            .collect()
    }
}
