//! The forms that one name takes in file names and reports: in either order, run together, and with or
//! without accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that Unicode does not take apart.
const PLAIN: [(char, &str); 10] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('þ', "th"),
    ('ı', "i"),
    ('ħ', "h"),
];
/// How German and the Nordic languages are typed without their letters.
const SPELT_OUT: [(char, &str); 5] = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ø', "oe"), ('å', "aa")];
pub const MOST_WORDS: usize = 8;

fn replaced(text: String, table: &[(char, &str)]) -> String {
    table.iter().fold(text, |text, (letter, plain)| text.replace(*letter, plain))
}

/// In lower case and without accents. A number is a word of its own.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = match text.is_ascii() {
        true => text.to_ascii_lowercase().chars().collect(),
        false => {
            replaced(text.to_lowercase(), &PLAIN).nfd().filter(|letter| !is_combining_mark(*letter)).collect()
        }
    };
    let kind = |letter: &char| (letter.is_alphanumeric(), letter.is_numeric());
    let runs = letters.chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// If a comma shows where the given name is.
pub fn given_first(name: &str) -> String {
    name.split_once(',').map_or(name.to_owned(), |(family, given)| format!("{} {family}", given.trim()))
}

/// The words of each spelling.
fn spellings(name: &str) -> [Vec<String>; 2] {
    let name = given_first(name);
    let spelt_out = replaced(name.to_lowercase().nfc().collect(), &SPELT_OUT);
    [name, spelt_out].map(|name| words(&name).into_iter().take(MOST_WORDS).collect())
}

/// Every word of the name, run together, starting from each.
pub fn whole_forms(name: &str) -> Vec<String> {
    let turns = |words: Vec<String>| {
        (0..words.len()).map(move |cut| [&words[cut..], &words[..cut]].concat().concat())
    };
    spellings(name).into_iter().flat_map(turns).collect()
}

/// The first word with one of the others, as when a middle name or a second family name is left out.
pub fn short_forms(name: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for words in spellings(name).iter().filter(|words| words.len() > 2) {
        for other in words[1..].iter().filter(|word| word.len() > 1 && !word.starts_with(char::is_numeric)) {
            forms.extend([format!("{}{other}", words[0]), format!("{other}{}", words[0])]);
        }
    }
    forms
}

/// For a file of the student's own.
pub fn file_stem(name: &str) -> String {
    let [words, _] = spellings(name);
    words.join("-").nfc().take(60).collect()
}
