//! The engines for many states against the reference, and grids of them against their cells.

use super::*;
use crate::base::geometry::{Point, Symmetry};
use crate::base::random::Random;
use crate::world::format::{self, write::TextFormat};
use crate::world::grid::{Combination, Grid};
use crate::world::rule::diagram::Question;
use crate::world::rule::interview::diagram_of;
use crate::world::rule::{Definition, Looks, Shape, file};
use crate::world::space::Edge;

fn rules() -> Vec<Rule> {
    let lucky = diagram_of(5, Shape::Moore, 7, |cell, interview| {
        let mut ask = |question| interview.ask(question).ok_or(());
        let is_lucky = ask(Question::CountOf(1))? > 0 && ask(Question::Chance(0.5f64.to_bits()))? == 1;
        Ok::<_, ()>(if is_lucky { (cell + 1) % 5 } else { ask(Question::StateAt(8))? as u8 })
    });
    let lucky = Definition::rule(
        "Lucky".into(),
        5,
        Shape::Moore,
        Law::Diagram(lucky.ok().unwrap()),
        Looks::default(),
    );
    let names = [
        "/2/3",
        "345/2/4",
        "12/34/5",
        "2/13/21",
        "1e2/2-a/6",
        "12/2/3H",
        "1/1/256V",
        "Wireworld",
        "Langton's ant",
    ];
    names.map(|name| name.parse().unwrap()).into_iter().chain([lucky.remembered(true)]).collect()
}

fn sprinkled(mut grid: Grid, rule: Rule, area: Rect, random: &mut Random) -> Grid {
    grid.set_rule(rule).unwrap();
    for cell in area.points() {
        let last = if random.chance(0.6) { 1 } else { rule.states() as i64 - 1 };
        grid.set_state(cell, random.between(0, last) as u8).unwrap();
    }
    grid
}

fn on_the_plane(rule: Rule, random: &mut Random) -> Grid {
    let corner = Point::new(random.between(-40, 20), random.between(-40, 20));
    sprinkled(Grid::plane(), rule, Rect::new(corner, random.between(1, 14), random.between(1, 14)), random)
}

fn after(grid: &Grid, choice: Choice, generations: u64) -> Grid {
    let mut grid = grid.clone();
    grid.engine_choice = choice;
    grid.after(generations).unwrap()
}

fn cells(grid: &Grid) -> Vec<(Point, u8)> {
    grid.cells_with_states().unwrap()
}

#[test]
fn boards_agree_on_every_surface() {
    let mut random = Random::new(1);
    let others =
        ["wrap+3", "wrap-sideways-2", "klein+1", "klein-sideways+1"].map(|name| name.parse().unwrap());
    for (rule, edge) in rules().into_iter().flat_map(|rule| {
        Edge::NAMES.map(|(_, edge)| edge).into_iter().chain(others).map(move |edge| (rule, edge))
    }) {
        for (rows, cols) in [(1, 1), (2, 2), (9, 9), (4, 64), (3, 127)] {
            let mut board = Grid::board(rows, cols).unwrap();
            if board.set_edge(edge).is_ok() {
                let grid = sprinkled(board.clone(), rule, board.extent(), &mut random);
                assert_eq!(
                    cells(&after(&grid, Choice::Auto, 5)),
                    cells(&after(&grid, Choice::Reference, 5)),
                    "{rule} {edge} {rows}x{cols}"
                );
            }
        }
    }
}

#[test]
fn the_plane_agrees_for_any_length_of_run() {
    let mut random = Random::new(2);
    for rule in rules() {
        let mut grid = on_the_plane(rule, &mut random);
        for generations in [1, 2, 3, 17] {
            let expected = cells(&after(&grid, Choice::Reference, generations));
            assert_eq!(cells(&after(&grid, Choice::Tiles, generations)), expected, "{rule}");
            grid.step(generations).unwrap();
            assert_eq!(cells(&grid), expected, "{rule}");
        }
    }
}

/// The last two look different ways, so they show a neighbour that is read from the wrong place.
#[test]
fn a_rule_read_as_a_tree_leaps_as_the_rule_steps() {
    let mut random = Random::new(4);
    for name in ["Wireworld", "12/2/3H", "Langton's ant"] {
        let rule: Rule = name.parse().unwrap();
        let grid = on_the_plane(rule, &mut random);
        let mut as_tree = grid.clone();
        as_tree.set_rule(file::read(&rule.as_file("Saved").unwrap(), None).unwrap()).unwrap();
        let expected = cells(&after(&grid, Choice::Reference, 13));
        assert!(!expected.is_empty() && expected != cells(&grid), "{name}");
        assert_eq!(cells(&after(&as_tree, Choice::HashLife, 13)), expected, "{name}");
    }
}

#[test]
fn bytes_follow_a_quiet_pattern_as_it_spreads_and_hand_a_busy_one_over() {
    let found = |name| crate::world::library::find(name).unwrap().grid();
    let mut late_crash = found("Brain glider");
    late_crash.place(&found("Brain diamond"), Point::new(0, 40)).unwrap();
    for (grid, generations, engine) in [
        (found("Langton's ant"), 4000, Engine::Tiles),
        (found("Langton's ant"), 9000, Engine::Tiles),
        // Its highway leaves the largest rectangle.
        (found("Langton's ant"), 17_000, Engine::HashLife),
        (found("Wireworld clock"), 9000, Engine::HashLife),
        (found("Brain glider"), 300, Engine::Tiles),
        (late_crash, 70, Engine::HashLife),
    ] {
        let later = after(&grid, Choice::Auto, generations);
        assert_eq!(later.last_engine(), Some(engine));
        assert_eq!(cells(&later), cells(&after(&grid, Choice::HashLife, generations)));
        assert_eq!(cells(&later), cells(&after(&grid, Choice::Tiles, generations)));
    }
}

#[test]
fn a_lone_ant_is_followed_across_the_seams_of_a_board() {
    for (rows, cols) in [(7, 9), (12, 150), (40, 5)] {
        let mut grid =
            crate::world::library::find("Langton's ant").unwrap().grid().on_board(rows, cols).unwrap();
        grid.set_edge(Edge::Wrap).unwrap();
        assert_eq!(cells(&after(&grid, Choice::Auto, 300)), cells(&after(&grid, Choice::Reference, 300)));
    }
}

#[test]
fn what_repeats_is_leapt_over() {
    let [glider, clock] =
        ["Brain glider", "Wireworld clock"].map(|name| crate::world::library::find(name).unwrap().grid());
    let far = 10u64.pow(15);
    assert_eq!(cells(&glider.after(far).unwrap()), cells(&glider.moved(Point::new(0, far as i64)).unwrap()));
    let clock = clock.on_board(8, 8).unwrap();
    assert_eq!(cells(&clock.after(far).unwrap()), cells(&clock.after(far % 6).unwrap()));
}

#[test]
fn bytes_skip_whole_cycles_and_keep_the_phase() {
    let clock = crate::world::library::find("Wireworld clock").unwrap().grid();
    for generations in (30..50).chain([10u64.pow(15), 10u64.pow(15) + 1]) {
        let expected = cells(&after(&clock, Choice::Reference, generations % 6));
        assert_eq!(cells(&after(&clock, Choice::Tiles, generations)), expected, "{generations}");
    }
}

#[test]
fn bytes_make_room_on_whichever_side_a_ship_reaches() {
    let glider = crate::world::library::find("Brain glider").unwrap().grid();
    for ship in Symmetry::all().map(|symmetry| glider.turned(symmetry).unwrap()) {
        assert_eq!(cells(&after(&ship, Choice::Tiles, 100)), cells(&after(&ship, Choice::Reference, 100)));
    }
}

#[test]
fn states_go_with_their_cells_through_transforms_and_files() {
    let mut random = Random::new(3);
    for rule in rules() {
        let start = on_the_plane(rule, &mut random);
        for grid in [start.after(2).unwrap(), start.on_board(20, 30).unwrap(), start] {
            let mapped = |place: &dyn Fn(Point) -> Point| {
                let moved = cells(&grid).into_iter().map(|(cell, state)| (place(cell), state));
                Vec::from_iter(moved.collect::<reference::Generation>())
            };
            let (turn, step) = (Symmetry::clockwise(1), Point::new(1, 2));
            let moved = grid.moved(step).unwrap();
            assert_eq!(cells(&moved), mapped(&|cell| cell + step));
            assert_eq!(cells(&grid.turned(turn).unwrap()), mapped(&|cell| turn.apply(cell, grid.frame())));
            let both = Vec::from_iter(
                [cells(&moved), cells(&grid)].concat().into_iter().collect::<reference::Generation>(),
            );
            assert_eq!(cells(&grid.combined(&moved, Combination::Union).unwrap()), both);
            let mut placed = moved.clone();
            placed.place(&grid, grid.bounds().corner()).unwrap();
            assert_eq!(cells(&placed), both);
            for format in [TextFormat::Rle, TextFormat::Macrocell] {
                let back = format::read(&format.write(&grid).unwrap(), None).unwrap().grid;
                assert_eq!((cells(&back), back.rule()), (cells(&grid), rule), "{format:?}");
            }
            let mut fewer = grid.clone();
            fewer.set_rule("/2/4".parse().unwrap()).unwrap();
            assert_eq!(
                cells(&fewer),
                Vec::from_iter(cells(&grid).into_iter().map(|(cell, state)| (cell, state.min(3))))
            );
            assert_eq!(
                grid.population_of(2).unwrap(),
                cells(&grid).iter().filter(|(_, state)| *state == 2).count() as u64
            );
        }
    }
}
