//! The truth of the README and the manual.

use std::fs::read_to_string;

use crate::support::{Folder, files_in, project};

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
