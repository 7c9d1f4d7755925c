//! Rows of values, as `table` and `write_csv` take them.

use std::collections::BTreeSet;

use rhai::{Array, Dynamic, Map};

use super::{ScriptResult, arguments, failure};
use crate::base::text::{counted, did_you_mean, listed, quoted};
use crate::script::runtime::Runtime;
use crate::world::analysis::census::{Census, Entry};

pub struct Rows {
    /// Rows that are arrays have none of their own.
    pub headings: Option<Vec<String>>,
    pub values: Vec<Array>,
}

impl Rows {
    /// `columns` picks and orders the keys of maps, or names the places of arrays.
    pub fn of(rows: &Dynamic, columns: Option<&Dynamic>, runtime: &Runtime) -> ScriptResult<Self> {
        let columns = columns.map(names).transpose()?;
        if let Some(census) = rows.read_lock::<Census>() {
            let keys = &["object", "apgcode", "count", "seed"][..3 + usize::from(census.soups > 0)];
            let line = |Entry { name, apgcode, count, first_seen_in }| {
                let seed = arguments::optional(first_seen_in.map(|soup| soup.seed));
                let values = [name.into(), apgcode.into(), arguments::integer(count).into(), seed];
                keys.iter().map(|&key| key.into()).zip(values).collect()
            };
            let maps: Vec<Map> = census.entries().into_iter().map(line).collect();
            return Self::of_maps(&maps, columns.unwrap_or(keys.iter().map(|&key| key.into()).collect()));
        }
        let rows = rows.read_lock::<Array>().ok_or_else(|| arguments::mismatch("an array of rows", rows))?;
        let maps: Vec<Map> = rows.iter().filter_map(|row| row.clone().try_cast()).collect();
        if !maps.is_empty() && maps.len() == rows.len() {
            return Self::of_maps(&maps, columns.unwrap_or_else(|| usual_order(&maps, runtime)));
        }
        let values: Vec<Array> =
            rows.iter().map(|row| row.clone().try_cast().unwrap_or_else(|| vec![row.clone()])).collect();
        if let Some(columns) = &columns
            && let Some(odd) = values.iter().position(|row| row.len() != columns.len())
        {
            return Err(failure(format!(
                "row {odd} has {}, but there are {}\nGive a name for each value of a row.",
                counted(values[odd].len() as u64, "value"),
                counted(columns.len() as u64, "column")
            )));
        }
        Ok(Self { headings: columns, values })
    }

    fn of_maps(maps: &[Map], columns: Vec<String>) -> ScriptResult<Self> {
        let keys = keys_of(maps);
        if let Some(unknown) = columns.iter().find(|name| !maps.is_empty() && !keys.contains(name.as_str())) {
            return Err(failure(format!(
                "no row has a column called {}\n{}They have {}.",
                quoted(unknown),
                did_you_mean(unknown, keys.iter().copied()),
                listed(keys.iter().map(|key| quoted(key)), "and")
            )));
        }
        let row = |map: &Map| {
            columns.iter().map(|name| map.get(name.as_str()).cloned().unwrap_or_default()).collect()
        };
        Ok(Self { values: maps.iter().map(row).collect(), headings: Some(columns) })
    }
}

fn names(columns: &Dynamic) -> ScriptResult<Vec<String>> {
    let names = columns.read_lock::<Array>().filter(|names| !names.is_empty());
    let names = names.ok_or_else(|| {
        arguments::mismatch("the columns' names, such as [\"seed\", \"lifespan\"]", columns)
    })?;
    names.iter().map(|name| arguments::text(name, "each column's name")).collect()
}

fn keys_of(maps: &[Map]) -> BTreeSet<&str> {
    maps.iter().flat_map(Map::keys).map(|key| key.as_str()).collect()
}

/// A map sorts its keys. Rows from `read_csv` get their file's order back, with added columns last.
fn usual_order(maps: &[Map], runtime: &Runtime) -> Vec<String> {
    let (keys, known) = (keys_of(maps), runtime.headings_read.borrow());
    let fitting = known.iter().filter(|names| names.iter().all(|name| keys.contains(name.as_str())));
    let mut order = fitting.max_by_key(|names| names.len()).cloned().unwrap_or_default();
    let added: Vec<String> = keys.into_iter().map(String::from).filter(|key| !order.contains(key)).collect();
    order.extend(added);
    order
}
