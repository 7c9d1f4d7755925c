//! A seeded fuzzer, which mutates sample files.

use std::path::Path;
use std::time::{Duration, Instant};

use super::readers::TARGETS;
use crate::base::random::Random;

/// Pieces that mean something to one reader or another.
const WORDS: [&str; 56] = [
    "255",
    "256",
    "/",
    "pA",
    "\n@TREE\n",
    "\nvar a={0,1}\n",
    "permute",
    " million ",
    "\n",
    "\n\n",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "!",
    "$",
    "#",
    "0",
    "1",
    "-1",
    "99999999999",
    "9223372036854775807",
    "-9223372036854775808",
    "4000000000000000000",
    "o",
    "b",
    "O",
    ".",
    "*",
    "-",
    "é",
    "█",
    "\u{a0}",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "`",
    "${",
    "/*",
    "\\",
    "x = 3, y = 3",
    ", rule = ",
    ":T",
    "History",
    "#CXRLE Pos=",
    "#P ",
    "#R ",
    "// %% [",
    "\n5 1 1 0 1",
    "xs4_y",
];

fn mutate(bytes: &mut Vec<u8>, samples: &[Vec<u8>], random: &mut Random) {
    let stretch = |length: usize, random: &mut Random| {
        let (start, longest) = (random.between(0, length as i64) as usize, 1 << random.between(0, 9));
        start..length.min(start + random.between(0, longest) as usize)
    };
    let (range, other) = (stretch(bytes.len(), random), random.pick(samples).map_or(&[][..], Vec::as_slice));
    let (replaced, replacement) = match random.between(0, 7) {
        0 => (range, Vec::new()),
        1 => (range.start..bytes.len(), Vec::new()),
        2 => (0..range.start, Vec::new()),
        3 => (range.start..range.start, bytes[range].to_vec()),
        4 => (range, other[stretch(other.len(), random)].to_vec()),
        5 => (range.start..range.end.min(range.start + 1), vec![random.bits() as u8]),
        _ => (
            range.start..range.start,
            random.pick(&WORDS).map_or(Vec::new(), |word| word.as_bytes().to_vec()),
        ),
    };
    bytes.splice(replaced, replacement);
}

/// Feeds a reader mutated samples for as long as `goes_on(inputs so far)`, and gives their number.
/// The error is the input that made it panic, or take longer than `slowest`.
pub fn fuzz(
    target: &str,
    seed: u64,
    slowest: Duration,
    goes_on: impl Fn(u64) -> bool,
) -> Result<u64, String> {
    let (_, folders, read) = TARGETS
        .iter()
        .find(|(name, ..)| *name == target)
        .ok_or_else(|| format!("the targets are {}", TARGETS.map(|(name, ..)| name).join(", ")))?;
    let entries = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .flatten()
        .flatten();
    let mut samples: Vec<Vec<u8>> = entries.filter_map(|entry| std::fs::read(entry.path()).ok()).collect();
    samples.sort();
    let (mut random, mut inputs) = (Random::new(seed), 0);
    while goes_on(inputs) {
        let mut bytes = random.pick(&samples).ok_or("there are no samples")?.clone();
        (0..random.between(1, 8)).for_each(|_| mutate(&mut bytes, &samples, &mut random));
        inputs += 1;
        let started = Instant::now();
        if std::panic::catch_unwind(|| read(&bytes)).is_err() || started.elapsed() > slowest {
            return Err(format!(
                "after {inputs} inputs and {:?}: {}",
                started.elapsed(),
                bytes.escape_ascii()
            ));
        }
    }
    Ok(inputs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mutated_sample_makes_a_reader_panic() {
        for (target, count) in [
            ("patterns", 5000),
            ("notebooks", 500),
            ("reports", 1500),
            ("documents", 200),
            ("rosters", 2000),
            ("progress", 500),
            ("rules", 1000),
            ("rule-files", 300),
            ("states", 1000),
            ("hand-ins", 50),
            ("answers", 2000),
        ] {
            assert_eq!(fuzz(target, 1, Duration::MAX, |inputs| inputs < count), Ok(count));
        }
    }
}
