//! A pattern that is pasted where code is expected.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::text;

/// How the files that people copy from LifeWiki, forums and Golly begin. None of it is Rhai.
static START: LazyLock<Regex> = LazyLock::new(|| {
    let forms = r"x\s*=\s*\d+\s*,\s*y\s*=\s*\d+|#(?:[NCOPRDr]\s|CXRLE|Life 1)|\[M2\]|!Name:|[\dbo]*[bo][\dbo]*(?:\$[\dbo$]*!?|!)\s*$";
    text::pattern(&format!(r"^\s*(?:{forms})"))
});

pub fn starts_pattern(text: &str) -> bool {
    // The first test keeps the regular expression away from nearly all code.
    let line = text.trim_start().lines().next().unwrap_or_default();
    line.starts_with(|first: char| "x#[!bo".contains(first) || first.is_ascii_digit()) && START.is_match(line)
}

/// `let g = ` and a pattern pasted after it, perhaps inside `parse("...")`, where it cannot run.
pub fn named(text: &str) -> Option<(&str, &str)> {
    let (start, rest) = text.split_once('=').filter(|_| text.trim().contains('\n'))?;
    let name = start.trim_start().strip_prefix("let ")?.trim();
    let rest = rest.trim();
    let pattern = rest
        .strip_prefix("parse(\"")
        .map_or(rest.trim_end_matches(';'), |inside| inside.trim_end_matches([';', ')', '"']));
    starts_pattern(pattern).then_some((name, pattern))
}

/// Whether this is the last line of RLE. The other formats have no mark at their end.
pub fn ends_pattern(line: &str) -> bool {
    line.contains('!') && !(line.trim_start().starts_with(['#', '!']) && line.trim() != "!")
}

/// A call that gives the pattern, with the text in it exactly as it is.
pub fn as_code(text: &str) -> String {
    let text = text.trim_matches('\n');
    if !text.contains('`') && !text.contains("${") {
        return format!("parse(`\n{text}\n`)");
    }
    format!("parse({text:?})")
}
