//! RTF, as TextEdit, WordPad and Word save it. The crate for it drops runs of blanks, which may be
//! dead cells.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::Document;
use super::writing::Writing;

/// Groups that are no part of the text.
const UNSEEN: [&str; 13] = [
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "object",
    "footer",
    "footerl",
    "footerr",
    "footerf",
    "listtable",
    "listoverridetable",
    "deleted",
];

#[derive(Clone, Copy)]
struct Group {
    is_unseen: bool,
    /// How many characters follow each Unicode one, for readers that do not know it.
    stand_ins: usize,
}

enum Token<'a> {
    Open,
    Close,
    Word(&'a str, Option<i32>),
    Byte(u8),
}

fn next_token<'a>(rest: &mut &'a [u8]) -> Option<Token<'a>> {
    let mut take = |count: usize| rest.split_off(..count.min(rest.len())).unwrap_or_default();
    let mut first = take(1);
    while matches!(first, b"\r" | b"\n") {
        first = take(1);
    }
    let text = |bytes: &'a [u8]| str::from_utf8(bytes).unwrap_or_default();
    Some(match (first.first()?, *rest) {
        (b'{', _) => Token::Open,
        (b'}', _) => Token::Close,
        (b'\\', [b'\'', high, low, after @ ..]) => {
            *rest = after;
            Token::Byte(
                u8::from_str_radix(str::from_utf8(&[*high, *low]).unwrap_or_default(), 16).unwrap_or(b'?'),
            )
        }
        (b'\\', [symbol @ (b'\\' | b'{' | b'}'), after @ ..]) => {
            *rest = after;
            Token::Byte(*symbol)
        }
        (b'\\', [symbol, ..]) if !symbol.is_ascii_alphabetic() => {
            Token::Word(text(rest.split_off(..1)?), None)
        }
        (b'\\', _) => {
            let word = rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count())?;
            let sign = usize::from(matches!(rest, [b'-', b'0'..=b'9', ..]));
            let digits = rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let number = text(rest.split_off(..sign + digits)?).parse().ok();
            *rest = rest.strip_prefix(b" ").unwrap_or(rest);
            Token::Word(text(word), number)
        }
        (&byte, _) => Token::Byte(byte),
    })
}

pub fn read(mut rest: &[u8]) -> Document {
    let (mut writing, mut encoding) = (Writing::default(), WINDOWS_1252);
    let (mut group, mut outer) = (Group { is_unseen: false, stand_ins: 1 }, Vec::new());
    // A character beyond the first 65,536 comes in two halves.
    let (mut to_skip, mut first_half) = (0, None);
    while let Some(token) = next_token(&mut rest) {
        match token {
            Token::Open => outer.push(group),
            Token::Close => (group, to_skip) = (outer.pop().unwrap_or(group), 0),
            Token::Word(word, _) if word == "*" || UNSEEN.contains(&word) => {
                group.is_unseen = true;
                writing.has_pictures |= word == "pict";
            }
            Token::Word("NeXTGraphic", _) => writing.has_pictures = true,
            Token::Word("bin", Some(count)) => rest = rest.get(count.max(0) as usize..).unwrap_or_default(),
            _ if group.is_unseen => {}
            Token::Byte(_) if to_skip > 0 => to_skip -= 1,
            Token::Byte(byte) => writing.write(&encoding.decode_without_bom_handling(&[byte]).0),
            Token::Word("ansicpg", Some(page)) => {
                encoding = Encoding::for_label(format!("windows-{page}").as_bytes()).unwrap_or(encoding)
            }
            Token::Word("uc", Some(count)) => group.stand_ins = count.max(0) as usize,
            Token::Word("u", Some(unit)) => {
                to_skip = group.stand_ins;
                match unit as u16 {
                    half @ 0xd800..0xdc00 => first_half = Some(half),
                    unit => {
                        let units = Vec::from_iter(first_half.take().into_iter().chain([unit]));
                        writing.write(&String::from_utf16_lossy(&units));
                    }
                }
            }
            Token::Word("par" | "line" | "\n" | "\r", _) => writing.write("\n"),
            Token::Word("page" | "sect", _) => writing.end_line(),
            Token::Word("tab", _) => writing.write("\t"),
            Token::Word("~", _) => writing.write(" "),
            Token::Word("_" | "endash" | "emdash", _) => writing.write("-"),
            Token::Word("bullet", _) => writing.write("•"),
            Token::Word("cell" | "nestcell", _) => writing.end_cell(),
            Token::Word("trowd" | "row" | "nestrow", _) => writing.end_row(),
            Token::Word(..) => {}
        }
    }
    writing.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_and_accents_are_kept_and_tables_of_fonts_are_not() {
        let rtf = br"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Menlo;}}{\*\generator 1 0;}\f0\fs24 Jos\'e9\
{\b    }*\u9608?\u-10179?\u-8704?\uc0\u9617 0\par\{1\tab\~}";
        assert_eq!(read(rtf).text, "José\n   *█😀░0\n{1\t ");
    }
}
