//! The languages that `--run auto` knows: which files make up a program, and the commands for it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::files;
use crate::base::limits::MEGABYTE;

const LARGEST_SOURCE: u64 = MEGABYTE as u64;
pub const BINARY: &str = if cfg!(windows) { "life-program.exe" } else { "life-program" };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    CPlusPlus,
    JavaScript,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmain\s*\("));
static PUBLIC_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^public\s+(?:final\s+|abstract\s+)?(?:class|interface|enum|record)\s+(\w+)")
});
static CLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(?:public\s+|final\s+)*class\s+(\w+)"));
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*package\s+([\w.]+)\s*;"));

pub fn source_of(path: &Path) -> String {
    files::read_text_up_to(path, LARGEST_SOURCE).unwrap_or_default()
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The first of these that is installed.
fn tool(names: &[&str]) -> Result<Command, String> {
    let folders: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let found = |name: &&str| {
        folders
            .iter()
            .map(|folder| folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)))
            .find(|path| path.is_file())
    };
    names
        .iter()
        .find_map(found)
        .map(Command::new)
        .ok_or_else(|| format!("it cannot be run on this computer, where {} is not installed", names[0]))
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match files::extension(path).as_str() {
            "py" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cc" | "cpp" | "cxx" => Self::CPlusPlus,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// Whether the code says that it is a program by itself.
    pub fn has_main(self, source: &str) -> bool {
        if self.is_compiled() {
            MAIN.is_match(source)
        } else {
            source.contains("__main__") || source.contains("require.main")
        }
    }

    pub fn is_compiled(self) -> bool {
        !matches!(self, Self::Python | Self::JavaScript)
    }

    /// Whether code in this language needs that file, which is beside it.
    pub fn needs(self, source: &str, other: &Path) -> bool {
        let (stem, name) =
            (regex_lite::escape(&stem_of(other)), other.file_name().unwrap_or_default().to_string_lossy());
        if ['"', '\'', '/'].iter().any(|before| source.contains(&format!("{before}{name}"))) {
            return Self::of(other).is_none() || !self.has_main(&source_of(other));
        }
        let is_named = |text: String| {
            source.contains(&stem_of(other)) && Regex::new(&text).is_ok_and(|named| named.is_match(source))
        };
        Self::of(other) == Some(self)
            && match self {
                Self::Python => {
                    is_named(format!(r"(?m)^\s*(?:from\s+{stem}\s|import\s+(?:\w+\s*,\s*)*{stem}\b)"))
                }
                Self::JavaScript => is_named(format!(r#"["']\./{stem}(?:\.[mc]?js)?["']"#)),
                Self::Java => is_named(format!(r"\b{stem}\b")) && !MAIN.is_match(&source_of(other)),
                Self::C | Self::CPlusPlus => {
                    is_named(format!(r#""{stem}\.(?:h|hh|hpp)""#)) && !MAIN.is_match(&source_of(other))
                }
            }
    }

    /// Whether a file is no program by itself. `beside` has each other file of its folder, with its code.
    pub fn is_part(self, path: &Path, beside: &[(PathBuf, String)]) -> bool {
        let is_needed = || {
            beside.iter().any(|(other, source)| {
                other != path && Self::of(other) == Some(self) && self.needs(source, path)
            })
        };
        let mains =
            beside.iter().filter(|(other, source)| Self::of(other) == Some(self) && self.has_main(source));
        !self.has_main(&source_of(path)) && (self.is_compiled() && mains.count() == 1 || is_needed())
    }

    /// Java wants a file to be named after its public class, and a platform's download renames it.
    pub fn name_for(self, path: &Path) -> PathBuf {
        let source = if self == Self::Java { source_of(path) } else { String::new() };
        PUBLIC_CLASS.captures(&source).map_or_else(
            || path.file_name().unwrap_or_default().into(),
            |class| format!("{}.java", &class[1]).into(),
        )
    }

    /// `names` are the files in `folder`, where it is to run.
    pub fn compiler(self, folder: &Path, names: &[PathBuf]) -> Result<Option<Command>, String> {
        let (mut command, options): (Command, &[&str]) = match self {
            Self::Python | Self::JavaScript => return Ok(None),
            Self::Java => (tool(&["javac"])?, &["-encoding", "UTF-8", "-d", "."]),
            Self::C => (tool(&["gcc", "clang", "cc"])?, &["-o", BINARY]),
            Self::CPlusPlus => (tool(&["g++", "clang++", "c++"])?, &["-o", BINARY]),
        };
        let sources: Vec<&PathBuf> = names.iter().filter(|name| Self::of(name) == Some(self)).collect();
        let all: String = sources.iter().map(|name| source_of(&folder.join(name))).collect();
        let sources =
            sources.into_iter().filter(|name| !all.contains(&format!("#include \"{}\"", name.display())));
        command
            .args(options)
            .args(sources.map(|name| Path::new(".").join(name)))
            .args((self == Self::C).then_some("-lm"));
        Ok(Some(command))
    }

    /// `file` is the main one, in the folder that it is to run in. `built` is where it was compiled.
    pub fn runner(self, file: &Path, built: &Path) -> Result<Command, String> {
        let mut command = match self {
            Self::Python => tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?,
            Self::JavaScript => tool(&["node", "nodejs"])?,
            Self::Java => tool(&["java"])?,
            Self::C | Self::CPlusPlus => return Ok(Command::new(built.join(BINARY))),
        };
        if self == Self::Java {
            let source = source_of(file);
            let before_main = &source[..MAIN.find(&source).map_or(source.len(), |main| main.start())];
            let class =
                CLASS.captures_iter(before_main).last().map_or(stem_of(file), |class| class[1].to_owned());
            let package =
                PACKAGE.captures(&source).map(|package| format!("{}.", &package[1])).unwrap_or_default();
            command
                .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "."])
                .arg(format!("{package}{class}"));
        } else {
            // Without a buffer, what it printed before a hang is not lost.
            command.arg(file).envs([
                ("PYTHONUTF8", "1"),
                ("PYTHONUNBUFFERED", "1"),
                ("PYTHONDONTWRITEBYTECODE", "1"),
            ]);
        }
        Ok(command)
    }
}
