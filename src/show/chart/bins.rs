//! Counts values into the bars of a histogram.

use super::axis::{Axis, Extent, SLACK};
use super::{Bars, ChartError, Scale, Series};
use crate::base::numbers::brief;

/// Takes each series' y values. Without a number of `bins`, they start on round numbers.
pub fn histogram(samples: &[Series], scale: &Scale, bins: Option<usize>) -> Result<Bars, ChartError> {
    scale.check("x_")?;
    for sample in samples {
        for (index, &(_, value)) in sample.points.iter().enumerate() {
            scale.admit(value, || sample.name_of(&format!("item {index}")))?;
        }
    }
    let within = |sample: &'_ Series| {
        sample.points.iter().map(|point| point.1).filter(|&value| scale.holds(value)).collect::<Vec<_>>()
    };
    let values: Vec<Vec<f64>> = samples.iter().map(within).collect();
    let extent = Extent::of(values.iter().flatten().copied());
    let most = values.iter().map(Vec::len).max().filter(|&most| most > 0).ok_or(ChartError::NothingWithin)?;
    let edges = edges(extent, scale, bins, most);
    let last = edges.len() - 2;
    let counted = |(sample, values): (&Series, &Vec<f64>)| {
        let mut counts = vec![0.0; last + 1];
        for &value in values {
            counts[edges[1..=last].partition_point(|&edge| edge <= value)] += 1.0;
        }
        let filled = counts.into_iter().enumerate().filter(|&(_, count)| count > 0.0);
        Series {
            label: sample.label.clone(),
            points: filled.map(|(bin, count)| (bin as f64, count)).collect(),
            errors: Vec::new(),
        }
    };
    let series = samples.iter().zip(&values).map(counted).collect();
    let digits = 3
        + (extent.high.abs() / (edges[1] - edges[0])).log10().clamp(0.0, 12.0) as i32
            * i32::from(!scale.is_log);
    let name = |(bin, pair): (usize, &[f64])| {
        let (first, end) = (
            pair[0].ceil(),
            if bin == last && extent.high >= pair[1] { pair[1] } else { pair[1].ceil() - 1.0 },
        );
        match extent.are_whole {
            true if first == end => brief(first, digits),
            true if first < end => format!("{} to {}", brief(first, digits), brief(end, digits)),
            _ => format!("{} to {}", brief(pair[0], digits), brief(pair[1], digits)),
        }
    };
    Ok(Bars { names: edges.windows(2).enumerate().map(name).collect(), edges: Some(edges), series })
}

/// A bar holds its first edge and not its second, but the last bar holds both.
fn edges(extent: Extent, scale: &Scale, bins: Option<usize>, values: usize) -> Vec<f64> {
    let usual = (2.0 * (values as f64).cbrt()).clamp(8.0, 24.0) as usize + 1;
    let (low, high) = (scale.min.unwrap_or(extent.low), scale.max.unwrap_or(extent.high));
    if extent.are_whole && !scale.is_log && bins.is_none() && high - low <= 20.0 && high.abs() < 1e15 {
        return (low.ceil() as i64..=high.floor() as i64 + 1).map(|value| value as f64 - 0.5).collect();
    }
    // Bars 2.2 wide would hold two whole numbers or three, and give even data a shape.
    if let Some(bins) =
        bins.filter(|_| extent.are_whole && !scale.is_log && scale.min.or(scale.max).is_none())
        && let width @ ..10.0 = ((high - low + 1.0) / bins as f64).ceil()
        && high.abs() < 1e15
    {
        return (0..=bins).map(|bin| low - 0.5 + bin as f64 * width).collect();
    }
    let exact = Scale { min: Some(low), max: Some(high), ..scale.clone() };
    let axis = Axis::around(
        extent,
        if bins.is_some() && high - low > high.abs() * SLACK { &exact } else { scale },
        usual,
    );
    let span = axis.high - axis.low;
    let step = match bins {
        Some(bins) => span / bins as f64,
        None if scale.is_log && span * 2.0 <= usual as f64 => 1.0 / (usual as f64 / span).floor().min(20.0),
        None => axis.step,
    };
    // A whole number on the last edge would make that bar wider than the rest.
    let needs_another =
        bins.is_none() && scale.max.is_none() && !scale.is_log && extent.are_whole && high >= axis.high;
    let count = (span / step - 1e-6).ceil().max(1.0) as usize + usize::from(needs_another);
    let edge = |index: usize| {
        let along = axis.low + index as f64 * step;
        let value = if scale.is_log {
            10f64.powf(along)
        } else if along.abs() < step * SLACK {
            0.0
        } else {
            along
        };
        // Three steps of 0.1 must be 0.3 exactly, or that value would fall in the bar before.
        format!("{value:.13e}").parse().unwrap_or(value)
    };
    (0..=count).map(edge).collect()
}
