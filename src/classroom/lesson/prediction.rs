//! What a learner means by a prediction, in whatever words it comes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;
use rhai::Dynamic;

use crate::base::text::{listed, pattern, quoted, simplified};
use crate::world::library;

pub const NOT_A_NUMBER: &str = "This one wants a number. Type it in digits.";
const NOT_ONE_NUMBER: &str = "Give just one number: the one that you think it is.";
const FILLERS: [&str; 14] =
    ["a", "an", "the", "it", "is", "its", "i", "think", "one", "ones", "maybe", "probably", "be", "will"];

/// Whether a line is words and numbers, and so neither code nor the start of some.
pub fn is_sentence(line: &str) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"[\[\]{}`\n]|;.|//|==|&&|\|\||\d\.\.|[A-Za-z_]\(|[\w)]\.[A-Za-z_]|^\s*(!|(let|const|fn|import)\b)",
        )
    });
    !line.trim().is_empty() && !CODE.is_match(line.trim())
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",-".contains(symbol));
    words.map(simplified).filter(|word| !word.is_empty()).collect()
}

fn is_denial(word: &str) -> bool {
    ["not", "isnt", "wont", "doesnt", "cant", "never", "except"].contains(&word)
}

/// Allows one slip of the fingers, or two in a long word.
fn is_slip_for(typed: &str, word: &str) -> bool {
    let allowed = [0, 0, 0, 0, 1, 1, 1, 1].get(word.len()).copied().unwrap_or(2);
    strsim::osa_distance(typed, word) <= allowed
}

/// What a task has to go by, besides its right answer.
#[derive(Default)]
pub struct Context {
    /// The wrong answers that it knows of.
    pub options: Vec<String>,
    /// Whether it expects no others.
    pub is_closed: bool,
    /// An answer may repeat its words.
    pub question: String,
}

/// What is said, or else why it cannot be marked.
pub fn read(typed: &str, right: &Dynamic, context: &Context) -> Result<Dynamic, String> {
    let bare = typed.trim().trim_end_matches([';', '.', '!', '?', '%']).trim_matches(['"', '\'', '“', '”']);
    match right {
        _ if right.is_bool() => {
            let choices = if context.question.contains("`true`") { "`true` or `false`" } else { "yes or no" };
            truth_in(bare)
                .filter(|&truth| !contradicts(bare, truth, &context.question))
                .map(Dynamic::from)
                .ok_or_else(|| format!("Answer {choices}."))
        }
        _ if right.is_int() || right.is_float() => number_in(bare, right).map_err(Into::into),
        _ => name_in(bare, &right.to_string(), context).map(Dynamic::from),
    }
}

/// "Yes, it stays dead", when the question is whether it is alive.
fn contradicts(text: &str, truth: bool, question: &str) -> bool {
    let asked =
        question.rsplit_once('?').and_then(|(before, _)| before.rsplit('.').next()).unwrap_or_default();
    let (words, against) = (words_of(text), if truth { ["dead", "dies"] } else { ["alive", "lives"] });
    let reason = words.get(1..).unwrap_or_default();
    asked.contains("alive")
        && reason.last().is_some_and(|word| against.contains(&word.as_str()))
        && !reason.iter().any(|word| is_denial(word))
}

fn truth_in(text: &str) -> Option<bool> {
    let truth = |word: &String| {
        let is_any = |words: &[&str]| words.iter().any(|known| is_slip_for(word, known));
        match word.as_str() {
            "y" | "yse" | "yess" | "ye" | "yep" | "yup" | "ys" => Some(true),
            "n" | "no" | "noo" | "nah" | "nope" => Some(false),
            _ if is_any(&["yes", "yeah", "true"]) => Some(true),
            _ => is_any(&["false"]).then_some(false),
        }
    };
    let words = words_of(text);
    if words.ends_with(&["think".into(), "so".into()]) {
        return Some(!words.iter().any(|word| word == "dont" || word == "not"));
    }
    let said: Vec<bool> = words.iter().filter_map(truth).collect();
    let comes_first = words.first().and_then(truth).is_some() && !words.iter().any(|word| word == "or");
    let is_plain = said.len() == 1 && !words.iter().any(|word| is_denial(word) || word == "idea");
    let is_shrug = words.iter().any(|word| ["idea", "clue"].contains(&word.as_str()));
    said.first().copied().filter(|_| (comes_first || is_plain) && !is_shrug)
}

fn number_in(text: &str, right: &Dynamic) -> Result<Dynamic, &'static str> {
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

fn name_in(
    text: &str,
    right: &str,
    Context { options, is_closed, question }: &Context,
) -> Result<String, String> {
    if same(&text.into(), &right.into()) {
        return Ok(right.into());
    }
    let known = || std::iter::once(right).chain(options.iter().map(String::as_str));
    // In "the list is quicker than the buffers", the rest only explains.
    let mut words = words_of(text.split(" than ").next().unwrap_or(text));
    for (ordinal, others) in [("first", "1 1st"), ("second", "2 2nd two"), ("third", "3 3rd three")] {
        let is_other = |word: &&mut String| {
            others.split(' ').any(|other| other == **word) && known().any(|known| known == ordinal)
        };
        words.iter_mut().filter(is_other).for_each(|word| *word = ordinal.into());
    }
    let is_another_pattern =
        |word: &str| library::find(word).is_some() && !known().any(|known| same(&word.into(), &known.into()));
    let asked = words_of(question);
    let is_filler = |word: &String| {
        (FILLERS.contains(&word.as_str()) || asked.contains(word)) && !is_another_pattern(word)
    };
    // Some of the words are the option, and the rest say nothing.
    let is_mentioned = |option: &&str, others_are_fillers: bool| {
        let mut spans = (0..words.len())
            .flat_map(|start| (start + 1..=words.len().min(start + 4)).map(move |end| start..end));
        spans.any(|span| {
            let said = words[span.clone()].concat();
            let mut others = words[..span.start].iter().chain(&words[span.end..]);
            let option = simplified(option);
            // A slip in a digit is another answer.
            (said == option
                || !option.contains(char::is_numeric)
                    && is_slip_for(said.trim_end_matches('s'), option.trim_end_matches('s')))
                && !is_another_pattern(&said)
                && (!others_are_fillers || others.all(is_filler))
        })
    };
    let offers_a_choice = words.len() > 2
        && words[1..words.len() - 1].iter().any(|word| word == "or")
        && !FILLERS.contains(&words[0].as_str());
    // "A bee hive" names a beehive, and not a hive too.
    let mentioned: Vec<String> =
        known().filter(|option| is_mentioned(option, false)).map(simplified).collect();
    let is_part = |name: &String| mentioned.iter().any(|other| other != name && other.contains(name));
    if mentioned.iter().filter(|name| !is_part(name)).count() > 1
        || offers_a_choice
        || words.len() > 1 && words.iter().any(|word| is_denial(word))
    {
        return Err("Give just one answer: the one that you think it is.".into());
    }
    let meant = known().find(|option| is_mentioned(option, true)).filter(|_| !is_another_pattern(text));
    let is_a_pattern = |words: &[String]| library::find(&words.concat()).is_some();
    match meant {
        Some(option) => Ok(option.into()),
        None if *is_closed => {
            Err(format!("Answer {}.", listed(BTreeSet::from_iter(known().map(quoted)), "or")))
        }
        None if library::find(right).is_some()
            && !(0..words.len()).any(|start| is_a_pattern(&words[start..])) =>
        {
            Err("No pattern has that name. `patterns()` lists the names.".into())
        }
        None => Ok(text.into()),
    }
}

/// Whether two answers are the same, however they are spelt: "Still-life" and "a still life", "yes" and true,
/// "blocks" and "block".
pub fn same(given: &Dynamic, right: &Dynamic) -> bool {
    let plain = |value: &Dynamic| {
        if let Ok(number) = value.as_float().or(value.as_int().map(|number| number as f64)) {
            return number.to_string();
        }
        let words = words_of(&value.to_string());
        let fillers = words
            .iter()
            .take(words.len().saturating_sub(1))
            .take_while(|word| FILLERS[..5].contains(&word.as_str()))
            .count();
        let word = words[fillers..].concat();
        match word.as_str() {
            "yes" | "y" | "yeah" | "yep" => "true".into(),
            "no" | "n" | "nope" => "false".into(),
            _ => word.strip_suffix('s').unwrap_or(&word).to_owned(),
        }
    };
    let in_digits =
        |value: &Dynamic, other: &Dynamic| match value.is_string() && (other.is_int() || other.is_float()) {
            true => number_in(&value.to_string(), other).unwrap_or_else(|_| value.clone()),
            false => value.clone(),
        };
    plain(&in_digits(given, right)) == plain(&in_digits(right, given))
}

/// What to say of a wrong one, before any clue.
pub fn remark(given: &Dynamic, right: &Dynamic) -> String {
    let number = |value: &Dynamic| value.as_float().ok().or(value.as_int().ok().map(|number| number as f64));
    let said =
        crate::base::text::one_line(&crate::base::text::shortened(&given.to_string(), 60)).replace('`', "'");
    match number(given).zip(number(right)) {
        _ if right.is_bool() => "That is not what happens.".into(),
        Some((given, right)) if right.abs() >= 10.0 && (given - right).abs() <= right.abs() / 8.0 => {
            format!("Close! It is a little {} than {said}.", if right > given { "more" } else { "less" })
        }
        Some((given, right)) if (given - right).abs() <= 1.0 && given.max(right) > 1.0 => {
            format!("Close, but it is not {said}.")
        }
        Some(_) => format!("It is not {said}."),
        None => format!("It is not \"`{said}`\"."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(typed: &str, right: impl Into<Dynamic>) -> String {
        assert!(is_sentence(typed), "{typed}");
        read(
            typed,
            &right.into(),
            &Context {
                options: vec!["buffers".into()],
                is_closed: false,
                question: "Which gate is quicker?".into(),
            },
        )
        .map_or("?".into(), |value| value.to_string())
    }

    #[test]
    fn a_yes_that_its_reason_denies_is_no_answer() {
        let question = "It is dead. Will it be alive?";
        let answers = [("yes it stays dead", true), ("no it is not alive", false), ("yes it lives", true)];
        assert_eq!(answers.map(|(text, truth)| contradicts(text, truth, question)), [true, false, false]);
    }

    #[test]
    fn numbers_are_found_in_words_and_in_working() {
        for (typed, number) in [
            ("period 3.", "3"),
            ("1,103", "1103"),
            ("1 103", "1103"),
            ("12*4", "48"),
            ("12x4", "48"),
            ("12 × 4", "48"),
            ("7 by 7", "49"),
            ("4x", "4"),
            ("x4", "4"),
            ("100 / 4 = 25", "25"),
            ("row -2", "-2"),
            ("about 1000", "1000"),
            ("~2.5k", "2500"),
            ("10^4", "10000"),
            ("it's the 25th", "25"),
            ("Nineteen", "19"),
            ("forty-eight", "48"),
            ("two thousand five hundred", "2500"),
            ("none", "0"),
            ("no cells", "0"),
            ("twice", "2"),
            ("3 of the 5", "3"),
            ("they all die", "0"),
            ("3/5", "3"),
            ("two 1s", "2"),
            ("2 red cells and 1 blue", "2"),
            ("3 out of 5", "3"),
            ("4 (a 2x2 square)", "4"),
            ("a dozen", "12"),
            ("2 + (3 * 4)", "14"),
            ("not 3", "?"),
            ("3 or 4", "?"),
            ("more than 3", "?"),
            ("<5", "?"),
            ("3 4 5", "?"),
            ("three four", "?"),
            ("lots", "?"),
            ("3 +", "?"),
            ("1/0", "?"),
        ] {
            assert_eq!(meaning(typed, 3_i64), number, "{typed}");
        }
        assert_eq!(meaning("3/5", 0.6), "0.6");
    }

    #[test]
    fn yes_and_no_forgive_slips_but_not_hedges() {
        for (typed, truth) in [
            ("Yes", "true"),
            ("ture", "true"),
            ("flase", "false"),
            ("no, it won't", "false"),
            ("I think yes", "true"),
            ("I don't think so", "false"),
            ("not true", "?"),
            ("yes or no", "?"),
            ("no idea", "?"),
            ("3", "?"),
        ] {
            assert_eq!(meaning(typed, true), truth, "{typed}");
        }
    }

    #[test]
    fn a_name_forgives_slips_but_is_never_another_name() {
        for (typed, right, name) in [
            ("behive", "beehive", "beehive"),
            ("It is a Still-Life", "still life", "still life"),
            ("B3/S23", "B3/S23", "B3/S23"),
            ("an AND gate", "and", "and"),
            ("the list is quicker", "list", "list"),
            ("bufers", "list", "buffers"),
            ("the list is quicker than the buffers", "list", "list"),
            ("clock", "block", "clock"),
            ("long boat", "boat", "long boat"),
            ("loaf block", "block", "loaf block"),
            ("B3/S2", "B3/S23", "B3/S2"),
            ("not a block", "block", "?"),
            ("the 2x2 square", "block", "?"),
            ("the 2nd one", "second", "second"),
            ("list buffers", "list", "?"),
            ("block or tub", "block", "?"),
        ] {
            assert_eq!(meaning(typed, right), name, "{typed}");
        }
    }

    #[test]
    fn a_name_in_two_words_is_one_answer() {
        let context = Context { options: vec!["hive".into(), "block".into()], ..Context::default() };
        assert_eq!(name_in("its a bee hive", "beehive", &context).unwrap(), "beehive");
        assert!(name_in("bee hive block", "beehive", &context).is_err());
    }

    #[test]
    fn code_is_not_a_sentence() {
        for code in ["gun.after(3)", "let n = 3", "print(4)", "for n in 0..3", "g[0][1]", "n == 3", "!alive"]
        {
            assert!(!is_sentence(code), "{code}");
        }
    }
}
