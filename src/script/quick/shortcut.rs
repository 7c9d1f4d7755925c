//! The operations that need no help from Rhai. Each gives `None`, having changed nothing, when its operands
//! are anything but ordinary: of another type, out of range, or too large.

use std::cmp::Ordering;
use std::fmt::Write;
use std::ops::Range;

use rhai::{Array, Dynamic, ImmutableString, Map};

use crate::base::geometry::Point;
use crate::script::arguments;
use crate::script::workarounds::{growth, operators};
use crate::world::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    And,
    Or,
    ExclusiveOr,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Range,
    InclusiveRange,
}

impl Operator {
    pub fn named(name: &str) -> Option<Self> {
        Some(match operators::written(name).unwrap_or(name) {
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" => Self::Divide,
            "%" => Self::Remainder,
            "**" => Self::Power,
            "&" => Self::And,
            "|" => Self::Or,
            "^" => Self::ExclusiveOr,
            "<<" => Self::ShiftLeft,
            ">>" => Self::ShiftRight,
            "==" => Self::Equal,
            "!=" => Self::NotEqual,
            "<" => Self::Less,
            ">" => Self::Greater,
            "<=" => Self::AtMost,
            ">=" => Self::AtLeast,
            ".." => Self::Range,
            "..=" => Self::InclusiveRange,
            _ => return None,
        })
    }

    #[inline(always)]
    pub fn calculate(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => left.checked_rem(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::And => Some(left & right),
            Self::Or => Some(left | right),
            Self::ExclusiveOr => Some(left ^ right),
            Self::ShiftLeft => left.checked_shl(right.try_into().ok()?),
            Self::ShiftRight => left.checked_shr(right.try_into().ok()?),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn compare(self, order: Ordering) -> Option<bool> {
        match self {
            Self::Equal => Some(order.is_eq()),
            Self::NotEqual => Some(order.is_ne()),
            Self::Less => Some(order.is_lt()),
            Self::Greater => Some(order.is_gt()),
            Self::AtMost => Some(order.is_le()),
            Self::AtLeast => Some(order.is_ge()),
            _ => None,
        }
    }

    #[inline(never)]
    pub fn apply(self, left: &Dynamic, right: &Dynamic) -> Option<Dynamic> {
        let compared = |order| self.compare(order).map(Dynamic::from_bool);
        if let (Ok(left), Ok(right)) = (left.as_int(), right.as_int()) {
            return match self {
                Self::Range => Some(Dynamic::from(left..right)),
                Self::InclusiveRange => Some(Dynamic::from(left..=right)),
                _ => {
                    self.calculate(left, right).map(Dynamic::from_int).or_else(|| compared(left.cmp(&right)))
                }
            };
        }
        if let (Some(left), Some(right)) = (decimal(left), decimal(right)) {
            // Rhai takes decimal numbers that are very close for equal.
            let is_clear =
                left == right || (left - right).abs() > 1e-9 * left.abs().max(right.abs()).max(1.0);
            let order = left.partial_cmp(&right).filter(|_| is_clear && (left - right).is_finite());
            return self
                .calculate_decimals(left, right)
                .map(Dynamic::from_float)
                .or_else(|| compared(order?));
        }
        if let (Ok(left), Ok(right)) = (left.as_char(), right.as_char()) {
            return compared(left.cmp(&right));
        }
        if let (Ok(left), Ok(right)) = (left.as_bool(), right.as_bool()) {
            return compared(left.cmp(&right));
        }
        let text = left.read_lock::<ImmutableString>()?;
        if self == Self::Add {
            let mut joined = text.to_string();
            return write_plain(&mut joined, right).map(|()| joined.into());
        }
        compared(text.as_str().cmp(right.read_lock::<ImmutableString>()?.as_str()))
    }

    fn calculate_decimals(self, left: f64, right: f64) -> Option<f64> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => Some(left / right),
            _ => None,
        }
    }

    /// As `+=` does.
    #[inline(always)]
    fn update(self, target: &mut Dynamic, value: &Dynamic) -> Option<()> {
        if let Some(mut number) = target.write_lock::<i64>() {
            *number = self.calculate(*number, value.as_int().ok()?)?;
            return Some(());
        }
        if let Some(mut number) = target.write_lock::<f64>() {
            *number = self.calculate_decimals(*number, decimal(value)?)?;
            return Some(());
        }
        let mut text = target.write_lock::<ImmutableString>().filter(|_| self == Self::Add)?;
        match value.as_char() {
            Ok(character) => *text += character,
            // A long one is left to Rhai, which watches the memory.
            Err(_) => {
                *text += value.read_lock::<ImmutableString>().filter(|more| more.len() < 1024)?.as_str()
            }
        }
        Some(())
    }
}

/// Not one that is captured or tagged, which a copy must keep.
#[inline(always)]
pub fn plain_number(value: &Dynamic) -> Option<i64> {
    if !value.is_shared() && value.is_int() && value.tag() == 0 { value.as_int().ok() } else { None }
}

/// Such a value can be forgotten, which saves the call that dropping it would be.
#[inline(always)]
pub fn owns_nothing(value: &Dynamic) -> bool {
    !value.is_shared() && (value.is_unit() || value.is_int() || value.is_bool())
}

/// `target = value` or `target += value`, if both are whole numbers.
#[inline(always)]
pub fn update_number(target: &mut Dynamic, operator: Option<Operator>, value: i64) -> Option<()> {
    let old = plain_number(target).filter(|_| !target.is_read_only())?;
    let new = operator.map_or(Some(value), |operator| operator.calculate(old, value))?;
    std::mem::forget(std::mem::replace(target, Dynamic::from_int(new)));
    Some(())
}

fn decimal(value: &Dynamic) -> Option<f64> {
    value.as_float().or_else(|_| value.as_int().map(|number| number as f64)).ok()
}

/// A piece of a text, as `${value}` gives it.
pub fn write_plain(text: &mut String, value: &Dynamic) -> Option<()> {
    if let Some(more) = value.read_lock::<ImmutableString>() {
        (text.len() + more.len() < 4096).then(|| text.push_str(&more))
    } else if let Ok(number) = value.as_int() {
        write!(text, "{number}").ok()
    } else {
        value.as_char().ok().map(|character| text.push(character))
    }
}

/// A negative index counts from the end.
#[inline(always)]
fn place(index: i64, length: usize) -> Option<usize> {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok()
}

/// Goes down through arrays and maps.
#[inline]
pub fn follow<T>(value: &Dynamic, keys: &[Dynamic], then: impl FnOnce(&Dynamic) -> Option<T>) -> Option<T> {
    let Some((key, rest)) = keys.split_first() else { return then(value) };
    if let Ok(index) = key.as_int() {
        let items = value.read_lock::<Array>()?;
        follow(items.get(place(index, items.len())?)?, rest, then)
    } else {
        follow(value.read_lock::<Map>()?.get(key.read_lock::<ImmutableString>()?.as_str())?, rest, then)
    }
}

#[inline]
pub fn follow_mut<T>(
    value: &mut Dynamic,
    keys: &[Dynamic],
    then: impl FnOnce(&mut Dynamic) -> Option<T>,
) -> Option<T> {
    let Some((key, rest)) = keys.split_first() else { return then(value) };
    if let Ok(index) = key.as_int() {
        let mut items = value.write_lock::<Array>()?;
        let index = place(index, items.len())?;
        follow_mut(items.get_mut(index)?, rest, then)
    } else {
        let key = key.read_lock::<ImmutableString>()?;
        follow_mut(value.write_lock::<Map>()?.get_mut(key.as_str())?, rest, then)
    }
}

pub fn point(keys: &[Dynamic]) -> Option<Point> {
    let [row, col] = keys else { return None };
    Some(Point::new(row.as_int().ok()?, col.as_int().ok()?))
}

/// `g[row][col]`
pub fn cell(grid: &Dynamic, point: Point) -> Option<i64> {
    grid.read_lock::<Grid>()?.state(point).ok().map(i64::from)
}

/// `root[keys] = value`, or with an operator `root[keys] += value`.
#[inline]
pub fn assign(
    root: &mut Dynamic,
    keys: &[Dynamic],
    operator: Option<Operator>,
    value: &mut Dynamic,
) -> Option<()> {
    let assigned = follow_mut(root, keys, |target| {
        // Locking gets to the value of a variable that a closure has captured.
        let mut target = target.write_lock::<Dynamic>().filter(|target| !target.is_read_only())?;
        match operator {
            Some(operator) => operator.update(&mut target, value),
            None => {
                *target = value.take();
                Some(())
            }
        }
    });
    if assigned.is_none() && operator.is_none() { assign_anew(root, keys, value) } else { assigned }
}

/// A new key of a map, or a grid's cell.
#[inline(never)]
fn assign_anew(root: &mut Dynamic, keys: &[Dynamic], value: &mut Dynamic) -> Option<()> {
    let (last, earlier) = keys.split_last().filter(|_| !root.is_read_only())?;
    if let Some(mut grid) = root.write_lock::<Grid>() {
        let state = arguments::cell(value, &grid).ok()?;
        return grid.set_state(point(keys)?, state).ok();
    }
    let key = last.read_lock::<ImmutableString>()?;
    follow_mut(root, earlier, |map| {
        map.write_lock::<Map>()?.insert(key.as_str().into(), value.take());
        Some(())
    })
}

/// The functions that inner loops are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Builtin {
    Length,
    /// `len` without parentheses, which of a map is a key.
    LengthProperty,
    Contains,
    Absolute,
    Least,
    Greatest,
    Text,
    Negative,
    Not,
    Push,
    Pop,
}

impl Builtin {
    /// `arguments` does not count the value that it is called on.
    pub fn named(name: &str, arguments: usize) -> Option<Self> {
        Some(match (name, arguments) {
            ("len", 0) => Self::Length,
            ("contains", 1) => Self::Contains,
            ("abs", 0) => Self::Absolute,
            ("min", 1) => Self::Least,
            ("max", 1) => Self::Greatest,
            ("to_string", 0) => Self::Text,
            ("-", 0) => Self::Negative,
            ("!", 0) => Self::Not,
            ("push", 1) => Self::Push,
            ("pop", 0) => Self::Pop,
            _ => return None,
        })
    }

    #[inline(always)]
    pub fn calculate(self, number: i64, other: i64) -> Option<i64> {
        match self {
            Self::Absolute => number.checked_abs(),
            Self::Negative => number.checked_neg(),
            Self::Least => Some(number.min(other)),
            Self::Greatest => Some(number.max(other)),
            _ => None,
        }
    }

    pub fn changes(self) -> bool {
        matches!(self, Self::Push | Self::Pop)
    }

    /// `method` is its name, if it was called after a dot: a map may hold a closure under that name.
    pub fn read(self, value: &Dynamic, method: Option<&str>, arguments: &[Dynamic]) -> Option<Dynamic> {
        let map = || value.read_lock::<Map>().filter(|map| method.is_none_or(|name| !map.contains_key(name)));
        Some(match self {
            Self::Length | Self::LengthProperty => {
                let length = (value.read_lock::<Array>().map(|items| items.len()))
                    .or_else(|| value.read_lock::<ImmutableString>().map(|text| text.chars().count()))
                    .or_else(|| map().filter(|_| self == Self::Length).map(|map| map.len()));
                Dynamic::from_int(length? as i64)
            }
            Self::Contains => Dynamic::from_bool(match arguments[0].as_int() {
                Ok(wanted) if let Some(range) = value.read_lock::<Range<i64>>() => range.contains(&wanted),
                Ok(wanted) => {
                    let items = value.read_lock::<Array>()?;
                    let first =
                        items.iter().find(|item| item.as_int().ok().is_none_or(|item| item == wanted));
                    first.map_or(Some(false), |item| item.is_int().then_some(true))?
                }
                Err(_) => map()?.contains_key(arguments[0].read_lock::<ImmutableString>()?.as_str()),
            }),
            Self::Text => value.as_int().ok()?.to_string().into(),
            Self::Not => (!value.as_bool().ok()?).into(),
            _ => self
                .calculate(value.as_int().ok()?, arguments.first().map_or(Ok(0), Dynamic::as_int).ok()?)?
                .into(),
        })
    }

    pub fn change(self, value: &mut Dynamic, arguments: &mut [Dynamic]) -> Option<Dynamic> {
        let is_constant = value.is_read_only();
        let mut items = value.write_lock::<Array>().filter(|_| !is_constant)?;
        if self == Self::Pop {
            return items.pop();
        }
        growth::check_length(items.len() + 1).ok()?;
        items.push(arguments[0].take());
        Some(Dynamic::UNIT)
    }
}
