//! A heat map's cells, and their colours.

use super::axis::{Axis, Extent};
use super::{ChartError, Scale};
use crate::base::numbers::brief;
use crate::show::palette::{Rgb, hex};

/// From Viridis, which gets steadily lighter, and so reads in grey and with any colour blindness.
const RAMP: [Rgb; 5] = [hex(0x440154), hex(0x3b528b), hex(0x21918c), hex(0x5ec962), hex(0xfde725)];

#[derive(Clone, Debug)]
pub struct Heat {
    /// All of one length, with a value somewhere.
    pub rows: Vec<Vec<Option<f64>>>,
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
    /// Of the colours.
    pub scale: Scale,
}

impl Heat {
    pub(super) fn check(&self) -> Result<(), ChartError> {
        self.scale.check("")?;
        for (row, values) in self.rows.iter().enumerate() {
            for (col, value) in values.iter().enumerate() {
                value
                    .map_or(Ok(()), |value| self.scale.admit(value, || format!("row {row}, column {col}")))?;
            }
        }
        Ok(())
    }

    pub(super) fn axis(&self) -> Axis {
        Axis::around(Extent::of(self.rows.iter().flatten().flatten().copied()), &self.scale, 5)
    }

    /// With enough digits to tell values apart that are close together.
    pub(super) fn written(value: f64, axis: Axis) -> String {
        let spread = axis.fraction(value * 1.01) - axis.fraction(value);
        brief(value, 3 + (spread.abs() * 100.0).log10().clamp(0.0, 9.0) as i32)
    }

    /// With blocks of cells averaged if there are too many, and then a remark that says so.
    pub(super) fn within(&self, most_rows: usize, most_cols: usize) -> (Self, Option<String>) {
        let (down, across) =
            (self.rows.len().div_ceil(most_rows), self.column_names.len().div_ceil(most_cols));
        let averaged = |band: &[Vec<Option<f64>>]| {
            let mean = |left: usize| {
                let values = band.iter().flat_map(|row| row[left..].iter().take(across)).flatten();
                let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
                (count > 0).then(|| sum / f64::from(count))
            };
            (0..self.column_names.len()).step_by(across).map(mean).collect()
        };
        let smaller = Self {
            rows: self.rows.chunks(down).map(averaged).collect(),
            row_names: self.row_names.iter().step_by(down).cloned().collect(),
            column_names: self.column_names.iter().step_by(across).cloned().collect(),
            scale: self.scale.clone(),
        };
        (smaller, (down * across > 1).then(|| format!("Each square is the mean of {down}x{across} values.")))
    }
}

/// `share` is from 0 to 1.
pub(super) fn color(share: f64) -> Rgb {
    let along = share.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let index = (along as usize).min(RAMP.len() - 2);
    let mix = |from: u8, to: u8| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * (along - index as f64)).round() as u8
    };
    let (from, to) = (RAMP[index], RAMP[index + 1]);
    Rgb(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

/// For a number written on that colour.
pub(super) fn writing_on(share: f64) -> Rgb {
    hex(if share < 0.45 { 0xffffff } else { 0x000000 })
}
