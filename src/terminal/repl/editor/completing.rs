//! What Tab does.

use rustyline::completion::FilenameCompleter;

use super::Editor;
use crate::classroom::entry::completion::{self, Candidates};

impl Editor<'_> {
    /// Types as much as all the candidates share, and lists them if there are several.
    pub(super) fn complete(&mut self) {
        let (line, offset) = (self.text.line_so_far(), self.text.line().start);
        let Candidates { start, mut words, paths } =
            completion::candidates(line, self.reader.session, self.commands);
        if paths {
            // In quotes, the completer leaves spaces alone.
            let quoted = format!("\"{}", &line[start..]);
            let found = FilenameCompleter::new()
                .complete_path(&quoted, quoted.len())
                .into_iter()
                .flat_map(|(_, found)| found);
            words.extend(found.map(|path| path.replacement));
        }
        if let Some(shared) = rustyline::completion::longest_common_prefix(&words)
            .filter(|shared| shared.len() >= line.len() - start)
        {
            self.text.replace(offset + start..self.text.cursor(), shared);
        }
        if words.len() > 1 {
            let names: Vec<&str> = words.iter().map(|word| word.trim_end_matches(['(', '"'])).collect();
            self.completions = crate::base::text::one_line(&names.join("  "));
        }
    }
}
