use super::census::Census;
use super::classify::classify;
use super::*;
use crate::base::geometry::Symmetry;
use crate::world::library::{self, KINDS, PATTERNS};
use crate::world::space::Edge;

fn named(name: &str) -> Grid {
    library::find(name).unwrap().grid()
}

fn parsed(text: &str) -> Grid {
    crate::world::format::read(text, None).unwrap().grid
}

fn beside(first: &Grid, second: &Grid, row: i64, col: i64) -> Grid {
    let mut both = first.clone();
    both.place(second, Point::new(row, col)).unwrap();
    both
}

fn fate(grid: &Grid) -> Fate {
    classify(grid, None).unwrap()
}

fn tally(grid: &Grid) -> String {
    let entries = Census::of(grid).unwrap().entries();
    entries.iter().map(|entry| format!("{} {}", entry.count, entry.name)).collect::<Vec<_>>().join(", ")
}

#[test]
fn methuselahs_settle_at_their_known_generations() {
    for (name, lifespan, population) in [
        ("R-pentomino", 1103, 116),
        ("acorn", 5206, 633),
        ("rabbits", 17331, 1744),
        ("queen bee", 191, 30),
        ("B-heptomino", 148, 28),
        ("pi-heptomino", 173, 55),
        ("diehard", 130, 0),
    ] {
        let fate = fate(&named(name));
        assert_eq!((fate.lifespan(), fate.final_population()), (Some(lifespan), Some(population)), "{name}");
        assert_eq!(fate.kind(), if population == 0 { "dies" } else { "settles" });
    }
}

#[test]
fn every_library_pattern_is_classified_as_its_kind() {
    for pattern in PATTERNS.iter() {
        let fate = fate(&pattern.grid());
        match pattern.kind() {
            "methuselah" | "Garden of Eden" => {
                assert!(fate.lifespan().is_some(), "{}: {fate}", pattern.name())
            }
            "endless growth" if pattern.name() == "HighLife replicator" => assert_eq!(fate.kind(), "unknown"),
            "circuit" => assert!(fate.period().is_some(), "{}: {fate}", pattern.name()),
            "explosion" | "ants" => {
                assert!(pattern.grid().after(200).unwrap().population() > 30, "{}", pattern.name())
            }
            "endless growth" => assert_eq!(fate.kind(), "grows", "{}", pattern.name()),
            kind => {
                let period = fate.period().map(|period| period.to_string());
                assert_eq!(
                    (fate.kind(), period.as_deref()),
                    (kind, pattern.fact("period").or(Some("1"))),
                    "{}",
                    pattern.name()
                );
            }
        }
    }
}

#[test]
fn a_glider_on_its_way_to_a_block_has_not_settled() {
    let fate = fate(&beside(&named("glider"), &named("block"), 300, 300));
    assert!(fate.lifespan().unwrap() > 1180, "{fate}");
    let leaving = self::fate(&beside(&named("glider"), &named("block"), -30, -30));
    assert_eq!(leaving, Fate::Settles { lifespan: 0, period: 4, shift: None, final_population: 9 });
}

#[test]
fn a_gun_with_a_far_eater_is_not_a_gun() {
    let closed = beside(&named("Gosper gun"), &parsed("2o$obo$2bo$2b2o!"), 220, 234);
    assert_eq!((fate(&closed).kind(), fate(&closed).period()), ("settles", Some(30)));
}

#[test]
fn looking_too_briefly_gives_unknown() {
    assert_eq!(classify(&named("R-pentomino"), Some(1000)).unwrap(), Fate::Unknown { watched: 1000 });
    assert_eq!(classify(&named("R-pentomino"), Some(1103)).unwrap().lifespan(), Some(1103));
    assert_eq!(fate(&Grid::plane()), Fate::Dies { lifespan: 0 });
}

#[test]
fn on_a_torus_a_glider_is_an_oscillator_and_one_object() {
    let mut torus = named("glider").on_board(12, 12).unwrap();
    torus.set_edge(Edge::Wrap).unwrap();
    assert_eq!((fate(&torus).kind(), fate(&torus).period()), ("oscillator", Some(48)));
    assert!((0..48).all(|generation| tally(&torus.after(generation).unwrap()) == "1 glider"));
}

/// With no spaceships in the ash, the lifespan can be found by remembering every generation.
#[test]
fn soups_settle_when_plain_watching_says_that_they_do() {
    let mut compared = 0;
    for seed in 0..150 {
        let mut grid = Grid::soup(7, 7, 0.4, seed).unwrap().on_plane().unwrap();
        let found = fate(&grid);
        let mut seen = std::collections::HashMap::new();
        let repeat = (0..500u64).find_map(|now| {
            let earlier = seen.insert(grid.cells().unwrap(), now);
            grid.step(1).unwrap();
            earlier.map(|earlier| (earlier, now - earlier))
        });
        if let Some((lifespan, period)) = repeat {
            assert_eq!(
                (found.lifespan().unwrap_or(0), found.period().unwrap_or(1)),
                (lifespan, period),
                "seed {seed}"
            );
            compared += 1;
        }
    }
    assert!(compared > 80);
}

#[test]
fn the_census_knows_each_object_in_every_phase_and_orientation() {
    for pattern in PATTERNS.iter().filter(|pattern| KINDS[..3].contains(&pattern.kind())) {
        for phase in 0..pattern.fact("period").unwrap_or("1").parse().unwrap() {
            for symmetry in Symmetry::all() {
                let grid = pattern.grid().after(phase).unwrap().turned(symmetry).unwrap();
                assert_eq!(tally(&grid), format!("1 {}", pattern.name()), "phase {phase}");
            }
        }
    }
}

#[test]
fn the_census_parts_neighbours_that_do_not_need_each_other() {
    assert_eq!(
        tally(&named("R-pentomino").after(1103).unwrap()),
        "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship"
    );
    assert_eq!(tally(&parsed("2ob2o$2ob2o!")), "2 block");
    assert_eq!(tally(&parsed("3o$bo!").after(20).unwrap()), "4 blinker");
    assert_eq!(tally(&parsed("o2bo$4o2$2o$2o!")), "1 block on table");
    assert_eq!(tally(&beside(&named("R-pentomino"), &named("block"), 9, 9)), "1 block, 1 unsettled");
}

#[test]
fn pseudo_still_lifes_are_split_fully() {
    assert_eq!(tally(&parsed("2ob2o$2ob2o2$2ob2o$2ob2o!")), "4 block");
    let in_no_two_halves = parsed("6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!");
    assert_eq!(tally(&in_no_two_halves), "2 hook with tail, 2 snake, 1 block");
    let row = "2ob2ob2ob2ob2o$2ob2ob2ob2ob2o2$";
    assert_eq!(tally(&parsed(&format!("{}!", row.repeat(5)))), "25 block");
    assert_eq!(tally(&parsed("o2bo$4o2$4o$o2bo!")), "1 mirrored table");
    assert_eq!(tally(&beside(&named("pulsar"), &named("pulsar"), 0, 18)), "2 pulsar");
}

fn torus(grid: &Grid, rows: i64, cols: i64) -> Grid {
    let mut torus = grid.on_board(rows, cols).unwrap();
    torus.set_edge(Edge::Wrap).unwrap();
    torus
}

#[test]
fn an_object_is_the_same_wherever_it_lies_on_a_torus() {
    for (name, rows, cols) in
        [("glider", 10, 10), ("glider", 6, 5), ("pulsar", 18, 18), ("queen bee shuttle", 12, 26)]
    {
        let start = torus(&named(name), rows, cols);
        for offset in start.extent().points() {
            let moved = start.moved(offset).unwrap();
            assert_eq!(
                (tally(&moved), apgcode(&moved).unwrap()),
                (format!("1 {name}"), apgcode(&named(name)).unwrap())
            );
        }
    }
}

#[test]
fn a_census_is_unchanged_by_moving_a_torus_and_by_turning_any_grid() {
    let mut random = crate::base::random::Random::new(12);
    for seed in 0..240 {
        let (rows, cols) = (random.between(3, 40), random.between(3, 40));
        let soup = Grid::soup(rows, cols, 0.35, seed).unwrap();
        let start = [torus(&soup, rows, cols), soup.on_plane().unwrap(), soup][seed as usize % 4 % 3].clone();
        let grid = start.after([2, 30, 150, 600][seed as usize / 4 % 4]).unwrap();
        let census = Census::of(&grid).unwrap();
        for symmetry in Symmetry::all() {
            let offset = Point::new(random.between(0, rows), random.between(0, cols));
            let moved = grid.moved(grid.torus().map_or(Point::ORIGIN, |_| offset)).unwrap();
            assert_eq!(Census::of(&moved.turned(symmetry).unwrap()).unwrap(), census, "seed {seed}");
        }
    }
}

#[test]
fn growth_that_comes_to_an_end_is_not_called_growth() {
    let doomed = parsed(include_str!("../../../tests/data/puffer-hits-block.rle"));
    for generations in [None, Some(1_000_000)] {
        let fate = classify(&doomed, generations).unwrap();
        assert_eq!(
            (fate.kind(), fate.lifespan(), fate.final_population()),
            ("settles", Some(683), Some(246))
        );
    }
}

#[test]
fn whatever_is_called_growth_is_still_growing_a_hundred_times_further() {
    let (mut random, mut growing) = (crate::base::random::Random::new(5), 0);
    for name in ["Gosper gun", "Simkin glider gun", "infinite growth 5x5", "infinite growth 10-cell", "Max"] {
        for attempt in 0..3 {
            // An obstacle is put on the newest part of what the pattern will have made by some time.
            let start = named(name);
            let cells = start.after(random.between(3000, 9000) as u64).unwrap().bounds();
            let corner = Point::new(
                [cells.top, cells.bottom - 2][attempt % 2],
                [cells.left, cells.right - 2][attempt % 2],
            );
            let grid = if attempt == 2 || name == "Max" {
                start
            } else {
                beside(&start, &named("block"), corner.row, corner.col)
            };
            let watched = match fate(&grid) {
                Fate::Grows { watched, .. } => watched,
                Fate::Gun { .. } => 1_000_000,
                _ => continue,
            };
            let populations = [1, 10, 100].map(|times| grid.after(watched * times).unwrap().population());
            assert!(populations.windows(2).all(|pair| pair[1] > 5 * pair[0]), "{name}: {populations:?}");
            growing += 1;
        }
    }
    assert!(growing >= 7);
}

#[test]
fn apgcodes_are_the_published_ones() {
    for (name, code) in [
        ("block", "xs4_33"),
        ("eater", "xs7_178c"),
        ("beacon", "xp2_318c"),
        ("HWSS", "xq4_27deee6"),
        ("pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"),
        ("queen bee shuttle", "xp30_w33z8kqrqk8zzzx33"),
    ] {
        assert_eq!(apgcode(&named(name)).unwrap(), code);
        assert_eq!(apgcode(&parsed(code)).unwrap(), code);
    }
}

#[test]
fn find_wants_the_pattern_to_stand_alone() {
    let field = parsed("2ob2o3b3o$2ob2o3b2o!");
    assert_eq!(find(&field, &named("block")).unwrap(), [Point::new(0, 0), Point::new(0, 3)]);
}

#[test]
fn heat_volatility_and_populations_are_the_published_ones() {
    for (name, expected) in [
        ("block", "0.0 Some(0.00) 4 4"),
        ("blinker", "4.0 Some(0.80) 3 3"),
        ("pulsar", "42.7 Some(0.73) 48 72"),
        ("pentadecathlon", "22.4 Some(1.00) 12 40"),
        ("glider", "4.0 None 5 5"),
        ("LWSS", "11.0 None 9 12"),
    ] {
        let Fate::Repeats(motion) = fate(&named(name)) else { panic!("{name}") };
        let measures::Measures { heat, volatility, least_population, greatest_population } =
            measures::Measures::of(&named(name), motion).unwrap();
        assert_eq!(
            format!("{heat:.1} {volatility:.2?} {least_population} {greatest_population}"),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_soup_has_its_symmetry_however_it_is_turned() {
    for class in &symmetry::CLASSES[..16] {
        for turn in Symmetry::all() {
            let soup = class.soup(3, crate::world::rule::Rule::LIFE).unwrap().turned(turn).unwrap();
            assert_eq!(symmetry::Class::of(&soup).unwrap(), *class);
        }
    }
    let known = ["block", "beehive", "boat", "snake", "tub", "barge", "eater 1"];
    let found = known.map(|name| symmetry::Class::of(&named(name)).unwrap().name);
    assert_eq!(found, ["D8_4", "D4_+2", "D2_x", "C2_4", "D8_1", "D4_x4", "C1"]);
}

#[test]
fn a_puffer_and_a_rake_have_a_period_and_a_speed() {
    let space_rake = parsed(
        "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
    );
    for (grid, expected) in [
        (named("puffer train"), Some((140, "c/2, orthogonal", false))),
        (named("infinite growth 5x5"), Some((288, "c/12, diagonal", false))),
        (space_rake, Some((20, "c/2, orthogonal", true))),
        (named("infinite growth 1x39"), None),
        (named("Max"), None),
    ] {
        let Fate::Grows { front, .. } = fate(&grid) else { panic!("{expected:?}") };
        let found = front.map(|front| (front.motion.period, front.motion.speed(), front.is_rake));
        assert_eq!(found, expected.map(|(period, speed, is_rake)| (period, speed.to_owned(), is_rake)));
    }
}

#[test]
fn every_name_is_that_of_one_whole_object() {
    let mut seen = std::collections::BTreeSet::new();
    for (code, name) in names::NAMES.iter().filter(|(code, _)| code.starts_with('x')) {
        assert!(seen.insert(name), "{name}");
        if library::find(name).is_none() {
            assert_eq!(tally(&parsed(code)), format!("1 {name}"));
        }
    }
    assert!(seen.len() > 110);
}

#[test]
fn a_search_counts_what_each_soup_settles_into_however_it_is_shared_out() {
    for (symmetry, rule, soups) in [("C1", "Life", 300), ("D4_+1", "Life", 100), ("C2_4", "B3/S2-i34q", 20)] {
        let (symmetry, rule) = (symmetry::Class::named(symmetry).unwrap(), rule.parse().unwrap());
        let search = census::soups::Search { seed: 2, symmetry, rule };
        let (found, mut expected, mut apart) = (search.run(soups, 1).unwrap(), Census::default(), 0);
        for seed in 2_000_000_000..2_000_000_000 + soups {
            match settled(&symmetry.soup(seed, rule).unwrap()) {
                Ok(ash) => expected.add(&Census::of(&ash.after(600).unwrap()).unwrap()),
                Err(_) => apart += 1,
            }
        }
        assert_eq!((&found, found.growing.count + found.unfinished.count), (&expected, apart));
        assert_eq!(found.to_string(), search.run(soups, 5).unwrap().to_string());
    }
}

#[test]
fn ships_of_period_one_are_not_said_to_stop_changing() {
    let mut pair = parsed("2o!");
    pair.set_rule("B2/S".parse().unwrap()).unwrap();
    assert!(classify(&pair, None).unwrap().predicate().starts_with("settles after"));
    let on_a_board =
        crate::world::grid::Grid::from_states(&[vec![1, 1], vec![1, 0]], crate::world::rule::Rule::LIFE)
            .unwrap();
    assert!(classify(&on_a_board, None).unwrap().predicate().starts_with("stops changing"));
}

#[test]
fn a_long_explanation_stays_beside_its_drawing() {
    let text = why::why(&named("Wireworld diodes"), Point::new(1, 1)).unwrap();
    let expected = [
        " .  2  1    The cell at row 1, column 1 is in state 0 (empty), with these",
        " 3 [.] .    neighbours: 1 in state 1 (head), 1 in state 2 (tail) and 3 in state",
        " .  3  3    3 (wire).",
        "            The rule WireWorld decides, by these cells and where they lie.",
    ];
    assert_eq!(text.lines().take(4).collect::<Vec<_>>(), expected);
}
