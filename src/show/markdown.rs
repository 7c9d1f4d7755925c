//! Markdown, wrapped and styled for the terminal.

use colored::Colorize;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use textwrap::core::display_width;

use super::{highlight, wrap};
use crate::base::text::harmless;

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 88;
/// Keeps a piece of code on one line while the text round it is wrapped.
const GLUE: &str = "\u{a0}";

pub fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// Whether a link is to the web, to mail or to a file beside the page, and so runs nothing.
pub fn leads_to_a_page(url: &str) -> bool {
    let scheme =
        url.split_once(':').map(|(scheme, _)| scheme.to_lowercase()).filter(|scheme| !scheme.contains('/'));
    scheme.is_none_or(|scheme| ["http", "https", "mailto"].contains(&scheme.as_str()))
}

#[derive(Default)]
struct Writer {
    width: usize,
    /// With colour, code needs no backticks to stand out.
    has_color: bool,
    output: String,
    /// The text of the paragraph, heading, item or table cell so far.
    inline: String,
    bold: bool,
    italic: bool,
    /// The next number of each open list, or `None` for bullets.
    lists: Vec<Option<u64>>,
    bullet: String,
    quote_depth: usize,
    is_rhai_block: Option<bool>,
    link: Option<String>,
    table: Vec<Vec<String>>,
}

pub fn for_terminal(markdown: &str, width: usize, has_color: bool) -> String {
    let mut writer = Writer { width: width.min(WIDEST), has_color, ..Writer::default() };
    parser(&harmless(markdown)).for_each(|event| writer.take(event));
    writer.finish_block();
    writer.output.replace(GLUE, " ").trim_end().to_owned()
}

impl Writer {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            // An entity such as &#27; only becomes a control character here.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.text(&harmless(&text)),
            Event::Code(code) => {
                let code =
                    if code.len() < self.width / 2 { code.replace(' ', GLUE) } else { code.to_string() };
                self.inline += &if self.has_color { code.cyan().to_string() } else { format!("`{code}`") };
            }
            Event::SoftBreak => self.inline.push(' '),
            Event::HardBreak => self.inline.push('\n'),
            Event::Rule => self.output += &format!("{}\n\n", "-".repeat(self.width.min(40)).dimmed()),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        // Word by word, so that a style never runs over the end of a line.
        let styled = |word: &str| match (self.bold, self.italic) {
            (true, _) => word.bold().to_string(),
            (_, true) => word.italic().to_string(),
            _ => word.to_owned(),
        };
        let words: Vec<String> = text.split(' ').map(styled).collect();
        self.inline += &words.join(" ");
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong | Tag::Heading { .. } | Tag::TableHead => self.bold = true,
            Tag::Emphasis => self.italic = true,
            Tag::BlockQuote(_) => self.quote_depth += 1,
            Tag::Link { dest_url, .. } => {
                self.link = Some(harmless(&dest_url).into_owned()).filter(|url| url.contains("://"))
            }
            Tag::CodeBlock(kind) => {
                self.finish_block();
                self.is_rhai_block =
                    Some(matches!(kind, CodeBlockKind::Fenced(language) if language.starts_with("rhai")));
            }
            Tag::List(first) => {
                self.finish_block();
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(|next| next.as_mut().map(|next| std::mem::replace(next, *next + 1)));
                self.bullet = number.map_or("- ".into(), |number| format!("{number}. "));
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold = false,
            TagEnd::Emphasis => self.italic = false,
            TagEnd::Link => self.inline.extend(self.link.take().map(|url| format!(" ({url})"))),
            TagEnd::Heading(level) => {
                let length = display_width(&self.inline).min(self.width);
                self.bold = false;
                self.finish_block();
                if let Some(underline) = ["=", "-"].get(level as usize - 1) {
                    self.output += &format!("{}\n", underline.repeat(length).dimmed());
                }
                self.output.push('\n');
            }
            TagEnd::Paragraph | TagEnd::HtmlBlock => {
                self.finish_block();
                self.output.push('\n');
            }
            TagEnd::Item => self.finish_block(),
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() && !self.output.ends_with("\n\n") {
                    self.output.push('\n');
                }
            }
            TagEnd::BlockQuote(_) => self.quote_depth -= 1,
            TagEnd::CodeBlock => {
                let code = std::mem::take(&mut self.inline);
                let code = if self.is_rhai_block.take() == Some(true) {
                    highlight::for_terminal(&code)
                } else {
                    code
                };
                self.output += &(textwrap::indent(&code, "    ") + "\n");
            }
            TagEnd::TableCell => {
                if self.table.is_empty() {
                    self.table.push(Vec::new());
                }
                let last = self.table.len() - 1;
                self.table[last].push(std::mem::take(&mut self.inline));
            }
            TagEnd::TableHead | TagEnd::TableRow => {
                self.bold = false;
                self.table.push(Vec::new());
            }
            TagEnd::Table => self.finish_table(),
            _ => {}
        }
    }

    fn finish_block(&mut self) {
        if self.inline.is_empty() {
            return;
        }
        let outer = ["| ".repeat(self.quote_depth), "  ".repeat(self.lists.len())].concat();
        let bullet = std::mem::take(&mut self.bullet);
        let hanging = format!("{outer}{}", " ".repeat(bullet.len()));
        self.output += &(wrap(
            std::mem::take(&mut self.inline).trim_end(),
            self.width,
            &format!("{outer}{bullet}"),
            &hanging,
        ) + "\n");
    }

    /// Columns side by side, with the last one wrapped; or, if that leaves it no room, one under another.
    fn finish_table(&mut self) {
        let table = std::mem::take(&mut self.table);
        let widest = |column: usize| {
            table.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max().unwrap_or(0)
        };
        for (last, others) in table.iter().filter_map(|row| row.split_last()) {
            let padded = |(column, cell): (usize, &String)| {
                format!("{cell}{}", " ".repeat(widest(column) + 2 - display_width(cell)))
            };
            let start = format!("  {}", others.iter().enumerate().map(padded).collect::<String>());
            let line = if display_width(&start) + widest(others.len()).min(24) <= self.width {
                wrap(last, self.width, &start, &" ".repeat(display_width(&start)))
            } else {
                format!(
                    "{}\n{}",
                    wrap(&others.join("  "), self.width, "  ", "  "),
                    wrap(last, self.width, "      ", "      ")
                )
            };
            self.output += &(line + "\n");
        }
        self.output.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::uncolored;

    #[test]
    fn prose_is_wrapped_and_code_is_left_alone() {
        let markdown = "# Title\n\nOne **two** three four five `a + b` six &#27;.\n\n1. first item that is \
                        long enough\n2. second\n\n```rhai\nlet  x = 1;\n```\n\n| a | b |\n|---|---|\n| long \
                        | c |";
        assert_eq!(
            uncolored(&for_terminal(markdown, 28, false)),
            "Title\n=====\n\nOne two three four five\n`a + b` six \\u{1b}.\n\n  1. first item that is \
             long\n     enough\n  2. second\n\n    let  x = 1;\n\n  a     b\n  long  c"
        );
    }
}
