//! The commands that `--run auto` uses for each language.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::text::pattern;
use crate::classroom::intake::language::{self, Language};
use crate::classroom::intake::project::Project;

pub const BINARY: &str = if cfg!(windows) { "life-program.exe" } else { "life-program" };

static CLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(?:public\s+|final\s+)*class\s+(\w+)"));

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

/// It is to run in the project's folder.
pub fn compiler(project: &Project) -> Result<Option<Command>, String> {
    let (mut command, options): (Command, &[&str]) = match project.language {
        Language::Java => (tool(&["javac"])?, &["-encoding", "UTF-8", "-d", "."]),
        Language::C => (tool(&["gcc", "clang", "cc"])?, &["-o", BINARY]),
        Language::CPlusPlus => (tool(&["g++", "clang++", "c++"])?, &["-o", BINARY]),
        _ => return Ok(None),
    };
    let is_source = |name: &&PathBuf| Language::of(name) == Some(project.language);
    let sources = || project.files.keys().filter(is_source);
    let all: String = sources().map(|name| String::from_utf8_lossy(&project.files[name])).collect();
    let is_included = |name: &&PathBuf| all.contains(&format!("#include \"{}\"", name.display()));
    command
        .args(options)
        .args(sources().filter(|name| !is_included(name)).map(|name| Path::new(".").join(name)))
        .args((project.language == Language::C).then_some("-lm"));
    Ok(Some(command))
}

/// It is to run in a copy of the project's folder. `built` is where it was compiled.
pub fn runner(project: &Project, built: &Path) -> Result<Command, String> {
    let mut command = match project.language {
        Language::Python => tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?,
        Language::JavaScript => tool(&["node", "nodejs"])?,
        Language::Java => tool(&["java"])?,
        Language::C | Language::CPlusPlus => return Ok(Command::new(built.join(BINARY))),
        _ => return Err("--run auto does not know its language; give a command in place of auto".into()),
    };
    if project.language == Language::Java {
        let source = String::from_utf8_lossy(&project.files[&project.main]);
        let class =
            CLASS.captures_iter(language::before_main(&source)).last().map(|class| class[1].to_owned());
        let class =
            class.unwrap_or_else(|| project.main.file_stem().unwrap_or_default().to_string_lossy().into());
        let package = language::package_of(&source).map(|package| format!("{package}.")).unwrap_or_default();
        command
            .args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "."])
            .arg(format!("{package}{class}"));
    } else {
        // Without a buffer, what it printed before a hang is not lost.
        command.arg(Path::new(".").join(&project.main)).envs([
            ("PYTHONUTF8", "1"),
            ("PYTHONUNBUFFERED", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ]);
    }
    Ok(command)
}
