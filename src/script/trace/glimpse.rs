//! A value in a few characters, at a cost that does not depend on its size.

use rhai::{Array, Dynamic, ImmutableString, Map};

use crate::base::geometry::Point;
use crate::base::text::{counted, one_line, shortened};
use crate::script::values::in_words;
use crate::world::grid::Grid;

const ROOM: usize = 44;

pub fn glimpse(value: &Dynamic) -> String {
    let mut text = String::new();
    write(value, &mut text);
    let count = value
        .read_lock::<Array>()
        .map(|items| items.len())
        .or_else(|| value.read_lock::<Map>().map(|map| map.len()));
    one_line(&match count {
        Some(count) if text.chars().count() > ROOM => {
            format!("{} ({})", shortened(&text, ROOM - 14), counted(count as u64, "item"))
        }
        _ => shortened(&text, ROOM),
    })
}

fn write(value: &Dynamic, text: &mut String) {
    let mut list = |brackets: [&str; 2], items: &mut dyn Iterator<Item = (Option<&str>, &Dynamic)>| {
        *text += brackets[0];
        for (index, (key, item)) in items.enumerate() {
            if text.len() > ROOM {
                break;
            }
            *text += if index > 0 { ", " } else { "" };
            text.extend(key.into_iter().flat_map(|key| [key, ": "]));
            write(item, text);
        }
        *text += brackets[1];
    };
    if let Some(items) = value.read_lock::<Array>() {
        list(["[", "]"], &mut items.iter().map(|item| (None, item)));
    } else if let Some(map) = value.read_lock::<Map>() {
        list(["#{", "}"], &mut map.iter().map(|(key, item)| (Some(key.as_str()), item)));
    } else if let Some(string) = value.read_lock::<ImmutableString>() {
        // Text is mostly built by adding to its end.
        let start = string.char_indices().nth_back(ROOM - 14).map_or(0, |(start, _)| start);
        *text += &format!("{}{:?}", if start > 0 { "..." } else { "" }, &string[start..]);
    } else if let Some(grid) = value.read_lock::<Grid>() {
        *text += &match text.is_empty() {
            true => {
                format!("a grid of {} at generation {}", counted(grid.population(), "cell"), grid.generation)
            }
            false => "a grid".into(),
        };
    } else if let Some(point) = value.read_lock::<Point>() {
        *text += &point.to_string();
    } else if value.is_int() || value.is_float() || value.is_bool() || value.is_char() || value.is_unit() {
        *text += &format!("{:?}", value.flatten_clone());
    } else {
        *text += &in_words(value);
    }
}
