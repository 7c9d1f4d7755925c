use super::assignment::at;
use super::*;
use crate::grid::Grid;
use crate::rule::Rule;
use crate::space::Edge;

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
    let styles: [Style; 19] =
        [
            (["0", "1"], "", |_, cells| cells.concat()),
            (["0", "1"], "Gen {}\n", |_, cells| format!("[{}],", cells.join(", "))),
            (["0", "1"], "\n", |number, cells| format!("Row {}:\t{}", number + 1, cells.join("\t"))),
            (["0", "1"], "\n", |number, cells| format!("{number}{}", cells.concat())),
            (["0", "1"], "\n", |number, cells| format!("{number:2} | {} | {number}", cells.join(" "))),
            (["0", "1"], "============\n", |_, cells| format!("| {} |\n+---+---+", cells.join(" | "))),
            (["False", "True"], "\n", |_, cells| cells.join(" ")),
            (["O", "X"], "\n", |_, cells| cells.join(" ")),
            (["X", "O"], "\n", |_, cells| cells.concat()),
            (["D", "A"], "Step {}\n", |_, cells| cells.join(" ")),
            (["-", "X"], "Generation {}\n------------\n", |_, cells| cells.concat()),
            (["-", "X"], "t)ick or q)uit? ", |_, cells| cells.concat()),
            (["░░", "██"], "\n", |_, cells| cells.concat()),
            (["⬜", "🟩"], "\n", |_, cells| cells.concat()),
            ([".", "\x1b[32m*\x1b[0m"], "\x1b[2J\n", |_, cells| cells.join(" ")),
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
    assert_eq!(verdict(plain(&right[1..])), Verdict::Incomplete);
    assert_eq!(verdict(plain(&right)[..500].into()), Verdict::Incomplete);
    assert_eq!(verdict(plain(&right).replace("011111111110\n", "")), Verdict::Unreadable);
    assert_eq!(
        verdict(written(&right, ["0", "1"], "\n", |_, cells| format!("{} 0", cells.join(" ")))),
        Verdict::Unreadable
    );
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
    assert_eq!(lacks(include_str!("../../tests/data/homework/report.txt")), [""; 0]);
    assert_eq!(lacks(include_str!("../../tests/data/homework/submissions/right-ragged.txt")), ["alignment"]);
    assert_eq!(
        lacks(&format!("Game Of Life\n{}", plain(&classic().generations))),
        ["name", "date", "row numbers", "column numbers"]
    );
    assert_eq!(
        lacks(&format!("Ada Lovelace, 10 Dec 2026\n{}", plain(&classic().generations))),
        ["row numbers", "column numbers"]
    );
}
