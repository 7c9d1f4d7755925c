//! Finding the name that somebody meant.

/// A name without the case, spaces and punctuation that should not matter.
pub fn simplified(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The closest name, if one is close enough to be a slip of the fingers or a shortening.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = simplified(typed);
    let length = typed.chars().count();
    if length > 100 {
        return None;
    }
    let allowed = length / 3;
    let distance = |name: &str| {
        let name = simplified(name);
        let edits = strsim::osa_distance(&typed, &name);
        let overlaps = length.min(name.len()) >= 3 && (name.starts_with(&typed) || typed.starts_with(&name));
        (edits <= allowed || overlaps).then_some(edits)
    };
    names.into_iter().filter_map(|name| Some((distance(name)?, name))).min().map(|(_, name)| name)
}

/// `Did you mean "x"? `, or nothing, to go before other advice.
pub fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, names).map(|name| format!("Did you mean {}? ", super::quoted(name))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_and_shortenings_are_matched_but_other_words_are_not() {
        let names = ["step", "population", "same_shape", "x"];
        assert_eq!(nearest("stpe", names), Some("step"));
        assert_eq!(nearest("pop", names), Some("population"));
        assert_eq!(nearest("sameShape", names), Some("same_shape"));
        assert_eq!(nearest("banana", names), None);
        assert_eq!(nearest("y", names), None);
    }
}
