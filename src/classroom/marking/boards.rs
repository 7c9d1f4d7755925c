//! What was set: one board for the whole class, or one for each student.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::base::files;
use crate::base::limits::FILE_BYTES;
use crate::base::lines::Fault;
use crate::base::text::{self, one_line};
use crate::classroom::grade::{Assignment, Cells, hidden};
use crate::classroom::intake::{Intake, Item};
use crate::script::{Diagnostic, Failure};
use crate::world::format::{self, Pairs, ReadError};
use crate::world::grid::Grid;
use crate::world::library;
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// What the teacher has said, where it is not the classic assignment.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    pub generations: Option<u64>,
    pub edge: Option<Edge>,
    pub rule: Option<Rule>,
    pub is_final_only: bool,
    pub hidden: u8,
    /// How to read a board that is a list of number pairs.
    pub pairs: Option<Pairs>,
}

impl Terms {
    pub const USUAL_GENERATIONS: u64 = 4;
    pub const MOST_HIDDEN: u8 = 100;
}

/// What one student, or the whole class, was given to do.
pub struct Setting {
    pub assignment: Assignment,
    pub hidden: Arc<[Assignment]>,
    /// What a script is told, besides its board.
    pub parameters: Vec<(String, String)>,
    /// A script has that board in it, and is not told of it.
    pub is_classic: bool,
}

impl Setting {
    pub fn new(start: &Grid, terms: Terms) -> Result<Self, Failure> {
        // A table says nothing of its edge, and is read as a dead one.
        let edge = terms.edge.or(start.edge().filter(|edge| *edge != Edge::Dead));
        let rule = terms.rule.or(Some(start.rule()).filter(|rule| *rule != Rule::LIFE));
        let unusual = rule.filter(|rule| !rule.is_counted()).map(|rule| format!("rule {rule}"));
        if let Some(what) =
            unusual.or(edge.filter(|edge| !edge.is_plain()).map(|edge| format!("edge {edge}")))
        {
            return Err(Diagnostic::error(format!(
                "an assignment cannot have the {what}\nBugs are diagnosed only under a rule such as B3/S23, with the edge dead, alive, wrap or infertile."
            )).into());
        }
        let generations = terms.generations.unwrap_or(Terms::USUAL_GENERATIONS);
        let mut assignment =
            Assignment::new(start, rule.unwrap_or(Rule::LIFE), edge.unwrap_or(Edge::Infertile), generations)
                .map_err(Diagnostic::error)?;
        assignment.is_final_only = terms.is_final_only;
        let given = [
            ("generations", terms.generations.map(|count| count.to_string())),
            ("edge", edge.map(|edge| edge.to_string())),
            ("rule", rule.map(|rule| rule.to_string())),
        ];
        let parameters =
            given.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
        Ok(Self { assignment, hidden: Arc::new([]), parameters, is_classic: false })
    }

    fn on(name: &str, start: &Grid, terms: Terms) -> Result<Self, Failure> {
        if start.is_board() {
            return Self::new(start, terms);
        }
        Err(Diagnostic::error(format!(
            "the assignment needs a board, but {} does not say how large its board is\n{}",
            one_line(name),
            if terms.pairs.is_some() {
                "Put the numbers of rows and columns on its first line, and add --size-line."
            } else {
                "Use a table of 0 and 1, with the outer ring in it."
            }
        ))
        .into())
    }
}

pub struct Boards {
    pub settings: Vec<Setting>,
    /// One for each setting, if each student has their own.
    pub files: Vec<Item>,
    /// Which starts with a grid, or ends with it. There is no telling if two do.
    by_grid: FxHashMap<Cells, Option<usize>>,
}

impl Boards {
    /// `name` is a board, or a folder or zip of them. With none it is the classic one.
    pub fn open(name: Option<&str>, terms: Terms, warn: impl Fn(Diagnostic)) -> Result<Self, Failure> {
        let mut boards = Self { settings: Vec::new(), files: Vec::new(), by_grid: FxHashMap::default() };
        let mut add = |name: &str, reading: format::Reading| {
            reading.warnings.iter().for_each(|warning| warn(Diagnostic::warning(warning.within(name))));
            Setting::on(name, &reading.grid, terms).map(|setting| boards.settings.push(setting))
        };
        match name {
            None => boards
                .settings
                .push(Setting { is_classic: true, ..Setting::new(&Assignment::classic_start(), terms)? }),
            Some(name) if files::is_folder(name.as_ref()) || files::extension(name.as_ref()) == "zip" => {
                boards.files = Intake::of(&[name.into()])?.items;
                // Each student's handout lies beside their board.
                boards.files.retain(|item| item.extension() != "html" && !item.is_code());
                for item in &boards.files {
                    let name = item.origin.path.to_string_lossy();
                    add(
                        &name,
                        read(item, terms.pairs)
                            .map_err(|fault| Diagnostic::error(ReadError::new(one_line(&name), fault)))?,
                    )?;
                }
            }
            Some(name) => add(name, library::load(name, terms.pairs).map_err(Diagnostic::error)?)?,
        }
        if boards.settings.is_empty() {
            let advice = "Put a board in it for each student, named after them.";
            return Err(Diagnostic::error(format!("the folder of boards is empty\n{advice}")).into());
        }
        boards.add_hidden(terms.hidden.into())?;
        for (number, setting) in boards.settings.iter().enumerate().take(boards.files.len()) {
            for grid in setting.assignment.telling_grids() {
                let owner = boards.by_grid.entry(grid.clone()).or_insert(Some(number));
                *owner = owner.filter(|&owner| owner == number);
            }
        }
        Ok(boards)
    }

    /// Boards of one size and kind share theirs.
    fn add_hidden(&mut self, count: usize) -> Result<(), Failure> {
        let mut made: Vec<Arc<[Assignment]>> = Vec::new();
        for setting in self.settings.iter_mut().filter(|_| count > 0) {
            setting.hidden = match made.iter().find(|boards| boards[0].is_like(&setting.assignment)) {
                Some(boards) => Arc::clone(boards),
                None => Arc::clone(made.push_mut(hidden::boards(&setting.assignment, count)?.into())),
            };
        }
        Ok(())
    }

    pub fn are_personal(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|item| item.origin.path.clone()).collect()
    }

    pub fn name_of(&self, number: usize) -> String {
        Path::file_stem(self.files[number].place()).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Two symbols that mean nothing by themselves may have been read the wrong way round.
    pub fn that_shows(&self, grid: &Cells) -> Option<usize> {
        let opposite = || grid.iter().map(|row| row.iter().map(|alive| !alive).collect()).collect::<Cells>();
        *self.by_grid.get(grid).or_else(|| self.by_grid.get(&opposite()))?
    }
}

fn read(item: &Item, pairs: Option<Pairs>) -> Result<format::Reading, Fault> {
    let bytes = item.read(FILE_BYTES).map_err(|why| Fault::new(None, why))?;
    format::read(&text::decode(bytes, FILE_BYTES).map_err(|why| Fault::new(None, why))?, pairs)
}
