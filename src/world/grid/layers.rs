//! Switching a grid's ages, teams and cancer on, and reading them.

use std::rc::Rc;

use super::{Grid, GridError};
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::layer::{Cancer, Growth, Layers, Team};
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// Refuses settings under which a newborn's parents could be split evenly, or have no colour.
pub(super) fn check_teams(rule: Rule, edge: Option<Edge>) -> Result<(), GridError> {
    match rule.counts(false).find(|count| count % 2 == 0) {
        _ if !rule.is_counted() => Err(GridError::TeamsNeedCounts(rule)),
        Some(count) => Err(GridError::TeamsCouldTie { rule, count }),
        None if edge == Some(Edge::Alive) => Err(GridError::TeamsWithAliveEdge),
        None => Ok(()),
    }
}

impl Grid {
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    pub(super) fn layers_mut(&mut self) -> &mut Layers {
        Rc::make_mut(&mut self.layers)
    }

    /// The same cells with no ages, teams or cancer.
    pub fn plain(&self) -> Self {
        Self { layers: Rc::default(), ..self.clone() }
    }

    pub fn track_ages(&mut self) {
        self.layers_mut().ages = true;
    }

    pub fn forget_ages(&mut self) {
        let layers = self.layers_mut();
        layers.ages = false;
        layers.marks.values_mut().for_each(|mark| mark.age = 0);
    }

    /// 0 for a dead cell.
    pub fn age(&self, cell: Point) -> Result<u64, GridError> {
        self.check_position(cell)?;
        if self.layers.ages { Ok(self.layers.mark(cell).age) } else { Err(GridError::AgesNotTracked) }
    }

    pub fn start_cancer(&mut self, cancer: Cancer) -> Result<(), GridError> {
        if !self.is_board() {
            return Err(GridError::CancerNeedsBoard);
        }
        if self.rule.has_many_states() {
            return Err(GridError::TwoStatesOnly("cancer", self.rule));
        }
        self.track_ages();
        self.layers_mut().cancer = Some(cancer);
        Ok(())
    }

    pub fn stop_cancer(&mut self) {
        let layers = self.layers_mut();
        layers.cancer = None;
        layers.marks.values_mut().for_each(|mark| mark.cancerous = false);
    }

    /// If cancer is off, it starts in a form that adds no further cells.
    pub fn make_cancerous(&mut self, cell: Point) -> Result<(), GridError> {
        self.check_position(cell)?;
        if !self.space.is_fertile(cell) {
            return Err(GridError::CancerInRing(cell));
        }
        self.start_cancer(self.layers.cancer.unwrap_or(Cancer {
            odds: 0.0,
            growth: Growth::Benign,
            ..Cancer::default()
        }))?;
        self.set(cell, true)?;
        self.layers_mut().marks.entry(cell).or_default().cancerous = true;
        Ok(())
    }

    /// In reading order.
    pub fn cancer_cells(&self) -> Vec<Point> {
        self.layers.cancer_cells()
    }

    pub fn start_teams(&mut self) -> Result<(), GridError> {
        check_teams(self.rule, self.edge())?;
        self.layers_mut().teams = true;
        Ok(())
    }

    pub fn set_team(&mut self, cell: Point, team: Team) -> Result<(), GridError> {
        self.check_position(cell)?;
        self.start_teams()?;
        self.set(cell, true)?;
        self.layers_mut().marks.entry(cell).or_default().team = team;
        Ok(())
    }

    /// `None` for a dead cell.
    pub fn team(&self, cell: Point) -> Result<Option<Team>, GridError> {
        Ok(self.get(cell)?.then(|| self.layers.mark(cell).team))
    }

    pub fn team_population(&self, team: Team) -> u64 {
        let blue = self.layers.marks.values().filter(|mark| mark.team == Team::Blue).count() as u64;
        if team == Team::Blue { blue } else { self.population() - blue }
    }

    /// One generation at a time, since the layers need every one of them.
    pub(super) fn after_with_layers(&self, generations: u64) -> Result<Self, Stop> {
        let (meter, mut grid) = (Meter::new("Stepping", generations), self.clone());
        for done in 0..generations {
            meter.update(done)?;
            let before = Rc::clone(&grid.space);
            grid.advance(1)?;
            grid.layers =
                Rc::new(grid.layers.stepped(&before, Rc::make_mut(&mut grid.space), grid.generation)?);
        }
        Ok(grid)
    }
}
