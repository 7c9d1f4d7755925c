//! Which students a piece of text names.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::names::{self, MOST_WORDS};
use super::student::Student;

/// A shorter number is as likely to count tries, and one like a year to be a date.
const SHORTEST_ID: usize = 3;
const LABELS: [&str; 9] = ["name", "by", "author", "student", "id", "nom", "nombre", "autor", "naam"];

pub type Found = BTreeSet<usize>;

#[derive(Default)]
struct Forms(FxHashMap<String, Found>);

impl Forms {
    fn add(&mut self, forms: impl IntoIterator<Item = String>, student: usize) {
        for form in forms.into_iter().filter(|form| !form.is_empty()) {
            self.0.entry(form).or_default().insert(student);
        }
    }

    fn get(&self, form: &str) -> Found {
        self.0.get(form).cloned().unwrap_or_default()
    }

    /// As whole words. Of `ann` and `ann lee` in the same place, only the longer counts.
    fn among(&self, words: &[String]) -> Found {
        let mut hits: Vec<(Range<usize>, &Found)> = Vec::new();
        for start in 0..words.len() {
            let mut form = String::new();
            for (word, end) in words[start..].iter().take(MOST_WORDS).zip(start + 1..) {
                form += word;
                hits.extend(self.0.get(&form).map(|found| (start..end, found)));
            }
        }
        let is_inside = |span: &Range<usize>| {
            hits.iter().any(|(other, _)| other != span && other.start <= span.start && span.end <= other.end)
        };
        hits.iter()
            .filter(|(span, _)| !is_inside(span))
            .flat_map(|(_, found)| found.iter().copied())
            .collect()
    }
}

#[derive(Default)]
pub struct Index {
    ids: Forms,
    whole_names: Forms,
    short_names: Forms,
    single_words: Forms,
}

fn first_filled(sets: impl IntoIterator<Item = Found>) -> Found {
    sets.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

impl Index {
    pub fn of(students: &[Student]) -> Self {
        let mut index = Self::default();
        for (number, Student { name, ids }) in students.iter().enumerate() {
            let accounts = ids.iter().map(|id| id.split('@').next().unwrap_or_default());
            index.ids.add(accounts.map(|id| names::words(id).concat()), number);
            index.whole_names.add(names::whole_forms(name), number);
            index.short_names.add(names::short_forms(name), number);
            let words = names::words(name).into_iter();
            index
                .single_words
                .add(words.filter(|word| word.len() > 2 && !word.starts_with(char::is_numeric)), number);
        }
        index
    }

    /// `name` is a name and nothing else, so Mary Ann Lee is not Ann Lee.
    pub fn called(&self, name: &str) -> Found {
        let form = names::words(name).concat();
        let shortened = names::short_forms(name).iter().flat_map(|form| self.whole_names.get(form)).collect();
        first_filled([self.whole_names.get(&form), self.short_names.get(&form), shortened])
    }

    pub fn names_in(&self, text: &str) -> Found {
        let words = names::words(text);
        first_filled([&self.whole_names, &self.short_names].iter().map(|forms| forms.among(&words)))
    }

    pub fn ids_in(&self, text: &str) -> Found {
        let mut words = names::words(text);
        let is_alone = words.len() == 1;
        let is_doubtful = |word: &str| {
            word.parse::<u32>().is_ok_and(|number| word.len() < SHORTEST_ID || (2000..2100).contains(&number))
        };
        let longer = self.ids.among(&words);
        let doubtful: Found = words
            .extract_if(.., |word| !is_alone && is_doubtful(word))
            .flat_map(|word| self.ids.get(&word))
            .collect();
        &longer - &doubtful
    }

    /// Only enough to suggest somebody.
    pub fn parts_of_names_in(&self, text: &str) -> Found {
        names::words(text).iter().flat_map(|word| self.single_words.get(word)).collect()
    }

    /// Near its start or its end. A line such as `Name: ...` counts for more than any other.
    pub fn authors_of(&self, report: &str) -> Found {
        let lines = || report.lines().filter(|line| line.len() < 200 && line.contains(char::is_alphabetic));
        let (mut labelled, mut others, mut is_signed) = (Found::new(), Found::new(), false);
        for line in lines().take(12).chain(lines().rev().take(3)) {
            let words = names::words(line);
            let mut found = self.names_in(line);
            if words.iter().any(|word| LABELS.contains(&word.as_str())) {
                labelled.append(&mut first_filled([found, self.ids_in(line)]));
                is_signed |= words.len() > 1 && LABELS.contains(&words[0].as_str());
            } else {
                // A name of one word could be any word of a sentence.
                let by_one_word: Found = words
                    .iter()
                    .flat_map(|word| {
                        self.single_words
                            .get(word)
                            .intersection(&self.whole_names.get(word))
                            .copied()
                            .collect::<Found>()
                    })
                    .collect();
                found.retain(|student| words.len() == 1 || !by_one_word.contains(student));
                others.append(&mut found);
            }
        }
        // Signed with a name that is not on the roster, it is not the work of whoever else it mentions.
        if is_signed { labelled } else { first_filled([labelled, others]) }
    }
}
