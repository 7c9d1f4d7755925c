//! The live view, and two-player Life.

use rhai::plugin::*;
use rhai::{Array, Dynamic, FnPtr};

use super::arguments::{self, integer};
use super::{ScriptResult, failure};
use crate::base::geometry::Point;
use crate::script::console::{ScreenError, Screens};
use crate::script::runtime::Runtime;
use crate::script::values::in_words;
use crate::world::duel::{Duel, Level, Move, Outcome, Setup};
use crate::world::grid::Grid;
use crate::world::space::Edge;

fn on_screen<T>(
    context: &NativeCallContext,
    program: impl FnOnce(&dyn Screens) -> Result<T, ScreenError>,
) -> ScriptResult<T> {
    Ok(program(Runtime::of(context).console.screens().ok_or(ScreenError::NoTerminal)?)?)
}

fn level(name: &Dynamic) -> ScriptResult<Level> {
    arguments::choice(name, "level", &Level::NAMES)
}

fn move_of(value: &Dynamic) -> ScriptResult<Move> {
    value
        .clone()
        .try_cast()
        .ok_or_else(|| arguments::mismatch("a move, from d.moves or duel_move(...)", value))
}

fn choice_of(context: &NativeCallContext, player: &Dynamic, duel: &Duel) -> ScriptResult<Move> {
    let Some(bot) = player.clone().try_cast::<FnPtr>() else {
        return Ok(duel.computer_move(level(player)?)?);
    };
    let chosen: Dynamic = bot.call_within_context(context, (duel.clone(),))?;
    chosen.clone().try_cast().ok_or_else(|| {
        failure(format!(
            "{}'s bot gave {}, not a move\nEnd the function with a move, such as d.moves[0].",
            duel.player().name(),
            in_words(&chosen)
        ))
    })
}

#[export_module]
pub mod functions {
    /// `watch(g)`
    ///
    /// Opens the live view, where you can run the grid and draw on it. It gives back the grid as you
    /// left it, so write `g = watch(g)` to keep your changes. `?` shows the keys, and `q` leaves.
    /// In life.html it opens the playground when the run ends, and gives back the grid unchanged.
    ///
    /// ```rhai
    /// let g = board(20, 36);
    /// g = watch(g);
    /// ```
    #[rhai_fn(return_raw)]
    pub fn watch(context: NativeCallContext, grid: Dynamic) -> ScriptResult<Grid> {
        let grid = arguments::grid(&grid)?;
        on_screen(&context, |screens| screens.watch(grid))
    }

    /// `duel()`, `duel(options)`, `duel(g)`
    ///
    /// Starts a game of two-player Life, with red to move. On a turn a player kills one enemy cell
    /// and fills one empty cell, and then a generation runs. The start is random and symmetric,
    /// or a board `g` of your own with teams set. The options are `rows` and `cols` (12), `edge`
    /// (`"dead"`), `seed` (1), `turns` (60, counting both players') and `board` (in place of `g`).
    ///
    /// ```rhai
    /// let d = duel(#{ rows: 8, cols: 8, seed: 3 });
    /// d.grid.team_population("red") == d.grid.team_population("blue")  // => true
    /// ```
    #[rhai_fn(return_raw)]
    pub fn duel() -> ScriptResult<Duel> {
        Ok(Duel::new(Setup::default())?)
    }

    #[rhai_fn(name = "duel", return_raw)]
    pub fn duel_with(options: Dynamic) -> ScriptResult<Duel> {
        if !options.is_map() {
            return Ok(Duel::on(arguments::grid(&options)?, Setup::default())?);
        }
        let [rows, cols, edge, seed, turns, board] =
            arguments::options(&options, ["rows", "cols", "edge", "seed", "turns", "board"])?;
        if board.is_some() && (rows.is_some() || cols.is_some() || edge.is_some()) {
            return Err(failure(
                "a board of your own has its size and edge already\nLeave out rows, cols and edge.",
            ));
        }
        let usual = Setup::default();
        let setup = Setup {
            rows: rows.map_or(Ok(usual.rows), |value| arguments::whole(&value, "the rows"))?,
            cols: cols.map_or(Ok(usual.cols), |value| arguments::whole(&value, "the columns"))?,
            edge: edge.map_or(Ok(usual.edge), |value| arguments::choice(&value, "edge", &Edge::PLAIN))?,
            seed: seed.map_or(Ok(usual.seed), |value| arguments::seed(&value))?,
            turns: turns.map_or(Ok(usual.turns), |value| arguments::count(&value, "the turns"))?,
        };
        Ok(match board {
            Some(board) => Duel::on(arguments::grid(&board)?, setup)?,
            None => Duel::new(setup)?,
        })
    }

    /// `d.grid`, `d.player`, `d.enemy`, `d.turns_played`, `d.winner`
    ///
    /// How a duel stands. `player` is the team to move and `enemy` the other. `winner` is `"red"`,
    /// `"blue"` or `"draw"`, or `""` while the game goes on.
    ///
    /// ```rhai
    /// let d = duel();
    /// [d.player, d.enemy, d.turns_played, d.winner]  // => ["red", "blue", 0, ""]
    /// ```
    #[rhai_fn(name = "grid", get = "grid", pure)]
    pub fn grid(duel: &mut Duel) -> Grid {
        duel.grid().clone()
    }

    #[rhai_fn(name = "player", get = "player", pure)]
    pub fn player(duel: &mut Duel) -> String {
        duel.player().name().into()
    }

    #[rhai_fn(name = "enemy", get = "enemy", pure)]
    pub fn enemy(duel: &mut Duel) -> String {
        duel.player().other().name().into()
    }

    #[rhai_fn(name = "turns_played", get = "turns_played", pure)]
    pub fn turns_played(duel: &mut Duel) -> i64 {
        integer(duel.turns_played)
    }

    #[rhai_fn(name = "winner", get = "winner", pure)]
    pub fn winner(duel: &mut Duel) -> String {
        duel.outcome()
            .map_or("", |outcome| if let Outcome::Won(team) = outcome { team.name() } else { "draw" })
            .into()
    }

    /// `d.moves`, `m.kill`, `m.fill`
    ///
    /// Lists every legal move. A move has the cell to `kill` and the cell to `fill`.
    ///
    /// ```rhai
    /// let d = duel();
    /// let m = d.moves[0];
    /// d.grid.team(m.kill.row, m.kill.col)  // => "blue"
    /// ```
    #[rhai_fn(name = "moves", get = "moves", pure)]
    pub fn moves(duel: &mut Duel) -> Array {
        arguments::array(duel.moves())
    }

    #[rhai_fn(name = "kill", get = "kill", pure)]
    pub fn kill(chosen: &mut Move) -> Point {
        chosen.kill
    }

    #[rhai_fn(name = "fill", get = "fill", pure)]
    pub fn fill(chosen: &mut Move) -> Point {
        chosen.fill
    }

    /// `duel_move(kill_row, kill_col, fill_row, fill_col)`, `d.is_legal(m)`
    ///
    /// Makes a move from its two positions, and asks whether it is allowed now.
    ///
    /// ```rhai
    /// duel().is_legal(duel_move(0, 0, 99, 99))  // => false
    /// ```
    #[rhai_fn(return_raw)]
    pub fn duel_move(
        kill_row: Dynamic,
        kill_col: Dynamic,
        fill_row: Dynamic,
        fill_col: Dynamic,
    ) -> ScriptResult<Move> {
        Ok(Move {
            kill: arguments::point(&kill_row, &kill_col)?,
            fill: arguments::point(&fill_row, &fill_col)?,
        })
    }

    #[rhai_fn(pure, return_raw)]
    pub fn is_legal(duel: &mut Duel, chosen: Dynamic) -> ScriptResult<bool> {
        Ok(duel.after(move_of(&chosen)?).is_ok())
    }

    /// `d.make_move(m)` (changes), `d.after_move(m)` (makes)
    ///
    /// Plays a move and the generation after it. Like `step`, `make_move` changes the duel; like
    /// `after`, `after_move` gives a new one. An illegal move is an error that says why.
    ///
    /// ```rhai
    /// let d = duel();
    /// d.make_move(d.moves[0]);
    /// [d.player, d.after_move(d.moves[0]).player]  // => ["blue", "red"]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn make_move(duel: &mut Duel, chosen: Dynamic) -> ScriptResult<()> {
        after_move(duel, chosen).map(|next| *duel = next)
    }

    #[rhai_fn(pure, return_raw)]
    pub fn after_move(duel: &mut Duel, chosen: Dynamic) -> ScriptResult<Duel> {
        Ok(duel.after(move_of(&chosen)?)?)
    }

    /// `d.computer_move(level)`
    ///
    /// The move that the computer would make, at the level `"random"`, `"easy"`, `"medium"` or `"hard"`.
    ///
    /// ```rhai
    /// duel().is_legal(duel().computer_move("hard"))  // => true
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn computer_move(duel: &mut Duel, name: Dynamic) -> ScriptResult<Move> {
        Ok(duel.computer_move(level(&name)?)?)
    }

    /// `d.played_by(red, blue)`
    ///
    /// The duel played to its end. Each player is a level of the computer, or a bot: a function that
    /// takes the duel and gives a move.
    ///
    /// ```rhai
    /// fn first_move(d) { d.moves[0] }
    /// duel().played_by(first_move, "hard").winner  // => "blue"
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn played_by(
        context: NativeCallContext,
        start: &mut Duel,
        red: Dynamic,
        blue: Dynamic,
    ) -> ScriptResult<Duel> {
        let mut duel = start.clone();
        while duel.outcome().is_none() {
            duel = duel.after(choice_of(&context, [&red, &blue][duel.player() as usize], &duel)?)?;
        }
        Ok(duel)
    }

    /// `d.play_against(level)`
    ///
    /// Opens the duel on the whole screen, for you to play the side to move against the computer.
    /// It gives back the duel as you left it. In life.html it opens when the run ends, and gives back
    /// the duel unchanged.
    ///
    /// ```rhai
    /// duel().play_against("easy");
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn play_against(context: NativeCallContext, duel: &mut Duel, name: Dynamic) -> ScriptResult<Duel> {
        let computer = (duel.player().other(), level(&name)?);
        on_screen(&context, |screens| screens.play(duel.clone(), computer))
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn duel_to_string(duel: &mut Duel) -> String {
        duel.to_string()
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn move_to_string(chosen: &mut Move) -> String {
        chosen.to_string()
    }

    #[rhai_fn(name = "==")]
    pub fn same_move(left: Move, right: Move) -> bool {
        left == right
    }
}
