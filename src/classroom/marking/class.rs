//! Marks a whole class: whose each file is, its grade, and so each student's standing.

use super::boards::Boards;
use super::checking::{Checked, Checker, Kind};
use super::rubric::Rubric;
use super::standing::Standing;
use crate::base::text::{counted, one_line};
use crate::classroom::grade::Verdict;
use crate::classroom::intake::Item;
use crate::classroom::roster::{Clue, Found, Inside, Owner, Roster, Student};
use crate::script::{Diagnostic, Failure};

/// Where the list of students comes from.
pub enum Enrolment {
    Roster(Box<Roster>),
    /// The boards' names if each student has one, and otherwise the files'.
    Unlisted,
    /// All the files are one student's.
    Alone,
}

/// Every file, with its grade and its owner.
pub struct Marked<'a> {
    pub roster: Roster,
    pub files: Vec<Checked<'a>>,
    owners: Vec<Owner>,
    /// The student of each personal board.
    board_owners: Vec<Option<usize>>,
}

pub struct Class<'a> {
    pub roster: &'a Roster,
    pub rubric: &'a Rubric,
    /// In the roster's order.
    pub standings: Vec<Standing<'a>>,
    /// The files that fit nobody, each with whose it may be.
    pub strays: Vec<(&'a Checked<'a>, String)>,
    programs_decide: bool,
}

fn look_inside(item: &Item, boards: &Boards, board_owners: &[Option<usize>]) -> Inside {
    if item.is_code() {
        return Inside { text: item.source().into(), owner_of_board: None };
    }
    let checked = Checked::read(item, &boards.settings[0].assignment);
    let board = checked.grade.first_shown.and_then(|grid| boards.that_shows(&grid));
    Inside { text: checked.words, owner_of_board: board.and_then(|board| board_owners[board]) }
}

impl<'a> Marked<'a> {
    pub fn of(checker: &Checker<'a>, enrolment: Enrolment) -> Result<Self, Failure> {
        let (boards, items) = (checker.boards, &checker.items);
        let named = |name: String| Student { name, ids: Vec::new() };
        let by_board =
            || Roster::of((0..boards.files.len()).map(|board| named(boards.name_of(board))).collect());
        let every_board = || Vec::from_iter((0..boards.files.len()).map(Some));
        let mut board_owners = Vec::new();
        let (roster, owners) = match enrolment {
            Enrolment::Roster(roster) => {
                let owners = roster.owners(&Vec::from_iter(&boards.files), |_| Inside::default());
                let stems = roster.file_stems();
                let by_stem: std::collections::BTreeMap<&String, usize> = stems.iter().zip(0..).collect();
                let owner = |(board, owner): (usize, &Owner)| {
                    by_stem.get(&boards.name_of(board)).copied().or(owner.student())
                };
                board_owners = owners.iter().enumerate().map(owner).collect();
                (*roster, None)
            }
            Enrolment::Unlisted if boards.are_personal() => {
                board_owners = every_board();
                (by_board(), None)
            }
            Enrolment::Unlisted => {
                let (roster, owners) = Roster::behind(items);
                (roster, Some(owners))
            }
            Enrolment::Alone => {
                // The student reads the result, so the other boards' names stay out of it.
                if boards.are_personal() {
                    let all = every_board();
                    let owners = by_board().owners(items, |item| look_inside(item, boards, &all));
                    let theirs: Found = owners.iter().filter_map(Owner::student).collect();
                    let is_theirs = |board| theirs.len() == 1 && theirs.contains(&board);
                    board_owners = (0..all.len()).map(|board| is_theirs(board).then_some(0)).collect();
                }
                (
                    Roster::of(vec![named("The submission".into())]),
                    Some(vec![Owner::Student(0, Clue::Name); items.len()]),
                )
            }
        };
        if roster.students.is_empty() {
            return Err(Diagnostic::error(
                "there is no student's work there\nGive a folder or a zip with what the class handed in.",
            )
            .into());
        }
        let owners =
            owners.unwrap_or_else(|| roster.owners(items, |item| look_inside(item, boards, &board_owners)));

        let mut own_boards = vec![Err("none of the boards is this student's"); roster.students.len()];
        for (board, student) in
            board_owners.iter().enumerate().filter_map(|(board, owner)| Some((board, (*owner)?)))
        {
            own_boards[student] = if own_boards[student].is_ok() {
                Err("two of the boards are this student's")
            } else {
                Ok(board)
            };
        }
        let board_for = |owner: &Owner| match owner.student() {
            _ if !boards.are_personal() => Ok(0),
            Some(student) => own_boards[student],
            None => Err("it is not known which board it is for"),
        };
        let files = checker.check_all(owners.iter().map(board_for), |_| Ok(()))?;
        Ok(Self { roster, files, owners, board_owners })
    }

    fn flags_on(&self, file: &Checked, student: usize) -> Option<String> {
        let name = file.item.own_name();
        if let Some(board) = file.other_board {
            let whose = self.board_owners[board]
                .map_or("a student who is not on the roster".into(), |owner| self.roster.name_of(owner));
            return Some(format!("{name} is on a classmate's board, that of {whose}"));
        }
        let authors = if file.grade.is_a_run() { self.roster.authors_of(&file.words) } else { Found::new() };
        let other = authors.first().filter(|_| !authors.contains(&student))?;
        Some(format!("{name} has a classmate's name in it, {}", self.roster.name_of(*other)))
    }

    /// With `programs_decide`, a student's program counts for more than their report.
    pub fn class(&'a self, rubric: &'a Rubric, programs_decide: bool) -> Class<'a> {
        let count = self.roster.students.len();
        let (mut sent, mut clues, mut doubts) =
            (vec![Vec::new(); count], vec![None; count], vec![None; count]);
        let mut strays = Vec::new();
        for (file, owner) in self.files.iter().zip(&self.owners) {
            match owner {
                Owner::Student(student, clue) => {
                    sent[*student].push(file);
                    clues[*student] = clues[*student].max(Some(*clue));
                }
                Owner::Unknown(possible) => {
                    possible.iter().for_each(|&student| doubts[student] = Some(file));
                    strays.push((file, self.roster.doubt(possible)));
                }
            }
        }
        let standing = |(student, files): (usize, Vec<&'a Checked<'a>>)| {
            let mut standing = Standing::of(files, rubric, programs_decide);
            standing.clue = clues[student];
            standing.is_late |=
                self.roster.gradebook.as_ref().is_some_and(|gradebook| gradebook.says_late(student));
            standing.flags = standing.files.iter().filter_map(|file| self.flags_on(file, student)).collect();
            if let Some(file) = doubts[student].filter(|_| standing.deciding.is_none()) {
                standing.flags.push(format!("{} may be theirs", file.name()));
                standing.scores = None;
            }
            standing
        };
        Class {
            roster: &self.roster,
            rubric,
            standings: sent.into_iter().enumerate().map(standing).collect(),
            strays,
            programs_decide,
        }
    }
}

/// Such as "7 pass, 1 wrong".
pub fn tally<'a>(verdicts: impl Iterator<Item = &'a str> + Clone) -> String {
    let names = Verdict::NAMES.iter().map(|(name, _)| *name).chain(["missing"]);
    let counts = names.map(|name| (verdicts.clone().filter(|verdict| *verdict == name).count(), name));
    counts
        .filter(|(count, _)| *count > 0)
        .map(|(count, name)| format!("{count} {name}"))
        .collect::<Vec<_>>()
        .join(", ")
}

impl Class<'_> {
    pub fn summary(&self) -> String {
        let (students, verdicts) =
            (counted(self.standings.len() as u64, "student"), self.standings.iter().map(Standing::verdict));
        let unmarked = self.standings.iter().filter(|standing| standing.scores.is_none()).count();
        let rest = if unmarked == 0 { String::new() } else { format!("; {unmarked} to mark by eye") };
        format!("{students}: {}{rest}", tally(verdicts))
    }

    /// What the class as a whole suggests that the teacher should look at.
    pub fn doubts(&self) -> Vec<String> {
        let count = |holds: &dyn Fn(&Standing, &Checked) -> bool| {
            self.standings
                .iter()
                .filter(|standing| standing.deciding.is_some_and(|file| holds(standing, file)))
                .count()
        };
        let (runs, passes) =
            (count(&|_, file| file.grade.is_a_run()), count(&|standing, _| standing.is_pass()));
        let elsewhere = count(&|standing, _| {
            standing.files.iter().any(|file| file.grade.first_wrong == Some(0) && !file.grade.fails_hidden)
        });
        let unrun = count(&|standing, file| standing.is_pass() && file.kind == Kind::Report);
        let unearned =
            count(&|standing, _| !standing.is_pass() && standing.mark() == Some(self.rubric.total()));
        let students = |count: usize| counted(count as u64, "student");
        let doubts = [
            (elsewhere > 1 && 2 * elsewhere > runs)
                .then(|| "Most do not start from the board that they were marked against. If you set another, or gave handouts, give those boards.".into()),
            (runs > 2 && passes == 0)
                .then(|| "Nobody passes. Check that the generations, the edge and the rule are those that you set.".into()),
            (self.programs_decide && unrun > 0).then(|| format!(
                "{} passed on a report alone, with no program run. To mark programs higher, give points to the rubric's part \"program\".",
                students(unrun)
            )),
            (unearned > 0).then(|| format!(
                "{} got full marks without a pass, since the rubric gives nothing to its part \"hidden\".",
                students(unearned)
            )),
        ];
        doubts.into_iter().flatten().collect()
    }

    pub fn stray_lines(&self) -> Vec<String> {
        let line = |(file, doubt): &(&Checked, String)| {
            let verdict = crate::base::text::name_of(&file.grade.verdict, &Verdict::NAMES);
            let verdict = if file.grade.is_a_run() { format!(" ({verdict})") } else { String::new() };
            let why = file.item.refusal().unwrap_or(doubt);
            one_line(&format!("{}{verdict}: {why}", file.name()))
        };
        self.strays.iter().map(line).collect()
    }
}
