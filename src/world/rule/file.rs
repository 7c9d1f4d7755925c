//! Golly's `.rule` file: a table or a tree, with the states' names and colours.

use super::{Definition, Law, Looks, Rule, transitions, tree, tree_writer};
use crate::base::lines::{Fault, Line, lines};
use crate::base::text::one_line;

/// A file with colours of its own was made for Golly's dark background.
const GOLLYS_BACKGROUND: [u8; 3] = [48; 3];

/// A heading and the lines under it.
type Section<'a> = (Line<'a>, Vec<Line<'a>>);

fn sections(text: &str) -> Vec<Section<'_>> {
    fn bare(line: Line) -> Line {
        Line { text: line.text.split('#').next().unwrap_or_default().trim(), ..line }
    }
    // Icons are most of many a file, and are not used. They nearly always come last.
    let icons = text.rfind('@').filter(|&at| text[at..].starts_with("@ICONS") && text[..at].ends_with('\n'));
    let mut sections: Vec<Section> = Vec::new();
    for line in lines(&text[..icons.unwrap_or(text.len())]) {
        match sections.last_mut() {
            _ if line.after("@").is_some() => sections.push((bare(line), Vec::new())),
            Some((_, body)) => body.extend(Some(bare(line)).filter(|line| !line.is_blank())),
            None => {}
        }
    }
    sections
}

/// `stem` is the name of its file, which is what a pattern finds it by.
pub fn read(text: &str, stem: Option<&str>) -> Result<Rule, Fault> {
    let sections = sections(text);
    let section = |names: &[&str]| {
        let is_named = |heading: &Line| names.iter().any(|name| heading.text.eq_ignore_ascii_case(name));
        sections.iter().find(|(heading, _)| is_named(heading)).map(|(heading, body)| (*heading, &body[..]))
    };
    let stated = sections.iter().find_map(|(heading, _)| heading.text.strip_prefix("@RULE")).map(str::trim);
    let Some((heading, body)) = section(&["@TABLE", "@TREE"]) else {
        let cause = "it has no line @TABLE or @TREE\nThe rule itself must follow one of those.";
        return Err(Fault::new(None, cause));
    };
    let (states, shape, law) = match heading.text.eq_ignore_ascii_case("@TABLE") {
        true => transitions::read(heading, body)
            .map(|(states, shape, table)| (states, shape, Law::Transitions(table)))?,
        false => tree::read(heading, body).map(|(states, shape, tree)| (states, shape, Law::Tree(tree)))?,
    };
    let lines_of = |name| section(&[name]).map_or(&[][..], |(_, body)| body);
    let mut looks =
        Looks { names: names(lines_of("@NAMES"), states), colors: colors(lines_of("@COLORS"), states)? };
    if let Some(background) = looks.colors.first_mut().filter(|_| stem.is_some()) {
        background.get_or_insert(GOLLYS_BACKGROUND);
    }
    Ok(Definition::rule(one_line(stem.or(stated).unwrap_or_default()), states, shape, law, looks))
}

fn names(lines: &[Line], states: usize) -> Vec<String> {
    let mut names = vec![String::new(); states];
    for (state, name) in lines.iter().filter_map(|line| line.text.split_once(char::is_whitespace)) {
        if let Some(place) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *place = one_line(name.trim());
        }
    }
    names
}

fn colors(lines: &[Line], states: usize) -> Result<Vec<Option<[u8; 3]>>, Fault> {
    let mut colors = vec![None; if lines.is_empty() { 0 } else { states }];
    for line in lines {
        let words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<u8> = words.map_while(|word| word.parse::<u8>().ok()).collect();
        match numbers[..] {
            [_, _, _, _, _, _, ..] => {
                for (step, color) in colors[1..].iter_mut().enumerate() {
                    let share = step as f64 / (states - 2).max(1) as f64;
                    let mixed = |part: usize| {
                        f64::from(numbers[part]) * (1.0 - share) + f64::from(numbers[part + 3]) * share
                    };
                    *color = Some(std::array::from_fn(|part| mixed(part).round() as u8));
                }
            }
            [state, red, green, blue, ..] => colors
                .get_mut(usize::from(state))
                .into_iter()
                .for_each(|color| *color = Some([red, green, blue])),
            [] => {}
            _ => {
                return Err(line.fault(
                    "this is no colour\nWrite a state, and then its red, green and blue from 0 to 255.",
                ));
            }
        }
    }
    Ok(colors)
}

impl Rule {
    /// The text of a rule file that Golly runs, or why there can be none.
    pub fn as_file(self, name: &str) -> Result<String, String> {
        if self.takes_chances() {
            return Err(
                "this rule takes chances, and a rule file cannot\nKeep the script that makes it.".into()
            );
        }
        let diagram = self
            .definition()
            .and_then(|it| if let Law::Diagram(diagram) = &it.law { Some(diagram) } else { None });
        let mut text = format!("@RULE {name}\n\n@TREE\n{}", tree_writer::write(self, diagram)?);
        let Looks { names, colors } = self.definition().map(|it| it.looks.clone()).unwrap_or_default();
        let names = names.iter().enumerate().filter(|(_, name)| !name.is_empty());
        let names: String = names.map(|(state, name)| format!("{state} {name}\n")).collect();
        let color = |(state, color): (usize, &Option<[u8; 3]>)| {
            color.map(|[red, green, blue]| format!("{state} {red} {green} {blue}\n"))
        };
        let colors: String = colors.iter().enumerate().filter_map(color).collect();
        for (heading, body) in
            [("@NAMES", names), ("@COLORS", colors)].iter().filter(|(_, body)| !body.is_empty())
        {
            text.extend(["\n", heading, "\n", body]);
        }
        Ok(text)
    }
}
