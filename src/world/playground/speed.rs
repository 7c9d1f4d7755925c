//! How fast a grid plays.

use std::fmt;
use std::str::FromStr;

/// Generations a second, or flat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    PerSecond(u32),
    FlatOut,
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(10)
    }
}

impl Speed {
    pub fn changed(self, faster: bool) -> Self {
        let mut steps =
            [1, 2, 5, 10, 20, 60, 200, 1000].map(Self::PerSecond).into_iter().chain([Self::FlatOut]);
        if faster { steps.find(|step| *step > self) } else { steps.rfind(|step| *step < self) }
            .unwrap_or(self)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        match text.parse() {
            Ok(rate @ 1..) => Ok(Self::PerSecond(rate)),
            _ if text == "max" => Ok(Self::FlatOut),
            _ => Err("write the generations a second, from 1 up, or max"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PerSecond(rate) => write!(formatter, "{rate}/s"),
            Self::FlatOut => write!(formatter, "flat out"),
        }
    }
}
