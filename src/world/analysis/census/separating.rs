//! Finds the separate objects in a grid.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Census;
use crate::base::geometry::{Point, Rect};
use crate::world::analysis::alone::{Memo, SMALL_GROUP, trajectory_alone};
use crate::world::analysis::islands::{INTERACTING, groups, upright};
use crate::world::analysis::names::LONGEST_PERIOD;
use crate::world::analysis::objects::objects;
use crate::world::analysis::{torus, whole};
use crate::world::grid::{Combination, Grid, GridError};
use crate::world::rule::Rule;

/// The pieces of an oscillator can be far apart in some phases; these distances are tried in turn.
const REACHES: [i64; 4] = [4, 8, 16, 32];
const LARGEST_SCATTERED_OBJECT: usize = 1000;

thread_local! {
    static OBJECTS: Memo<Option<Rc<[String]>>> = Memo::new();
}

/// Where the cells that are being counted lie.
#[derive(Clone, Copy)]
struct Field {
    rule: Rule,
    torus: Option<Rect>,
}

impl Field {
    fn groups(self, cells: &mut [Point], reach: i64) -> Result<Vec<Vec<Point>>, GridError> {
        cells.sort();
        Ok(match self.torus {
            Some(board) => torus::groups_on(board, cells, reach)?,
            None => groups(cells, reach)?,
        })
    }

    /// The ways in which the group could lie on the plane, the likeliest first.
    fn flat(self, group: &[Point]) -> Vec<Cow<'_, [Point]>> {
        match self.torus {
            Some(board) => torus::unrolled(board, group).into_iter().map(Cow::from).collect(),
            None => vec![group.into()],
        }
    }

    fn identify(self, group: &[Point]) -> Result<Option<Rc<[String]>>, GridError> {
        self.flat(group).iter().find_map(|flat| identify(flat, self.rule).transpose()).transpose()
    }
}

pub fn identify(cells: &[Point], rule: Rule) -> Result<Option<Rc<[String]>>, GridError> {
    OBJECTS
        .with(|memo| memo.get(cells, rule, |shape| Ok(objects(shape, rule, LONGEST_PERIOD)?.map(Rc::from))))
}

impl Census {
    pub fn of(grid: &Grid) -> Result<Self, GridError> {
        let field = Field { rule: grid.rule(), torus: grid.torus() };
        Grid::plane().set_rule(field.rule)?;
        if let Some(edge) = grid.edge().filter(|edge| {
            !edge.is_plain() && !grid.extent().grown(-1).covers(grid.bounds()) && grid.population() > 0
        }) {
            return Err(GridError::AcrossASeam(edge));
        }
        if !field.rule.is_isotropic() {
            return Self::of_wholes(grid, field);
        }
        let (mut census, mut stationary, mut unsettled) = (Self::default(), Vec::new(), Vec::new());
        for group in field.groups(&mut grid.cells()?, INTERACTING)? {
            let Some(flat) = field.flat(&group).into_iter().next() else {
                unsettled.extend(group);
                continue;
            };
            match trajectory_alone(&flat, field.rule)? {
                Some(trajectory) if trajectory.motion.moves() => {
                    census.count(identify(&flat, field.rule)?.as_deref())
                }
                Some(_) => stationary.extend(group),
                None if group.len() <= SMALL_GROUP
                    && let Some(parts) = passing_ship(&flat, field.rule)? =>
                {
                    for part in parts {
                        census.count(identify(&part, field.rule)?.as_deref());
                    }
                }
                None => unsettled.extend(group),
            }
        }
        for reach in REACHES {
            if unsettled.is_empty() {
                break;
            }
            census.reunite(field, &mut stationary, &mut unsettled, reach)?;
        }
        for group in field.groups(&mut stationary, INTERACTING)? {
            census.count(field.identify(&group)?.as_deref());
        }
        field.groups(&mut unsettled, INTERACTING)?.iter().for_each(|_| census.count(None));
        Ok(census)
    }

    fn of_wholes(grid: &Grid, field: Field) -> Result<Self, GridError> {
        if field.rule.takes_chances() {
            return Err(GridError::RuleIsRandom(field.rule));
        }
        let (mut census, mut labels, mut unsettled) = (Self::default(), BTreeMap::new(), grid.cells()?);
        for reach in [INTERACTING, REACHES[0]] {
            for group in field.groups(&mut std::mem::take(&mut unsettled), reach)? {
                let corner = match field.torus {
                    Some(board) => torus::best_cut(board, &group),
                    None => Some(Rect::around(group.iter().copied()).corner()),
                };
                let Some(corner) = corner.filter(|_| group.len() <= LARGEST_SCATTERED_OBJECT) else {
                    unsettled.extend(group);
                    continue;
                };
                let laid = |&cell: &Point| {
                    (
                        grid.space().resolve(cell - corner).unwrap_or(cell - corner),
                        grid.digits().state_at(grid.space(), cell),
                    )
                };
                let cells: Vec<(Point, u8)> = group.iter().map(laid).collect();
                if !labels.contains_key(&cells) {
                    labels.insert(
                        cells.clone(),
                        whole::label(&Grid::from_cells(cells.clone(), field.rule)?, LONGEST_PERIOD)?,
                    );
                }
                match &labels[&cells] {
                    Some(label) => census.count(Some(std::slice::from_ref(label))),
                    None => unsettled.extend(group),
                }
            }
        }
        field.groups(&mut unsettled, INTERACTING)?.iter().for_each(|_| census.count(None));
        Ok(census)
    }

    /// Counts, and takes out, unsettled cells that repeat together with what is within `reach`.
    fn reunite(
        &mut self,
        field: Field,
        stationary: &mut Vec<Point>,
        unsettled: &mut Vec<Point>,
        reach: i64,
    ) -> Result<(), GridError> {
        unsettled.sort();
        let mut counted = Vec::new();
        for group in field.groups(&mut [&stationary[..], &unsettled[..]].concat(), reach)? {
            if group.len() <= LARGEST_SCATTERED_OBJECT
                && group.iter().any(|cell| unsettled.binary_search(cell).is_ok())
                && let Some(codes) = field.identify(&group)?
            {
                self.count(Some(&codes));
                counted.extend(group);
            }
        }
        counted.sort();
        for cells in [stationary, unsettled] {
            cells.retain(|cell| counted.binary_search(cell).is_err());
        }
        Ok(())
    }
}

/// A spaceship that is brushing past something periodic without touching it, and that other thing.
fn passing_ship(group: &[Point], rule: Rule) -> Result<Option<[Vec<Point>; 2]>, GridError> {
    const UNTIL_CLEAR: u64 = 16;
    let later = |cells: &[Point]| {
        Ok::<_, GridError>(Grid::from_points(cells.iter().copied(), rule)?.after(UNTIL_CLEAR)?)
    };
    let group = &upright(group);
    for ship in groups(group, 1)? {
        let rest: Vec<Point> = group.iter().copied().filter(|cell| !ship.contains(cell)).collect();
        if trajectory_alone(&ship, rule)?.is_some_and(|trajectory| trajectory.motion.moves())
            && trajectory_alone(&rest, rule)?.is_some()
            && later(&ship)?.combined(&later(&rest)?, Combination::Union)?.same_cells(&later(group)?)?
        {
            return Ok(Some([ship, rest]));
        }
    }
    Ok(None)
}
