//! What a pattern does in the long run, as data and in words.

use std::fmt;

use super::cycle::Motion;
use crate::base::geometry::Point;
use crate::base::text::{counted, grouped};

/// The farthest that a pattern is followed one generation at a time.
pub const MOST_GENERATIONS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A still life, an oscillator or a spaceship.
    Repeats(Motion),
    Dies {
        lifespan: u64,
    },
    /// `shift` is `None` when different parts move differently.
    Settles {
        lifespan: u64,
        period: u64,
        shift: Option<Point>,
        final_population: u64,
    },
    Gun {
        period: u64,
    },
    /// Steadily, as far as it was followed. Nothing here proves that it goes on for ever.
    Grows {
        watched: u64,
        front: Option<Front>,
    },
    Unknown {
        watched: u64,
    },
}

/// The moving end of a puffer, or of a rake, which leaves only spaceships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Front {
    pub motion: Motion,
    pub is_rake: bool,
}

fn movement(Motion { period, shift }: Motion) -> String {
    let part = |distance: i64, back: &str, forward: &str| {
        (distance != 0).then(|| format!("{} {}", distance.abs(), if distance < 0 { back } else { forward }))
    };
    let parts: Vec<String> =
        [part(shift.row, "up", "down"), part(shift.col, "left", "right")].into_iter().flatten().collect();
    format!("moves {} every {}", parts.join(" and "), counted(period, "generation"))
}

impl Fate {
    /// Of the whole, or of the front of what grows.
    pub fn motion(self) -> Option<Motion> {
        match self {
            Self::Repeats(motion) | Self::Grows { front: Some(Front { motion, .. }), .. } => Some(motion),
            _ => None,
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Repeats(motion) if motion.moves() => "spaceship",
            Self::Repeats(Motion::STILL) => "still life",
            Self::Repeats(_) => "oscillator",
            Self::Dies { .. } => "dies",
            Self::Settles { .. } => "settles",
            Self::Gun { .. } => "gun",
            Self::Grows { .. } => "grows",
            Self::Unknown { .. } => "unknown",
        }
    }

    pub fn period(self) -> Option<u64> {
        match self {
            Self::Settles { period, .. } | Self::Gun { period } => Some(period),
            _ => self.motion().map(|motion| motion.period),
        }
    }

    pub fn shift(self) -> Option<Point> {
        match self {
            Self::Settles { shift, .. } => shift,
            _ => self.motion().map(|motion| motion.shift),
        }
    }

    pub fn lifespan(self) -> Option<u64> {
        match self {
            Self::Dies { lifespan } | Self::Settles { lifespan, .. } => Some(lifespan),
            _ => None,
        }
    }

    pub fn final_population(self) -> Option<u64> {
        match self {
            Self::Dies { .. } => Some(0),
            Self::Settles { final_population, .. } => Some(final_population),
            _ => None,
        }
    }

    /// The fate in words that can follow "it".
    pub fn predicate(self) -> String {
        match self {
            Self::Repeats(Motion::STILL) => "is a still life".into(),
            Self::Repeats(motion) if !motion.moves() => {
                format!("is an oscillator of period {}", motion.period)
            }
            Self::Repeats(motion) => format!("is a spaceship that {}", movement(motion)),
            Self::Dies { lifespan: 0 } => "is empty".into(),
            Self::Dies { lifespan } => format!("dies out after {}", counted(lifespan, "generation")),
            Self::Settles { lifespan: 0, period, .. } => {
                format!("has settled already, into parts that move apart, with period {period}")
            }
            // Under some rules a spaceship has period 1.
            Self::Settles { lifespan, period: 1, shift: Some(Point::ORIGIN), final_population } => format!(
                "stops changing after {}, with {}",
                counted(lifespan, "generation"),
                counted(final_population, "cell")
            ),
            Self::Settles { lifespan, period, final_population, .. } => format!(
                "settles after {}, with {} and period {period}",
                counted(lifespan, "generation"),
                counted(final_population, "cell")
            ),
            Self::Gun { period } => format!("is a gun of period {period}"),
            Self::Grows { watched, front } => {
                let how = front.map(|Front { motion, is_rake }| {
                    format!(", as a {} that {}", if is_rake { "rake" } else { "puffer" }, movement(motion))
                });
                format!(
                    "grows steadily{}, and is still growing after {} generations",
                    how.unwrap_or_default(),
                    grouped(watched)
                )
            }
            Self::Unknown { watched } => format!("is still changing after {} generations", grouped(watched)),
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown { watched } if *watched < MOST_GENERATIONS => {
                let further = watched.max(&1).saturating_mul(10).min(MOST_GENERATIONS);
                write!(
                    formatter,
                    "Unknown: it {}. classify({}) looks further.",
                    self.predicate(),
                    10u64.pow(further.ilog10())
                )
            }
            Self::Unknown { .. } => write!(formatter, "Unknown: it {}.", self.predicate()),
            _ => write!(formatter, "It {}.", self.predicate()),
        }
    }
}
