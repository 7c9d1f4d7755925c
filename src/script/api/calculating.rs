//! Statistics, rounding, and numbers as text.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::base::numbers;
use crate::script::workarounds::yielding::give_way;

const MOST_DECIMALS: u8 = 30;

fn sample(values: &Dynamic, what: &str) -> ScriptResult<Vec<f64>> {
    let values =
        values.read_lock::<Array>().ok_or_else(|| arguments::mismatch("an array of numbers", values))?;
    if values.is_empty() {
        return Err(failure(format!("an empty array has no {what}\nCheck its len() first.")));
    }
    values
        .iter()
        .enumerate()
        .map(|(index, value)| arguments::datum(value, || format!("item {index}")))
        .collect()
}

pub fn decimals(value: &Dynamic) -> ScriptResult<u8> {
    let count =
        arguments::whole(value, "the decimals")?.try_into().ok().filter(|&count| count <= MOST_DECIMALS);
    count.ok_or_else(|| arguments::mismatch(format!("0 to {MOST_DECIMALS} for the decimals"), value))
}

#[export_module]
pub mod functions {
    /// `mean(values)`
    ///
    /// The average of an array of numbers: their sum divided by how many there are.
    ///
    /// ```rhai
    /// mean([1, 2, 6])  // => 3.0
    /// ```
    #[rhai_fn(return_raw)]
    pub fn mean(context: NativeCallContext, values: Dynamic) -> ScriptResult<f64> {
        give_way(&context, 1)?;
        Ok(numbers::mean(&sample(&values, "mean")?))
    }

    #[rhai_fn(get = "mean", pure, return_raw)]
    pub fn mean_of(context: NativeCallContext, values: &mut Array) -> ScriptResult<f64> {
        mean(context, values.clone().into())
    }

    /// `median(values)`
    ///
    /// The middle number when they are sorted, or halfway between the middle two. One huge value
    /// hardly moves it.
    ///
    /// ```rhai
    /// median([1, 2, 3, 1000])  // => 2.5
    /// ```
    #[rhai_fn(return_raw)]
    pub fn median(context: NativeCallContext, values: Dynamic) -> ScriptResult<f64> {
        give_way(&context, 1)?;
        Ok(numbers::median(&mut sample(&values, "median")?))
    }

    #[rhai_fn(get = "median", pure, return_raw)]
    pub fn median_of(context: NativeCallContext, values: &mut Array) -> ScriptResult<f64> {
        median(context, values.clone().into())
    }

    /// `std_dev(values)`
    ///
    /// The standard deviation: how far the numbers usually are from their mean. It is the sample's,
    /// with n - 1, like a spreadsheet's STDEV. Divide it by `sqrt(values.len())` for the standard
    /// error, which says how sure the mean is.
    ///
    /// ```rhai
    /// std_dev([2, 4, 6])  // => 2.0
    /// ```
    #[rhai_fn(return_raw)]
    pub fn std_dev(context: NativeCallContext, values: Dynamic) -> ScriptResult<f64> {
        give_way(&context, 1)?;
        match &sample(&values, "standard deviation")?[..] {
            [_] => Err(failure("one number alone has no standard deviation\nIt takes at least two.")),
            several => Ok(numbers::standard_deviation(several)),
        }
    }

    #[rhai_fn(get = "std_dev", pure, return_raw)]
    pub fn std_dev_of(context: NativeCallContext, values: &mut Array) -> ScriptResult<f64> {
        std_dev(context, values.clone().into())
    }

    /// `round(x, decimals)`
    ///
    /// The number rounded to so many decimals. A half goes away from zero, and -2 decimals gives
    /// hundreds. A whole number stays a whole number.
    ///
    /// ```rhai
    /// round(957.9567, 2)  // => 957.96
    /// round(1250, -2)     // => 1300
    /// ```
    #[rhai_fn(return_raw)]
    pub fn round(context: NativeCallContext, x: Dynamic, decimals: Dynamic) -> ScriptResult<Dynamic> {
        give_way(&context, 2)?;
        let decimals = arguments::whole(&decimals, "the decimals")?.clamp(-400, 400) as i32;
        let Ok(whole) = x.as_int() else {
            return Ok(
                numbers::rounded(arguments::datum(&x, || "the value to round".into())?, decimals).into()
            );
        };
        let (whole, unit) = (i128::from(whole), 10_i128.pow((-decimals).clamp(0, 30) as u32));
        let rounded = i64::try_from((whole + whole.signum() * (unit / 2)) / unit * unit);
        rounded.map(Dynamic::from).map_err(|_| arguments::mismatch("a number below 9 * 10**18", &x))
    }

    /// `fixed(x, decimals)`
    ///
    /// The number as text, with exactly so many decimals.
    ///
    /// ```rhai
    /// `It took ${fixed(2.5, 2)} seconds.`  // => "It took 2.50 seconds."
    /// ```
    #[rhai_fn(return_raw)]
    pub fn fixed(context: NativeCallContext, x: Dynamic, places: Dynamic) -> ScriptResult<String> {
        give_way(&context, 2)?;
        let (number, places) = (arguments::datum(&x, || "the value to write".into())?, decimals(&places)?);
        Ok(match x.as_int() {
            // A decimal number cannot hold every digit of a large whole one.
            Ok(whole) => format!("{whole}{}", &numbers::fixed(0.0, places)[1..]),
            Err(_) => numbers::fixed(number, places),
        })
    }

    /// `percent(share)`, `percent(share, decimals)`
    ///
    /// A share such as 0.35 as a percentage, in text.
    ///
    /// ```rhai
    /// percent(0.35)        // => "35%"
    /// percent(2.0 / 3, 1)  // => "66.7%"
    /// ```
    #[rhai_fn(return_raw)]
    pub fn percent(context: NativeCallContext, share: Dynamic) -> ScriptResult<String> {
        give_way(&context, 1)?;
        percent_with(context, share, Dynamic::from_int(0))
    }

    #[rhai_fn(name = "percent", return_raw)]
    pub fn percent_with(context: NativeCallContext, share: Dynamic, places: Dynamic) -> ScriptResult<String> {
        give_way(&context, 2)?;
        let share = arguments::datum(&share, || "the share".into())?;
        Ok(numbers::fixed(numbers::shifted(share, 2), decimals(&places)?) + "%")
    }

    /// `with_commas(x)`, `with_commas(x, decimals)`
    ///
    /// The number as text, with a comma after the thousands, the millions and so on.
    ///
    /// ```rhai
    /// with_commas(1234567)     // => "1,234,567"
    /// with_commas(9876.54, 1)  // => "9,876.5"
    /// ```
    #[rhai_fn(return_raw)]
    pub fn with_commas(context: NativeCallContext, x: Dynamic) -> ScriptResult<String> {
        give_way(&context, 1)?;
        let number = arguments::datum(&x, || "the value to write".into())?;
        Ok(numbers::with_commas(&x.as_int().map_or(number.to_string(), |whole| whole.to_string())))
    }

    #[rhai_fn(name = "with_commas", return_raw)]
    pub fn with_commas_and_decimals(
        context: NativeCallContext,
        x: Dynamic,
        places: Dynamic,
    ) -> ScriptResult<String> {
        give_way(&context, 2)?;
        Ok(numbers::with_commas(&fixed(context, x, places)?))
    }
}
