use super::*;
use crate::world::grid::Grid;
use crate::world::space::Edge;

fn soup(seed: u64, odds: f64, growth: Growth) -> Grid {
    let mut grid = Grid::soup(64, 64, 0.35, seed).unwrap();
    grid.start_cancer(Cancer { odds, growth, seed }).unwrap();
    grid
}

#[test]
fn ten_steps_of_one_equal_one_step_of_ten() {
    for (_, growth) in Growth::NAMES {
        let start = soup(1, 0.01, growth);
        let singly = (0..10).fold(start.clone(), |grid, _| grid.after(1).unwrap());
        assert!(
            singly.layers().marks == start.after(10).unwrap().layers().marks
                && !singly.cancer_cells().is_empty()
        );
    }
}

#[test]
fn each_growth_takes_what_it_should() {
    // Cancer at (2, 2), beside a cell that is about to die of loneliness.
    for (growth, edge, cancerous) in [
        (Growth::Benign, Edge::Dead, 1),
        (Growth::Spreading, Edge::Dead, 2),
        (Growth::Growing, Edge::Dead, 9),
        (Growth::Growing, Edge::Infertile, 4),
    ] {
        let mut grid = Grid::board(4, 4).unwrap();
        grid.set_edge(edge).unwrap();
        grid.start_cancer(Cancer { odds: 0.0, growth, seed: 0 }).unwrap();
        grid.make_cancerous(Point::new(2, 2)).unwrap();
        grid.set(Point::new(2, 1), true).unwrap();
        grid.step(1).unwrap();
        assert_eq!(
            (grid.cancer_cells().len(), grid.population()),
            (cancerous, cancerous as u64),
            "{growth:?}"
        );
    }
}

#[test]
fn the_named_odds_show_as_often_as_the_manual_says() {
    let showing = |odds, generations, runs| {
        (0..runs)
            .filter(|&seed| {
                !soup(seed, odds, Growth::Benign).after(generations).unwrap().cancer_cells().is_empty()
            })
            .count()
    };
    let [rare, frequent, high] = Cancer::ODDS.map(|(_, odds)| odds);
    assert_eq!(showing(high, 10, 40), 40);
    assert!(showing(frequent, 200, 40) >= 37);
    assert!((1..=16).contains(&showing(rare, 200, 150)));
}

#[test]
fn marks_follow_their_cells_through_transforms() {
    let mut grid = Grid::board(3, 5).unwrap();
    grid.set_team(Point::new(0, 1), Team::Blue).unwrap();
    let turned =
        grid.turned(crate::base::geometry::Symmetry::clockwise(1)).unwrap().moved(Point::new(1, 0)).unwrap();
    assert_eq!(turned.team(Point::new(2, 2)), Ok(Some(Team::Blue)));
    let mut other = Grid::plane();
    other.place(&turned, Point::new(-9, 9)).unwrap();
    assert_eq!(other.team(Point::new(-9, 9)), Ok(Some(Team::Blue)));
    assert!(grid.set_edge(Edge::Alive).is_err() && grid.set_rule("B36/S23".parse().unwrap()).is_err());
}
