//! Syntax highlighting for Rhai.

use colored::Colorize;

use crate::base::syntax::{Kind, tokens};

/// HTML, for the classes of the exported page's style sheet.
pub fn for_page(code: &str) -> String {
    let span = |kind: Kind, text: String| match kind {
        Kind::Space | Kind::Name | Kind::Symbol => text,
        _ => format!("<span class=\"{}\">{text}</span>", format!("{kind:?}").to_lowercase()),
    };
    tokens(code).map(|token| span(token.kind, super::escape_markup(token.text))).collect()
}

pub fn painted(kind: Kind, text: &str) -> String {
    match kind {
        _ if text.is_empty() => String::new(),
        Kind::Comment => text.dimmed().to_string(),
        Kind::Text => text.green().to_string(),
        Kind::Number => text.cyan().to_string(),
        Kind::Keyword => text.magenta().to_string(),
        Kind::Space | Kind::Name | Kind::Symbol => text.to_owned(),
    }
}

/// Each line is coloured by itself, so that lines can be indented or paged afterwards.
pub fn for_terminal(code: &str) -> String {
    tokens(code)
        .map(|token| {
            token.text.split('\n').map(|line| painted(token.kind, line)).collect::<Vec<_>>().join("\n")
        })
        .collect()
}
