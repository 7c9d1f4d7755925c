//! Every fast engine against the reference, on seeded random rules and patterns.

use super::*;
use crate::base::geometry::{Point, Rect};
use crate::base::meter::Meter;
use crate::base::random::Random;
use crate::world::space::{Board, Cells, Edge, Strip, Tiles};

fn any_rule(random: &mut Random, on_plane: bool) -> Rule {
    if random.chance(0.4) {
        return Rule::LIFE;
    }
    if random.chance(0.4) {
        let mut bytes = [0; 64].map(|_| (random.bits() & random.bits()) as u8);
        bytes[0] &= if on_plane { 0x7f } else { 0xff };
        return format!("MAP{}", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes))
            .parse()
            .unwrap();
    }
    Rule::from_fn(|alive, count| random.chance(0.35) && (alive || count > 0 || !on_plane))
}

fn sprinkle(mut space: Space, area: Rect, random: &mut Random) -> Rc<Space> {
    for point in area.points().filter(|_| random.chance(0.4)) {
        space.paint(Strip::cell(point), true).unwrap();
    }
    Rc::new(space)
}

fn random_board(rows: usize, cols: usize, edge: Edge, random: &mut Random) -> Rc<Space> {
    let board = Board::new(rows, cols, edge).unwrap();
    let area = board.area();
    sprinkle(Space::Board(board), area, random)
}

fn random_plane(random: &mut Random) -> Rc<Space> {
    let corner = Point::new(random.between(-70, 40), random.between(-70, 40));
    sprinkle(Space::plane(), Rect::new(corner, random.between(1, 34), random.between(1, 34)), random)
}

fn assert_agrees(space: &mut Rc<Space>, rule: Rule, generations: u64, choice: Choice, case: &str) {
    let expected = advance_plainly(space, rule, generations).unwrap().list().unwrap();
    advance(space, rule, generations, choice).unwrap();
    assert_eq!(space.list().unwrap(), expected, "{case}, {rule}, {generations} generations");
    assert_eq!(space.population(), expected.len() as u64, "{case}");
    assert_eq!(space.bounds(), Rect::around(expected), "{case}");
}

#[test]
fn boards_agree_at_every_edge_and_awkward_width() {
    let mut random = Random::new(1);
    for (name, edge) in Edge::NAMES {
        for cols in [1, 2, 3, 12, 62, 63, 64, 65, 127, 128, 255, 256, 257] {
            for rows in [1, 2, 3, 7, 34] {
                let mut space = random_board(rows, cols, edge, &mut random);
                for generations in [1, 3] {
                    let rule = any_rule(&mut random, false);
                    assert_agrees(
                        &mut space,
                        rule,
                        generations,
                        Choice::Auto,
                        &format!("{rows}x{cols} {name}"),
                    );
                }
            }
        }
    }
}

#[test]
fn bands_agree_with_the_reference() {
    let mut random = Random::new(2);
    for (name, edge) in Edge::PLAIN {
        for (rows, extra_rows) in [(7, 3), (16, 5), (3, 8)] {
            let (space, rule) = (random_board(37, 66, edge, &mut random), any_rule(&mut random, false));
            let bands = board::Bands { rows, extra_rows, threads: 3 };
            let banded = board::advance_in(space.board().unwrap(), rule, 11, Some(bands)).unwrap();
            assert_eq!(banded.list(), advance_plainly(&space, rule, 11).unwrap().list(), "{name}, {rule}");
        }
    }
}

#[test]
fn bands_of_tiles_agree_with_one_plane() {
    use tiles::bands::{Bands, LAP};
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (rule, count) = (any_rule(&mut random, true), random.between(2, 5) as usize);
        let area = Rect::new(Point::new(-60, -9), random.between(1, 150), 40);
        let mut whole = sprinkle(Space::plane(), area, &mut random).to_tiles().unwrap();
        plane::run_leg(&mut whole, rule, 2);
        let mut bands = Bands::of(whole.clone(), rule, count);
        let laps = if rule == Rule::LIFE { [1, 30, 9] } else { [1, 3, 2] };
        laps.into_iter().for_each(|laps| _ = bands.run(laps, true));
        let mut joined = bands.joined();
        plane::run_leg(&mut joined, rule, 10);
        plane::run_leg(&mut whole, rule, laps.iter().sum::<u64>() * LAP + 10);
        assert_eq!(joined.list(), whole.list(), "seed {seed}, {rule}");
    }
}

#[test]
fn a_board_that_cycles_skips_ahead_to_the_right_phase() {
    let mut start = Space::Board(Board::new(12, 12, Edge::Wrap).unwrap());
    for (row, col) in [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)] {
        start.paint(Strip::cell(Point::new(row, col)), true).unwrap();
    }
    let mut far = Rc::new(start.clone());
    advance(&mut far, Rule::LIFE, 48 * 1_000_000_000_000 + 5, Choice::Auto).unwrap();
    assert_eq!(far.list(), advance_plainly(&start, Rule::LIFE, 5).unwrap().list());
}

#[test]
fn the_plane_agrees_through_edits_and_changes_of_rule_and_engine() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (mut space, mut rule) = (random_plane(&mut random), any_rule(&mut random, true));
        for _ in 0..5 {
            let (name, choice) = *random.pick(&Choice::NAMES).unwrap();
            assert_agrees(
                &mut space,
                rule,
                random.between(0, 9) as u64,
                choice,
                &format!("seed {seed}, {name}"),
            );
            if random.chance(0.3) {
                let cell = space.bounds().centre();
                let alive = space.get(cell);
                Rc::make_mut(&mut space).paint(Strip::cell(cell), !alive).unwrap();
            }
            if random.chance(0.2) {
                rule = any_rule(&mut random, true);
            }
        }
    }
}

#[test]
fn long_runs_agree_while_tiles_sleep_wake_and_are_freed() {
    for seed in 0..4 {
        for (name, choice) in Choice::NAMES.into_iter().filter(|(_, choice)| *choice != Choice::Reference) {
            let mut space = random_plane(&mut Random::new(seed));
            for generations in [301, 64] {
                assert_agrees(&mut space, Rule::LIFE, generations, choice, &format!("seed {seed}, {name}"));
            }
        }
    }
}

/// Under B1 a pattern grows at the speed of light, and races for the edge of whatever holds it.
#[test]
fn hashlife_pads_its_root_enough_for_light() {
    for corner in [-17, -16, -15, 0, 15, 16, 31, 32] {
        for generations in [15, 16, 17, 32, 33] {
            let mut space = Rc::new(Space::Tiles(Tiles::from_points([Point::new(corner, corner)]).unwrap()));
            assert_agrees(
                &mut space,
                "B1/S".parse().unwrap(),
                generations,
                Choice::HashLife,
                &format!("at {corner}"),
            );
        }
    }
}

#[test]
fn a_leap_that_is_cut_short_leaves_no_wrong_future_behind() {
    let start = sprinkle(Space::plane(), Rect::new(Point::ORIGIN, 150, 150), &mut Random::new(6));
    for futures in [0.0, 300.0, 1000.0] {
        let allowance = hashlife::Allowance::only(futures);
        let run =
            hashlife::advance(&start.to_tree().unwrap(), Rule::LIFE, 128, allowance, &Meter::silence(), 0);
        assert!(run.unwrap().generations < 128);
    }
    let [mut by_leaps, mut on_tiles] = [Rc::clone(&start), start];
    advance(&mut by_leaps, Rule::LIFE, 128, Choice::HashLife).unwrap();
    advance(&mut on_tiles, Rule::LIFE, 128, Choice::Tiles).unwrap();
    assert_eq!(by_leaps.list(), on_tiles.list());
}

#[test]
fn trees_survive_collections_between_runs() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let (mut space, mut bystander) = (random_plane(&mut random), random_plane(&mut random));
        advance(&mut bystander, Rule::LIFE, 2, Choice::HashLife).unwrap();
        let cells = bystander.list();
        for keeps_futures in [true, false, true] {
            assert_agrees(&mut space, Rule::LIFE, 24, Choice::HashLife, &format!("seed {seed}"));
            crate::world::space::tree::with_store(|store| store.collect(keeps_futures));
        }
        assert_eq!(bystander.list(), cells);
    }
}

#[test]
fn switching_engines_in_mid_run_changes_no_cell() {
    let mut engines = Vec::new();
    for (side, generations) in [(100, 200_001), (200, 9_001), (60, 5_000)] {
        let start = sprinkle(Space::plane(), Rect::new(Point::new(-9, -90), side, side), &mut Random::new(3));
        let [mut chosen, mut on_tiles] = [Rc::clone(&start), start];
        engines.push(advance(&mut chosen, Rule::LIFE, generations, Choice::Auto).unwrap());
        advance(&mut on_tiles, Rule::LIFE, generations, Choice::Tiles).unwrap();
        assert_eq!(chosen.list(), on_tiles.list());
    }
    assert!(engines.contains(&Engine::HashLife) && engines.contains(&Engine::Tiles), "{engines:?}");
}

#[test]
fn a_soup_is_all_novelty_when_young_and_none_when_old() {
    let soup = sprinkle(Space::plane(), Rect::new(Point::ORIGIN, 300, 300), &mut Random::new(4));
    let (mut tiles, mut novelty) = (soup.to_tiles().unwrap(), novelty::Novelty::guessed(0.5, 1.0));
    let mut share_after = |generations: u64| {
        for _ in 0..generations / 8 {
            plane::run_leg(&mut tiles, Rule::LIFE, 8);
            novelty.after(8, &tiles);
        }
        novelty.share()
    };
    let (young, old) = (share_after(400), share_after(20_000));
    assert!(young > 0.7 && old < 0.05, "{young}, {old}");
}

#[test]
fn chaos_is_left_to_tiles_and_its_ash_to_hashlife() {
    let soup = sprinkle(Space::plane(), Rect::new(Point::ORIGIN, 300, 300), &mut Random::new(4));
    let engine_for =
        |generations| advance(&mut Rc::clone(&soup), Rule::LIFE, generations, Choice::Auto).unwrap();
    assert_eq!([2_000, 60_000].map(engine_for), [Engine::Tiles, Engine::HashLife]);
}

#[test]
fn a_large_machine_goes_to_hashlife_though_it_takes_memory() {
    let shuttle = crate::world::library::load("queen bee shuttle", None).unwrap().grid;
    let phases = Vec::from_iter((0..30).map(|phase| shuttle.after(phase).unwrap().cells().unwrap()));
    let cells = (0..48).flat_map(|row| (0..48).map(move |col| (row, col))).flat_map(|(row, col)| {
        let phase = &phases[(row * col % 30) as usize];
        phase.iter().map(move |cell| Point::new(cell.row + 37 * row, cell.col + 45 * col))
    });
    let mut space = Rc::new(Space::Tiles(Tiles::from_points(cells).unwrap()));
    assert_eq!(advance(&mut space, Rule::LIFE, 10_000, Choice::Auto), Ok(Engine::HashLife));
}

#[test]
fn chaos_that_is_long_past_does_not_keep_hashlife_from_the_ash() {
    let rabbits = crate::world::library::load("rabbits", None).unwrap().grid;
    let mut space = Rc::new(Space::Tiles(Tiles::from_points(rabbits.cells().unwrap()).unwrap()));
    assert_eq!(advance(&mut space, Rule::LIFE, 30_000, Choice::Auto), Ok(Engine::HashLife));
}

#[test]
fn the_tiles_behind_a_glider_are_freed() {
    let glider = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)].map(|(row, col)| Point::new(row, col));
    let mut tiles = Tiles::from_points(glider).unwrap();
    tiles::Runner::default().run(&mut tiles, Rule::LIFE, 100_000);
    assert_eq!(tiles.bounds(), Rect::new(Point::new(25_000, 25_000), 3, 3));
    assert!(tiles.tiles.len() < 40, "{} tiles", tiles.tiles.len());
}

#[test]
fn counting_while_running_gives_every_population() {
    let mut random = Random::new(5);
    let mut space = random_plane(&mut random);
    let mut tiles = Tiles::from_points(space.list().unwrap()).unwrap();
    let (mut runner, mut history) = (tiles::Runner::default(), vec![space.population()]);
    for _ in 0..4 {
        runner.run_counting(&mut tiles, Rule::LIFE, 100, &mut history).unwrap();
    }
    assert_eq!(history.len(), 401);
    for population in history {
        assert_eq!(population, space.population());
        advance(&mut space, Rule::LIFE, 1, Choice::Tiles).unwrap();
    }
}
