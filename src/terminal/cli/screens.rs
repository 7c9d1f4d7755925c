//! `life watch` and `life duel`.

use clap::{Args, ValueHint};

use super::options::size;
use super::options::{PairOptions, one_of};
use super::patterns;
use crate::base::text::choose;
use crate::script::{Diagnostic, Failure};
use crate::show::palette::{THEMES, Theme};
use crate::terminal::live::watch::{self, Settings};
use crate::terminal::live::{self, Exit};
use crate::terminal::streams;
use crate::world::duel::{Duel, Level, Setup};
use crate::world::grid::{Grid, GridError};
use crate::world::layer::{Cancer, Growth, Team};
use crate::world::playground::Speed;
use crate::world::rule::Rule;
use crate::world::space::Edge;

#[derive(Args)]
pub struct WatchOptions {
    /// A name from the library, or a file; without one, a random board
    #[arg(value_hint = ValueHint::FilePath)]
    pattern: Option<String>,
    /// Put it on a board of this size, such as 40x60
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(i64, i64)>,
    /// What lies beyond the board [default for a random board: wrap]
    #[arg(long, value_parser = one_of(Edge::NAMES))]
    edge: Option<Edge>,
    /// Such as B36/S23 or HighLife
    #[arg(long)]
    rule: Option<Rule>,
    /// The share of a random board's cells that start alive
    #[arg(long, default_value_t = Settings::default().density, value_parser = fraction)]
    density: f64,
    /// For the random board and for cancer [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
    /// Generations a second, or max
    #[arg(long, default_value = "10")]
    speed: Speed,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// The colours
    #[arg(long, default_value = THEMES[0].name, value_parser = one_of(THEMES.map(|theme| (theme.name, theme))))]
    theme: Theme,
    /// Rows of the screen for one cell, 1 to 4; 0 is half a row, and -1 a dot
    #[arg(long, allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(-1..=4))]
    zoom: Option<i32>,
    /// Show grid lines
    #[arg(long)]
    grid: bool,
    /// Keep the pattern on the screen
    #[arg(long)]
    follow: bool,
    /// Start with cancer on; --growth and --odds turn it on too
    #[arg(long)]
    cancer: bool,
    /// How cancer spreads
    #[arg(long, value_parser = one_of(Growth::NAMES))]
    growth: Option<Growth>,
    /// rare, frequent, high-radiation, or a number from 0 to 1
    #[arg(long, value_parser = odds)]
    odds: Option<f64>,
    #[command(flatten)]
    pairs: PairOptions,
}

#[derive(Args)]
pub struct DuelOptions {
    /// The computer's level
    #[arg(long, default_value = "easy", value_parser = one_of(Level::NAMES))]
    level: Level,
    /// The colour that the computer plays; red moves first
    #[arg(long, value_name = "TEAM", default_value = "blue", value_parser = one_of(Team::NAMES))]
    computer: Team,
    /// Two people at one keyboard, and no computer
    #[arg(long, conflicts_with_all = ["level", "computer"])]
    two_players: bool,
    /// From 5x5 to 40x40
    #[arg(long, value_name = "ROWSxCOLS", default_value = "12x12", value_parser = size)]
    size: (i64, i64),
    /// What lies beyond the board
    #[arg(long, default_value = "dead", value_parser = one_of(Edge::PLAIN.into_iter().filter(|(_, edge)| *edge != Edge::Alive)))]
    edge: Edge,
    /// Chooses the start [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
    /// The turn limit, counting both players' turns
    #[arg(long, default_value_t = Setup::default().turns, value_parser = clap::value_parser!(u64).range(1..))]
    turns: u64,
}

fn fraction(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("write a number from 0 to 1".into())
}

fn odds(text: &str) -> Result<f64, String> {
    if text.starts_with(char::is_alphabetic) {
        choose("level of odds", text, &Cancer::ODDS).map_err(|error| error.to_string())
    } else {
        fraction(text)
    }
}

/// Short enough to be typed in again.
fn fresh_seed() -> u64 {
    crate::base::random::mix(chrono::Utc::now().timestamp_subsec_nanos().into()) % 1_000_000
}

fn finish(exit: Exit) -> Result<(), Failure> {
    if exit == Exit::Interrupted { Err(Failure::Interrupted) } else { Ok(()) }
}

pub fn watch(options: &WatchOptions) -> Result<(), Failure> {
    let pattern = options.pattern.as_ref().map(|name| patterns::load(name, &options.pairs)).transpose()?;
    let full_screen = watch::full_screen_board(options.zoom).map_err(Diagnostic::error)?;
    let (seed, usual) = (options.seed.unwrap_or_else(fresh_seed), Cancer::default());
    let settings = Settings {
        theme: options.theme,
        speed: options.speed,
        is_paused: options.paused,
        zoom: options.zoom,
        has_lines: options.grid,
        follows: options.follow,
        cancer: Cancer {
            odds: options.odds.unwrap_or(usual.odds),
            growth: options.growth.unwrap_or(usual.growth),
            seed,
        },
        density: options.density,
        seed,
    };
    let grid = starting_grid(pattern.map(|reading| reading.grid), options, &settings, full_screen)
        .map_err(Diagnostic::error)?;
    finish(watch::watch(grid, settings).map_err(Diagnostic::error)?.1)
}

fn starting_grid(
    pattern: Option<Grid>,
    options: &WatchOptions,
    settings: &Settings,
    full_screen: (i64, i64),
) -> Result<Grid, GridError> {
    let has_cancer = options.cancer || options.growth.is_some() || options.odds.is_some();
    let needs_board =
        has_cancer || options.edge.is_some() || options.rule.is_some_and(Rule::fills_empty_space);
    let (rows, cols) = options.size.unwrap_or(full_screen);
    let mut grid = match pattern {
        None => Grid::soup(rows, cols, settings.density, settings.seed)
            .and_then(|mut soup| soup.set_edge(Edge::Wrap).map(|()| soup))?,
        Some(grid) if options.size.is_some() => grid.on_board(rows, cols)?,
        Some(grid) if needs_board && !grid.is_board() => {
            grid.on_board(rows.max(grid.bounds().height()), cols.max(grid.bounds().width()))?
        }
        Some(grid) => grid,
    };
    options.edge.map_or(Ok(()), |edge| grid.set_edge(edge))?;
    options.rule.map_or(Ok(()), |rule| grid.set_rule(rule))?;
    if has_cancer {
        grid.start_cancer(settings.cancer)?;
    }
    Ok(grid)
}

pub fn duel(options: &DuelOptions) -> Result<(), Failure> {
    let (seed, (rows, cols)) = (options.seed.unwrap_or_else(fresh_seed), options.size);
    let start = Duel::new(Setup { rows, cols, edge: options.edge, seed, turns: options.turns })
        .map_err(Diagnostic::error)?;
    let computer = (!options.two_players).then_some((options.computer, options.level));
    let (end, exit) = live::duel::play(start, computer).map_err(Diagnostic::error)?;
    streams::say(&format!("{end} (--seed {seed} gives this start again)"));
    finish(exit)
}
