//! Rhai puts the facts of many errors into English, and nowhere else. They are read back out here,
//! so that nothing that explains an error depends on its wording.

use rhai::EvalAltResult;

use crate::script::values::ValueKind;

pub enum Complaint<'a> {
    /// A wrong name, a wrong number of arguments, a wrong type and a misused operator alike.
    NoSuchCall {
        name: &'a str,
        arguments: Vec<ValueKind>,
    },
    NoSuchProperty {
        name: &'a str,
        owner: ValueKind,
        is_being_set: bool,
    },
    NotIndexable(ValueKind),
    WrongKind {
        wanted: ValueKind,
        given: ValueKind,
    },
    /// From `arguments::mismatch`, which has put both into words already.
    WrongArgument {
        wanted: &'a str,
        given: &'a str,
        is_nothing: bool,
    },
    /// With the sum that went wrong, if that is given.
    Arithmetic(Slip, Option<&'a str>),
    NotANumber(&'a str),
    /// A closure used the variable that this function was changing.
    DataRace {
        function: &'a str,
    },
}

#[derive(Clone, Copy)]
pub enum Slip {
    ByZero,
    Overflow,
    NegativePower,
}

fn in_quotes(message: &str, index: usize) -> &str {
    message.split('\'').nth(2 * index + 1).unwrap_or_default()
}

impl<'a> Complaint<'a> {
    pub fn of(error: &'a EvalAltResult) -> Option<Self> {
        Some(match error {
            // "step (Grid, i64)"
            EvalAltResult::ErrorFunctionNotFound(signature, _) => {
                let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
                let types =
                    types.strip_suffix(')').unwrap_or(types).split(", ").filter(|name| !name.is_empty());
                Self::NoSuchCall { name, arguments: types.map(ValueKind::named).collect() }
            }
            // "No writable property 'rows' - a setter is not registered for type 'Grid'"
            EvalAltResult::ErrorDotExpr(message, _) if message.contains("property") => Self::NoSuchProperty {
                name: in_quotes(message, 0),
                owner: ValueKind::named(in_quotes(message, 1)),
                is_being_set: message.contains("writable"),
            },
            // "Grid [f64]"
            EvalAltResult::ErrorIndexingType(types, _) => {
                Self::NotIndexable(ValueKind::named(types.split(" [").next()?))
            }
            // No name of a type has a space in it.
            EvalAltResult::ErrorMismatchDataType(wanted, given, _) if wanted.contains(' ') => {
                Self::WrongArgument { wanted, given, is_nothing: *given == ValueKind::Nothing.to_string() }
            }
            EvalAltResult::ErrorMismatchDataType(wanted, given, _)
            | EvalAltResult::ErrorMismatchOutputType(wanted, given, _) => {
                Self::WrongKind { wanted: ValueKind::named(wanted), given: ValueKind::named(given) }
            }
            // "Division by zero: 1 / 0"
            EvalAltResult::ErrorArithmetic(message, _) => {
                let (lower, sum) = (message.to_lowercase(), message.split_once(": ").map(|(_, sum)| sum));
                match () {
                    () if lower.contains("by zero") => Self::Arithmetic(Slip::ByZero, sum),
                    () if lower.contains("overflow") || lower.contains("too large") => {
                        Self::Arithmetic(Slip::Overflow, sum)
                    }
                    () if lower.contains("parsing") => Self::NotANumber(in_quotes(message, 0)),
                    () if lower.contains("negative") && sum?.contains("**") => {
                        Self::Arithmetic(Slip::NegativePower, sum)
                    }
                    () => return None,
                }
            }
            // "argument #1 of function 'retain'"
            EvalAltResult::ErrorDataRace(message, _) => Self::DataRace { function: in_quotes(message, 0) },
            _ => return None,
        })
    }
}

/// Rhai's own words for an error, without the position that it ends them with.
pub fn without_position(error: &EvalAltResult) -> String {
    let message = match error {
        EvalAltResult::ErrorArithmetic(message, _) => message.clone(),
        other => other.to_string(),
    };
    message.rsplit_once(" (line ").map_or(message.clone(), |(start, _)| start.to_owned())
}

/// What the parser says that it wanted, as in "a boolean expression".
pub fn kind_expected(description: &str) -> Option<ValueKind> {
    [("boolean", ValueKind::Truth), ("iterable", ValueKind::Range)]
        .into_iter()
        .find(|(word, _)| description.contains(word))
        .map(|(_, kind)| kind)
}
