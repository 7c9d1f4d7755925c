//! Rules that are spelt out as Golly spells them: `B3/S23`, `B2-a/S12`, `B2/S34H`, `MAP...`, `W30`, and
//! any but the last with a number of states, as in `345/2/4`.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use regex_lite::Regex;

use super::shape::{turned, with_count};
use super::table::Table;
use super::{Around, CENTRE, Definition, Law, Looks, MOST_STATES, Rule, Shape};
use crate::base::geometry::Symmetry;
use crate::base::text::{listed, name_of, pattern};

/// Alan Hensel's letter for each arrangement of one to four neighbours, with an example as its number in a
/// `Table`. An arrangement of more has the letter of its dead cells.
const LETTERS: &str = "ceaiknjqrytwz";
const EXAMPLES: [&[usize]; 4] = [
    &[1, 2],
    &[5, 10, 3, 40, 33, 68],
    &[69, 42, 11, 7, 98, 13, 14, 70, 41, 97],
    &[325, 170, 15, 45, 99, 71, 106, 102, 43, 101, 105, 78, 108],
];
const CENTRE_BIT: usize = 1 << CENTRE;
const SHAPES: [(&str, Shape); 3] = [("V", Shape::VonNeumann), ("H", Shape::Hexagonal), ("", Shape::Moore)];

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// By a neighbourhood's number. With none or all of the neighbours alive it is a blank.
static LETTER_OF: LazyLock<[char; 512]> = LazyLock::new(|| {
    let mut letters = [' '; 512];
    for (count, examples) in (1..).zip(EXAMPLES) {
        for (&example, letter) in examples.iter().zip(LETTERS.chars()) {
            for number in Symmetry::all()
                .map(|symmetry| Table::number(&turned(&Table::neighborhood(example), symmetry)))
            {
                for number in [Some(number), (count < 4).then_some(511 ^ number)].into_iter().flatten() {
                    (letters[number & !CENTRE_BIT], letters[number | CENTRE_BIT]) = (letter, letter);
                }
            }
        }
    }
    letters
});

fn letters_for(count: usize, shape: Shape) -> &'static str {
    match count.min(8 - count).checked_sub(1).filter(|_| shape == Shape::Moore) {
        Some(fewer) => &LETTERS[..EXAMPLES[fewer].len()],
        None => " ",
    }
}

fn case_of(around: &Around, shape: Shape) -> (usize, char) {
    (shape.count(around, 1), if shape == Shape::Moore { LETTER_OF[Table::number(around)] } else { ' ' })
}

/// The counts and letters in one side of a rule, such as `2-a3`.
fn cases(side: &str, shape: Shape) -> Option<Vec<(usize, char)>> {
    let (mut cases, mut rest) = (Vec::new(), side);
    while let Some(digit) = rest.chars().next() {
        let count = digit.to_digit(shape.ring().len() as u32 + 1)? as usize;
        let (given, all) =
            (rest[1..].split(|next: char| next.is_ascii_digit()).next()?, letters_for(count, shape));
        let (named, is_left_out) =
            given.strip_prefix('-').map_or((given, given.is_empty()), |named| (named, true));
        if !named.chars().all(|letter| all.contains(letter)) {
            return None;
        }
        cases.extend(
            all.chars().filter(|&letter| named.contains(letter) != is_left_out).map(|letter| (count, letter)),
        );
        rest = &rest[1 + given.len()..];
    }
    Some(cases)
}

/// Takes the shape's letter out of a spelling. It may stand before the number of states, or after it.
fn without_shape(spelling: &str) -> Option<(String, Shape)> {
    for (letter, shape) in SHAPES.into_iter().filter(|(letter, _)| !letter.is_empty()) {
        if let Some((start, end)) = spelling.split_once(&letter.to_lowercase()) {
            return (end.is_empty() || end.starts_with(['/', '_'])).then(|| (format!("{start}{end}"), shape));
        }
    }
    Some((spelling.into(), Shape::Moore))
}

/// A sentence about the first count, or letter of Hensel's, that the rule's neighbourhood does not have.
pub fn about_a_stray_case(text: &str) -> Option<String> {
    if text.starts_with("MAP") {
        return None;
    }
    let (spelling, shape) = without_shape(&text.trim().to_lowercase())?;
    let (kind, most) = (name_of(&shape, &Shape::NAMES), shape.ring().len());
    // The number of states is no count.
    let sides = if spelling.starts_with('g') { spelling.split_once('b')?.1 } else { &spelling };
    let mut count = None;
    for next in sides.split_inclusive(['/', '_']).take(2).flat_map(str::chars) {
        match count {
            Some(count) if LETTERS.contains(next) && !letters_for(count, shape).contains(next) => {
                return Some(match letters_for(count, shape) {
                    _ if shape != Shape::Moore => format!("The counts of a {kind} rule take no letters."),
                    " " => format!("The count {count} takes no letters."),
                    all => format!(
                        "The count {count} has no letter {next}. Its letters are {}.",
                        listed(all.chars(), "and")
                    ),
                });
            }
            _ if next == '-' || LETTERS.contains(next) => {}
            _ => count = next.to_digit(9).map(|digit| digit as usize),
        }
        if count > Some(most) {
            return Some(format!("A {kind} rule counts only to {most}."));
        }
    }
    None
}

/// `spelling` is in lower case, without spaces.
fn sides(spelling: &str, shape: Shape) -> Option<Table> {
    let (first, second) = match spelling.split_once(['/', '_']) {
        Some(sides) => sides,
        None if spelling.starts_with(['b', 's']) => {
            spelling.split_at(spelling.rfind(['b', 's']).filter(|&at| at > 0).unwrap_or(spelling.len()))
        }
        None => return None,
    };
    // With neither B nor S, survival comes first.
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let side = |side: &str, letter| cases(side.strip_prefix(letter).unwrap_or(side), shape);
    let sides = [side(birth, 'b')?, side(survival, 's')?];
    Some(Table::from_fn(|around| sides[usize::from(around[CENTRE])].contains(&case_of(around, shape))))
}

/// A neighbourhood's place among the bits of a MAP rule.
fn map_index(around: &Around, shape: Shape) -> usize {
    (0..9).filter(|&place| shape.has(place)).fold(0, |index, place| index << 1 | usize::from(around[place]))
}

fn map(text: &str) -> Option<(Table, Shape, usize)> {
    let text = text.get(..3).filter(|start| start.eq_ignore_ascii_case("map")).map(|_| &text[3..])?;
    // A slash is also one of the 64 digits, so only the length tells where they end.
    [(86, Shape::Moore), (22, Shape::Hexagonal), (6, Shape::VonNeumann)].into_iter().find_map(
        |(length, shape)| {
            let (digits, rest) = text.split_at_checked(length)?;
            let states = match rest.strip_prefix("==").unwrap_or(rest) {
                "" => 2,
                rest => rest.strip_prefix('/')?.parse().ok()?,
            };
            let bytes = BASE64.decode(digits).ok()?;
            let bit = |index: usize| bytes[index / 8] >> (7 - index % 8) & 1 == 1;
            Some((Table::from_fn(|around| bit(map_index(around, shape))), shape, states))
        },
    )
}

/// Each generation is drawn under the one before, which stays.
fn wolfram(spelling: &str) -> Option<Rule> {
    let number: u8 = spelling.strip_prefix('w')?.parse().ok()?;
    let table =
        Table::from_fn(|around| around[CENTRE] == 1 || number >> (Table::number(around) >> 6) & 1 == 1);
    Some(Definition::rule(format!("W{number}"), 2, Shape::Moore, Law::Table(table.into()), Looks::default()))
}

pub fn read(text: &str) -> Option<Rule> {
    static STATES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:([^/_]*[/_][^/_]*)[/_][cg]?(\d+)|g(\d+)/?(b.*))$"));
    let text = text.replace(char::is_whitespace, "");
    let spelling = text.to_lowercase();
    let spelt = || {
        let (spelling, shape) = without_shape(&spelling)?;
        let has_states = spelling.starts_with('g') || spelling.matches(['/', '_']).count() > 1;
        let Some(parts) = has_states.then(|| STATES.captures(&spelling)).flatten() else {
            return Some((sides(&spelling, shape)?, shape, 2));
        };
        let part = |one, other| parts.get(one).or(parts.get(other)).map(|part| part.as_str());
        Some((sides(part(1, 4)?, shape)?, shape, part(2, 3)?.parse().ok()?))
    };
    match map(&text).or_else(spelt) {
        Some((table, shape, states)) => {
            (2..=MOST_STATES).contains(&states).then(|| named(table, shape, states))
        }
        None => wolfram(&spelling),
    }
}

/// Birth and survival in their shortest form, if counts and letters can say what the table does.
fn spell(table: &Table, shape: Shape) -> Option<[String; 2]> {
    let mut outcomes = std::collections::BTreeMap::new();
    for (around, &lives) in (0..512).map(Table::neighborhood).zip(&table.0) {
        if *outcomes.entry((around[CENTRE], case_of(&around, shape))).or_insert(lives) != lives {
            return None;
        }
    }
    let part = |cell: u8, count: usize| {
        let cases = outcomes.range((cell, (count, ' '))..=(cell, (count, 'z')));
        let [with, without]: [String; 2] = [true, false].map(|wanted| {
            cases.clone().filter(|(_, lives)| **lives == wanted).map(|((_, (_, letter)), _)| letter).collect()
        });
        match () {
            () if with.is_empty() => String::new(),
            () if without.is_empty() => count.to_string(),
            () if with.len() <= without.len() + 1 => format!("{count}{with}"),
            () => format!("{count}-{without}"),
        }
    };
    Some([0, 1].map(|cell| (0..=8).map(|count| part(cell, count)).collect()))
}

/// With the name that Golly gives it.
fn named(table: Table, shape: Shape, states: usize) -> Rule {
    let letter = SHAPES.iter().find(|(_, other)| *other == shape).map_or("", |(letter, _)| letter);
    let counted = Rule::from_fn(|alive, count| table.lives(&with_count(alive, count)));
    if states == 2 && shape == Shape::Moore && counted.table() == table {
        return counted;
    }
    let name = match spell(&table, shape) {
        Some([birth, survival]) if states == 2 => format!("B{birth}/S{survival}{letter}"),
        Some([birth, survival]) => format!("{survival}/{birth}/{states}{letter}"),
        None => {
            let mut bytes = vec![0; (2 << shape.ring().len()) / 8];
            for (around, &lives) in (0..512).map(Table::neighborhood).zip(&table.0) {
                let index = map_index(&around, shape);
                bytes[index / 8] |= u8::from(lives) << (7 - index % 8);
            }
            format!(
                "MAP{}{}",
                BASE64.encode(bytes),
                if states == 2 { String::new() } else { format!("/{states}") }
            )
        }
    };
    let law = match states {
        2 => Law::Table(table.into()),
        _ => Law::Generations { firing: named(table, shape, 2), last: (states - 1) as u8 },
    };
    Definition::rule(name, states, shape, law, Looks::default())
}

/// A neighbourhood as a rule's name would have it, such as `3a`.
pub fn case_name(around: &Around, shape: Shape) -> String {
    let (count, letter) = case_of(around, shape);
    format!("{count}{letter}").trim().into()
}
