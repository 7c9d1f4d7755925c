//! One self-contained page. Nothing that a script or a pattern supplies can become markup in it.

use super::{Block, Page};
use crate::base::limits::Stop;
use crate::base::text::grouped;
use crate::show::animation::Animation;
use crate::show::frame::{Frame, scale_to_fit};
use crate::show::{escape_markup, highlight, image, markup, picture};

const STYLE: &str = include_str!("page.css");
const PLAYER: &str = include_str!("player.js");
/// These keep a page with many animations to a few megabytes.
const MOST_FRAMES: u64 = 240;
const MOST_CELLS_ACROSS: usize = 160;

pub(super) fn page(page: &Page) -> Result<String, Stop> {
    let body = page.blocks.iter().map(|part| block(part, page)).collect::<Result<String, _>>()?;
    let has_player = page.blocks.iter().any(|part| matches!(part, Block::Animation(_)));
    let script = if has_player { format!("<script>\n{PLAYER}</script>\n") } else { String::new() };
    Ok(whole(&page.title, &body, &script))
}

pub(super) fn whole(title: &str, body: &str, script: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" \
         content=\"width=device-width, \
         initial-scale=1\">\n<title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>\n{body}</\
         main>\n{script}</body>\n</html>\n",
        escape_markup(title)
    )
}

fn block(part: &Block, page: &Page) -> Result<String, Stop> {
    Ok(match part {
        Block::Markdown(text) => markup::prose(text, |address| page.pictures.get(address).cloned()),
        Block::Code(code) => code_block(code),
        Block::Text(text) => {
            // Lines of one length are a picture or a table, which wrapping would scramble.
            let lengths: Vec<usize> = text.lines().map(|line| line.chars().count()).collect();
            let is_laid_out =
                lengths.windows(3).any(|run| run[0] > 0 && run[0] == run[1] && run[1] == run[2]);
            let class = if is_laid_out { "result laid-out" } else { "result" };
            format!("<pre class=\"{class}\" tabindex=\"0\">\n{}</pre>\n", escape_markup(text))
        }
        Block::Grid(grid) => {
            let image = image::svg(grid)?;
            format!(
                "<figure>{}<figcaption>{}</figcaption></figure>\n",
                String::from_utf8_lossy(&image.bytes),
                caption(grid, image.scale)
            )
        }
        Block::Animation(animation) => [player(animation)?, strip(animation, page.is_worksheet)?].concat(),
        Block::Chart(chart) => format!("<figure class=\"plot\">{}</figure>\n", chart.to_svg()),
        Block::Table(table) => table.to_html(),
        Block::AnswerSpace(lines) => {
            format!("<div class=\"answer\" style=\"min-height: {}em\">Your answer</div>\n", lines * 2)
        }
    })
}

fn caption(grid: &crate::world::grid::Grid, scale: i64) -> String {
    escape_markup(&picture::caption_at_scale(grid, scale))
}

fn code_block(code: &str) -> String {
    format!("<pre class=\"code\" tabindex=\"0\"><code>{}</code></pre>\n", highlight::for_page(code))
}

/// It takes the player's place on paper.
fn strip(animation: &Animation, is_also_on_screen: bool) -> Result<String, Stop> {
    let frame = |(generation, svg): (u64, String)| {
        format!("<figure>{svg}<figcaption>generation {}</figcaption></figure>", grouped(generation))
    };
    let frames: String = image::strip(animation)?.into_iter().map(frame).collect();
    Ok(format!("<div class=\"strip{}\">{frames}</div>\n", if is_also_on_screen { "" } else { " for-paper" }))
}

/// Every generation is in the picture as a group, and the script shows one at a time.
fn player(animation: &Animation) -> Result<String, Stop> {
    let window = image::window_around(&animation.start, animation.window(MOST_FRAMES)?);
    let scale = scale_to_fit(window, MOST_CELLS_ACROSS, MOST_CELLS_ACROSS);
    let (mut groups, mut last) = (String::new(), 0);
    for (index, grid) in animation.grids(MOST_FRAMES).enumerate() {
        let grid = grid?;
        let (cells, hidden) = (
            image::svg_cells(&Frame::new(&grid, window, scale)?),
            if index == 0 { "" } else { " display=\"none\"" },
        );
        groups += &format!("<g data-caption=\"{}\"{hidden}>{cells}</g>\n", caption(&grid, scale));
        last = index;
    }
    Ok(format!(
        "<figure class=\"player\">{}<div class=\"controls\"><button type=\"button\" \
         class=\"play\">Play</button><button type=\"button\" class=\"back\">Back</button><button \
         type=\"button\" class=\"step\">Step</button><input type=\"range\" min=\"0\" max=\"{last}\" \
         value=\"0\" aria-label=\"Generation\"></div><figcaption>{}</figcaption></figure>\n",
        image::svg_of(
            &Frame::new(&animation.start, window, scale)?,
            "An animation of a Life pattern",
            &groups
        ),
        caption(&animation.start, scale),
    ))
}
