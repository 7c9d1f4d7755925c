//! A prediction that should be a name, or one of a task's options.

use std::collections::BTreeSet;

use super::{Context, FILLERS, is_denial, is_slip_for, same, words_of};
use crate::base::text::{listed, quoted, simplified};
use crate::world::library;

pub fn name_in(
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
