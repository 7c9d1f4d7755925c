//! Markdown for a course site or GitHub, with its pictures as files beside it.

use pulldown_cmark::{Event, Tag};

use super::{Block, Page};
use crate::base::limits::Stop;
use crate::base::text::{grouped, harmless, one_line};
use crate::show::{embedded, image, markdown, picture};

/// A file's name and its bytes.
pub type Picture = (String, Vec<u8>);

/// The page, and the pictures that it expects in `folder`.
pub(super) fn page(page: &Page, folder: &str) -> Result<(String, Vec<Picture>), Stop> {
    let (mut blocks, mut pictures) = (Vec::new(), Vec::new());
    let address: String = folder
        .bytes()
        .map(|byte| {
            if byte.is_ascii_alphanumeric() || byte == b'-' {
                char::from(byte).into()
            } else {
                format!("%{byte:02X}")
            }
        })
        .collect();
    let mut picture = |extension: &str, bytes: Vec<u8>, description: &str| {
        pictures.push((format!("{}.{extension}", pictures.len() + 1), bytes));
        let words = one_line(description).replace(['[', ']', '<', '\\', '`'], " ");
        format!("![{words}]({address}/{}.{extension})", pictures.len())
    };
    for part in &page.blocks {
        blocks.push(match part {
            Block::Markdown(text) => {
                let mut text = text.clone();
                for named in embedded::named_in(&text).into_iter().rev() {
                    if let Some(own) = page.pictures.get(&named.address) {
                        text.replace_range(
                            named.span,
                            &picture(own.extension, own.bytes.clone(), &named.words),
                        );
                    }
                }
                without_html(&harmless(&text))
            }
            Block::Code(code) => fenced("rhai", code),
            Block::Text(text) => fenced("text", text),
            Block::Grid(grid) => format!(
                "{}\n\n*{}*",
                picture("png", image::png(grid)?.bytes, "A Life pattern"),
                picture::caption(grid)
            ),
            Block::Animation(animation) if page.is_worksheet => {
                let framed = |(generation, svg): (u64, String)| {
                    let words = format!("generation {}", grouped(generation));
                    (picture("svg", svg.into_bytes(), &words), words)
                };
                let frames: Vec<(String, String)> =
                    image::strip(animation)?.into_iter().map(framed).collect();
                let table = |frames: &[(String, String)]| {
                    let (pictures, words): (Vec<&str>, Vec<&str>) =
                        frames.iter().map(|(picture, words)| (&**picture, &**words)).unzip();
                    format!(
                        "| {} |\n|{}\n| {} |",
                        words.join(" | "),
                        "---|".repeat(words.len()),
                        pictures.join(" | ")
                    )
                };
                frames.chunks(5).map(table).collect::<Vec<_>>().join("\n\n")
            }
            Block::Animation(animation) => {
                picture("gif", image::gif(animation, 240)?.bytes, "An animation of a Life pattern")
            }
            Block::Chart(chart) => picture("svg", chart.to_svg().into_bytes(), &chart.description()),
            Block::Table(table) => table.to_markdown(),
            Block::AnswerSpace(_) => "*Your answer:*".into(),
        });
    }
    Ok((blocks.join("\n\n") + "\n", pictures))
}

/// With a fence longer than any run of backticks inside, so that the text cannot close it.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", harmless(text))
}

/// Raw HTML becomes text, as it does in the HTML page, and so does a link that could run something.
fn without_html(text: &str) -> String {
    let parser = markdown::parser(text);
    // A definition may serve a link in another cell.
    let definitions =
        parser.reference_definitions().iter().filter(|(_, link)| !markdown::leads_to_a_page(&link.dest));
    let mut spans: Vec<_> = definitions.map(|(_, link)| link.span.clone()).collect();
    spans.extend(parser.into_offset_iter().filter_map(|(event, span)| match event {
        Event::Html(_) | Event::InlineHtml(_) => Some(span),
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
            if !markdown::leads_to_a_page(&dest_url) =>
        {
            Some(span)
        }
        _ => None,
    }));
    spans.sort_by_key(|span| span.start);
    let (mut safe, mut copied) = (String::new(), 0);
    for span in spans {
        if span.end > copied {
            let start = span.start.max(copied);
            let inert =
                text[start..span.end].replace('<', "&lt;").replace('[', "&#91;").replace("](", "]&#40;");
            safe.extend([&text[copied..start], &inert]);
            copied = span.end;
        }
    }
    safe.push_str(&text[copied..]);
    // With its brackets gone, what was round a link can become one, as can a second definition.
    if safe == text { safe } else { without_html(&safe) }
}
