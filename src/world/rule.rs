//! B/S rules: which neighbour counts give birth to a dead cell, and which let a live one survive.

use std::fmt;
use std::str::FromStr;

use crate::base::text::{did_you_mean, quoted, simplified};

/// Bit `n` of each field stands for `n` live neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

pub const NAMED_RULES: [(&str, &str); 24] = [
    ("Life", "B3/S23"),
    ("Conway", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Seeds", "B2/S"),
    ("Day and Night", "B3678/S34678"),
    ("Day & Night", "B3678/S34678"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Mazectric", "B3/S1234"),
    ("Replicator", "B1357/S1357"),
    ("Fredkin", "B1357/S02468"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Diamoeba", "B35678/S5678"),
    ("Morley", "B368/S245"),
    ("Move", "B368/S245"),
    ("Anneal", "B4678/S35678"),
    ("Coral", "B3/S45678"),
    ("Amoeba", "B357/S1358"),
    ("Gnarl", "B1/S1"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("AntiLife", "B0123478/S01234678"),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error(
        "the rule {} is {family}, which life does not run\n\
         life runs two-state birth/survival rules such as \"B3/S23\". Golly can run this one.",
        quoted(text)
    )]
    Unsupported { text: String, family: &'static str },
    #[error(
        "the rule {} is not one that life knows: it may be misspelt, or name a rule table\n\
         {}Write the counts for birth and survival, as in \"B36/S23\", or a name from rules().",
        quoted(.0), did_you_mean(.0, NAMED_RULES.map(|(name, _)| name))
    )]
    UnknownName(String),
    #[error(
        "cannot read the rule {}\n\
         Write the neighbour counts (0 to 8) for birth and for survival, as in \"B3/S23\".",
        quoted(.0)
    )]
    Malformed(String),
}

impl Rule {
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// The rule under which `lives(alive, neighbors)` decides each cell.
    pub fn from_fn(mut lives: impl FnMut(bool, u8) -> bool) -> Self {
        let mut mask = |alive| (0..=8).map(|count| u16::from(lives(alive, count)) << count).sum();
        Self { birth: mask(false), survival: mask(true) }
    }

    pub fn next(self, alive: bool, neighbors: u8) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbors & 1 == 1
    }

    /// The neighbour counts with which a live cell survives, or a dead one is born.
    pub fn counts(self, alive: bool) -> impl Iterator<Item = u8> {
        (0..=8).filter(move |&count| self.next(alive, count))
    }

    /// Birth on 0 would fill the whole plane in one step.
    pub fn fills_empty_space(self) -> bool {
        self.next(false, 0)
    }

    /// `spelling` is in lower case, without spaces.
    fn from_counts(spelling: &str) -> Option<Self> {
        let (first, second) = match spelling.split_once(['/', '_']) {
            Some(sides) => sides,
            None if spelling.starts_with(['b', 's']) => {
                spelling.split_at(spelling.rfind(['b', 's']).filter(|&at| at > 0).unwrap_or(spelling.len()))
            }
            None => return None,
        };
        // With no letters at all, survival comes first.
        let birth_first = first.starts_with('b') || second.starts_with('s');
        let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
        let mask = |side: &str, letter| {
            let mut digits = side.strip_prefix(letter).unwrap_or(side).chars();
            digits.try_fold(0, |mask, digit| Some(mask | 1 << digit.to_digit(9)?))
        };
        Some(Self { birth: mask(birth, 'b')?, survival: mask(survival, 's')? })
    }
}

/// The family of a rule that is well formed, but not a B/S rule.
fn other_family(spelling: &str) -> Option<&'static str> {
    let numbered =
        |letter| spelling.strip_prefix(letter).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
    let has_counts =
        spelling.contains(char::is_numeric) && (spelling.contains('/') || numbered('b') || numbered('s'));
    let without_last = spelling.get(..spelling.len().saturating_sub(1)).and_then(Rule::from_counts);
    Some(match () {
        () if spelling.starts_with("map") && spelling.len() > 8 => "a MAP rule",
        () if numbered('w') => "a one-dimensional Wolfram rule",
        () if numbered('r') && spelling.contains(',') => "a Larger than Life rule",
        () if !has_counts => return None,
        () if spelling.matches('/').count() == 2 || spelling.starts_with('g') => {
            "a Generations rule, with more than two states"
        }
        () if without_last.is_some() && spelling.ends_with('h') => "a hexagonal rule",
        () if without_last.is_some() && spelling.ends_with('v') => "a von Neumann rule, with four neighbours",
        () if spelling.contains(|letter| "-aceijknqrtwyz".contains(letter)) => {
            "an isotropic non-totalistic rule"
        }
        () => return None,
    })
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let name = simplified(text);
        let named = NAMED_RULES.iter().find(|(known, _)| simplified(known) == name);
        let spelling =
            named.map_or(text, |(_, counts)| counts).to_lowercase().replace(char::is_whitespace, "");
        Self::from_counts(&spelling).ok_or_else(|| match other_family(&spelling) {
            Some(family) => RuleError::Unsupported { text: text.into(), family },
            None if name.chars().filter(char::is_ascii_alphabetic).count() > 2 => {
                RuleError::UnknownName(text.into())
            }
            None => RuleError::Malformed(text.into()),
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = |alive| self.counts(alive).map(|count| count.to_string()).collect::<String>();
        write!(formatter, "B{}/S{}", digits(false), digits(true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_spellings_are_read() {
        for life in [
            "B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "3/S23", "23/B3", "S23/3", "23/3", "B3 / S32",
            "life",
        ] {
            assert_eq!(life.parse(), Ok(Rule::LIFE), "{life}");
        }
        for (text, usual) in [
            ("3/23", "B23/S3"),
            ("B2", "B2/S"),
            ("/2", "B2/S"),
            ("S23", "B/S23"),
            ("/", "B/S"),
            ("high-life", "B36/S23"),
        ] {
            assert_eq!(text.parse::<Rule>().unwrap().to_string(), usual);
        }
        for (name, counts) in NAMED_RULES {
            assert_eq!(name.parse::<Rule>().unwrap().to_string(), counts);
        }
    }

    #[test]
    fn other_rules_are_refused_by_family() {
        for (text, cause) in [
            ("B2/S34H", "hexagonal"),
            ("B2/S013V", "von Neumann"),
            ("B2-a/S12", "isotropic"),
            ("345/2/4", "Generations"),
            ("B2/S/C3", "Generations"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("W110", "Wolfram"),
            ("WireWorld", "rule table"),
            ("HighLiff", "Did you mean \"HighLife\""),
            ("B9/S23", "cannot read"),
            ("B3/B3", "cannot read"),
            ("23", "cannot read"),
            ("", "cannot read"),
        ] {
            let message = text.parse::<Rule>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
