//! Errors on their way through a script.

use rhai::{EvalAltResult, Position};

pub type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// An error whose first line says what is wrong, and whose other lines say what to try.
pub fn failure(text: impl ToString) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(text.to_string().into(), Position::NONE).into()
}

/// The one place where the core's errors become a script's. `catch` cannot hold back Ctrl-C, since
/// its flag stays up and ends the script at the next step.
macro_rules! script_errors {
    ($($error:ty),* $(,)?) => {$(
        impl From<$error> for Box<EvalAltResult> {
            fn from(error: $error) -> Self {
                failure(error)
            }
        }
    )*};
}
script_errors!(
    crate::world::analysis::AnalysisError,
    crate::world::analysis::census::UnknownObject,
    crate::world::duel::DuelError,
    crate::base::files::FileError,
    crate::world::format::ReadError,
    crate::world::grid::GridError,
    crate::world::library::LoadError,
    crate::base::limits::Stop,
    super::console::ScreenError,
    crate::show::chart::ChartError,
    crate::show::save::SaveError,
    crate::world::rule::RuleError,
    crate::base::text::UnknownChoice,
    super::help::NoHelp,
);
