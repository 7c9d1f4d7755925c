//! From a rule's name or spelling to the rule.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::{NAMED_RULES, Rule, RuleError, file, notation};
use crate::base::limits::MEGABYTE;
use crate::base::lines::Fault;
use crate::base::text::simplified;
use crate::base::{files, host};

const LARGEST_FILE: u64 = 64 * MEGABYTE as u64;

const OF_VON_NEUMANN: [&str; 3] = ["jvn29", "nobili32", "hutton32"];

thread_local! {
    /// The rules that have names of their own, the latest last, and whether each was made by a script.
    static REMEMBERED: RefCell<Vec<(Rule, bool)>> = RefCell::default();
}

fn recalled(name: &str, only_made: bool) -> Option<Rule> {
    let is_wanted = |(rule, is_made): &&(Rule, bool)| (*is_made || !only_made) && rule.to_string() == name;
    REMEMBERED.with_borrow(|rules| rules.iter().rfind(is_wanted).map(|(rule, _)| *rule))
}

fn built_in(text: &str) -> Option<Rule> {
    let name = simplified(text);
    match NAMED_RULES.iter().find(|(known, _)| simplified(known) == name) {
        Some((_, source)) if source.starts_with('@') => file::read(source, None).ok(),
        Some((_, spelling)) => notation::read(spelling),
        None if name == "lifehistory" => Some(Rule::LIFE),
        None => notation::read(text),
    }
}

/// Letter case counts only where it tells two files apart.
fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let is_alike = |other: &String| other.eq_ignore_ascii_case(name);
    let alike =
        || Some(folder.join(host::get().names_in(&Path::new(".").join(folder)).into_iter().find(is_alike)?));
    Some(folder.join(name)).filter(|path| files::is_file(path)).or_else(alike)
}

fn file_called(name: &str, beside: Option<&Path>) -> Option<PathBuf> {
    let shared = host::get().rules_folder();
    beside
        .into_iter()
        .chain([Path::new("")])
        .chain(shared.as_deref())
        .find_map(|folder| file_in(folder, name))
}

impl Rule {
    pub fn has_a_file(self, beside: &Path) -> bool {
        file_called(&format!("{self}.rule"), Some(beside)).is_some()
    }

    /// `beside` is the folder of the pattern file that names it.
    pub fn find(text: &str, beside: Option<&Path>) -> Result<Self, RuleError> {
        let name = text.trim();
        let is_path = files::extension(Path::new(name)) == "rule";
        if let Some(rule) = built_in(name).filter(|_| !is_path).or_else(|| recalled(name, true)) {
            return Ok(rule);
        }
        let file = if is_path { name.into() } else { format!("{name}.rule") };
        // A pattern from somebody else must not choose the folder.
        match (!name.contains(['/', '\\', ':'])).then(|| file_called(&file, beside)).flatten() {
            Some(path) => Self::open(&path),
            None if is_path && beside.is_none() => Self::open(Path::new(name)),
            None => recalled(name, false).ok_or_else(|| unknown(text)),
        }
    }

    fn open(path: &Path) -> Result<Self, RuleError> {
        let text = files::read_text_up_to(path, LARGEST_FILE);
        let text = text.map_err(|error| Fault::new(None, error));
        let rule = text.and_then(|text| file::read(&text, path.file_stem().and_then(|stem| stem.to_str())));
        rule.map(|rule| rule.remembered(false))
            .map_err(|fault| RuleError::File { file: files::shown(path), fault })
    }

    /// So that its name alone will find it from now on.
    pub fn remembered(self, is_made: bool) -> Self {
        REMEMBERED.with_borrow_mut(|rules| {
            rules.retain(|(other, _)| *other != self);
            rules.push((self, is_made));
        });
        self
    }

    /// Whether a pattern under this rule can be read only with a rule file at hand.
    pub fn needs_a_file(self) -> bool {
        !self.is_counted() && Self::is_free_name(&self.to_string())
    }

    pub fn is_free_name(name: &str) -> bool {
        built_in(name).is_none()
    }
}

fn unknown(text: &str) -> RuleError {
    let (name, spelling) = (simplified(text), text.trim().to_lowercase());
    let unsupported = |family| RuleError::Unsupported { text: text.into(), family };
    let is_numbered =
        |letter| spelling.strip_prefix(letter).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
    match () {
        () if is_numbered('r') && spelling.contains(',') => unsupported("a Larger than Life rule"),
        () if OF_VON_NEUMANN.contains(&name.as_str()) => {
            unsupported("one of von Neumann's, with 29 or 32 states")
        }
        () if spelling.contains('/') || is_numbered('b') || text.starts_with("MAP") => {
            RuleError::Malformed(text.into())
        }
        () if name.chars().filter(char::is_ascii_alphabetic).count() > 2 => {
            RuleError::UnknownName(text.into())
        }
        () => RuleError::Malformed(text.into()),
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::find(text, None)
    }
}
