//! The shape of the code, and the truth of the README.

use std::fs::read_to_string;

use crate::support::{Folder, files_in, project};

/// `src/lib.rs` lists the modules in groups, with an empty line between.
#[test]
fn imports_go_one_way() {
    let library = read_to_string(project("src/lib.rs")).unwrap();
    let groups: Vec<Vec<&str>> = library
        .split("\n\n")
        .map(|group| group.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect())
        .collect();
    let level = |module: &str| groups.iter().position(|group| group.contains(&module));
    let architecture = read_to_string(project("docs/architecture.md")).unwrap();
    assert!(groups.concat().iter().all(|module| architecture.contains(&format!("`{module}`"))));
    let paths = regex_lite::Regex::new(r"crate::(\w+|\{[^;]*\};)").unwrap();
    for path in files_in("src", "rs").into_iter().filter(|path| !path.ends_with("tests.rs")) {
        let own = path
            .strip_prefix(project("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        let text = read_to_string(&path).unwrap();
        for found in paths.captures_iter(text.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
            for used in found[1]
                .split(|character: char| !character.is_alphanumeric())
                .filter(|word| level(word).is_some() && *word != own)
            {
                assert!(level(own).is_none() || level(used) < level(own), "{path:?} uses {used}");
            }
        }
    }
}

/// In a `console` block, each `$ life ...` line is run, and must print the lines after it.
#[test]
fn the_transcripts_in_the_manual_are_real() {
    let mut commands = 0;
    for page in files_in("docs", "md").into_iter().chain([project("README.md")]) {
        let folder = Folder::new();
        for path in files_in("tests/data/homework/submissions", "txt") {
            folder.write(
                &format!("class/{}", path.file_name().unwrap().to_str().unwrap()),
                std::fs::read(&path).unwrap(),
            );
        }
        let text = read_to_string(&page).unwrap();
        for block in text.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next()) {
            for (command, shown) in
                block.split("$ life ").skip(1).filter_map(|example| example.split_once('\n'))
            {
                let arguments = shlex::split(command).unwrap();
                assert_eq!(
                    folder.life(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).out.trim_end(),
                    shown.trim_end(),
                    "{page:?}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 2);
}
