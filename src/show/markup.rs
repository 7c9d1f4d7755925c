//! Prose as HTML, in which nothing that a lesson or a script supplies can become markup.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::embedded::Picture;
use super::{highlight, markdown};

/// Raw HTML stays text, and a link can only lead to a page. A picture is embedded if `find` has it,
/// and otherwise becomes a link, so that the page loads nothing.
pub fn prose(text: &str, mut find: impl FnMut(&str) -> Option<Picture>) -> String {
    let safe = |url: &str| if markdown::leads_to_a_page(url) { url.to_owned() } else { "#".into() };
    let (mut in_rhai, mut picture_ends) = (false, Vec::new());
    let events = markdown::parser(text).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            Event::Start(Tag::Link { link_type, dest_url: safe(&dest_url).into(), title, id })
        }
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            let tag = match find(&dest_url) {
                Some(picture) => Tag::Image { link_type, dest_url: picture.as_address().into(), title, id },
                None => Tag::Link { link_type, dest_url: safe(&dest_url).into(), title, id },
            };
            picture_ends.push(tag.to_end());
            Event::Start(tag)
        }
        Event::End(TagEnd::Image) => Event::End(picture_ends.pop().unwrap_or(TagEnd::Link)),
        Event::Start(Tag::CodeBlock(kind)) => {
            in_rhai = matches!(&kind, CodeBlockKind::Fenced(language) if language.starts_with("rhai"));
            Event::Html("<pre class=\"code\" tabindex=\"0\"><code>".into())
        }
        Event::End(TagEnd::CodeBlock) => {
            in_rhai = false;
            event
        }
        Event::Text(code) if in_rhai => Event::Html(highlight::for_page(&code).into()),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
