//! A prediction that should be yes or no.

use super::{is_denial, is_slip_for, words_of};

/// "Yes, it stays dead", when the question is whether it is alive.
pub fn contradicts(text: &str, truth: bool, question: &str) -> bool {
    let asked =
        question.rsplit_once('?').and_then(|(before, _)| before.rsplit('.').next()).unwrap_or_default();
    let (words, against) = (words_of(text), if truth { ["dead", "dies"] } else { ["alive", "lives"] });
    let reason = words.get(1..).unwrap_or_default();
    asked.contains("alive")
        && reason.last().is_some_and(|word| against.contains(&word.as_str()))
        && !reason.iter().any(|word| is_denial(word))
}

pub fn truth_in(text: &str) -> Option<bool> {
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
