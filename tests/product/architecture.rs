//! The shape of the code, as `docs/architecture.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use regex_lite::Regex;

use crate::support::{files_in, project};

const FOLDERS: [&str; 7] = ["base", "world", "show", "script", "classroom", "browser", "terminal"];

type Module = Vec<String>;

/// Each module's code, without its comments and tests.
fn modules() -> BTreeMap<Module, String> {
    let module = |path: std::path::PathBuf| {
        let mut name: Module = path
            .with_extension("")
            .strip_prefix(project("src"))
            .unwrap()
            .iter()
            .map(|part| part.to_string_lossy().into())
            .collect();
        name.retain(|part| part != "mod");
        let text = read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        (name, lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))
    };
    let all = files_in("src", "rs").into_iter().map(module);
    all.filter(|(name, _)| FOLDERS.contains(&name[0].as_str()) && name.last().unwrap() != "tests").collect()
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn spread(tree: &str) -> Vec<String> {
    let Some((stem, rest)) = tree.split_once('{') else { return vec![tree.trim().to_owned()] };
    let mut depth = 0;
    let branches = rest[..rest.rfind('}').unwrap()].split(|symbol| {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        symbol == ',' && depth == 0
    });
    branches.flat_map(spread).map(|branch| format!("{}{branch}", stem.trim())).collect()
}

/// The whole path of everything that a module names, by `use` or in passing.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let pattern = Regex::new(r"\buse ([\w:]+(?:\{[^;]*\})?)|\b((?:crate|super)::[\w:]+)").unwrap();
    let trees =
        pattern.captures_iter(code).flat_map(|found| spread(found.get(1).or(found.get(2)).unwrap().as_str()));
    let whole = |path: String| {
        let mut whole = module.clone();
        for part in path.split("::") {
            match part {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                "self" => {}
                _ => whole.push(part.split(' ').next().unwrap().into()),
            }
        }
        whole
    };
    trees.map(whole).collect()
}

/// Which modules each uses. An item that a parent hands on counts as its own module's.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let paths: BTreeMap<_, _> =
        modules.iter().map(|(name, code)| (name.clone(), paths_in(name, code))).collect();
    let home = |path: &Module| {
        let mut path = path;
        loop {
            let length = (1..=path.len()).rev().find(|&length| modules.contains_key(&path[..length]))?;
            let is_source = |other: &&Module| {
                other.last() == path.get(length)
                    && other.len() > length + 1
                    && modules.contains_key(&other[..other.len() - 1])
            };
            match paths[&path[..length]].iter().find(is_source).filter(|source| *source != path) {
                Some(source) => path = source,
                None => return Some(path[..length].to_vec()),
            }
        }
    };
    paths.iter().map(|(name, used)| (name.clone(), used.iter().filter_map(home).collect())).collect()
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let level = |module: &Module| FOLDERS.iter().position(|folder| *folder == module[0]);
    for (module, used) in imports() {
        assert_eq!(used.iter().find(|other| level(other) > level(&module)), None, "{module:?}");
    }
    let mut listed: Vec<_> =
        project("src").read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    listed.retain(|name| !FOLDERS.iter().chain(&["lib.rs", "main.rs"]).any(|known| name == known));
    assert!(listed.is_empty(), "{listed:?}");
}

/// Among the children of any module, each taken with all that is in it.
#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut edges = BTreeSet::new();
    for (module, used) in imports() {
        for other in used {
            if let Some(fork) = module.iter().zip(&other).position(|(ours, theirs)| ours != theirs) {
                edges.insert((module[..=fork].join("::"), other[..=fork].join("::")));
            }
        }
    }
    assert!(edges.contains(&("classroom::course".into(), "classroom::prompt".into())));
    // What is left when every loose end has been cut off is on a circle.
    let mut before = BTreeSet::new();
    while before != edges {
        before.clone_from(&edges);
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
    }
    assert!(edges.is_empty(), "{edges:#?}");
}

/// These compile for the browser too, and fail only when they are called there.
#[test]
fn the_core_reaches_the_system_only_through_the_host() {
    let direct = Regex::new(concat!(
        r"\b(fs|thread|process|env)::|\b(Instant|SystemTime)\b|\bstd(in|out|err)\(|\be?print(ln)?!|",
        r"path::absolute|\.(exists|is_file|is_dir|canonicalize|metadata|read_dir)\(\)"
    ))
    .unwrap();
    for (module, code) in modules().iter().filter(|(module, _)| module[0] != "terminal") {
        assert_eq!(direct.find(code).map(|found| found.as_str()), None, "{module:?}");
    }
}

#[test]
fn the_architecture_page_names_every_folder_and_every_workaround() {
    let page = read_to_string(project("docs/architecture.md")).unwrap();
    for module in modules().into_keys() {
        if module.len() <= 2 || module[1] == "workarounds" {
            assert!(page.contains(&format!("`{}`", module.last().unwrap())), "{module:?}");
        }
    }
}
