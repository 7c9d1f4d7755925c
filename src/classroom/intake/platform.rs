//! Who sent a file, going by the name that Canvas or Moodle gives it in a download.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::text::pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    /// Canvas runs the family and given names together. It is empty where marking is anonymous.
    pub name: String,
    pub id: String,
    pub is_late: bool,
}

impl Sender {
    /// What their files are taken to be in.
    pub fn folder(&self) -> String {
        format!("{} {}", self.name, self.id)
    }
}

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.*)_(?<id>\d+)_assignsubmission_(?:file|onlinetext|comments)_?(?<own>.*)$")
});
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?<name>[^\sA-Z.]+?)_)??(?<late>(?:LATE|late)_)?(?<id>\d+|anon_[[:alnum:]]+)_(?:\d+_(?<own>.+)|(?<typed>(?:text|link)\.html))$",
    )
});
/// As in `report_2026_01_15.txt`, which has the very form of a name from Canvas.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_20\d\d|20\d{6}_\d{4,6})(?:\D|$)")
});

/// Gives too the name that the student gave the file, which is empty for a folder of Moodle's.
pub fn sender_of(name: &str) -> Option<(Sender, &str)> {
    if !name.contains('_') {
        return None;
    }
    let parts = MOODLE.captures(name).or_else(|| {
        CANVAS.captures(name).filter(|parts| {
            let is_named = parts.name("name").is_some() || parts["id"].starts_with("anon_");
            is_named && !parts.name("id").is_some_and(|id| DATE.is_match(&name[id.start()..]))
        })
    })?;
    let part = |label: &str| parts.name(label).map(|part| part.as_str());
    let sender = Sender {
        name: part("name").filter(|name| *name != "Participant").unwrap_or_default().into(),
        id: part("id")?.into(),
        is_late: part("late").is_some(),
    };
    Some((sender, part("own").or(part("typed"))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_names_are_taken_apart_and_others_are_not() {
        let parts = |name| sender_of(name).map(|(sender, own)| (sender.name, sender.id, sender.is_late, own));
        for (whole, name, id, is_late, own) in [
            ("núñezjosé_1042_88_try_2_3_a.txt", "núñezjosé", "1042", false, "try_2_3_a.txt"),
            ("leeann_LATE_7_text.html", "leeann", "7", true, "text.html"),
            ("LATE_anon_x9Qz1_55_a.py", "", "anon_x9Qz1", true, "a.py"),
            ("anon_12345_55_a.py", "", "anon_12345", false, "a.py"),
            ("Ann Lee_17_assignsubmission_file_", "Ann Lee", "17", false, ""),
            ("Ann Lee_17_assignsubmission_file_my_life.py", "Ann Lee", "17", false, "my_life.py"),
            ("Participant_9_assignsubmission_onlinetext", "", "9", false, ""),
        ] {
            assert_eq!(parts(whole), Some((name.into(), id.into(), is_late, own)), "{whole}");
        }
        for name in ["report_2026_01_15.txt", "out_20260115_0930_final.txt", "1_2_a.txt", "ann_lee_2.txt"] {
            assert_eq!(parts(name), None, "{name}");
        }
    }
}
