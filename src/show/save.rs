//! A grid, an animation or a chart as the bytes of a file, in the format that the file's name asks for.

use std::io::Write;
use std::path::Path;

use super::animation::Animation;
use super::chart::Chart;
use super::image::{self, Image};
use crate::base::files::{self, FileError, extension, shown};
use crate::base::limits::{self, Stop};
use crate::base::text::{listed, quoted};
use crate::world::format::differs_in_golly;
use crate::world::format::write::TextFormat;
use crate::world::grid::Grid;
use crate::world::playground::Simulation;
use crate::world::rule::Rule;

/// For the live view, which is asked for no number.
const GIF_GENERATIONS: u64 = 120;
const MOST_GIF_GENERATIONS: u64 = 2000;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(
        "cannot tell which format to write from the name {}\n\
         End it with {}, or with .png or .svg for a picture.",
        .0,
        listed(TextFormat::EXTENSIONS.map(|(name, _)| format!(".{name}")), "or")
    )]
    UnknownFormat(String),
    #[error("{0} would be an animation, which needs a number of generations\nUse animate(g, 60, \"{0}\").")]
    GifNeedsGenerations(String),
    #[error("an animation is saved as a GIF, but the name is {0}\nEnd the name with .gif.")]
    NotGif(String),
    #[error("a chart is saved as SVG or PNG, but the name is {0}\nEnd the name with .svg or .png.")]
    NotPicture(String),
    #[error("cannot write {0}: {1}")]
    Rule(String, String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Stop(#[from] Stop),
}

/// What is to be written to a file.
pub struct Saving {
    pub bytes: Vec<u8>,
    /// If the file holds less than the grid.
    pub warning: Option<String>,
}

impl Saving {
    /// Replaces any file of that name, and gives back the warning.
    pub fn write(self, path: &Path) -> Result<Option<String>, SaveError> {
        files::write(path, self.bytes)?;
        Ok(self.warning)
    }

    pub fn of_grid(grid: &Grid, comments: &[String], path: &Path) -> Result<Self, SaveError> {
        let is_packed = extension(path) == "gz";
        let kind = extension(&if is_packed { path.with_extension("") } else { path.to_owned() });
        let format = match (kind.as_str(), TextFormat::EXTENSIONS.iter().find(|(name, _)| *name == kind)) {
            (_, Some((_, format))) => *format,
            ("png", _) if !is_packed => return Ok(Self::of_image(image::png(grid)?, path)),
            ("svg", _) if !is_packed => return Ok(Self::of_image(image::svg(grid)?, path)),
            ("rule", _) if !is_packed => return Self::of_rule(grid.rule(), path),
            ("gif", _) => return Err(SaveError::GifNeedsGenerations(shown(path))),
            _ => return Err(SaveError::UnknownFormat(shown(path))),
        };
        let text = format.write_with_comments(grid, comments)?;
        let lost = format.loses(grid);
        let advice = if grid.layers().is_active() {
            "No pattern format holds ages, cancer or teams; a picture (.png or .svg) shows them."
        } else {
            "Save it as .rle to keep everything."
        };
        let warning = if lost.is_empty() {
            differs_in_golly(grid.rule())
                .or_else(|| missing_rule(grid.rule(), path))
                .map(|cause| format!("{}: {cause}", shown(path)))
        } else {
            Some(format!(
                "{} has the live cells, but not the grid's {}\n{advice}",
                shown(path),
                listed(lost, "or")
            ))
        };
        Ok(Self { bytes: if is_packed { gzip(&text) } else { text.into_bytes() }, warning })
    }

    /// A picture shows it as it is seen, with a theme's ages.
    pub fn of_simulation(simulation: &Simulation, path: &Path) -> Result<Self, SaveError> {
        match extension(path).as_str() {
            "gif" => Self::of_animation(&Animation::new(simulation.result(), GIF_GENERATIONS), path),
            "png" | "svg" => Self::of_grid(simulation.grid(), &[], path),
            _ => Self::of_grid(&simulation.result(), &[], path),
        }
    }

    pub fn of_rule(rule: Rule, path: &Path) -> Result<Self, SaveError> {
        let (name, refusal) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), |why| SaveError::Rule(shown(path), why));
        if extension(path) != "rule" {
            return Err(refusal("that is not the name of a rule file\nEnd it with .rule.".into()));
        }
        Ok(Self { bytes: rule.as_file(&name).map_err(refusal)?.into_bytes(), warning: None })
    }

    pub fn of_animation(animation: &Animation, path: &Path) -> Result<Self, SaveError> {
        if extension(path) != "gif" {
            return Err(SaveError::NotGif(shown(path)));
        }
        let advice = "Start later with after(n), or animate fewer generations.";
        limits::at_most(animation.generations, MOST_GIF_GENERATIONS, "generations for a GIF", advice)?;
        Ok(Self::of_image(image::gif(animation, MOST_GIF_GENERATIONS)?, path))
    }

    pub fn of_chart(chart: &Chart, path: &Path) -> Result<Self, SaveError> {
        match extension(path).as_str() {
            "svg" => Ok(Self { bytes: chart.to_svg().into_bytes(), warning: None }),
            "png" => {
                let (bytes, lacking) = chart.to_png();
                let warning = (!lacking.is_empty()).then(|| {
                    format!(
                        "{} has boxes in place of {}, which its font lacks\nAn .svg file has every letter.",
                        shown(path),
                        quoted(&String::from_iter(lacking))
                    )
                });
                Ok(Self { bytes, warning })
            }
            _ => Err(SaveError::NotPicture(shown(path))),
        }
    }

    fn of_image(image: Image, path: &Path) -> Self {
        let warning = (image.scale > 1).then(|| {
            format!(
                "{} is {}\nFor a part in full detail, use cropped(top, left, height, width).",
                shown(path),
                super::picture::zoom_remark(image.scale)
            )
        });
        Self { bytes: image.bytes, warning }
    }
}

/// A pattern's file only names its rule.
fn missing_rule(rule: Rule, path: &Path) -> Option<String> {
    let advice = match rule.takes_chances() {
        true => "Run the script that makes the rule before you load it.".into(),
        false => format!("Save the rule beside it: g.save(\"{rule}.rule\")"),
    };
    (rule.needs_a_file() && !rule.has_a_file(files::folder_of(path)))
        .then(|| format!("it names the rule {rule}, but does not hold it\n{advice}"))
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("memory takes any bytes")
}
