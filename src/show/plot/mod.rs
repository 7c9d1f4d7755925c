//! Line plots of one or more series, and the axes that the terminal and SVG share.

mod svg;
mod text;

#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub label: String,
    /// (x, y), all finite.
    pub points: Vec<(f64, f64)>,
}

/// A range that starts and ends on round numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

/// In floating point 0.3 / 0.1 is a hair under 3, and platforms differ in the last digit.
const SLACK: f64 = 1e-9;

impl Axis {
    fn around(values: impl Iterator<Item = f64> + Clone, most_steps: usize) -> Self {
        let are_whole = values.clone().all(|value| value.fract() == 0.0);
        let (low, high) =
            values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let padding = if high - low <= high.abs() * 1e-9 { (high.abs() / 10.0).max(1.0) } else { 0.0 };
        let (low, high) = (low - padding, high + padding);
        let magnitude = 10f64.powf(((high - low) / most_steps as f64).log10().floor());
        let rounded = |step: f64| Self {
            low: (low / step + SLACK).floor() * step,
            high: (high / step - SLACK).ceil() * step,
            step,
        };
        let steps = [1.0, 2.0, 5.0, 10.0, 20.0]
            .map(|factor| (factor * magnitude).max(if are_whole { 1.0 } else { 0.0 }));
        steps.into_iter().map(rounded).find(|axis| axis.steps() <= most_steps).unwrap_or(rounded(steps[4]))
    }

    fn steps(self) -> usize {
        ((self.high - self.low) / self.step).round() as usize
    }

    /// From 0 at the low end to 1 at the high end.
    fn fraction(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    /// Each tick's fraction of the way along, and its label.
    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-(self.step.log10() + SLACK).floor()).max(0.0) as usize;
        (0..=self.steps()).map(move |index| {
            let value = (self.low / self.step + index as f64).round() * self.step + 0.0;
            let label = if self.step >= 1e7 || decimals > 6 {
                format!("{value:.2e}")
            } else {
                format!("{value:.decimals$}")
            };
            (self.fraction(value), label)
        })
    }
}

impl Plot {
    fn axes(&self, x_steps: usize, y_steps: usize) -> (Axis, Axis) {
        let points = self.series.iter().flat_map(|series| series.points.iter());
        (
            Axis::around(points.clone().map(|point| point.0), x_steps),
            Axis::around(points.map(|point| point.1), y_steps),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::{Screen, uncolored};

    fn labels(values: &[f64]) -> Vec<String> {
        Axis::around(values.iter().copied(), 5).ticks().map(|(_, label)| label).collect()
    }

    #[test]
    fn axes_end_on_round_numbers() {
        assert_eq!(labels(&[5.0, 319.0]), ["0", "100", "200", "300", "400"]);
        assert_eq!(labels(&[0.1, 0.35]), ["0.10", "0.15", "0.20", "0.25", "0.30", "0.35"]);
        assert_eq!(labels(&[0.3, 0.7]), ["0.3", "0.4", "0.5", "0.6", "0.7"]);
        assert_eq!(labels(&[3.0, 3.0]), ["2", "3", "4"]);
    }

    #[test]
    fn series_are_told_apart_without_colour_and_labels_stay_text() {
        let series = |label: &str, y| Series { label: label.into(), points: vec![(0.0, y), (10.0, y)] };
        let plot = Plot { series: vec![series("<low>", 0.0), series("high", 10.0)], ..Plot::default() };
        let text = uncolored(&plot.to_text(Screen::PIPE));
        assert!(text.is_ascii() && text.starts_with("10 +oooo") && text.contains(" 0 +****"), "{text}");
        assert!(text.ends_with("* <low>   o high"), "{text}");
        assert!(plot.to_svg().contains("&lt;low&gt;"));
    }
}
