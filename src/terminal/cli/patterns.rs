//! Loading a pattern for a command, and `life convert`.

use std::path::Path;

use super::options::{PairOptions, Pattern};
use crate::base::files;
use crate::script::{Console, Diagnostic, Failure};
use crate::show::animation::Animation;
use crate::show::save::Saving;
use crate::terminal::console::Terminal;
use crate::terminal::streams;
use crate::world::format::Reading;
use crate::world::library;

const GIF_GENERATIONS: u64 = 60;

pub fn load(name: &str, options: &PairOptions) -> Result<Reading, Failure> {
    let reading = library::load(name, options.pairs()).map_err(Diagnostic::error)?;
    reading.warnings.iter().for_each(|warning| Terminal.report(Diagnostic::warning(warning.within(name))));
    Ok(reading)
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
