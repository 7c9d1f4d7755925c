//! What each kind of chart takes as its values.

use rhai::{Array, Dynamic, Map, NativeCallContext};

use crate::base::limits;
use crate::base::numbers::brief;
use crate::base::text::{counted, did_you_mean, quoted};
use crate::script::arguments::{self, datum};
use crate::script::errors::{ScriptResult, failure};
use crate::script::runtime::Runtime;
use crate::show::chart::{Bars, Heat, Scale, Series};
use crate::world::analysis::census::Census;

const MOST_SERIES: u64 = 10_000;
pub const MOST_BARS: u64 = 1000;

fn nothing_to_draw(example: &str) -> Box<rhai::EvalAltResult> {
    failure(format!("there are no values to plot\nGive it {example}."))
}

fn within(part: String, label: &str) -> String {
    if label.is_empty() { part } else { format!("{part} of {}", quoted(label)) }
}

/// A map's entries as a person would sort them, with "5%" before "10%".
fn in_order(map: &Map) -> impl Iterator<Item = (&str, &Dynamic)> {
    let key = |name: &str| {
        let (words, rest) =
            name.split_at(name.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(name.len()));
        let digits = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.').len();
        let number = rest[..rest.len() - digits].parse::<f64>().unwrap_or(0.0);
        if words == "-" { (String::new(), -number) } else { (words.to_owned(), number) }
    };
    let mut entries: Vec<_> = map.iter().map(|(name, value)| (key(name), name.as_str(), value)).collect();
    entries.sort_by(|(a, ..), (b, ..)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    entries.into_iter().map(|(_, name, value)| (name, value))
}

fn is_pair(value: &Dynamic) -> bool {
    value.read_lock::<Array>().is_some_and(|items| items.len() == 2 && !items[0].is_array())
}

/// A number by itself has its index as its x.
fn series(label: &str, values: &Dynamic, takes_pairs: bool) -> ScriptResult<Series> {
    let values =
        values.read_lock::<Array>().ok_or_else(|| arguments::mismatch("an array of numbers", values))?;
    let point = |(index, value): (usize, &Dynamic)| {
        let number =
            |value: &Dynamic, part: &str| datum(value, || within(format!("{part}item {index}"), label));
        match value.read_lock::<Array>() {
            Some(pair) if takes_pairs && pair.len() == 2 => {
                Ok((number(&pair[0], "the x of ")?, number(&pair[1], "the y of ")?))
            }
            _ => Ok((index as f64, number(value, "")?)),
        }
    };
    let points = values.iter().enumerate().map(point).collect::<ScriptResult<_>>()?;
    Ok(Series { label: label.into(), points, errors: Vec::new() })
}

const WHAT_IS_TAKEN: &str = "plot takes numbers, or [x, y] pairs. Pick two from each row:\n  \
                             plot(rows.map(|row| [row[0], row[1]]));\n\
                             For several lines, give each a label:\n  plot(#{ first: [1, 2, 3], second: [2, 4, 6] })";

/// An array of arrays is a line for each. Many short ones are far more likely a table's rows.
fn check_not_rows(context: &NativeCallContext, several: &Array) -> ScriptResult<()> {
    let length = |row: &Dynamic| {
        row.read_lock::<Array>().filter(|row| !row.iter().any(Dynamic::is_array)).map(|row| row.len())
    };
    let Some(width) = several
        .first()
        .and_then(length)
        .filter(|&width| several.iter().all(|row| length(row) == Some(width)))
    else {
        return Ok(());
    };
    match (several.len(), width) {
        (rows @ 4.., 3) => Err(failure(format!(
            "these are {rows} rows of 3 numbers, and a point has only 2\n{WHAT_IS_TAKEN}"
        ))),
        (rows @ 2.., _) if width == 3 || rows >= 2 * width => {
            Runtime::of(context).warn(format!(
                "these {rows} arrays are drawn as {rows} lines, and not as points\n{WHAT_IS_TAKEN}"
            ));
            Ok(())
        }
        _ => Ok(()),
    }
}

/// One array, a map of them by label, or an array of them.
pub fn several(
    context: &NativeCallContext,
    values: &Dynamic,
    takes_pairs: bool,
) -> ScriptResult<Vec<Series>> {
    let all: Vec<Series> = match (values.read_lock::<Map>(), values.read_lock::<Array>()) {
        (Some(labelled), _) => in_order(&labelled)
            .map(|(label, values)| series(label, values, takes_pairs))
            .collect::<ScriptResult<_>>()?,
        (_, Some(several))
            if takes_pairs && several.iter().all(Dynamic::is_array) && !several.iter().all(is_pair) =>
        {
            check_not_rows(context, &several)?;
            let numbered = |(values, number)| series(&format!("series {number}"), values, true);
            several.iter().zip(1..).map(numbered).collect::<ScriptResult<_>>()?
        }
        _ => vec![series("", values, takes_pairs)?],
    };
    limits::at_most(all.len() as u64, MOST_SERIES, "series for one chart", "Draw some of them.")?;
    if all.iter().all(|series| series.points.is_empty()) {
        return Err(nothing_to_draw("an array of numbers, such as g.populations(100)"));
    }
    Ok(all)
}

/// Of a bar, a row or a column.
pub fn name_of(value: &Dynamic) -> String {
    value.as_float().map_or_else(|_| value.to_string(), |number| brief(number, 10))
}

/// From a map, a census, `[name, value]` pairs, or numbers, which are named by their index.
fn named(values: &Dynamic, label: &str) -> ScriptResult<Vec<(String, f64)>> {
    let bar = |name: String, value: &Dynamic| {
        Ok((name.clone(), datum(value, || within(format!("the bar {}", quoted(&name)), label))?))
    };
    if let Some(census) = values.read_lock::<Census>() {
        return Ok(census.entries().into_iter().map(|entry| (entry.name, entry.count as f64)).collect());
    }
    if let Some(map) = values.read_lock::<Map>() {
        return in_order(&map).map(|(name, value)| bar(name.to_string(), value)).collect();
    }
    let items = values
        .read_lock::<Array>()
        .ok_or_else(|| arguments::mismatch("a map such as #{ block: 5, boat: 2 }", values))?;
    let item = |(index, item): (usize, &Dynamic)| match item.read_lock::<Array>() {
        Some(pair) if pair.len() == 2 => bar(name_of(&pair[0]), &pair[1]),
        _ => bar(index.to_string(), item),
    };
    items.iter().enumerate().map(item).collect()
}

pub fn bars(values: &Dynamic) -> ScriptResult<Bars> {
    let is_group = |value: &Dynamic| value.is_map() || value.is_array() || value.is::<Census>();
    let groups: Vec<(String, Vec<(String, f64)>)> =
        match values.read_lock::<Map>().filter(|map| map.values().all(is_group)) {
            Some(map) => in_order(&map)
                .map(|(label, values)| Ok((label.to_string(), named(values, label)?)))
                .collect::<ScriptResult<_>>()?,
            None => vec![(String::new(), named(values, "")?)],
        };
    let count = groups.iter().map(|(_, bars)| bars.len() as u64).sum();
    limits::at_most(count, MOST_BARS, "bars", "To count how often each value comes, use histogram.")?;
    // A name that earlier groups lack goes before the next one that they have.
    let mut names: Vec<String> = Vec::new();
    for (_, bars) in &groups {
        let (known, mut place) = (names.clone(), names.len());
        for (name, _) in bars.iter().rev() {
            match names.iter().position(|other| other == name).filter(|_| known.contains(name)) {
                Some(found) => place = found,
                None => names.insert(place, name.clone()),
            }
        }
    }
    let mut series = Vec::new();
    for (label, bars) in groups {
        let mut points: Vec<(f64, f64)> = Vec::new();
        for (name, value) in bars {
            let is_free =
                |&slot: &usize| names[slot] == name && points.iter().all(|point| point.0 != slot as f64);
            let slot = (0..names.len()).find(is_free).unwrap_or(names.len());
            names.extend((slot == names.len()).then_some(name));
            points.push((slot as f64, value));
        }
        series.push(Series { label, points, errors: Vec::new() });
    }
    if names.is_empty() {
        return Err(nothing_to_draw("a map such as #{ block: 5, boat: 2 }"));
    }
    Ok(Bars { names, edges: None, series })
}

/// `errors` has the shape of the values, or is one number for all. `names` are those of the bars.
pub fn add_errors(all: &mut [Series], names: &[String], errors: &Dynamic) -> ScriptResult<()> {
    match (errors.read_lock::<Map>(), all) {
        (Some(map), all) if all.iter().all(|series| !series.label.is_empty()) => map.iter().try_for_each(|(label, errors)| {
            let suggestion = did_you_mean(label, all.iter().map(|series| series.label.as_str()));
            let series = all.iter_mut().find(|series| series.label == label.as_str()).ok_or_else(|| {
                failure(format!("the errors name {}, which is not in the chart\n{suggestion}Use the labels that the values have.", quoted(label)))
            })?;
            add_errors_to(series, names, errors)
        }),
        (_, [_, _, ..]) if errors.is_array() => {
            Err(failure("the errors of several series need their labels\nGive a map, as for the values: #{ first: [1, 2], second: [2, 1] }"))
        }
        (_, all) => all.iter_mut().try_for_each(|series| add_errors_to(series, names, errors)),
    }
}

fn add_errors_to(series: &mut Series, names: &[String], errors: &Dynamic) -> ScriptResult<()> {
    let reach = |error: &Dynamic, part: String| match datum(error, || {
        within(format!("the error of {part}"), &series.label)
    })? {
        ..0.0 => Err(arguments::mismatch(
            "0 or more for each error, since a bar reaches that far both ways",
            error,
        )),
        reach => Ok(reach),
    };
    let count = series.points.len();
    series.errors = match (errors.read_lock::<Array>(), errors.read_lock::<Map>()) {
        (Some(each), _) if each.len() == count => each
            .iter()
            .enumerate()
            .map(|(index, error)| reach(error, format!("item {index}")))
            .collect::<ScriptResult<_>>()?,
        (Some(each), _) => {
            let [errors, values] =
                [(each.len(), "error"), (count, "value")].map(|(count, noun)| counted(count as u64, noun));
            return Err(failure(format!(
                "{} has {errors} for {values}\nGive one for each, or one number for all.",
                within("the chart".into(), &series.label)
            )));
        }
        (_, Some(by_name)) if !names.is_empty() => {
            let of_bar = |point: &(f64, f64)| {
                let name = &names[point.0 as usize];
                let missing = || {
                    failure(format!(
                        "the errors have none for the bar {}\nGive one for each bar, even if it is 0.",
                        quoted(name)
                    ))
                };
                reach(by_name.get(name.as_str()).ok_or_else(missing)?, quoted(name))
            };
            series.points.iter().map(of_bar).collect::<ScriptResult<_>>()?
        }
        _ => vec![reach(errors, "each value".into())?; count],
    };
    Ok(())
}

/// Rows in an array, or in a map by their names. `()` leaves a cell blank.
pub fn heat(values: &Dynamic) -> ScriptResult<Heat> {
    const EXAMPLE: &str = "rows of numbers, such as [[1, 2], [3, 4]]";
    let row = |(index, row): (usize, &Dynamic)| {
        let cells = row.read_lock::<Array>().ok_or_else(|| arguments::mismatch(EXAMPLE, row))?;
        let cell = |(col, value): (usize, &Dynamic)| {
            (!value.is_unit()).then(|| datum(value, || format!("row {index}, column {col}"))).transpose()
        };
        cells.iter().enumerate().map(cell).collect::<ScriptResult<Vec<_>>>()
    };
    let numbers = |count: usize| (0..count).map(|index| index.to_string()).collect::<Vec<_>>();
    let (row_names, rows): (_, Vec<Vec<_>>) = match (values.read_lock::<Map>(), values.read_lock::<Array>()) {
        (Some(map), _) => (
            in_order(&map).map(|(name, _)| name.to_owned()).collect(),
            in_order(&map).map(|(_, row)| row).enumerate().map(row).collect::<ScriptResult<_>>()?,
        ),
        (_, Some(rows)) => {
            (numbers(rows.len()), rows.iter().enumerate().map(row).collect::<ScriptResult<_>>()?)
        }
        _ => return Err(arguments::mismatch(EXAMPLE, values)),
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
        return Err(failure(format!(
            "row {odd} has {}, but row 0 has {}\nEvery row needs as many. () leaves a cell blank.",
            counted(rows[odd].len() as u64, "value"),
            rows[0].len()
        )));
    }
    if rows.iter().flatten().all(Option::is_none) {
        return Err(nothing_to_draw(EXAMPLE));
    }
    Ok(Heat { column_names: numbers(rows[0].len()), rows, row_names, scale: Scale::default() })
}
