//! Tables, on the screen and in files.

use rhai::plugin::*;
use rhai::{Array, Dynamic, Map};

use super::rows::Rows;
use super::saving::path_of;
use super::{ScriptResult, arguments, calculating, failure};
use crate::base::spreadsheet::{self, DecimalMark, Field, Hints};
use crate::base::{files, limits, numbers, text};
use crate::script::Output;
use crate::script::runtime::Runtime;
use crate::script::workarounds::yielding::give_way;
use crate::show::table::{Column, MOST_ROWS, Table};

fn text_of(context: &NativeCallContext, value: &Dynamic) -> ScriptResult<String> {
    context.call_native_fn("to_string", (value.clone(),))
}

/// As many as any number in a column needs, to show three digits that count, or two decimals if it is large.
fn decimals_for(values: &[&Dynamic]) -> Option<u8> {
    let needed = |number: f64| {
        let short = if number.abs() >= 10.0 {
            numbers::rounded(number, 2).to_string()
        } else {
            numbers::brief(number, 3)
        };
        (!short.contains('e') && short.len() < 16)
            .then(|| short.split_once('.').map_or(0, |(_, rest)| rest.len() as u8))
    };
    let decimals = values.iter().filter_map(|value| value.as_float().ok()).map(needed);
    decimals.collect::<Option<Vec<u8>>>()?.into_iter().max()
}

fn column(
    context: &NativeCallContext,
    heading: &str,
    values: &[&Dynamic],
    decimals: Option<u8>,
) -> ScriptResult<Column> {
    let decimals = decimals.or_else(|| decimals_for(values));
    let has_fractions = values.iter().any(|value| value.is_float());
    let cell = |value: &&Dynamic| match (crate::script::values::as_number(value), decimals) {
        (Some(number), Some(decimals)) if has_fractions => Ok(numbers::fixed(number, decimals)),
        (Some(number), None) if value.is_float() => Ok(numbers::brief(number, 4)),
        _ => text_of(context, value).map(|whole| text::shortened(&whole, 200)),
    };
    let cells = values.iter().map(cell).collect::<ScriptResult<Vec<String>>>()?;
    let is_number = |cell: &String| cell.replace([',', '%'], "").parse::<f64>().is_ok();
    let is_numeric =
        cells.iter().any(is_number) && cells.iter().all(|cell| cell.is_empty() || is_number(cell));
    Ok(Column { heading: heading.into(), is_numeric, cells })
}

fn show(
    context: &NativeCallContext,
    rows: &Dynamic,
    columns: Option<&Dynamic>,
    decimals: Option<u8>,
) -> ScriptResult<()> {
    let runtime = Runtime::of(context);
    let pairs = rows.read_lock::<Map>().map(|map| {
        Dynamic::from_array(
            map.iter().map(|(key, value)| vec![key.as_str().into(), value.clone()].into()).collect(),
        )
    });
    let Rows { mut headings, mut values } = Rows::of(pairs.as_ref().unwrap_or(rows), columns, &runtime)?;
    // As for write_csv, a first row of words over other things is the heading.
    let is_words = |row: &Array| row.iter().all(Dynamic::is_string);
    if headings.is_none()
        && pairs.is_none()
        && values.first().is_some_and(is_words)
        && !values.iter().all(is_words)
    {
        headings = Some(values.remove(0).iter().map(ToString::to_string).collect());
    }
    let headings = headings.unwrap_or_default();
    let width = values.iter().map(Vec::len).fold(headings.len(), usize::max);
    if width == 0 {
        return Ok(runtime.console.show(Output::Text("(The table has no rows.)".into()))?);
    }
    limits::at_most(
        width as u64,
        200,
        "columns for a table",
        "Choose some: table(rows, [\"seed\", \"lifespan\"])",
    )?;
    let (shown, nothing) = (&values[..values.len().min(MOST_ROWS)], Dynamic::UNIT);
    let columns = (0..width).map(|index| {
        let values: Vec<&Dynamic> = shown.iter().map(|row| row.get(index).unwrap_or(&nothing)).collect();
        column(context, headings.get(index).map_or("", String::as_str), &values, decimals)
    });
    let table =
        Table { columns: columns.collect::<ScriptResult<_>>()?, rows_left_out: values.len() - shown.len() };
    Ok(runtime.console.show(Output::Table(table))?)
}

fn write(
    context: &NativeCallContext,
    path: &Dynamic,
    rows: &Dynamic,
    columns: Option<&Dynamic>,
) -> ScriptResult<()> {
    let Rows { headings, values } = Rows::of(rows, columns, &Runtime::of(context))?;
    let fields = |row: &Array| row.iter().map(|value| text_of(context, value)).collect();
    let lines =
        headings.map(Ok).into_iter().chain(values.iter().map(fields)).collect::<ScriptResult<Vec<_>>>()?;
    Ok(files::write(&path_of(path)?, crate::base::spreadsheet::to_csv(&lines))?)
}

fn hints(options: &Dynamic) -> ScriptResult<Hints> {
    let [header, separator, decimal] = arguments::options(options, ["header", "separator", "decimal"])?;
    let separator_in = |value: Dynamic| match value.to_string().as_bytes() {
        &[byte] if !b"\"\n\r".contains(&byte) => Ok(byte),
        _ => Err(arguments::mismatch("one character, such as \";\", for the separator", &value)),
    };
    let mark_in = |value: Dynamic| {
        let found = DecimalMark::NAMES.iter().find(|(name, _)| *name == value.to_string());
        found
            .map(|&(_, mark)| mark)
            .ok_or_else(|| arguments::mismatch("\".\" or \",\" for the decimal mark", &value))
    };
    Ok(Hints {
        header: header
            .map(|line| arguments::count(&line, "the header's line"))
            .transpose()?
            .map(|line| line as usize),
        separator: separator.map(separator_in).transpose()?,
        decimal_mark: decimal.map(mark_in).transpose()?,
    })
}

fn read(context: &NativeCallContext, path: &Dynamic, hints: Hints) -> ScriptResult<Array> {
    let (path, runtime) = (path_of(path)?, Runtime::of(context));
    let name = files::shown(&path);
    if ["xlsx", "xls", "ods", "numbers"].contains(&files::extension(&path).as_str()) {
        return Err(failure(format!(
            "{name} is a spreadsheet's own kind of file\nOpen it there, and save or download it as CSV."
        )));
    }
    let sheet = spreadsheet::read(&files::read_text(&path)?, hints)
        .map_err(|error| failure(format!("cannot read {name}: {error}")))?;
    sheet.doubts.iter().for_each(|doubt| runtime.warn_once(format!("{name}: {doubt}")));
    let value = |field| match field {
        Field::Empty => Dynamic::UNIT,
        Field::Whole(number) => number.into(),
        Field::Decimal(number) => number.into(),
        Field::Truth(truth) => truth.into(),
        Field::Text(text) => text.into(),
    };
    let row = |fields: Vec<Field>| {
        limits::check()?;
        Ok(Dynamic::from_map(sheet.names.iter().map(Into::into).zip(fields.into_iter().map(value)).collect()))
    };
    let rows = sheet.rows.into_iter().map(row).collect::<ScriptResult<Array>>()?;
    if runtime.headings_read.borrow().last() != Some(&sheet.names) {
        runtime.headings_read.borrow_mut().push(sheet.names);
    }
    Ok(rows)
}

#[export_module]
pub mod functions {
    /// `table(rows)`, `table(rows, columns)`, `table(rows, options)`
    ///
    /// Shows rows lined up in columns. Each row is a map or an array. `columns` picks the keys of maps
    /// and puts them in order, or names the places of arrays. The options are `columns` and `decimals`.
    ///
    /// ```rhai
    /// let rows = [#{ seed: 1, lifespan: 250, share: 0.5 }, #{ seed: 2, lifespan: 1103, share: 0.125 }];
    /// table(rows, ["seed", "lifespan", "share"]);
    /// ```
    #[rhai_fn(return_raw)]
    pub fn table(context: NativeCallContext, rows: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        show(&context, &rows, None, None)
    }

    #[rhai_fn(name = "table", return_raw)]
    pub fn table_with(context: NativeCallContext, rows: Dynamic, options: Dynamic) -> ScriptResult<()> {
        give_way(&context, 2)?;
        if !options.is_map() {
            return show(&context, &rows, Some(&options), None);
        }
        let [columns, decimals] = arguments::options(&options, ["columns", "decimals"])?;
        show(&context, &rows, columns.as_ref(), decimals.as_ref().map(calculating::decimals).transpose()?)
    }

    /// `write_csv(path, rows)`, `write_csv(path, rows, columns)`
    ///
    /// Writes a table for a spreadsheet. Each row is an array, or a map whose keys become the
    /// heading; a census works too. `columns` is as for `table`. Text that a spreadsheet would run as
    /// a formula gets a `'` first.
    ///
    /// ```rhai
    /// write_csv("results.csv", [#{ seed: 1, lifespan: 250 }], ["seed", "lifespan"]);
    /// read_file("results.csv")  // => "seed,lifespan\n1,250\n"
    /// ```
    #[rhai_fn(return_raw)]
    pub fn write_csv(context: NativeCallContext, path: Dynamic, rows: Dynamic) -> ScriptResult<()> {
        write(&context, &path, &rows, None)
    }

    #[rhai_fn(name = "write_csv", return_raw)]
    pub fn write_columns(
        context: NativeCallContext,
        path: Dynamic,
        rows: Dynamic,
        columns: Dynamic,
    ) -> ScriptResult<()> {
        give_way(&context, 3)?;
        let [named] =
            if columns.is_map() { arguments::options(&columns, ["columns"])? } else { [Some(columns)] };
        write(&context, &path, &rows, named.as_ref())
    }

    /// `read_csv(path)`, `read_csv(path, options)`
    ///
    /// Reads a table that a spreadsheet saved, as an array with a map for each row. Numbers become
    /// numbers, and an empty field is `()`. It finds the separator, the decimal mark and the row of
    /// names by itself. If it cannot, give `separator`, `decimal` or `header` (a line's number).
    ///
    /// ```rhai
    /// write_file("soups.csv", "My soups\ndensity;lifespan\n0,25;310\n0,5;1204\n");
    /// let rows = read_csv("soups.csv");
    /// rows[0].density                    // => 0.25
    /// mean(rows.map(|row| row.lifespan)) // => 757.0
    /// ```
    #[rhai_fn(return_raw)]
    pub fn read_csv(context: NativeCallContext, path: Dynamic) -> ScriptResult<Array> {
        give_way(&context, 1)?;
        read(&context, &path, Hints::default())
    }

    #[rhai_fn(name = "read_csv", return_raw)]
    pub fn read_csv_with(context: NativeCallContext, path: Dynamic, options: Dynamic) -> ScriptResult<Array> {
        give_way(&context, 2)?;
        read(&context, &path, hints(&options)?)
    }
}
