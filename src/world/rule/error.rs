//! Why there is no such rule.

use super::NAMED_RULES;
use super::notation::about_a_stray_case;
use crate::base::lines::Fault;
use crate::base::text::{did_you_mean, quoted};

const FORMS: &str = "Write the neighbour counts (0 to 8) for birth and for survival, as in \"B3/S23\". \
                     Other forms are \"B2-a/S12\", \"B2/S34H\", \"W30\", and \"345/2/4\" with 2 to 256 states.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("the rule {} is {family}, which life does not run\nGolly can run this one.", quoted(text))]
    Unsupported { text: String, family: &'static str },
    #[error(
        "the rule {} is not one that life knows: it may be misspelt, or name a rule table that is not here\n\
         {}Write the counts for birth and survival, as in \"B36/S23\", or a name from rules(). \
         {}",
        quoted(.0), did_you_mean(.0, NAMED_RULES.map(|(name, _)| name)),
        crate::base::host::worded(
            "A .rule file is looked for beside the pattern, in the working folder, and in the folder LIFE_RULES.",
            "If it has a .rule file, open that first, or add it under Files."
        )
    )]
    UnknownName(String),
    #[error("cannot read the rule {}\n{}", quoted(.0), about_a_stray_case(.0).as_deref().unwrap_or(FORMS))]
    Malformed(String),
    #[error("cannot read the rule {}", fault.within(file))]
    File { file: String, fault: Fault },
}
