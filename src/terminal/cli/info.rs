//! `life info`.

use super::options::PairOptions;
use super::patterns::load;
use crate::base::limits;
use crate::base::text::{grouped, shortened};
use crate::script::{Console, Failure, Output};
use crate::show::wrap;
use crate::terminal::console::Terminal;
use crate::terminal::streams;
use crate::world::analysis::census::Census;
use crate::world::analysis::classify::classify;
use crate::world::analysis::fate::Fate;
use crate::world::analysis::measures::Measures;
use crate::world::analysis::symmetry::Class;
use crate::world::format::Reading;
use crate::world::grid::{Grid, GridError};
use crate::world::{analysis, library};

const COMMENTS_SHOWN: usize = 6;

/// One that cannot be read does not keep the others from being described.
pub fn info(names: &[String], pairs: &PairOptions) -> Result<(), Failure> {
    let mut result = Ok(());
    for (index, name) in names.iter().enumerate() {
        if index > 0 {
            streams::say("");
        }
        match describe(name, pairs) {
            Err(Failure::Error(diagnostic)) if !limits::is_interrupted() => {
                Terminal.report(*diagnostic);
                result = Err(Failure::Exit(1));
            }
            other => other?,
        }
    }
    result
}

fn field(name: &str, value: &str) -> Result<(), limits::Stop> {
    Terminal.show(Output::Text(wrap(value, streams::screen().width, &format!("{name:12}"), &" ".repeat(12))))
}

fn describe(name: &str, pairs: &PairOptions) -> Result<(), Failure> {
    let Reading { grid, format, comments, .. } = load(name, pairs)?;
    field("Pattern", &format!("{} ({format})", library::find(name).map_or(name, |pattern| pattern.name())))?;
    for (index, comment) in
        comments.iter().filter(|comment| !comment.is_empty()).take(COMMENTS_SHOWN).enumerate()
    {
        field(if index == 0 { "About" } else { "" }, &shortened(comment, 300))?;
    }
    let (frame, size) = (grid.frame(), |length: i64| grouped(length as u64));
    let surface =
        grid.edge().map_or("on the plane".into(), |edge| format!("a board with the edge \"{edge}\""));
    field("Size", &format!("{} high and {} wide, {surface}", size(frame.height()), size(frame.width())))?;
    field("Population", &grouped(grid.population()))?;
    field("Rule", &grid.rule().to_string())?;
    if grid.generation > 0 {
        field("Generation", &grouped(grid.generation))?;
    }
    if let Some(class) = Class::of(&grid).ok().filter(|_| grid.population() > 0) {
        field("Symmetry", &format!("{}: {}", class.name, class.in_words()))?;
    }
    match behaviour(&grid) {
        Err(_) if limits::is_interrupted() => return Err(Failure::Interrupted),
        Err(error) => field(
            "Behaviour",
            &format!("Not known: {}.", error.to_string().lines().next().unwrap_or_default()),
        )?,
        Ok(()) => {}
    }
    streams::say("");
    Ok(Terminal.show(Output::Grid { grid, captioned: false })?)
}

fn behaviour(grid: &Grid) -> Result<(), GridError> {
    let fate = classify(grid, None)?;
    field("Behaviour", &fate.to_string())?;
    if let Some(motion) = fate.motion().filter(|motion| motion.moves()) {
        field("Speed", &motion.speed())?;
    }
    if let Fate::Repeats(motion) = fate {
        if let Some(measures) = Measures::of(grid, motion).ok().filter(|measures| measures.heat > 0.0) {
            let [least, greatest] = [measures.least_population, measures.greatest_population].map(grouped);
            field(
                "Cells",
                &if least == greatest {
                    format!("always {least}")
                } else {
                    format!("from {least} to {greatest}")
                },
            )?;
            field("Heat", &format!("{:.1}", measures.heat))?;
            measures
                .volatility
                .map_or(Ok(()), |volatility| field("Volatility", &format!("{volatility:.2}")))?;
        }
        analysis::apgcode(grid).map_or(Ok(()), |code| field("apgcode", &shortened(&code, 200)))?;
    }
    if let Fate::Settles { lifespan, .. } = fate
        && let Ok(census) = Census::of(&grid.after(lifespan)?)
    {
        let entries = census.entries().into_iter().take(20);
        let objects: Vec<String> =
            entries.map(|entry| format!("{} {}", entry.count, shortened(&entry.name, 40))).collect();
        field("Ends as", &objects.join(", "))?;
    }
    Ok(())
}
