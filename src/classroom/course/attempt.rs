//! What a learner has tried so far on the task in hand.

use crate::base::syntax;
use crate::classroom::lesson::{Task, VARIABLE};

#[derive(Default)]
pub struct Attempt {
    pub hints_shown: usize,
    pub failures: usize,
    /// The inputs that ran during this task, from which the answer to save is taken.
    pub inputs: Vec<String>,
    /// The latest answer as it was typed, whether or not it ran.
    pub latest: Option<String>,
    /// Whether the reveal has been shown, after which Enter goes on.
    pub is_settled: bool,
    /// A verdict is then all that comes of an answer.
    pub is_rehearsal: bool,
}

impl Attempt {
    /// The latest `let answer = ...;`, if it names a function that `code` has defined anew.
    pub fn outdated_by(&self, code: &str) -> Option<String> {
        let makes_it = |input: &&String| syntax::defined_by(input, "let").any(|name| name == VARIABLE);
        let input = self.inputs.iter().rfind(makes_it)?;
        let words: Vec<_> = syntax::significant(input).collect();
        let first = words.windows(2).rposition(|pair| pair[0].text == "let" && pair[1].text == VARIABLE)?;
        let rest = &input[words[first].start..];
        let is_end =
            |word: &syntax::Token| word.text == ";" && syntax::open_brackets(&rest[..word.start]).is_empty();
        let statement =
            &rest[..syntax::significant(rest).find(is_end).map_or(rest.len(), |end| end.span().end)];
        let is_named = |function| syntax::significant(statement).any(|word| word.text == function);
        syntax::defined_by(code, "fn").any(is_named).then(|| statement.to_owned())
    }

    /// The latest input that worked on the answer, and the others that define something that it uses.
    pub fn answer(&self, task: &Task) -> String {
        let works_on_it = |input: &String| match task.function() {
            Some(_) => task.is_answered_by(input),
            None => syntax::significant(input).any(|token| token.text == VARIABLE),
        };
        let Some(latest) = self.inputs.iter().rposition(works_on_it) else { return String::new() };
        let mut inputs = Vec::from_iter(&self.inputs[..latest]);
        // A function that the answer calls may have been mended since.
        let defines_function = |input: &&String| syntax::defined_by(input, "fn").next().is_some();
        inputs.extend(
            self.inputs[latest + 1..].iter().filter(|_| task.function().is_some()).filter(defines_function),
        );
        inputs.push(&self.inputs[latest]);
        let (mut kept, mut defined) = (Vec::<&str>::new(), Vec::new());
        for input in inputs.into_iter().rev() {
            let names: Vec<&str> =
                syntax::defined_by(input, "fn").chain(syntax::defined_by(input, "let")).collect();
            let is_used = |name: &&str| {
                !defined.contains(name)
                    && kept.iter().any(|later| {
                        later
                            .split(|character| !syntax::is_name_character(character))
                            .any(|word| word == *name)
                    })
            };
            // `g.place(...)` defines nothing, but is part of how `g` was made.
            let changed = syntax::significant(input)
                .map(|token| token.text)
                .find(|word| !syntax::KEYWORDS.contains(word));
            let is_change = names.is_empty()
                && input.trim_end().ends_with([';', ')', '}'])
                && changed.as_ref().is_some_and(is_used);
            if kept.is_empty() || names.iter().any(is_used) || is_change {
                kept.push(input.trim());
                defined.extend(names);
            }
        }
        kept.reverse();
        kept.join("\n")
    }
}
