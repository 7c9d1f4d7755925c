//! Prose that differs between the faces: `<terminal>press Ctrl-C</terminal><page>press Stop</page>`.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::host::Medium;
use crate::base::text;

/// Only the two together count, so that prose which mentions either tag stays as it is.
static CHOICE: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r"(?s)<terminal>(.*?)</terminal>\s*<page>(.*?)</page>"));

pub fn for_medium(prose: &str, medium: Medium) -> Cow<'_, str> {
    if !prose.contains("</terminal>") {
        return prose.into();
    }
    CHOICE.replace_all(prose, if medium == Medium::Terminal { "${1}" } else { "${2}" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_gets_its_own_words() {
        let prose = "A <page> tag. Press <terminal>Ctrl-C</terminal>\n<page>Stop</page>.";
        assert_eq!(for_medium(prose, Medium::Terminal), "A <page> tag. Press Ctrl-C.");
        assert_eq!(for_medium(prose, Medium::Page), "A <page> tag. Press Stop.");
    }
}
