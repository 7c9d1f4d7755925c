//! A forgiving tokenizer for Rhai. Rhai's own stops at the first mistake, while highlighting, hints
//! and the prompt all work on code that is wrong or unfinished.

use std::ops::Range;

pub const KEYWORDS: [&str; 25] = [
    "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until", "break", "continue",
    "fn", "return", "throw", "try", "catch", "import", "export", "as", "true", "false", "this", "private",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Space,
    Comment,
    /// In double quotes, single quotes or backticks.
    Text,
    Number,
    Keyword,
    Name,
    Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// False for a string or a comment that never ends.
    pub is_closed: bool,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn tokens(code: &str) -> impl Iterator<Item = Token<'_>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &code[start..];
        let (kind, length) = first_token(rest)?;
        let text = &rest[..length.unwrap_or_else(|end| end)];
        start += text.len();
        Some(Token { kind, text, start: start - text.len(), is_closed: length.is_ok() })
    })
}

/// The tokens that are neither space nor comment.
pub fn significant(code: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(code).filter(|token| !matches!(token.kind, Kind::Space | Kind::Comment))
}

/// The length is an `Err` when the token is not closed.
fn first_token(code: &str) -> Option<(Kind, Result<usize, usize>)> {
    let run = |belongs: fn(char) -> bool| code.find(|character| !belongs(character)).unwrap_or(code.len());
    let line = || code.find('\n').unwrap_or(code.len());
    let first = code.chars().next()?;
    Some(match first {
        _ if first.is_whitespace() => (Kind::Space, Ok(run(char::is_whitespace))),
        _ if code.starts_with("//") => (Kind::Comment, Ok(line())),
        _ if code.starts_with("/*") => (Kind::Comment, block_comment(code)),
        '#' if code.trim_start_matches('#').starts_with('"') => {
            let hashes = run(|character| character == '#');
            let end = code[hashes + 1..].find(&format!("\"{}", &code[..hashes]));
            (Kind::Text, end.map(|end| end + 2 * hashes + 2).ok_or(code.len()))
        }
        '"' | '\'' => (Kind::Text, quoted(code, first)),
        '`' => (Kind::Text, template(code)),
        '0'..='9' => {
            let whole = run(is_name_character);
            let fraction = code[whole..]
                .strip_prefix('.')
                .filter(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()));
            (
                Kind::Number,
                Ok(fraction
                    .map_or(whole, |rest| code.len() - rest.trim_start_matches(is_name_character).len())),
            )
        }
        _ if is_name_character(first) => {
            let length = run(is_name_character);
            (if KEYWORDS.contains(&&code[..length]) { Kind::Keyword } else { Kind::Name }, Ok(length))
        }
        _ => {
            let is_pair = [
                "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "**", "..", "=>", "::", "++",
                "--", "??",
            ]
            .iter()
            .any(|pair| code.starts_with(pair));
            (Kind::Symbol, Ok(if is_pair { 2 } else { first.len_utf8() }))
        }
    })
}

fn quoted(code: &str, quote: char) -> Result<usize, usize> {
    let mut characters = code.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' => return Err(at),
            _ if character == quote => return Ok(at + 1),
            _ => {}
        }
    }
    Err(code.len())
}

/// Comments nest in Rhai.
fn block_comment(code: &str) -> Result<usize, usize> {
    let (bytes, mut depth, mut at) = (code.as_bytes(), 0, 0);
    while let Some(pair) = bytes.get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        (depth, at) = (depth + change, at + if change == 0 { 1 } else { 2 });
        if depth == 0 {
            return Ok(at);
        }
    }
    Err(code.len())
}

/// A backtick string, whose `${...}` parts may hold braces and more strings.
fn template(code: &str) -> Result<usize, usize> {
    let (bytes, mut open, mut at) = (code.as_bytes(), vec![b'`'], 1);
    while let (Some(&inside), Some(&byte)) = (open.last(), bytes.get(at)) {
        match (inside, byte) {
            (b'`', b'`') | (b'{', b'}') => drop(open.pop()),
            (b'`', b'{') if bytes[at - 1] == b'$' => open.push(byte),
            (b'{', b'{' | b'`') => open.push(byte),
            (b'{', b'"' | b'\'') => at += quoted(&code[at..], byte as char).unwrap_or(1) - 1,
            _ => {}
        }
        at += 1;
    }
    if open.is_empty() { Ok(at) } else { Err(code.len()) }
}

/// The names that follow `keyword`, which is `fn` or `let`, outside all braces.
pub fn defined_by<'a>(code: &'a str, keyword: &'a str) -> impl Iterator<Item = &'a str> {
    let (mut depth, mut previous) = (0, "");
    significant(code).map(|token| token.text).filter(move |word| {
        depth += i32::from(*word == "{") - i32::from(*word == "}");
        std::mem::replace(&mut previous, word) == keyword && depth == 0
    })
}

/// The brackets that are still open at the end of `code`, outermost first.
pub fn open_brackets(code: &str) -> Vec<Token<'_>> {
    let mut open = Vec::new();
    for token in tokens(code).filter(|token| token.kind == Kind::Symbol) {
        match token.text {
            "(" | "[" | "{" => open.push(token),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    open
}

/// The code with comments blanked and the insides of strings filled in, byte for byte, so that a
/// search finds only real code.
pub fn masked(code: &str) -> String {
    let mask = |token: Token| -> String {
        let last = token.text.len() - 1;
        let replace = |(at, byte): (usize, u8)| match token.kind {
            _ if byte == b'\n' => '\n',
            Kind::Text if at == 0 || at == last && token.is_closed => byte as char,
            Kind::Text => '_',
            _ => ' ',
        };
        match token.kind {
            Kind::Comment | Kind::Text => token.text.bytes().enumerate().map(replace).collect(),
            _ => token.text.to_owned(),
        }
    };
    tokens(code).map(mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_and_comments_hide_their_brackets() {
        let code = "f(\"(\", `${ #{a: \"`\"}.a }(`, /* ( /* ) */ ( */ [1.5, 0..2 // (";
        assert_eq!(open_brackets(code).iter().map(|token| token.text).collect::<String>(), "([");
        assert_eq!(tokens(code).map(|token| token.text).collect::<String>(), code);
        assert_eq!(masked("é(\"é\") // é"), "é(\"__\")      ");
    }
}
