//! Runs every example in the help and the manual, and keeps `docs/reference.md` up to date.

use std::path::Path;
use std::rc::Rc;

use rhai::Engine;

use super::*;
use crate::script::console::Recording;
use crate::script::{Output, Session, Source};

fn reference() -> String {
    let mut page = String::from(
        "# Reference\n\nEvery function that `life` adds to [Rhai](rhai.md). `help(\"name\")` shows the same \
         at the prompt.\nIn the examples, `// =>` gives the value of a line.\n\n<!-- Made from the comments \
         in src/script/api by: UPDATE_REFERENCE=1 cargo test reference -->\n\n- A cell is 0 or 1. A \
         position is (row, column), counted from 0, with rows going down.\n- A grid is a value, like an \
         array: `let b = a` is an independent copy.\n- A function that only reads, such as `g.population`, \
         works with or without parentheses.\n- `1e6` serves as a whole number, and `1` as a fraction. \
         `neighbours` may be spelt `neighbors`.\n- Everything random takes a seed, and gives the same \
         result on every computer.\n",
    );
    for topic in &TOPICS {
        page += &format!("\n## {}\n\n{}\n", topic.name, topic.introduction);
        for entry in ENTRIES.iter().filter(|entry| entry.topic == topic.name) {
            page += &format!("\n### {}\n\n{}", entry.names.join(", "), entry.markdown());
        }
    }
    page += "\n## The pattern library\n\n| Name | Also called | What it is |\n|---|---|---|\n";
    for pattern in PATTERNS.iter() {
        page += &format!(
            "| {} | {} | {} |\n",
            pattern.name(),
            pattern.fact("aliases").unwrap_or_default(),
            pattern.description()
        );
    }
    page
}

#[test]
fn the_reference_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference.md");
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(&path, reference()).unwrap();
    }
    assert!(
        crate::files::read_text(&path).unwrap() == reference(),
        "run: UPDATE_REFERENCE=1 cargo test reference"
    );
}

#[test]
fn every_function_has_help_with_an_example() {
    for topic in &TOPICS {
        let mut engine = Engine::new_raw();
        engine.register_global_module((topic.module)().into());
        for name in
            engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), false)
        {
            let name = name.trim_start_matches("get$").trim_start_matches("set$");
            let is_rhais_own = ["to_string", "to_debug", "debug", "len", "contains"].contains(&name)
                || !name.chars().all(is_name_character);
            assert!(
                is_rhais_own || entry(name).is_some_and(|entry| entry.body.contains("```rhai")),
                "{name}"
            );
        }
    }
}

#[test]
fn every_form_of_a_standard_function_can_be_called() {
    let mut session = Session::new(Rc::new(Recording::default()));
    let values = r#"let items = [2, 1]; let more_items = [3]; let item = 1; let index = 0; let length = 1;
        let start = 0; let end = 2; let step = 1; let text = "12"; let part = "1"; let old = "1";
        let separator = ","; let character = ' '; let map = #{}; let key = "k"; let x = 1.5; let a = 1;
        let b = 2; let numbers = 0..2; let seconds = 0;"#;
    for (form, ..) in standard::FORMS {
        let call = form.replace("...", "true").replace("new", "old");
        let result = session.run(&Source::new("form", &format!("{values} {call}")));
        assert!(result.is_ok() && on(name_in(form)).unwrap().contains(form), "{form}: {result:?}");
    }
}

/// Runs each `rhai` block of a page in one session, and compares the values that it states.
fn run_examples(name: &str, markdown: &str) -> usize {
    let (console, folder) = (Rc::new(Recording::default()), tempfile::tempdir().unwrap());
    let mut session = Session::new(console.clone());
    let saves = regex_lite::Regex::new(r#""(\w+\.(rle|png|svg|gif|csv|txt|mc))""#).unwrap();
    let in_folder = format!("\"{}/$1\"", folder.path().to_string_lossy().replace('\\', "/"));
    let mut checked = 0;
    for block in markdown.split("```rhai\n").skip(1).filter_map(|rest| rest.split("```").next()) {
        let mut code = String::new();
        for line in block.lines().chain(["// end"]) {
            code += &format!("{}\n", saves.replace_all(line, in_folder.as_str()));
            let stated = line.split_once("// => ").map(|(_, value)| value.trim());
            if stated.is_some() || line == "// end" {
                let value = match session.run(&Source::new(name, &std::mem::take(&mut code))) {
                    Err(crate::script::Failure::Exit(0)) => ().into(),
                    result => result.unwrap_or_else(|failure| panic!("{name}: {line}: {failure:?}")),
                };
                assert!(
                    stated.is_none_or(|stated| stated == session.brief(&value)),
                    "{name}: {line} gave {}",
                    session.brief(&value)
                );
                checked += 1;
            }
        }
    }
    let warning = console
        .take()
        .into_iter()
        .find_map(|output| if let Output::Diagnostic(warning) = output { Some(warning) } else { None });
    assert!(warning.is_none(), "{name}: {warning:?}");
    checked
}

#[test]
fn every_help_example_runs_and_gives_what_it_states() {
    for entry in ENTRIES.iter() {
        assert!(run_examples(&entry.names[0], &entry.body) > 0, "{}", entry.names[0]);
    }
}

#[test]
fn every_example_in_the_manual_runs_and_gives_what_it_states() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let pages = pages.filter(|path| crate::files::extension(path) == "md" && !path.ends_with("reference.md"));
    let checked: usize = pages
        .map(|path| run_examples(&path.to_string_lossy(), &crate::files::read_text(&path).unwrap()))
        .sum();
    assert!(checked > 30);
}
