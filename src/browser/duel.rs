//! A duel's orders, and the state that its screen is drawn from.

use serde::Deserialize;
use serde_json::{Value, json};

use super::film::Film;
use crate::base::geometry::Point;
use crate::base::text::choose;
use crate::world::duel::{Duel, DuelError, Game, Level, Setup};
use crate::world::layer::Team;

#[derive(Deserialize)]
#[serde(tag = "order", rename_all = "camelCase")]
pub enum Order {
    /// `opponent` is the computer's level. Anything else is a friend.
    New {
        opponent: String,
        size: i64,
        seed: u64,
    },
    Look,
    Choose,
    Computer,
    Undo,
}

pub fn take(game: &mut Option<Game>, order: Order, cursor: Option<Point>) -> Option<Value> {
    let result: Result<(), DuelError> = match order {
        Order::New { opponent, size, seed } => {
            let computer = choose("level", &opponent, &Level::NAMES).ok().map(|level| (Team::Blue, level));
            Duel::new(Setup { rows: size, cols: size, seed, ..Setup::default() })
                .map(|duel| *game = Some(Game::new(duel, computer)))
        }
        Order::Look => Ok(()),
        Order::Choose => game.as_mut()?.choose(cursor?),
        Order::Computer => game.as_mut()?.let_computer_move(),
        Order::Undo => {
            game.as_mut()?.undo();
            Ok(())
        }
    };
    let game = game.as_ref()?;
    let (duel, board) = (&game.duel, game.duel.grid().extent());
    let next = game.with_move_in_hand(cursor).after(1).ok()?;
    Some(json!({
        "board": Film::still(duel.grid(), board).ok()?,
        "next": Film::still(&next, board).ok()?,
        "killed": game.killed.map(|cell| (cell.row, cell.col)),
        "score": duel.to_string(),
        "player": duel.player().name(),
        "enemy": duel.player().other().name(),
        "lastMove": game.past.last().map(|(duel, chosen)| format!("Last move, by {}: {chosen}.", duel.player().name())),
        "isOver": duel.outcome().is_some(),
        "isComputersTurn": game.computer_to_move().is_some(),
        "remark": result.err().map(|error| error.to_string()),
    }))
}
