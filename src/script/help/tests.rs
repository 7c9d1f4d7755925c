//! Runs every example in the help and the manual, and keeps `docs/reference.md` up to date.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rhai::Engine;

use super::*;
use crate::base::limits::Stop;
use crate::base::{files, host};
use crate::script::console::{Recording, ScreenError, Screens};
use crate::script::{Console, Failure, Output, Session, Source, api};
use crate::show::{Screen, uncolored};
use crate::world::duel::{Duel, Level};
use crate::world::grid::Grid;
use crate::world::layer::Team;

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
        std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n") == reference(),
        "run: UPDATE_REFERENCE=1 cargo test reference"
    );
}

#[test]
fn every_function_has_help_with_an_example() {
    for module in api::MODULES {
        let mut engine = Engine::new_raw();
        engine.register_global_module(module().into());
        for name in
            engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), false)
        {
            let name = name.trim_start_matches("get$").trim_start_matches("set$");
            let is_rhais_own = ["to_string", "to_debug", "debug", "len", "contains"].contains(&name)
                || !name.chars().all(is_name_character);
            assert!(
                is_rhais_own || entry(name).is_some_and(|entry| entry.body().contains("```rhai")),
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

/// Hands each screen's grid or game straight back, and says which was opened.
#[derive(Default)]
struct Viewer(Recording);

impl Console for Viewer {
    fn show(&self, output: Output) -> Result<(), Stop> {
        self.0.show(output)
    }

    fn screens(&self) -> Option<&dyn Screens> {
        Some(self)
    }
}

impl Screens for Viewer {
    fn watch(&self, grid: Grid) -> Result<Grid, ScreenError> {
        _ = self.show(Output::Text(format!("(the live view, with {} cells)", grid.population())));
        Ok(grid)
    }

    fn play(&self, duel: Duel, _: (Team, Level)) -> Result<Duel, ScreenError> {
        _ = self.show(Output::Text("(the duel's screen)".into()));
        Ok(duel)
    }
}

/// Runs each `rhai` block of a page in one session, and compares the values that it states. A block
/// that states none has to show or write something, which is given back for a snapshot.
fn run_examples(name: &str, markdown: &str) -> String {
    let console = Rc::new(Viewer::default());
    let (mut session, mut effects) = (Session::new(console.clone()), String::new());
    for block in markdown.split("```rhai\n").skip(1).filter_map(|rest| rest.split("```").next()) {
        let (mut code, mut effect) = (String::new(), Vec::new());
        let files_before = all_in(Path::new(""));
        for line in block.lines().chain(["// end"]) {
            code += &format!("{line}\n");
            let stated = line.split_once("// => ").map(|(_, value)| value.trim());
            if stated.is_some() || line == "// end" {
                match session.run(&Source::new(name, &std::mem::take(&mut code))) {
                    Err(Failure::Exit(status)) => effect.push(format!("(exits with {status})")),
                    Err(failure) => panic!("{name}: {line}: {failure:?}"),
                    Ok(value) if stated.is_some() => {
                        assert_eq!(stated, Some(&*session.brief(&value)), "{name}: {line}")
                    }
                    Ok(value) => {
                        effect.extend((!value.is_unit()).then(|| format!("=> {}", session.brief(&value))))
                    }
                }
            }
        }
        for output in console.0.take().into_iter().filter(|output| !matches!(output, Output::Saved(_))) {
            assert!(!matches!(output, Output::Diagnostic(_)), "{name} warns: {block}");
            effect.push(uncolored(&output.render(Screen::PIPE).unwrap()));
        }
        let written = all_in(Path::new("")).into_iter().filter(|file| !files_before.contains(file));
        effect.extend(written.map(|file| format!("(makes {file})")));
        if !block.contains("// => ") {
            assert!(!effect.is_empty(), "{name}: nothing about this example is checked:\n{block}");
            effects += &format!("## {name}\n{}\n\n", effect.join("\n").trim_end());
        }
    }
    effects
}

fn all_in(folder: &Path) -> Vec<String> {
    let with_contents = |name: String| {
        let path = folder.join(name);
        [vec![path.to_string_lossy().replace('\\', "/")], all_in(&path)].concat()
    };
    host::get().names_in(folder).into_iter().flat_map(with_contents).collect()
}

/// On a thread of its own, which has files of its own.
fn run_apart(name: &str, markdown: &str) -> String {
    std::thread::scope(|scope| scope.spawn(|| run_examples(name, markdown)).join().unwrap())
}

#[test]
fn every_help_example_gives_what_it_states_or_shows_what_it_did() {
    let effects: String = ENTRIES.iter().map(|entry| run_apart(entry.names[0], &entry.body())).collect();
    insta::assert_snapshot!("help_examples", effects);
}

#[test]
fn every_example_in_the_manual_gives_what_it_states_or_shows_what_it_did() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages: Vec<_> =
        std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| files::extension(path) == "md" && !path.ends_with("reference.md"));
    pages.sort();
    pages.push(root.join("README.md"));
    let run = |path: &PathBuf| {
        let text = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        run_apart(&path.file_name().unwrap().to_string_lossy(), &text)
    };
    insta::assert_snapshot!("manual_examples", pages.iter().map(run).collect::<String>());
}
