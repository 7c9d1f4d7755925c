//! Which student's board a report is for.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The students' boards, by the words of their names.
pub struct Owners {
    boards: BTreeMap<Vec<String>, Vec<usize>>,
    most_words: usize,
}

fn words_of(path: &OsStr) -> Vec<String> {
    let text = path.to_string_lossy().to_lowercase();
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

impl Owners {
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut boards = BTreeMap::<_, Vec<usize>>::new();
        for (index, path) in paths.iter().enumerate() {
            boards.entry(words_of(path.file_stem().unwrap_or_default())).or_default().push(index);
        }
        Self { most_words: boards.keys().map(Vec::len).max().unwrap_or(0), boards }
    }

    /// Which board is for this report: the one whose name is in its path, as whole words. Of `ann`
    /// and `ann-lee`, the longer wins; between others there is no telling.
    pub fn of(&self, report: &Path) -> Option<usize> {
        let words = words_of(report.with_extension("").as_os_str());
        let fitting: Vec<&[String]> = (1..=self.most_words)
            .flat_map(|count| words.windows(count))
            .filter(|name| self.boards.contains_key(*name))
            .collect();
        let longest = *fitting.last()?;
        let is_part = |name: &&[String]| longest.windows(name.len()).any(|part| part == *name);
        match self.boards[longest][..] {
            [only] if fitting.iter().all(is_part) => Some(only),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longer_name_wins_and_two_others_are_not_guessed_between() {
        let owners = Owners::new(&["ann.txt", "Ann-Lee.txt", "bo.rle"].map(PathBuf::from));
        let reports = ["class/ann/report.txt", "ann_lee_v2.txt", "ann and bo.txt", "annie.txt"];
        assert_eq!(reports.map(|report| owners.of(Path::new(report))), [Some(0), Some(1), None, None]);
    }
}
