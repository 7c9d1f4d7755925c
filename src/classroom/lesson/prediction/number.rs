//! A prediction that should be a number: in digits, in words or as a sum.

use std::sync::LazyLock;

use regex_lite::Regex;
use rhai::Dynamic;

use super::{is_denial, is_slip_for, words_of};
use crate::base::text::pattern;

const NOT_A_NUMBER: &str = "This one wants a number. Type it in digits.";
const NOT_ONE_NUMBER: &str = "Give just one number: the one that you think it is.";

pub fn number_in(text: &str, right: &Dynamic) -> Result<Dynamic, &'static str> {
    static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b\d{1,3}([, _]\d{3})+\b"));
    static TIMES: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d)\s*(x|×|times|by)\s*(\d)"));
    static SUM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[-(]*\d*\.?\d+(e\d+)?\)*(\s*(\*\*|[-+*/%])\s*[-(]*\d*\.?\d+\)*)*"));
    static ASIDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r" (out )?of | and \d+ [a-z]| because | after |\([^)]*[a-z]{2}"));
    static SHARE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(\d+)\s*/\s*(\d+)\s*$"));
    // "3/5" is three of the five or else 0.6, since nobody means it as 0.
    if let Some(share) = SHARE.captures(text)
        && let (Ok(part), Ok(whole)) = (share[1].parse::<i64>(), share[2].parse::<i64>())
    {
        if right.is_float() && whole > 0 {
            return Ok((part as f64 / whole as f64).into());
        } else if part < whole {
            return Ok(part.into());
        }
    }
    // In `100 / 4 = 25`, what comes before is the working.
    let text = text.rsplit('=').next().unwrap_or(text).to_lowercase();
    let text =
        THOUSANDS.replace_all(&text, |found: &regex_lite::Captures| found[0].replace([',', ' ', '_'], ""));
    let text = TIMES.replace_all(&text, "$1*$3").replace('^', "**").replace('÷', "/").replace("minus ", "-");
    // In "3 of the 5" or "4 (a square)", the rest only explains.
    let end =
        ASIDE.find(&text).map(|aside| aside.start()).filter(|&end| text[..end].contains(char::is_numeric));
    // In "two 1s", the digit is what is counted.
    let text = text[..end.unwrap_or(text.len())].replace(" 1s", "").replace(" 1's", "").replace(" 0s", "");
    let words = words_of(&text);
    let has = |some: &[&str]| words.iter().any(|word| some.contains(&word.as_str()));
    let is_hedged = text.contains(['<', '>'])
        || words.iter().any(|word| is_denial(word))
        || has(&["or", "than", "least", "most", "over", "under", "between"]);
    let sums: Vec<_> = SUM.find_iter(&text).collect();
    let value = match sums[..] {
        [] => number_in_words(&words).ok_or(NOT_A_NUMBER)?.into(),
        [sum] if !text[sum.end()..].trim_start().starts_with(['+', '*', '/']) => {
            let scale = words_of(&text[sum.end()..]).first().and_then(|word| scale_of(word)).unwrap_or(1);
            let sum = sum.as_str();
            let sum = if sum.matches('(').count() == sum.matches(')').count() {
                sum
            } else {
                sum.trim_matches(['(', ')'])
            };
            let code = format!("({}{sum}) * {scale}", if sum.starts_with('.') { "0" } else { "" });
            rhai::Engine::new_raw().eval_expression::<Dynamic>(&code).map_err(|_| NOT_A_NUMBER)?
        }
        [_, _, _, ..] if sums.iter().all(|sum| ["0", "1"].contains(&sum.as_str())) => {
            return Err(
                "That is a row of cells, but the question asks for one number. Count them, and type that.",
            );
        }
        _ => return Err(NOT_ONE_NUMBER),
    };
    match value.as_float() {
        _ if is_hedged => Err(NOT_ONE_NUMBER),
        Ok(number) if !number.is_finite() => Err(NOT_A_NUMBER),
        Ok(number) if number.fract() == 0.0 && number.abs() < 1e18 => Ok((number as i64).into()),
        _ => Ok(value),
    }
}

fn scale_of(word: &str) -> Option<i64> {
    [("hundred", 100), ("k", 1000), ("thousand", 1000), ("million", 1_000_000)]
        .into_iter()
        .find(|(name, _)| *name == word)
        .map(|(_, scale)| scale)
}

/// Such as "none", "twice" or "two thousand five hundred", if the words hold only one.
fn number_in_words(words: &[String]) -> Option<i64> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                         fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let names = || {
        let others = [("none", 0), ("nothing", 0), ("nought", 0), ("twice", 2), ("double", 2), ("dozen", 12)];
        SMALL.split(' ').zip(0..).chain(TENS.split(' ').zip((20..).step_by(10))).chain(others)
    };
    let value_of = |word: &String| {
        let known = names().find(|(name, _)| name == word);
        known
            .or_else(|| {
                names().find(|(name, _)| name.len() > 4 && is_slip_for(word, name) && word != "there")
            })
            .map(|(_, value)| value)
    };
    let has = |some: &[&str]| words.iter().any(|word| some.contains(&word.as_str()));
    let is_over = has(&["all", "everything", "it", "they"])
        && has(&["die", "dies", "dead", "died", "gone", "vanishes"]);
    if words.len() == 2 && words[0] == "no" && words[1].starts_with("cell")
        || is_over && words.iter().all(|word| value_of(word).is_none())
    {
        return Some(0);
    }
    // The largest value that could come next.
    let (mut total, mut part, mut room, mut is_found) = (0_i64, 0_i64, i64::MAX, false);
    for word in words {
        match (value_of(word), scale_of(word)) {
            (Some(value), _) if value > room => return None,
            (Some(value), _) => (part, room) = (part + value, if value >= 20 { 9 } else { -1 }),
            (_, Some(100)) => (part, room) = (part.max(1).checked_mul(100)?, 99),
            (_, Some(scale)) => {
                (total, part, room) = (total.checked_add(part.max(1).checked_mul(scale)?)?, 0, 99)
            }
            _ => continue,
        }
        is_found = true;
    }
    is_found.then_some(total.saturating_add(part))
}
