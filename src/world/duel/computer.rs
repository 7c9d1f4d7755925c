//! The computer's play.

use std::cmp::Reverse;

use super::position::Position;
use super::{Duel, DuelError, Move};
use crate::base::geometry::Point;
use crate::base::random::Random;
use crate::world::layer::Team;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    /// The best of a handful of random moves.
    Easy,
    /// The move that leaves it farthest ahead after one generation.
    Medium,
    /// Of its most promising moves, the one that is still best after a reply and its own next move.
    Hard,
}

impl Level {
    pub const NAMES: [(&str, Self); 4] =
        [("random", Self::Random), ("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
}

const WIN: i32 = 1_000_000;
const EASY_TRIES: usize = 12;
const MOST_CANDIDATES: usize = 16;
/// Moves tried for one decision. Counting them, not time, makes a game the same on every computer.
const HARD_EFFORT: usize = 2_000_000;

/// A move, as the numbers of its cells, and how good it looks.
#[derive(Clone, Copy)]
struct Rated {
    kill: usize,
    fill: usize,
    score: i32,
}

/// How the next generation stands for `team`, given its two populations.
fn score(coming: [i32; 2], team: Team) -> i32 {
    match (coming[team as usize], coming[team.other() as usize]) {
        (0, 0) => 0,
        (_, 0) => WIN,
        (0, _) => -WIN,
        (own, enemy) => own - enemy,
    }
}

fn rate_all(position: &Position, team: Team) -> Vec<Rated> {
    let (mut position, mut rated) = (position.clone(), Vec::new());
    let empty = position.cells_of(None);
    let gains: Vec<_> = empty.iter().map(|&fill| position.gain_from(fill, team)).collect();
    for kill in position.cells_of(Some(team.other())) {
        position.set(kill, None);
        // A kill makes no difference to what a far-away fill gains.
        let is_near = position.within_two_of(kill);
        for (&fill, &gain) in empty.iter().zip(&gains).chain([(&kill, &[0; 2])]) {
            let [red, blue] = if is_near[fill] { position.gain_from(fill, team) } else { gain };
            let coming = [position.coming[0] + red, position.coming[1] + blue];
            rated.push(Rated { kill, fill, score: score(coming, team) });
        }
        position.set(kill, Some(team.other()));
    }
    rated
}

/// The score for `team` after its move and then so many greedy ones by each side in turn.
fn outlook(position: &Position, team: Team, chosen: Rated, replies: u64) -> i32 {
    let mut position = position.clone();
    position.set(chosen.kill, None);
    position.set(chosen.fill, Some(team));
    if replies == 0 || position.coming.contains(&0) {
        // The sooner a win comes the better, and the later a loss.
        return chosen.score + chosen.score / WIN * replies as i32;
    }
    let next = position.stepped();
    let reply = rate_all(&next, team.other()).into_iter().max_by_key(|reply| reply.score);
    reply.map_or(chosen.score, |reply| -outlook(&next, team.other(), reply, replies - 1))
}

impl Duel {
    pub fn computer_move(&self, level: Level) -> Result<Move, DuelError> {
        if self.outcome().is_some() {
            return Err(DuelError::Over);
        }
        let (position, team) = (Position::new(&self.grid), self.player());
        let mut moves = rate_all(&position, team);
        // Shuffled, so that ties do not always go to the top-left corner.
        let mut random = Random::keyed(self.seed, &[self.turns_played]);
        for last in (1..moves.len()).rev() {
            moves.swap(last, random.between(0, last as i64) as usize);
        }
        let candidates = (HARD_EFFORT / (2 * moves.len())).clamp(1, MOST_CANDIDATES);
        match level {
            Level::Random => moves.truncate(1),
            Level::Easy => moves.truncate(EASY_TRIES),
            Level::Medium | Level::Hard => {}
        }
        moves.sort_by_key(|rated| Reverse(rated.score));
        moves.truncate(candidates);
        if level == Level::Hard && candidates > 1 {
            let replies = (self.turn_limit - self.turns_played - 1).min(2);
            moves.sort_by_cached_key(|&rated| Reverse(outlook(&position, team, rated, replies)));
        }
        let cols = self.grid.extent().width();
        let point = |number: usize| Point::new(number as i64 / cols, number as i64 % cols);
        Ok(Move { kill: point(moves[0].kill), fill: point(moves[0].fill) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::duel::Setup;
    use crate::world::space::Edge;

    #[test]
    fn every_move_is_rated_as_if_it_were_made() {
        for (seed, edge) in
            (0..).zip(Edge::NAMES.map(|(_, edge)| edge)).filter(|(_, edge)| *edge != Edge::Alive)
        {
            let position = Position::new(&Duel::new(Setup { seed, edge, ..Setup::default() }).unwrap().grid);
            let moves = rate_all(&position, Team::Blue);
            assert!(moves.len() > 100);
            for rated in moves {
                let mut after = position.clone();
                after.set(rated.kill, None);
                after.set(rated.fill, Some(Team::Blue));
                assert_eq!(rated.score, score(after.coming, Team::Blue), "{edge}");
            }
        }
    }
}
