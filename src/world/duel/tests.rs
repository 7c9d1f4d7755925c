use super::position::Position;
use super::*;

fn custom(red: &[(i64, i64)], blue: &[(i64, i64)], turns: u64) -> Duel {
    let mut grid = Grid::board(10, 10).unwrap();
    for (cells, team) in [(red, Team::Red), (blue, Team::Blue)] {
        cells.iter().for_each(|&(row, col)| grid.set_team(Point::new(row, col), team).unwrap());
    }
    Duel::on(grid, Setup { turns, ..Setup::default() }).unwrap()
}

fn play(duel: &Duel, kill: (i64, i64), fill: (i64, i64)) -> Result<Duel, DuelError> {
    duel.after(Move { kill: Point::new(kill.0, kill.1), fill: Point::new(fill.0, fill.1) })
}

const BLOCK: [(i64, i64); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
const BLINKER: [(i64, i64); 3] = [(5, 4), (5, 5), (5, 6)];

#[test]
fn every_start_is_symmetric_and_alive() {
    for (rows, cols, edge) in [(12, 12, Edge::Dead), (5, 5, Edge::Infertile), (7, 40, Edge::Wrap)] {
        for seed in 0..10 {
            let duel = Duel::new(Setup { rows, cols, edge, seed, turns: 9 }).unwrap();
            let (grid, turned) = (duel.grid(), duel.grid().turned(Symmetry::clockwise(2)).unwrap());
            assert!(
                duel.outcome().is_none()
                    && grid
                        .extent()
                        .points()
                        .all(|cell| grid.team(cell).unwrap() == turned.team(cell).unwrap().map(Team::other))
            );
        }
    }
}

#[test]
fn illegal_moves_are_explained_and_the_emptied_cell_may_be_filled() {
    let duel = custom(&BLOCK, &BLINKER, 60);
    assert!(matches!(play(&duel, (0, 0), (9, 9)), Err(DuelError::KillsOwn(..))));
    assert!(matches!(play(&duel, (3, 3), (9, 9)), Err(DuelError::KillsNothing(..))));
    assert!(matches!(play(&duel, (5, 5), (5, 6)), Err(DuelError::FillsLiveCell(_))));
    // The middle turns red, and both newborns have two blue parents.
    assert_eq!(play(&duel, (5, 5), (5, 5)).unwrap().to_string(), "red 5, blue 2: blue to move, turn 2 of 60");
    assert_eq!(duel.moves().len(), 3 * 94);
}

#[test]
fn a_duel_ends_in_each_of_its_three_ways() {
    let outcome = |duel: Duel, kill| play(&duel, kill, (9, 9)).unwrap().outcome();
    assert_eq!(outcome(custom(&BLOCK, &BLINKER, 60), (5, 5)), Some(Outcome::Won(Team::Red)));
    assert_eq!(outcome(custom(&[(0, 0)], &BLINKER, 60), (5, 5)), Some(Outcome::Draw));
    assert_eq!(outcome(custom(&BLINKER, &BLOCK, 1), (0, 0)), Some(Outcome::Won(Team::Blue)));
}

#[test]
fn the_computer_foresees_the_next_generation_exactly() {
    for edge in [Edge::Dead, Edge::Wrap, Edge::Infertile] {
        let grid = Duel::new(Setup { edge, ..Setup::default() }).unwrap().grid;
        let later = grid.after(2).unwrap();
        assert_eq!(
            Position::new(&grid).stepped().coming,
            [Team::Red, Team::Blue].map(|team| later.team_population(team) as i32)
        );
    }
}

#[test]
fn the_hard_level_beats_a_random_player_in_95_of_100_games() {
    let wins = (0..100).filter(|&seed| {
        let (mut duel, computer) = (
            Duel::new(Setup { seed, ..Setup::default() }).unwrap(),
            if seed % 2 == 0 { Team::Red } else { Team::Blue },
        );
        while let Ok(chosen) =
            duel.computer_move(if duel.player() == computer { Level::Hard } else { Level::Random })
        {
            duel = duel.after(chosen).unwrap();
        }
        duel.outcome() == Some(Outcome::Won(computer))
    });
    assert!(wins.count() >= 95);
}
