//! Statistics, and numbers rounded and written as a person would.

/// None of these takes an empty list.
pub fn mean(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let rough: f64 = values.iter().map(|value| value / count).sum();
    // A second pass takes out the rounding errors of the first.
    rough + values.iter().map(|value| value - rough).sum::<f64>() / count
}

pub fn median(values: &mut [f64]) -> f64 {
    let is_even = values.len().is_multiple_of(2);
    let (below, &mut upper, _) = values.select_nth_unstable_by(values.len() / 2, f64::total_cmp);
    if is_even { below.iter().copied().fold(f64::MIN, f64::max).midpoint(upper) } else { upper }
}

/// The sample's, so it takes at least two values.
pub fn standard_deviation(values: &[f64]) -> f64 {
    let mean = mean(values);
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    (squares / (values.len() - 1) as f64).sqrt()
}

/// Times a power of ten, by moving the point in its digits, which is exact where multiplying is not.
pub fn shifted(number: f64, places: i32) -> f64 {
    format!("{number}e{places}").parse().unwrap_or(number)
}

/// A half goes away from zero, going by the digits as they are shown: 1.005 gives 1.01, as at school.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let result = shifted(shifted(number, decimals).round(), -decimals);
    // Adding zero turns -0 into 0.
    if result.is_finite() { result + 0.0 } else { number }
}

pub fn fixed(number: f64, decimals: u8) -> String {
    format!("{:.*}", usize::from(decimals), rounded(number, decimals.into()))
}

/// To so many digits that count, but never into its whole part, and with no zeros at the end.
pub fn brief(number: f64, digits: i32) -> String {
    if number == 0.0 || !number.is_finite() {
        return (number + 0.0).to_string();
    }
    let short = rounded(number, (digits - 1 - number.abs().log10().floor() as i32).max(0));
    if (1e-5..1e15).contains(&short.abs()) {
        short.to_string()
    } else {
        format!("{number:.*e}", (digits - 1).min(3) as usize)
    }
}

/// "-1234567.891" as "-1,234,567.891".
pub fn with_commas(number: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let start = number.find(is_digit).unwrap_or(0);
    let end = number.len() - number[start..].trim_start_matches(is_digit).len();
    let mut text = number.to_owned();
    (start + 1..end).rev().skip(2).step_by(3).for_each(|at| text.insert(at, ','));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statistics_are_those_of_a_spreadsheet() {
        let mut values = [9.0, 4.0, 2.0, 4.0, 5.0, 5.0, 7.0, 4.0];
        assert_eq!((mean(&values), fixed(standard_deviation(&values), 6)), (5.0, "2.138090".into()));
        assert_eq!([median(&mut values), median(&mut [3.0, 1.0, 2.0]), median(&mut [7.0])], [4.5, 2.0, 7.0]);
        assert_eq!([mean(&[0.1; 10]), standard_deviation(&[1e9 + 1.0, 1e9 + 2.0, 1e9 + 3.0])], [0.1, 1.0]);
    }

    #[test]
    fn rounding_goes_by_the_digits_that_are_shown() {
        let cases = [(957.9567, 2), (1.005, 2), (2.5, 0), (-2.5, 0), (1250.0, -2), (1e300, 20)];
        assert_eq!(cases.map(|(x, digits)| rounded(x, digits)), [957.96, 1.01, 3.0, -3.0, 1300.0, 1e300]);
        assert_eq!([fixed(-0.001, 2), fixed(3.0, 1), fixed(0.5, 0)], ["0.00", "3.0", "1"]);
        let cases = [0.1 + 0.2, 1234567.8, 2.0 / 3.0, 1e-9];
        assert_eq!(cases.map(|x| brief(x, 3)), ["0.3", "1234568", "0.667", "1.00e-9"]);
    }

    #[test]
    fn commas_go_only_in_the_whole_part() {
        assert_eq!(["-1234567.8912", "999", "1000%"].map(with_commas), ["-1,234,567.8912", "999", "1,000%"]);
    }
}
