//! `life info` and `life convert`.

use std::path::Path;

use super::options::{PairOptions, Pattern};
use crate::base::files;
use crate::base::text::{grouped, shortened};
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::show::animation::Animation;
use crate::show::save::Saving;
use crate::show::wrap;
use crate::terminal::console::Terminal;
use crate::terminal::streams;
use crate::world::analysis;
use crate::world::analysis::census::Census;
use crate::world::analysis::classify::classify;
use crate::world::analysis::fate::Fate;
use crate::world::format::Reading;
use crate::world::library;

const GIF_GENERATIONS: u64 = 60;
const COMMENTS_SHOWN: usize = 6;

pub fn load(name: &str, options: &PairOptions) -> Result<Reading, Failure> {
    let reading = library::load(name, options.pairs()).map_err(Diagnostic::error)?;
    reading.warnings.iter().for_each(|warning| Terminal.report(Diagnostic::warning(warning.within(name))));
    Ok(reading)
}

pub fn info(options: &Pattern) -> Result<(), Failure> {
    let Reading { grid, format, comments, .. } = load(&options.pattern, &options.pairs)?;
    let field = |name: &str, value: &str| {
        Terminal.show(Output::Text(wrap(
            value,
            streams::screen().width,
            &format!("{name:12}"),
            &" ".repeat(12),
        )))
    };
    let pattern = library::find(&options.pattern);
    field(
        "Pattern",
        &format!("{} ({format})", pattern.map_or(options.pattern.as_str(), |pattern| pattern.name())),
    )?;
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
    match classify(&grid, None) {
        Ok(fate) => {
            field("Behaviour", &fate.to_string())?;
            if let (Fate::Repeats(_), Ok(code)) = (fate, analysis::apgcode(&grid)) {
                field("apgcode", &shortened(&code, 200))?;
            }
            if let Fate::Settles { lifespan, .. } = fate
                && let Ok(census) = Census::of(&grid.after(lifespan)?)
            {
                let objects: Vec<String> = census
                    .entries()
                    .iter()
                    .take(20)
                    .map(|entry| format!("{} {}", entry.count, shortened(&entry.name, 40)))
                    .collect();
                field("Ends as", &objects.join(", "))?;
            }
        }
        Err(_) if crate::base::limits::is_interrupted() => return Err(Failure::Interrupted),
        Err(_) => field("Behaviour", "It is too large to classify.")?,
    }
    streams::say("");
    Ok(Terminal.show(Output::Grid { grid, captioned: false })?)
}

pub fn convert(options: &Pattern, output: &Path, after: Option<u64>) -> Result<(), Failure> {
    let Reading { grid: start, comments, .. } = load(&options.pattern, &options.pairs)?;
    let saving = match files::extension(output).as_str() {
        "gif" => Saving::of_animation(&Animation::new(start, after.unwrap_or(GIF_GENERATIONS)), output),
        _ => Saving::of_grid(&start.after(after.unwrap_or(0))?, &comments, output),
    };
    let Saving { bytes, warning } = saving.map_err(Diagnostic::error)?;
    let is_picture = ["png", "svg", "gif"].contains(&files::extension(output).as_str());
    let is_replaceable = |old: Option<&str>| {
        let is_pattern = |old| {
            crate::world::format::read(old, None)
                .is_ok_and(|reading| reading.warnings.is_empty() && is_little_else(old, &reading))
        };
        !files::is_same_file(Path::new(&options.pattern), output)
            && (is_picture || old.is_some_and(is_pattern))
    };
    let kept = files::write_keeping(output, &bytes, is_replaceable).map_err(Diagnostic::error)?;
    kept.inspect(|kept| streams::remark(&kept.to_string()));
    warning.inspect(|warning| Terminal.report(Diagnostic::warning(warning)));
    streams::remark(&format!("Wrote {}.", files::shown(output)));
    Ok(())
}

/// A table or a picture can be found in the middle of an essay, which is not a pattern file for that.
fn is_little_else(text: &str, reading: &Reading) -> bool {
    !["table", "picture", "array literal"].contains(&reading.format)
        || !text.contains(|letter: char| letter.is_alphabetic() && letter != 'O')
}
