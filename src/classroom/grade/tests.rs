use super::assignment::at;
use super::program::{Bug, Program};
use super::*;
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::Edge;

fn classic() -> Assignment {
    Assignment::new(&Assignment::classic_start(), Rule::LIFE, Edge::Infertile, 4).unwrap()
}

/// A report in which `row` writes each row from its number and its symbols.
fn written(
    grids: &[Cells],
    symbols: [&str; 2],
    heading: &str,
    row: fn(usize, Vec<&str>) -> String,
) -> String {
    let grid = |(generation, cells): (usize, &Cells)| {
        let rows = cells.iter().enumerate().map(|(number, cells)| {
            row(number, cells.iter().map(|&alive| symbols[usize::from(alive)]).collect()) + "\n"
        });
        [heading.replace("{}", &generation.to_string()), rows.collect()].concat()
    };
    grids.iter().enumerate().map(grid).collect()
}

fn plain(grids: &[Cells]) -> String {
    written(grids, ["0", "1"], "\n", |_, cells| cells.concat())
}

#[test]
fn a_right_report_passes_in_every_style() {
    let assignment = classic();
    type Style = ([&'static str; 2], &'static str, fn(usize, Vec<&str>) -> String);
    let styles: [Style; 31] =
        [
            (["0", "1"], "", |_, cells| cells.concat()),
            (["0", "1"], "Gen {}\n", |_, cells| format!("[{}],", cells.join(", "))),
            (["0", "1"], "\n", |number, cells| format!("Row {}:\t{}", number + 1, cells.join("\t"))),
            (["0", "1"], "\n", |number, cells| format!("{number}{}", cells.concat())),
            (["0", "1"], "\n", |number, cells| format!("{number:2} | {} | {number}", cells.join(" "))),
            (["0", "1"], "============\n", |_, cells| format!("| {} |\n+---+---+", cells.join(" | "))),
            (["0", "1"], "\n", |_, cells| {
                format!("{} | {}", cells.join(" "), cells.concat().matches('1').count() % 2)
            }),
            (["False", "True"], "\n", |_, cells| cells.join(" ")),
            (["O", "X"], "\n", |_, cells| cells.join(" ")),
            (["X", "O"], "\n", |_, cells| cells.concat()),
            (["D", "A"], "Step {}\n", |_, cells| cells.join(" ")),
            (["-", "X"], "Generation {}\n------------\n", |_, cells| cells.concat()),
            (["-", "X"], "t)ick or q)uit? ", |_, cells| cells.concat()),
            (["░░", "██"], "\n", |_, cells| cells.concat()),
            (["⬜", "🟩"], "\n", |_, cells| cells.concat()),
            ([".", "\x1b[32m*\x1b[0m"], "\x1b[2J\n", |_, cells| cells.join(" ")),
            (["  ", "🌱"], "Step {}\n", |_, cells| cells.concat()),
            (["  ", "[]"], "\nStep {}\n", |_, cells| cells.concat()),
            (["  ", "\x1b[48;5;2m  \x1b[m"], "Step {}\n", |_, cells| cells.concat()),
            (["\x1b[41m \x1b[49m", "\x1b[42m \x1b[49m"], "\n", |_, cells| cells.concat()),
            (["\x1b[38;2;9;9;9mo", "\x1b[38;2;9;200;9mo"], "\n", |_, cells| cells.join(" ")),
            (["' '", "'#'"], "\n", |_, cells| format!("[{}]", cells.join(", "))),
            ([" ", "*"], "\n", |_, cells| cells.concat().trim_end().to_owned()),
            ([" ", "*"], "", |_, cells| cells.join(" ")),
            (["0", "1"], "]\n[\n", |_, cells| {
                format!("  [\n    {},\n    {}\n  ],", cells[..6].join(", "), cells[6..].join(", "))
            }),
            ([".", "?"], "Step {}\n", |number, cells| {
                cells.join(" ").replace('?', ["1", "2", "3"][number % 3])
            }),
            ([" ", "O"], "\n", |number, cells| {
                if (1..=10).contains(&number) {
                    format!("|{}|", cells[1..11].concat())
                } else {
                    "+----------+".into()
                }
            }),
            ([" ", "*"], "Generation {}\n", |_, cells| cells.join(" ").trim_end().to_owned()),
            ([" ", "#"], "+------------+\n", |_, cells| format!("|{}|", cells.concat())),
            ([" ", "*"], "\n", |number, cells| format!("{number:2} {}", cells.join("  "))),
            (["0", "1"], "\n", |number, cells| {
                if (1..=10).contains(&number) { cells[1..11].join(" ") } else { String::new() }
            }),
        ];
    for (symbols, heading, row) in styles {
        let report = written(&assignment.generations, symbols, heading, row);
        let grade = Grade::of(&report, &assignment);
        assert_eq!(grade.verdict, Verdict::Pass, "{:?}\n{report}", grade.notes);
    }
}

#[test]
fn missing_extra_and_broken_grids_are_told_apart() {
    let (assignment, right) = (classic(), classic().generations);
    let verdict = |report: String| Grade::of(&report, &assignment).verdict;
    assert_eq!(verdict(plain(&right[..1]) + plain(&right).as_str()), Verdict::Pass);
    assert_eq!(verdict(plain(&right) + plain(&right).as_str()), Verdict::Pass);
    assert_eq!(
        verdict(plain(&[vec![vec![false; 12]; 12]]) + plain(&right[..2]).as_str() + plain(&right).as_str()),
        Verdict::Pass
    );
    assert_eq!(verdict(written(&right, ["■", "■"], "\n", |_, cells| cells.join(" "))), Verdict::Unreadable);
    assert_eq!(verdict(plain(&right[1..])), Verdict::Incomplete);
    assert_eq!(verdict(plain(&right)[..500].into()), Verdict::Incomplete);
    assert_eq!(verdict(plain(&right).replace("011111111110\n", "")), Verdict::Unreadable);
    assert_eq!(
        verdict(written(&right, ["0", "1"], "\n", |_, cells| format!("{} 0", cells.join(" ")))),
        Verdict::Unreadable
    );
}

#[test]
fn a_whole_board_on_one_line_is_read() {
    let right = classic().generations;
    let digits = |cells: &Cells| -> Vec<Vec<u8>> {
        cells.iter().map(|row| row.iter().map(|&alive| u8::from(alive)).collect()).collect()
    };
    let lists: String = right.iter().map(|cells| format!("board: {:?}\n", digits(cells))).collect();
    let strings = lists.replace(", 0", "0").replace(", 1", "1").replace(['[', ']'], "'");
    let in_java = lists.replace('[', "{").replace(']', "}");
    for report in [format!("{right:?}"), lists.replace('\n', " "), strings, in_java, lists] {
        assert_eq!(Grade::of(&report, &classic()).verdict, Verdict::Pass, "{report}");
    }
}

#[test]
fn grids_side_by_side_are_read_from_left_to_right_and_then_down() {
    let (assignment, mut grids) = (classic(), classic().generations);
    type Row = fn(usize, Vec<&str>) -> String;
    let styles: [(Row, &str); 5] = [
        (|_, cells| cells.concat(), " "),
        (|_, cells| cells.join(" "), " -> "),
        (|_, cells| cells.join(" "), " | "),
        (|_, cells| cells.join(" "), "\t"),
        (|number, cells| format!("{number:2} {}", cells.join(" ")), "    "),
    ];
    for verdict in [(Verdict::Pass, None), (Verdict::Wrong, Some(3))] {
        for (row, gap) in styles {
            for across in [2, 3, 5] {
                let band = |band: &[Cells]| {
                    let each: Vec<String> = band
                        .iter()
                        .map(|grid| written(std::slice::from_ref(grid), [".", "*"], "", row))
                        .collect();
                    let line = |index| {
                        each.iter().filter_map(|grid| grid.lines().nth(index)).collect::<Vec<_>>().join(gap)
                            + "\n"
                    };
                    format!(
                        "Generation   Generation   Generation\n{}\n",
                        (0..12).map(line).collect::<String>()
                    )
                };
                let report: String = grids.chunks(across).map(band).collect();
                let grade = Grade::of(&report, &assignment);
                assert_eq!((grade.verdict, grade.first_wrong), verdict, "{:?}\n{report}", grade.notes);
            }
        }
        grids[3][5][5] ^= true;
    }
}

fn run_of(bugs: &[Bug], assignment: &Assignment) -> Vec<Cells> {
    let program = Program { assignment, bugs };
    let grids =
        std::iter::successors(Some(assignment.generations[0].clone()), |cells| Some(program.step(cells)));
    grids.take(assignment.generations.len()).collect()
}

fn on_a_soup(edge: Edge, seed: u64) -> Assignment {
    Assignment::new(&Grid::soup(12, 12, 0.4, seed).unwrap(), Rule::LIFE, edge, 4).unwrap()
}

#[test]
fn each_bug_alone_is_named_and_none_is_given_anothers_name() {
    let (mut named, mut shown) = (0, 0);
    for assignment in
        [classic(), on_a_soup(Edge::Dead, 1), on_a_soup(Edge::Dead, 2), on_a_soup(Edge::Wrap, 3)]
    {
        for bug in Bug::all(&assignment) {
            let grade = Grade::of(&plain(&run_of(&[bug], &assignment)), &assignment);
            let is_right = grade
                .mistakes
                .iter()
                .any(|mistake| [Mistake::from(bug), Mistake::from(bug).in_general()].contains(mistake));
            assert!(is_right || grade.mistakes.is_empty(), "{bug:?} is called {:?}", grade.mistakes);
            named += usize::from(is_right);
            shown += usize::from(grade.verdict == Verdict::Wrong);
        }
    }
    assert!(named * 10 > shown * 8, "{named} of {shown}");
}

#[test]
fn a_board_that_should_wrap_and_does_not_is_told_just_that() {
    let torus = Assignment::new(&Assignment::classic_start(), Rule::LIFE, Edge::Wrap, 4).unwrap();
    for assignment in [torus, on_a_soup(Edge::Wrap, 1)] {
        assert_eq!(
            Grade::of(&plain(&run_of(&[Bug::DeadEdge], &assignment)), &assignment).diagnosis(),
            "dead-edge"
        );
    }
}

#[test]
fn a_slip_of_a_few_cells_is_never_named() {
    let mut random = crate::base::random::Random::new(1);
    for seed in 0..300 {
        let assignment = on_a_soup([Edge::Dead, Edge::Infertile][seed % 2], seed as u64);
        let mut grids = vec![assignment.generations[0].clone()];
        for generation in 1..5 {
            grids.push(assignment.next(&grids[generation - 1]));
            if generation <= 1 + seed % 3 {
                grids[generation][random.between(1, 10) as usize][random.between(1, 10) as usize] ^= true;
            }
        }
        assert_eq!(Grade::of(&plain(&grids), &assignment).diagnosis(), "unknown", "{seed}");
    }
}

#[test]
fn where_only_the_last_generation_is_asked_for_it_alone_is_judged() {
    let mut assignment = classic();
    assignment.is_final_only = true;
    let (right, in_place) =
        (&assignment.generations, run_of(&[Bug::InPlace { by_columns: false }], &assignment));
    let graded = |shown: &[&Cells]| {
        let grade =
            Grade::of(&plain(&shown.iter().map(|&grid| grid.clone()).collect::<Vec<_>>()), &assignment);
        format!("{:?} {}{}", grade.verdict, grade.diagnosis(), grade.notes.concat())
    };
    for shown in [
        vec![&right[4]],
        vec![&right[0], &right[4]],
        vec![&right[0], &right[2], &right[4]],
        right.iter().collect(),
    ] {
        assert_eq!(graded(&shown), "Pass ");
    }
    assert_eq!(graded(&[&right[0], &in_place[4]]), "Wrong in-place");
    assert!(graded(&[&right[3]]).starts_with("Wrong unknownit shows generation 3, not 4"));
    assert!(graded(&[&right[0]]).starts_with("Incomplete"));
}

#[test]
fn the_cells_tell_which_generations_are_shown() {
    let (assignment, right) = (classic(), classic().generations);
    for (shown, note) in [
        (&[0, 4][..], "generations 1, 2 and 3 are not shown"),
        (&[0, 1, 3, 4], "generation 2 is not shown"),
        (&[4], "generations 0, 1, 2 and 3 are not shown"),
        (&[0, 0, 1, 2, 3], "the starting board is shown twice; it stops at generation 3 of 4"),
    ] {
        let grids: Vec<Cells> = shown.iter().map(|&generation| right[generation].clone()).collect();
        let grade = Grade::of(&plain(&grids), &assignment);
        assert_eq!((grade.verdict, grade.notes.join("; ").as_str()), (Verdict::Incomplete, note));
    }
    let in_place = include_str!("../../../tests/data/homework/submissions/in-place.txt");
    let grade = Grade::of(&plain(&Grade::of(in_place, &assignment).grids[1..]), &assignment);
    assert_eq!((grade.first_wrong, grade.diagnosis().as_str()), (Some(1), "in-place"));
    assert_eq!(grade.notes, ["the starting board is not shown"]);
}

#[test]
fn pythons_own_traps_are_recognised() {
    let (assignment, right) = (classic(), classic().generations);
    let negative_indexes = |cells: &Cells| {
        assignment.filled(Edge::Dead, |cell| {
            let guarded = cell.neighbors().into_iter().filter(|near| near.row < 12 && near.col < 12);
            let alive =
                guarded.filter(|near| cells[(near.row + 12) as usize % 12][(near.col + 12) as usize % 12]);
            Rule::LIFE.next(at(cells, cell), alive.count() as u8)
        })
    };
    let grids: Vec<Cells> =
        std::iter::successors(Some(right[0].clone()), |cells| Some(negative_indexes(cells)))
            .take(5)
            .collect();
    assert_eq!(Grade::of(&plain(&grids), &assignment).diagnosis(), "wraps");

    let notes = |grids: &[Cells]| Grade::of(&plain(grids), &assignment).notes.concat();
    let swapped = |cells: &Cells| (0..12).map(|col| cells.iter().map(|row| row[col]).collect()).collect();
    assert!(notes(&right.iter().map(swapped).collect::<Vec<Cells>>()).contains("swapped"));
    assert!(notes(&[right[0].clone(), vec![right[1][10].clone(); 12]]).contains("shared list"));
    assert!(notes(&vec![right[4].clone(); 5]).contains("keep a copy"));
}

#[test]
fn one_slip_is_counted_once_and_is_not_given_a_name() {
    let assignment = classic();
    let mut grids = assignment.generations.clone();
    grids[2][3][3] ^= true;
    (3..5).for_each(|generation| grids[generation] = assignment.next(&grids[generation - 1]));
    let grade = Grade::of(&plain(&grids), &assignment);
    assert_eq!(
        (grade.first_wrong, grade.diagnosis(), grade.wrong_steps),
        (Some(2), "unknown".into(), vec![2])
    );
}

#[test]
fn mistakes_are_named_on_any_board_and_both_are_named_when_two_fit() {
    let assignment =
        Assignment::new(&Grid::soup(9, 15, 0.4, 7).unwrap(), Rule::LIFE, Edge::Infertile, 3).unwrap();
    let diagnosis = |assignment: &Assignment, next: &dyn Fn(&Cells) -> Cells| {
        let grids: Vec<Cells> =
            std::iter::successors(Some(assignment.generations[0].clone()), |cells| Some(next(cells)))
                .take(assignment.generations.len())
                .collect();
        Grade::of(&plain(&grids), assignment)
    };
    let under = |rule: &str, edge| {
        diagnosis(&assignment, &|cells| assignment.next_under(cells, rule.parse().unwrap(), edge))
    };
    assert_eq!(under("B3/S12", Edge::Infertile).diagnosis(), "counts-self");
    assert_eq!(under("B3/S23", Edge::Wrap).diagnosis(), "wraps");
    assert_eq!(under("B3/S234", Edge::Infertile).mistakes, [Mistake::OtherRule("B3/S234".parse().unwrap())]);
    assert_eq!(
        diagnosis(&assignment, &|cells| assignment.filled(Edge::Dead, |cell| at(cells, cell))).diagnosis(),
        "no-copy-back"
    );
    let short = Assignment::new(&Assignment::classic_start(), Rule::LIFE, Edge::Infertile, 2).unwrap();
    assert_eq!(
        diagnosis(&short, &|cells| short.next_under(cells, Rule::LIFE, Edge::Dead)).diagnosis(),
        "fertile-border+wraps"
    );
}

#[test]
fn presentation_is_judged_apart() {
    let lacks = |report: &str| Grade::of(report, &classic()).presentation;
    assert_eq!(lacks(include_str!("../../../tests/data/homework/report.txt")), [""; 0]);
    assert_eq!(
        lacks(include_str!("../../../tests/data/homework/submissions/right-ragged.txt")),
        ["alignment"]
    );
    assert_eq!(
        lacks(&format!("Game Of Life\n{}", plain(&classic().generations))),
        ["name", "date", "row numbers", "column numbers"]
    );
    assert_eq!(
        lacks(&format!("Ada Lovelace, 10 Dec 2026\n{}", plain(&classic().generations))),
        ["row numbers", "column numbers"]
    );
}
