//! The languages that programs are handed in in, and what one file of code says about the others.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::item::Item;
use crate::base::files;
use crate::base::text::pattern;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rhai,
    Python,
    Java,
    C,
    CPlusPlus,
    JavaScript,
    /// Only a teacher's own command can run it.
    Other,
    /// A header or a compiled class, which is never a program by itself.
    Part,
}

static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmain\s*\("));
static PUBLIC_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^public\s+(?:final\s+|abstract\s+)?(?:class|interface|enum|record)\s+(\w+)")
});
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*package\s+([\w.]+)\s*;"));

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|other| other == word)
}

pub fn package_of(java: &str) -> Option<&str> {
    Some(PACKAGE.captures(java)?.get(1)?.as_str())
}

/// The Java before its `main`, in which the last class is the one to run.
pub fn before_main(java: &str) -> &str {
    &java[..MAIN.find(java).map_or(java.len(), |main| main.start())]
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match files::extension(path).as_str() {
            "rhai" => Self::Rhai,
            "py" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cc" | "cpp" | "cxx" => Self::CPlusPlus,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "cs" | "ts" | "rs" | "go" | "rb" | "kt" | "swift" | "lua" | "pl" => Self::Other,
            "h" | "hh" | "hpp" | "class" => Self::Part,
            _ => return None,
        })
    }

    /// Whether the code says that it is a program by itself.
    pub(super) fn has_main(self, source: &str) -> bool {
        if self.is_compiled() {
            source.contains("main") && MAIN.is_match(source)
        } else {
            source.contains("__main__") || source.contains("require.main")
        }
    }

    pub(super) fn is_compiled(self) -> bool {
        matches!(self, Self::Java | Self::C | Self::CPlusPlus)
    }

    /// Whether code in this language needs that file, which is near it.
    pub(super) fn needs(self, source: &str, other: &Item) -> bool {
        let stem = other.place().file_stem().unwrap_or_default().to_string_lossy();
        if !source.contains(&*stem) {
            return false;
        }
        let is_in = |texts: &[String]| texts.iter().any(|text| source.contains(text));
        let (language, is_program) = (Self::of(other.place()), || self.has_main(other.source()));
        if is_in(&['"', '\'', '/'].map(|before| format!("{before}{}", other.own_name()))) {
            return language.is_none() || !is_program();
        }
        let is_import =
            |line: &str| ["from ", "import "].iter().any(|word| line.trim_start().starts_with(word));
        language == Some(self)
            && match self {
                Self::Python => source.lines().any(|line| is_import(line) && has_word(line, &stem)),
                Self::Rhai => is_in(&['"', '/'].map(|before| format!("{before}{stem}\" as"))),
                Self::JavaScript => is_in(&['"', '\''].map(|after| format!("/{stem}{after}"))),
                Self::Java => has_word(source, &stem) && !is_program(),
                Self::C | Self::CPlusPlus => is_in(&[format!("{stem}.h")]) && !is_program(),
                Self::Other | Self::Part => false,
            }
    }
}

/// Java wants a file to be named after its public class, and a second try is often renamed.
pub(super) fn name_for(item: &Item) -> PathBuf {
    let class = (Language::of(item.place()) == Some(Language::Java))
        .then(|| PUBLIC_CLASS.captures(item.source()))
        .flatten();
    match class {
        Some(class) => format!("{}.java", &class[1]).into(),
        None => item.place().file_name().unwrap_or_default().into(),
    }
}

impl Item {
    pub fn is_code(&self) -> bool {
        Language::of(self.place()).is_some()
    }
}
