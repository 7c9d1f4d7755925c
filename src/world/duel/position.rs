//! A duel's board for the computer to think with. It keeps the next generation's two populations
//! up to date as cells change, so trying a move touches only the eighteen cells round it.

use std::rc::Rc;

use crate::base::geometry::Point;
use crate::world::grid::Grid;
use crate::world::layer::Team;
use crate::world::rule::Rule;

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    /// Cells go by their number in reading order. These two never change.
    neighbors: Rc<[Vec<usize>]>,
    is_fertile: Rc<[bool]>,
    cells: Vec<Option<Team>>,
    /// Each cell's live neighbours, by team.
    around: Vec<[u8; 2]>,
    /// The populations after the next generation, by team.
    pub coming: [i32; 2],
}

impl Position {
    pub fn new(grid: &Grid) -> Self {
        let (board, space) = (grid.extent(), grid.space());
        let number = |cell: Point| (cell.row * board.width() + cell.col) as usize;
        let neighbors = board.points().map(|cell| {
            cell.neighbors().into_iter().filter_map(|near| space.resolve(near)).map(number).collect()
        });
        let empty = Self {
            rule: grid.rule(),
            neighbors: neighbors.collect(),
            is_fertile: board.points().map(|cell| space.is_fertile(cell)).collect(),
            cells: Vec::new(),
            around: Vec::new(),
            coming: [0; 2],
        };
        empty.holding(board.points().map(|cell| grid.team(cell).ok().flatten()))
    }

    fn holding(&self, cells: impl Iterator<Item = Option<Team>>) -> Self {
        let count = self.neighbors.len();
        let mut position =
            Self { cells: vec![None; count], around: vec![[0; 2]; count], coming: [0; 2], ..self.clone() };
        cells
            .enumerate()
            .filter(|(_, team)| team.is_some())
            .for_each(|(cell, team)| position.set(cell, team));
        position
    }

    pub fn stepped(&self) -> Self {
        self.holding((0..self.cells.len()).map(|cell| self.next(cell)))
    }

    /// The numbers of the cells that hold this.
    pub fn cells_of(&self, team: Option<Team>) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == team).collect()
    }

    /// For each cell, whether it is at most two steps from this one.
    pub fn within_two_of(&self, cell: usize) -> Vec<bool> {
        let mut is_near = vec![false; self.cells.len()];
        for &near in self.neighbors[cell].iter().chain([&cell]) {
            is_near[near] = true;
            for &further in &self.neighbors[near] {
                is_near[further] = true;
            }
        }
        is_near
    }

    /// What filling an empty cell would add to `coming`. The cell is left empty.
    pub fn gain_from(&mut self, cell: usize, team: Team) -> [i32; 2] {
        self.set(cell, Some(team));
        let [red, blue] = self.coming;
        self.set(cell, None);
        [red - self.coming[0], blue - self.coming[1]]
    }

    fn next(&self, cell: usize) -> Option<Team> {
        let [red, blue] = self.around[cell];
        let lives = self.rule.next(self.cells[cell].is_some(), red + blue) && self.is_fertile[cell];
        lives.then(|| self.cells[cell].unwrap_or(if blue > red { Team::Blue } else { Team::Red }))
    }

    pub fn set(&mut self, cell: usize, team: Option<Team>) {
        let old = self.cells[cell];
        self.change(cell, |position| position.cells[cell] = team);
        for index in 0..self.neighbors[cell].len() {
            let near = self.neighbors[cell][index];
            self.change(near, |position| {
                old.inspect(|&old| position.around[near][old as usize] -= 1);
                team.inspect(|&new| position.around[near][new as usize] += 1);
            });
        }
    }

    /// Makes a change that bears on one cell's future, and keeps `coming` true.
    fn change(&mut self, cell: usize, make: impl FnOnce(&mut Self)) {
        self.next(cell).inspect(|&team| self.coming[team as usize] -= 1);
        make(self);
        self.next(cell).inspect(|&team| self.coming[team as usize] += 1);
    }
}
