//! What a compiler or a program that has failed says, cut down to a note for the student.

use std::path::Path;
use std::process::ExitStatus;

use crate::base::text::shortened;

/// What Python, Java and Node say when there is nothing more to read.
const OUT_OF_INPUT: [&str; 4] =
    ["EOFError", "NoSuchElementException", "No line found", "ERR_USE_AFTER_CLOSE"];

/// The line that says most, without the temporary folder's name.
pub fn gist(errors: &str, folder: &Path) -> String {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_a_fault = |line: &&str| {
        ["error:", "Error:", "Exception", "undefined reference"].iter().any(|word| line.contains(word))
    };
    let line = lines().find(names_a_fault).or(lines().next_back()).unwrap_or("it gave no reason");
    let place = lines().rfind(|line| line.starts_with("File \"")).and_then(|line| line.split(", ").nth(1));
    let place = place.map(|place| format!(" ({place})")).unwrap_or_default();
    format!(
        "{}{place}",
        shortened(&line.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), ""), 200)
    )
}

/// A program that has asked for a name has been given the board's first row for it.
fn has_asked(printed: &str) -> bool {
    let opening = shortened(printed, 300).to_lowercase();
    opening.contains('?') || ["your name", "how many"].iter().any(|words| opening.contains(words))
}

pub fn crash(status: ExitStatus, printed: &str, errors: &str, folder: &Path) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::SEGV.as_raw())
    {
        return "it crashed with a segmentation fault; look for an index that is outside its array".into();
    }
    match () {
        () if OUT_OF_INPUT.iter().any(|words| errors.contains(words)) => {
            "it waited for more input, but it is given only the board; take out any questions that it asks"
                .into()
        }
        () if errors.contains("SyntaxError") || errors.contains("IndentationError") => {
            format!("it does not compile: {}", gist(errors, folder))
        }
        () if has_asked(printed) => format!(
            "it seems to wait for input besides the board, and then crashed: {}; take out any questions that it asks",
            gist(errors, folder)
        ),
        () if errors.trim().is_empty() => format!("it ended with a failure ({status})"),
        () => format!("it crashed: {}", gist(errors, folder)),
    }
}
