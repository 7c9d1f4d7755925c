//! What Tab can complete at the cursor.

use crate::base::syntax::{self, KEYWORDS, Kind, is_name_character};
use crate::script::{Session, help};
use crate::world::library;
use crate::world::rule::rule_names;

pub struct Candidates {
    /// Where the text that they replace begins.
    pub start: usize,
    pub words: Vec<String>,
    /// Whether the name of a file would fit too.
    pub paths: bool,
}

/// `typed` is the line up to the cursor.
pub fn candidates(typed: &str, session: &Session, commands: &[&str]) -> Candidates {
    let (start, words, paths) = if typed.starts_with(':') {
        match typed.split_once(' ') {
            None => (0, commands.iter().map(|command| (*command).to_owned()).collect(), false),
            Some((":help", rest)) => {
                (typed.len() - rest.len(), help::subjects().map(str::to_owned).collect(), false)
            }
            Some((_, rest)) => (typed.len() - rest.len(), Vec::new(), true),
        }
    } else if let Some(open) = syntax::tokens(typed)
        .last()
        .filter(|token| token.kind == Kind::Text && !token.is_closed && token.text.starts_with('"'))
    {
        let words = in_quotes(&typed[..open.start], &typed[open.start + 1..]);
        let paths = words.is_empty() || typed[..open.start].ends_with("load(");
        (open.start + 1, words.into_iter().map(|word| format!("{word}\"")).collect(), paths)
    } else {
        let start = typed.trim_end_matches(is_name_character).len();
        let words = match typed[..start].strip_suffix('.').filter(|before| !before.ends_with('.')) {
            Some(before) => session.members(&before[before.trim_end_matches(is_name_character).len()..]),
            None => names(session),
        };
        (start, words, false)
    };
    let prefix = typed[start..].to_lowercase();
    let mut words: Vec<String> =
        words.into_iter().filter(|word| word.to_lowercase().starts_with(&prefix)).collect();
    words.sort_by_key(|word| word.to_lowercase());
    words.dedup_by(|later, earlier| later.trim_end_matches('(') == earlier.trim_end_matches('('));
    Candidates { start, words, paths }
}

/// What can go in the quotes that follow `before`, in which `begun` has been typed.
fn in_quotes(before: &str, begun: &str) -> Vec<&'static str> {
    let before = before.trim_end_matches([' ', '(', '=']);
    match &before[before.trim_end_matches(is_name_character).len()..] {
        "load" => library::all_names().collect(),
        "help" => help::subjects().collect(),
        "edge" | "with_edge" => crate::world::space::Edge::NAMES.map(|(name, _)| name).to_vec(),
        "rule" | "with_rule" => rule_names(|name| name.to_lowercase().starts_with(&begun.to_lowercase())),
        "with_engine" => crate::world::engine::Choice::NAMES.map(|(name, _)| name).to_vec(),
        "flipped" => vec!["left-right", "top-bottom"],
        _ => Vec::new(),
    }
}

fn names(session: &Session) -> Vec<String> {
    let forms = help::ENTRIES.iter().flat_map(|entry| &entry.usage).filter_map(|form| form.split_once('('));
    let built_in = forms.map(|(name, _)| name).filter(|name| !name.contains('.')).chain([
        "type_of",
        "abs",
        "min",
        "max",
        "timestamp",
        "parse_int",
    ]);
    let functions = built_in.chain(session.functions().map(|(name, _)| name)).map(|name| format!("{name}("));
    functions.chain(session.variables().map(|(name, _)| name).chain(KEYWORDS).map(str::to_owned)).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::script::Source;
    use crate::script::console::Recording;

    #[test]
    fn each_place_gets_its_own_kind_of_word() {
        let mut session = Session::new(Rc::new(Recording::default()));
        _ = session
            .run(&Source::new("test", "let größe = plane(); let list = []; fn grow(g) { g }"))
            .unwrap();
        let words = |typed: &str| candidates(typed, &session, &[":help", ":load"]).words;
        assert_eq!(words("1 + gr"), ["grow(", "größe"]);
        assert_eq!(words("größe.popul"), ["population", "population_of(", "populations("]);
        assert_eq!(words("list.pus"), ["push("]);
        assert_eq!(words("load(\"glider\").same"), ["same_shape("]);
        assert_eq!(words("load(\"gosper gu"), ["Gosper gun\""]);
        assert_eq!(words("g.edge = \"w"), ["wrap\""]);
        assert_eq!(words("g.rule = \"day"), ["Day and Night\""]);
        assert_eq!(words("g.rule = \"con"), ["Conway\""]);
        let offers_files = |typed: &str| candidates(typed, &session, &[]).paths;
        assert!(offers_files("g.with_rule(\"Cod") && !offers_files("g.with_rule(\"Con"));
        assert_eq!(words(":l"), [":load"]);
        assert!(candidates(":load scr", &session, &[]).paths);
    }
}
