//! `life completions`.

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::arguments::Arguments;
use crate::world::rule::rule_names;

pub fn script(shell: Shell) -> String {
    let mut script = Vec::new();
    let mut command = Arguments::command();
    // Until then the commands have no options.
    command.build();
    clap_complete::generate(shell, &mut command.mut_subcommands(with_rule_names), "life", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Only here, since `--rule` takes any B/S rule as well. Names that need quotes are left out.
fn with_rule_names(command: Command) -> Command {
    let names = rule_names(|name| !name.contains(' '));
    command.mut_args(|argument| match argument.get_id().as_str() {
        "rule" => argument.value_parser(PossibleValuesParser::new(names.clone())),
        _ => argument,
    })
}
