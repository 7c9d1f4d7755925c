//! Charts. One is laid out as a `scene` of shapes, which `svg` and `png` both draw, or else as `text`.

mod axis;
mod bins;
mod heat;
mod layout;
mod png;
mod scene;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod trace;

pub use bins::histogram;
pub use heat::Heat;

use crate::base::numbers::brief;
use crate::base::text::{counted, quoted};
use axis::{Axis, Extent};

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub x: Scale,
    pub y: Scale,
    pub has_legend: bool,
    pub content: Content,
}

/// What the user has asked of an axis.
#[derive(Clone, Debug, Default)]
pub struct Scale {
    pub label: String,
    pub is_log: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Lines(Vec<Series>),
    Dots(Vec<Series>),
    Bars(Bars),
    Heat(Heat),
}

#[derive(Clone, Debug, Default)]
pub struct Series {
    pub label: String,
    /// (x, y), all finite.
    pub points: Vec<(f64, f64)>,
    /// How far each point's error bar reaches both ways, or none at all.
    pub errors: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Bars {
    /// A point's x is its place among these.
    pub names: Vec<String>,
    /// Of a histogram: where each bar starts, and where the last one ends.
    pub edges: Option<Vec<f64>>,
    pub series: Vec<Series>,
}

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error(
        "{what} is {}, and a log scale has no place for zero or less\n\
         Leave such values out with filter, or use an ordinary scale.", brief(*value, 6)
    )]
    NotPositive { what: String, value: f64 },
    #[error("the limit {0}min must be less than {0}max\nSwap them, or leave one out.")]
    Backwards(&'static str),
    #[error("none of the values is within the limits\nWiden the limits, or leave them out.")]
    NothingWithin,
}

impl Scale {
    fn holds(&self, value: f64) -> bool {
        self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max)
    }

    /// `prefix` starts the names of its options, as in `x_min`.
    fn check(&self, prefix: &'static str) -> Result<(), ChartError> {
        if self.min.zip(self.max).is_some_and(|(min, max)| min >= max) {
            return Err(ChartError::Backwards(prefix));
        }
        [("min", self.min), ("max", self.max)].into_iter().try_for_each(|(name, limit)| {
            limit.map_or(Ok(()), |limit| self.admit(limit, || format!("{prefix}{name}")))
        })
    }

    fn admit(&self, value: f64, what: impl FnOnce() -> String) -> Result<(), ChartError> {
        if self.is_log && value <= 0.0 {
            Err(ChartError::NotPositive { what: what(), value })
        } else {
            Ok(())
        }
    }
}

impl Series {
    /// Each point, with the reach of its error bar.
    fn with_errors(&self) -> impl Iterator<Item = (f64, f64, f64)> {
        let errors = self.errors.iter().copied().chain(std::iter::repeat(0.0));
        self.points.iter().zip(errors).map(|(&(x, y), error)| (x, y, error))
    }

    /// For a message.
    fn name_of(&self, part: &str) -> String {
        if self.label.is_empty() { part.into() } else { format!("{part} of {}", quoted(&self.label)) }
    }
}

impl Chart {
    /// Only a chart that has passed this can be drawn.
    pub fn check(&self) -> Result<(), ChartError> {
        self.x.check("x_")?;
        self.y.check("y_")?;
        let is_seen = match &self.content {
            Content::Heat(heat) => return heat.check(),
            Content::Lines(all) | Content::Dots(all) => {
                for series in all {
                    for (index, &(x, y)) in series.points.iter().enumerate() {
                        self.x.admit(x, || series.name_of(&format!("the x of item {index}")))?;
                        self.y.admit(y, || series.name_of(&format!("item {index}")))?;
                    }
                }
                all.iter().flat_map(|series| &series.points).any(|&(x, y)| self.x.holds(x) && self.y.holds(y))
            }
            Content::Bars(Bars { names, series: all, .. }) => {
                for series in all {
                    for &(place, height) in &series.points {
                        self.y.admit(height, || {
                            series.name_of(&format!("the bar {}", quoted(&names[place as usize])))
                        })?;
                    }
                }
                let mut heights = all.iter().flat_map(|series| &series.points).map(|point| point.1);
                heights.any(|height| {
                    self.y.holds(height) || self.y.holds(height.min(self.y.max.unwrap_or(height)))
                })
            }
        };
        if is_seen { Ok(()) } else { Err(ChartError::NothingWithin) }
    }

    fn series(&self) -> &[Series] {
        match &self.content {
            Content::Lines(series) | Content::Dots(series) | Content::Bars(Bars { series, .. }) => series,
            Content::Heat(_) => &[],
        }
    }

    /// Each label, with the number of its series.
    fn legend(&self) -> impl Iterator<Item = (usize, &str)> {
        let labels = self.series().iter().map(|series| series.label.as_str()).enumerate();
        labels.filter(|(_, label)| self.has_legend && !label.is_empty())
    }

    fn x_axis(&self, most_steps: usize) -> Axis {
        let values = self.series().iter().flat_map(|series| &series.points).map(|point| point.0);
        Axis::around(Extent::of(values.filter(|&x| self.x.holds(x))), &self.x, most_steps)
    }

    /// It has room for the error bars, and bars have something to stand on.
    fn y_axis(&self, most_steps: usize) -> Axis {
        let has_bars = matches!(self.content, Content::Bars(_));
        let points = self.series().iter().flat_map(Series::with_errors);
        let reaches = points.filter(|&(x, ..)| has_bars || self.x.holds(x)).flat_map(|(_, y, error)| {
            let foot = if self.y.is_log { y * 0.9 } else { 0.0 };
            [y - error, y + error, if has_bars { foot } else { y }]
        });
        Axis::around(Extent::of(reaches.filter(|&y| y > 0.0 || !self.y.is_log)), &self.y, most_steps)
    }

    /// A line can be seen to leave the chart, but a dot or the top of a bar cannot.
    fn remark_on_limits(&self) -> Option<String> {
        let points = self.series().iter().flat_map(|series| &series.points);
        let (count, noun, fate) = match self.content {
            Content::Dots(_) => {
                (points.filter(|&&(x, y)| !self.x.holds(x) || !self.y.holds(y)).count(), "point", "Left out")
            }
            Content::Bars(_) => (points.filter(|point| !self.y.holds(point.1)).count(), "bar", "Cut off"),
            _ => return None,
        };
        (count > 0).then(|| format!("{fate} by the limits: {}.", counted(count as u64, noun)))
    }

    /// For somebody who cannot see it.
    pub fn description(&self) -> String {
        let kind = match &self.content {
            Content::Lines(_) => "A line plot",
            Content::Dots(_) => "A scatter plot",
            Content::Bars(Bars { edges: Some(_), .. }) => "A histogram",
            Content::Bars(_) => "A bar chart",
            Content::Heat(_) => "A heat map",
        };
        match (self.title.as_str(), self.x.label.as_str(), self.y.label.as_str()) {
            ("", "", _) | ("", _, "") => kind.into(),
            ("", x, y) => format!("{kind} of {y} against {x}"),
            (title, ..) => format!("{kind}: {title}"),
        }
    }
}
