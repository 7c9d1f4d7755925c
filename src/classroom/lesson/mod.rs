//! A lesson is a notebook with tasks. `docs/writing-lessons.md` describes its cells.

mod answer;
pub mod catalogue;
mod checks;
mod difference;
mod drawing;
mod prediction;
pub mod present;
pub mod progress;
pub mod report;
mod walk;

pub use answer::VARIABLE;
pub use drawing::{is_drawing, is_meant_as_drawing, is_meant_as_row};
pub use prediction::is_sentence;
pub use walk::{Verdict, Walk};

use crate::base::syntax;
use crate::base::text::choose;
use crate::classroom::notebook::{Cell, MARKDOWN, Notebook};
use crate::script::fence::Ban;
use crate::script::{Diagnostic, Place, Source};

/// The tag of a demonstration that runs with the learner's own functions.
pub const YOURS: &str = "yours";

/// The heart of a task's question.
pub struct Gist {
    pub markdown: String,
    /// Whether nothing was left out.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum TaskKind {
    Predict,
    Build,
    Write,
}

pub struct Task {
    /// Progress is kept under this name, so the rest of the lesson can be edited freely.
    pub name: String,
    pub kind: TaskKind,
    pub question: Cell,
    pub hints: Vec<String>,
    pub starter: Option<Cell>,
    pub solution: Option<Cell>,
    pub check: Option<Cell>,
    /// Prose and code that would give the answer away, and so come after it.
    pub reveal: Vec<Cell>,
    /// Answers that `--verify` tries, with whether each should pass.
    pub samples: Vec<(Cell, bool)>,
    /// What a wrong prediction shows, or a function with a known fault. A title names the prediction.
    pub misses: Vec<Cell>,
    /// Each has the names of functions for a title, and says why they are out of reach.
    pub without: Vec<Cell>,
}

/// What is shown between two presses of Enter.
pub enum Step {
    /// A piece of prose and the code that follows it.
    Page(Vec<Cell>),
    Task(Box<Task>),
}

pub struct Lesson {
    pub title: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy)]
enum Role {
    Prose,
    Task(TaskKind),
    Hint,
    Starter,
    Solution,
    Check,
    Reveal,
    Explanation,
    Sample { passes: bool },
    Miss,
    Without,
    Yours,
}

const ROLES: [(&str, Role); 15] = [
    (MARKDOWN, Role::Prose),
    ("predict", Role::Task(TaskKind::Predict)),
    ("build", Role::Task(TaskKind::Build)),
    ("write", Role::Task(TaskKind::Write)),
    ("hint", Role::Hint),
    ("starter", Role::Starter),
    ("solution", Role::Solution),
    ("check", Role::Check),
    ("reveal", Role::Reveal),
    ("explanation", Role::Explanation),
    ("right", Role::Sample { passes: true }),
    ("wrong", Role::Sample { passes: false }),
    ("miss", Role::Miss),
    ("without", Role::Without),
    (YOURS, Role::Yours),
];

/// An error about a cell, which points at its marker line.
pub fn fault(cell: &Cell, text: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(text).at(Place::new(&cell.marker, 0..cell.marker.text.len()))
}

/// The comments at the top of a `[miss]`, as prose.
pub fn remarks_of(miss: &Cell) -> String {
    let remarks: Vec<&str> = miss.code().lines().take_while(|line| line.starts_with("//")).collect();
    Cell { source: Source::new("", &remarks.join("\n")), ..miss.clone() }.prose()
}

pub fn is_lesson(notebook: &Notebook) -> bool {
    notebook.cells.iter().any(|cell| matches!(choose("", &cell.tag, &ROLES), Ok(Role::Task(_))))
}

impl Lesson {
    pub fn parse(notebook: &Notebook) -> Result<Self, Box<Diagnostic>> {
        let mut lesson = Self { title: notebook.title(), steps: Vec::new() };
        for cell in &notebook.cells {
            lesson.add(cell.clone()).map_err(|text| fault(cell, text))?;
        }
        for task in lesson.tasks() {
            let needs_check = task.kind != TaskKind::Predict && task.check.is_none();
            if let Some(missing) = [("solution", task.solution.is_none()), ("check", needs_check)]
                .iter()
                .find(|(_, is_missing)| *is_missing)
            {
                return Err(fault(
                    &task.question,
                    format!(
                        "the task `{}` has no {1}\nAdd a cell that starts with // %% [{1}]",
                        task.name, missing.0
                    ),
                )
                .into());
            }
            let is_unusable = |miss: &&Cell| {
                task.kind != TaskKind::Predict
                    && (task.function().is_none()
                        || !task.is_answered_by(miss.code())
                        || remarks_of(miss).is_empty())
            };
            if let Some(miss) = task.misses.iter().find(is_unusable) {
                let text = "a [miss] cell is for a prediction, or has comments and then the task's function with a fault\n\
                            For another kind of task, let its check say what is wrong.";
                return Err(fault(miss, text).into());
            }
        }
        Ok(lesson)
    }

    fn add(&mut self, mut cell: Cell) -> Result<(), String> {
        let role = match cell.tag.as_str() {
            _ if cell.is_prose() => Role::Prose,
            "" => {
                match self.steps.last_mut() {
                    Some(Step::Page(cells)) => cells.push(cell),
                    _ => self.steps.push(Step::Page(vec![cell])),
                }
                return Ok(());
            }
            tag => choose("kind of cell", tag, &ROLES).map_err(|error| error.to_string())?,
        };
        let is_prose =
            matches!(role, Role::Prose | Role::Task(_) | Role::Hint | Role::Explanation | Role::Without);
        if is_prose && syntax::significant(&cell.source.text).next().is_some() {
            return Err("this cell holds prose, but one of its lines does not start with //\n\
                        Start every line with //, or put a // %% line before the code."
                .into());
        }
        let kept = if is_prose {
            MARKDOWN
        } else if cell.tag == YOURS {
            YOURS
        } else {
            ""
        };
        let tag = std::mem::replace(&mut cell.tag, kept.into());
        let once = |slot: &mut Option<Cell>, cell| {
            slot.replace(cell).map_or(Ok(()), |_| {
                Err(format!("this task already has a [{tag}] cell\nJoin the two, or start a new task."))
            })
        };
        match (role, self.steps.last_mut()) {
            (Role::Prose, _) => self.steps.push(Step::Page(vec![cell])),
            (Role::Task(kind), _) => self.start_task(kind, &tag, cell)?,
            (Role::Hint, Some(Step::Task(task))) => task.hints.push(cell.prose()),
            (Role::Starter, Some(Step::Task(task))) => once(&mut task.starter, cell)?,
            (Role::Solution, Some(Step::Task(task))) => once(&mut task.solution, cell)?,
            (Role::Check, Some(Step::Task(task))) => once(&mut task.check, cell)?,
            (Role::Reveal | Role::Explanation | Role::Yours, Some(Step::Task(task))) => {
                task.reveal.push(cell)
            }
            (Role::Yours, Some(Step::Page(cells))) => cells.push(cell),
            (Role::Miss, Some(Step::Task(task))) => task.misses.push(cell),
            (Role::Without, Some(Step::Task(_))) if cell.title.is_empty() => {
                return Err("this cell names no function\nWrite: // %% [without] classify, after".into());
            }
            (Role::Without, Some(Step::Task(task))) => task.without.push(cell),
            (Role::Sample { passes }, Some(Step::Task(task))) => task.samples.push((cell, passes)),
            _ => {
                return Err(format!(
                    "this [{tag}] cell belongs to no task\n\
                     Put it after a [predict], [build] or [write] cell, with no other prose or code between."
                ));
            }
        }
        Ok(())
    }

    fn start_task(&mut self, kind: TaskKind, tag: &str, question: Cell) -> Result<(), String> {
        let name = question.title.clone();
        if name.is_empty() {
            return Err(format!(
                "this task has no name\nProgress is saved under it. Write: // %% [{tag}] my-task"
            ));
        }
        if self.tasks().any(|task| task.name == name) {
            return Err(format!(
                "there is already a task called `{name}`\nGive each task a name of its own."
            ));
        }
        let task = Task {
            name,
            kind,
            question,
            hints: Vec::new(),
            starter: None,
            solution: None,
            check: None,
            reveal: Vec::new(),
            samples: Vec::new(),
            misses: Vec::new(),
            without: Vec::new(),
        };
        self.steps.push(Step::Task(Box::new(task)));
        Ok(())
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.steps.iter().filter_map(Step::task)
    }

    /// The task's question under a heading such as "Task 2 of 6: predict".
    pub fn question(&self, task: &Task) -> String {
        let number = self.tasks().take_while(|other| other.name != task.name).count() + 1;
        let verb = ["predict", "build a pattern", "write some code"][task.kind as usize];
        format!("### Task {number} of {}: {verb}\n\n{}", self.tasks().count(), task.question.prose())
    }
}

impl Step {
    pub fn task(&self) -> Option<&Task> {
        if let Self::Task(task) = self { Some(task) } else { None }
    }
}

impl Task {
    pub fn solution(&self) -> &Cell {
        self.solution.as_ref().expect("parsing refuses a task with no solution")
    }

    pub fn bans(&self) -> Vec<Ban> {
        let ban = |cell: &Cell| Ban {
            names: cell
                .title
                .split(|symbol| !syntax::is_name_character(symbol))
                .filter(|name| !name.is_empty())
                .map(Into::into)
                .collect(),
            advice: Some(cell.prose().replace('\n', " "))
                .filter(|advice| !advice.is_empty())
                .unwrap_or_else(|| "It would do the work for you.".into()),
        };
        self.without.iter().map(ban).collect()
    }

    /// A few lines of the question, from the paragraph that says what is wanted.
    pub fn gist(&self) -> Gist {
        const LONGEST: usize = 440;
        let prose = self.question.prose();
        let between_code = prose.split("```").step_by(2).map(|text| match text.trim().strip_suffix(':') {
            // Its last sentence only leads in to the code.
            Some(lead) => &lead[..lead.rfind(['.', '?', '!']).map_or(0, |end| end + 1)],
            None => text,
        });
        let paragraphs: Vec<&str> = between_code
            .flat_map(|text| text.split("\n\n"))
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .collect();
        let sign = match (self.function(), self.kind) {
            (Some(function), _) => format!("`{function}"),
            (_, TaskKind::Predict) => "?".into(),
            _ => "**".into(),
        };
        // Without their code or picture, the earlier paragraphs would mislead.
        let fits_whole = paragraphs.concat().len() <= LONGEST && !prose.contains("```");
        let first = paragraphs
            .iter()
            .position(|text| text.contains(&sign) && !text.starts_with('-'))
            .filter(|_| !fits_whole);
        let mut gist = String::new();
        for paragraph in &paragraphs[first.unwrap_or(0)..] {
            if !gist.is_empty() && gist.len() + paragraph.len() > LONGEST {
                break;
            }
            gist.extend([if paragraph.starts_with(['-', '|']) { "\n\n" } else { " " }, paragraph]);
            if paragraph.starts_with(['-', '|']) {
                break;
            }
        }
        Gist { markdown: gist.trim().to_owned(), is_whole: fits_whole }
    }

    /// What an answer starts from.
    pub fn outline(&self) -> String {
        match (&self.starter, self.function()) {
            (Some(starter), _) => starter.code().to_owned(),
            (_, Some(function)) => {
                let code = self.solution().code();
                let heading = code
                    .rfind(&format!("fn {function}"))
                    .and_then(|start| code[start..].split_inclusive(')').next());
                format!("{} {{\n    \n}}", heading.unwrap_or_default())
            }
            _ if self.kind == TaskKind::Build => "let answer = parse(`\n....\n....\n....\n`);".into(),
            _ => "let answer = 0;".into(),
        }
    }

    /// Whether the solution starts by handing in a picture.
    pub fn is_solved_by_drawing(&self) -> bool {
        let words = syntax::significant(self.solution().code()).map(|token| token.text);
        words.take(4).eq(["let", VARIABLE, "=", "parse"])
    }

    /// The function that the task asks for: the last one that its solution defines.
    pub fn function(&self) -> Option<&str> {
        let is_a_value = syntax::defined_by(self.solution().code(), "let").last() == Some(VARIABLE);
        syntax::defined_by(self.solution().code(), "fn")
            .last()
            .filter(|_| self.kind == TaskKind::Write && !is_a_value)
    }
}
