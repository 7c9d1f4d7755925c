//! Carries out the playground's orders, and gives the state that its canvas is drawn from.

mod order;

use std::error::Error;
use std::time::Duration;

use serde_json::{Value, json};

pub use order::{Order, Sight};

use super::film::{letters, states};
use crate::base::geometry::{Rect, Symmetry};
use crate::base::limits;
use crate::base::text::{cause, choose, grouped, listed};
use crate::show::frame::Frame;
use crate::show::palette::{THEMES, Theme};
use crate::show::save::Saving;
use crate::world::format::write::TextFormat;
use crate::world::format::{self, Reading};
use crate::world::grid::{Grid, GridError};
use crate::world::layer::{Cancer, Growth};
use crate::world::library;
use crate::world::playground::{Edit, LARGEST_STAMP, Simulation, Speed, edit};
use order::{Area, area, point, rect};

/// Stop would end the worker, and the pattern with it.
const TIME_PER_ORDER: Duration = Duration::from_secs(10);
const DENSITY: f64 = 0.35;
/// A frame comes a little early as often as late, and waiting for the next would halve the speed.
const EARLINESS_IN_MILLISECONDS: u128 = 12;

pub struct Playground {
    simulation: Simulation,
    theme: Theme,
    held: Option<Grid>,
    /// The same as it lay, if it was picked up from the grid.
    lifted: Option<Grid>,
    /// The state that is drawn, and that of the stroke in hand.
    pen: u8,
    stroke: u8,
    seed: u64,
}

/// What comes of an order, beside the new state.
#[derive(Default)]
struct Reply {
    remark: Option<String>,
    text: Option<String>,
}

impl Playground {
    pub fn new(grid: Grid) -> Self {
        let is_playing = grid.population() > 0;
        let simulation = Simulation::new(grid, Speed::default(), is_playing);
        Self { simulation, theme: THEMES[0], held: None, lifted: None, pen: 1, stroke: 1, seed: 0 }
    }

    pub fn take(&mut self, order: Order, sight: Sight) -> Value {
        let result = limits::within(Some(TIME_PER_ORDER), || self.obey(order, rect(sight.area)));
        let has_failed = result.is_err();
        let reply =
            result.unwrap_or_else(|error| Reply { remark: Some(in_terms_of_controls(&*error)), text: None });
        let grid = self.simulation.grid();
        let theme = self.theme.under(grid.rule());
        self.pen = self.pen.min((grid.rule().states() - 1) as u8);
        let window = sight.part_with(grid.frame());
        let inks = Frame::new(grid, window, sight.scale).map(|frame| letters(&frame));
        let held = self.held.as_ref().map(|held| {
            let centre = held.bounds().centre();
            held.cells()
                .unwrap_or_default()
                .iter()
                .map(|cell| (cell.row - centre.row, cell.col - centre.col))
                .collect::<Vec<_>>()
        });
        let cancer =
            grid.layers().cancer.map(|cancer| crate::base::text::name_of(&cancer.growth, &Growth::NAMES));
        json!({
            "inks": inks.unwrap_or_default(),
            "window": area(window),
            "colors": theme.colors().into_iter().chain([theme.lines]).map(|color| [color.0, color.1, color.2]).collect::<Vec<_>>(),
            "generation": grid.generation,
            "population": grid.population(),
            "caption": format!("generation {}, population {}", grouped(grid.generation), grouped(grid.population())),
            "rule": grid.rule().to_string(),
            "states": states(grid.rule()),
            "pen": self.pen,
            "surface": grid.edge().map_or("plane".into(), |edge| edge.to_string()),
            "cancer": cancer.unwrap_or("off"),
            "frame": area(grid.frame()),
            "isPlaying": self.simulation.is_playing,
            "held": held,
            "hasFailed": has_failed,
            "remark": reply.remark,
            "text": reply.text,
        })
    }

    /// Empties the hand. What was picked up from the grid goes back where it lay.
    fn put_back(&mut self) -> Result<(), GridError> {
        self.held = None;
        self.lifted.take().map_or(Ok(()), |pattern| {
            self.simulation.edit(&Edit::Stamp { pattern: &pattern, centre: pattern.bounds().centre() })
        })
    }

    fn obey(&mut self, order: Order, in_sight: Rect) -> Result<Reply, Box<dyn Error>> {
        let (simulation, mut reply) = (&mut self.simulation, Reply::default());
        let enclose = |simulation: &mut Simulation| {
            if simulation.grid().is_board() { Ok(()) } else { simulation.edit(&Edit::Enclose { in_sight }) }
        };
        match order {
            Order::Tick
                if simulation
                    .until_due()
                    .is_some_and(|wait| wait.as_millis() < EARLINESS_IN_MILLISECONDS) =>
            {
                simulation.run_due()?
            }
            Order::Tick => {}
            Order::Toggle => simulation.is_playing ^= true,
            Order::Step { generations } => {
                simulation.is_playing = false;
                simulation.step(generations)?;
            }
            Order::Back => {
                simulation.is_playing = false;
                reply.remark =
                    (!simulation.step_back()?).then(|| "This is as far back as it remembers.".into());
            }
            Order::Undo { is_redo } => {
                reply.remark = (!simulation.undo(is_redo)).then(|| "There is no more of that.".into())
            }
            Order::Speed { speed } => simulation.speed = speed.parse()?,
            Order::Stroke { to, is_new: true, .. } => {
                self.stroke = edit::flipped(simulation.grid(), point(to), self.pen);
                simulation.is_playing = false;
                // Off the board too it is a step to undo, since the rest of the stroke is added to it.
                simulation.edit(&Edit::Stroke { from: point(to), to: point(to), state: self.stroke })?;
                reply.remark = (!simulation.grid().extent().contains(point(to)))
                    .then(|| "That is off the board.".into());
            }
            Order::Stroke { from, to, .. } => {
                simulation.amend(&Edit::Stroke { from: point(from), to: point(to), state: self.stroke })?
            }
            Order::Pen { state } => self.pen = state.max(1),
            Order::Clear => simulation.edit(&Edit::Clear)?,
            Order::Randomise => {
                self.seed += 1;
                simulation.edit(&Edit::Randomise { in_sight, density: DENSITY, seed: self.seed })?;
            }
            Order::Surface { name } if name == "plane" => simulation.edit(&Edit::Edge(None))?,
            Order::Surface { name } => {
                enclose(simulation)?;
                simulation.edit(&Edit::Edge(Some(name.parse()?)))?;
            }
            Order::Resize { rows, cols } => simulation.edit(&Edit::Resize { rows, cols })?,
            Order::Rule { text } => simulation.edit(&Edit::Rule(text.parse()?))?,
            Order::Theme { name } => {
                self.theme = choose("theme", &name, &THEMES.map(|theme| (theme.name, theme)))?;
                simulation.show_ages(self.theme.ages.is_some());
            }
            Order::Cancer { growth, .. } if growth == "off" => simulation.edit(&Edit::Cancer(None))?,
            Order::Cancer { growth, odds } => {
                let (growth, odds) =
                    (choose("growth", &growth, &Growth::NAMES)?, choose("odds", &odds, &Cancer::ODDS)?);
                enclose(simulation)?;
                simulation.edit(&Edit::Cancer(Some(Cancer { growth, odds, ..Cancer::default() })))?;
            }
            Order::Open { source, is_text: false }
                if crate::base::files::extension(source.as_ref()) == "rule" =>
            {
                simulation.edit(&Edit::Rule(source.parse()?))?
            }
            Order::Open { source, is_text } => {
                simulation.edit(&Edit::Replace(&read(&source, is_text, &mut reply)?))?
            }
            Order::Hold { source, is_text } => {
                let pattern = read(&source, is_text, &mut reply)?;
                limits::at_most(
                    pattern.population(),
                    LARGEST_STAMP,
                    "cells to stamp",
                    "Open it as a file instead.",
                )?;
                self.put_back()?;
                reply.remark = self.simulation.prepare_for(&pattern, reply.remark);
                self.held = Some(pattern);
            }
            Order::Lift { area } => {
                self.put_back()?;
                self.held = Some(selection(self.simulation.grid(), area)?);
                self.lifted.clone_from(&self.held);
                self.simulation.edit(&Edit::Erase(rect(area)))?;
            }
            Order::Turn { is_flip } => {
                let symmetry = if is_flip { Symmetry::LEFT_RIGHT } else { Symmetry::clockwise(1) };
                self.held = self.held.as_ref().map(|held| held.turned(symmetry)).transpose()?;
            }
            Order::Stamp { at } => {
                if let Some(pattern) = &self.held {
                    simulation.edit(&Edit::Stamp { pattern, centre: point(at) })?;
                }
                (self.held, self.lifted) = (None, None);
            }
            Order::Drop => self.put_back()?,
            Order::Erase { area } => simulation.edit(&Edit::Erase(rect(area)))?,
            Order::Copy { area } => {
                let grid = area.map_or(Ok(simulation.result()), |area| selection(simulation.grid(), area))?;
                let lost = TextFormat::Rle.loses(&grid);
                reply.remark = (!lost.is_empty()).then(|| format!("It holds no {}.", listed(lost, "or")));
                reply.text = Some(TextFormat::Rle.write(&grid)?);
            }
            Order::Save { path } => {
                reply.remark = Saving::of_simulation(simulation, path.as_ref())?.write(path.as_ref())?
            }
        }
        Ok(reply)
    }
}

/// An error's own advice is code, of which the playground takes none.
fn in_terms_of_controls(error: &(dyn Error + 'static)) -> String {
    let advice = match error.downcast_ref() {
        Some(GridError::DoesNotFit { needed, .. }) => {
            format!("It needs at least {} x {}.", needed.height(), needed.width())
        }
        Some(GridError::NoSize { .. }) => "It needs at least one of each.".into(),
        Some(GridError::BirthOnZero(_)) => "It works only with a board as the Surface.".into(),
        Some(GridError::SphereNotSquare(_)) => "Resize it first.".into(),
        Some(GridError::CancerNeedsBoard) => "Turn Cancer off first.".into(),
        _ => return error.to_string(),
    };
    format!("{}\n{advice}", cause(error))
}

fn selection(grid: &Grid, area: Area) -> Result<Grid, Box<dyn Error>> {
    let cells = edit::cells_in(grid, rect(area))?;
    if cells.is_empty() {
        return Err("no live cell is selected\nDrag a box round some.".into());
    }
    Ok(Grid::from_cells(
        cells.into_iter().map(|cell| (cell, grid.digits().state_at(grid.space(), cell))),
        grid.rule(),
    )?)
}

fn read(source: &str, is_text: bool, reply: &mut Reply) -> Result<Grid, Box<dyn Error>> {
    let name = if is_text { "that text" } else { source };
    let Reading { grid, warnings, .. } = match is_text {
        true => format::read(source, None).map_err(|fault| format!("cannot read {}", fault.within(name)))?,
        false => library::load(source, None)?,
    };
    reply.remark = warnings.first().map(|warning| format!("In {}", warning.within(name)));
    Ok(grid)
}
