//! The class's progress as tables, as CSV and as a page.

use colored::Colorize;

use super::{Learner, Overview, Task};
use crate::base::text::{counted, harmless, one_line, shortened};
use crate::classroom::lesson::progress::MANY_TRIES;
use crate::classroom::lesson::progress::{Outcome, TaskRecord};
use crate::classroom::notebook::export::signed_page;
use crate::show::table::Table;
use crate::show::{Screen, escape_markup, highlight, markup, paragraph, wrap};

const COLUMNS: [&str; 9] =
    ["student", "id", "date", "lesson", "task", "outcome", "attempts", "hints", "last_answer"];
const TITLE: &str = "The class's progress";
const TASKS_IN_TEXT: usize = 5;
const ANSWERS_IN_TEXT: usize = 5;
const TASKS_ON_A_PAGE: usize = 15;

/// Whether a text is what `rows` gave.
pub fn is_progress_table(text: &str) -> bool {
    text.lines().next() == Some(&COLUMNS.join(","))
}

fn outcome(record: Option<&TaskRecord>) -> &'static str {
    match record.map(|record| (record.outcome, record)) {
        Some((Some(Outcome::Passed), _)) => "passed",
        Some((Some(Outcome::PassedAfterSolution), _)) => "passed after the solution",
        Some((Some(Outcome::Skipped), _)) => "skipped",
        Some((None, record)) if *record != TaskRecord::default() => "stuck",
        _ => "not tried",
    }
}

/// They began it, and did not pass it by themselves.
fn is_stopped_by(learner: &Learner, task: &Task) -> bool {
    !["passed", "not tried"].contains(&outcome(learner.record(task)))
}

/// An old progress file, or a report in text, has answers but no count of them.
fn is_counted(record: &TaskRecord) -> bool {
    record.attempts > 0 || record.answer.is_empty() && !record.is_passed()
}

fn effort(record: &TaskRecord) -> String {
    let tries = if record.attempts == 1 { "1 try".into() } else { format!("{} tries", record.attempts) };
    let counts = if is_counted(record) {
        format!(", {tries}, {}", counted(record.hints.into(), "hint"))
    } else {
        String::new()
    };
    format!("{}{counts}", outcome(Some(record)))
}

impl Overview {
    /// The lesson that was open last, and the task of it that they have got to.
    fn place_of(&self, learner: &Learner) -> [String; 2] {
        let Some(progress) = &learner.progress else { return ["nothing handed in".into(), String::new()] };
        let tasks: Vec<&Task> =
            self.tasks.iter().filter(|task| progress.last.as_ref() == Some(&task.lesson)).collect();
        let Some(first) = tasks.first() else { return ["not started".into(), String::new()] };
        let is_open = |task: &&&Task| learner.record(task).is_none_or(|record| record.outcome.is_none());
        [first.title.clone(), tasks.iter().find(is_open).map_or("(the end)".into(), |task| task.name.clone())]
    }

    fn learners_table(&self) -> Table {
        let row = |learner: &Learner| {
            let records = || self.tasks.iter().filter_map(|task| learner.record(task));
            let has_counts = records().any(|record| record.attempts > 0 || record.hints > 0);
            let count =
                |is_known: bool, count: usize| if is_known { count.to_string() } else { String::new() };
            let with = |word: &str| records().filter(|record| outcome(Some(record)) == word).count();
            let is_there = learner.progress.is_some();
            let counts = [
                count(is_there, self.tasks.iter().filter(|task| learner.has_passed(task)).count()),
                count(is_there, with("passed after the solution")),
                count(is_there, with("skipped")),
                count(has_counts, records().map(|record| record.attempts as usize).sum()),
                count(has_counts, records().map(|record| record.hints as usize).sum()),
                count(has_counts, self.tasks.iter().filter(|task| learner.may_have_guessed(task)).count()),
            ];
            [shortened(&learner.name, 40)].into_iter().chain(self.place_of(learner)).chain(counts).collect()
        };
        let headings =
            ["student", "lesson", "at task", "passed", "shown", "skipped", "tries", "hints", "guessed?"];
        Table::of(&headings, self.learners.iter().map(row))
    }

    fn legend() -> String {
        format!(
            "shown: passed after seeing the solution. guessed?: predictions that took {MANY_TRIES} tries or more."
        )
    }

    /// With the students that each has stopped, the most first.
    fn hardest(&self) -> Vec<(&Task, Vec<(&Learner, &TaskRecord)>)> {
        let stopped = |task| {
            let learners = self.learners.iter().filter(|learner| is_stopped_by(learner, task));
            (task, Vec::from_iter(learners.filter_map(|learner| Some((learner, learner.record(task)?)))))
        };
        let mut tasks: Vec<_> =
            self.tasks.iter().map(stopped).filter(|(_, learners)| !learners.is_empty()).collect();
        tasks.sort_by_key(|(_, learners)| std::cmp::Reverse(learners.len()));
        tasks
    }

    fn heading_of(&self, task: &Task, stopped: usize) -> String {
        let began =
            self.learners.iter().filter(|learner| outcome(learner.record(task)) != "not tried").count();
        format!("{}, {}: stopped {stopped} of the {began} who began it", task.title, task.name)
    }

    pub fn summary(&self) -> String {
        let missing = self.learners.iter().filter(|learner| learner.progress.is_none()).count();
        let rest = if missing > 0 { format!(", of whom {missing} handed nothing in") } else { String::new() };
        format!("{}{rest}", counted(self.learners.len() as u64, "student"))
    }

    pub fn to_text(&self, screen: Screen) -> String {
        let mut lines = vec![
            self.learners_table().to_text(screen),
            wrap(&Self::legend(), screen.width, "", "").dimmed().to_string(),
        ];
        let hardest = self.hardest();
        lines.push(format!(
            "\n{}",
            if hardest.is_empty() {
                "No task has stopped anybody."
            } else {
                "The tasks that stop the most students, and their last answers"
            }
            .bold()
        ));
        for (task, learners) in hardest.iter().take(TASKS_IN_TEXT) {
            lines.push(format!("\n{}", one_line(&self.heading_of(task, learners.len()))));
            for (learner, record) in learners.iter().take(ANSWERS_IN_TEXT) {
                lines.push(format!("  {} ({})", one_line(&learner.name), effort(record)));
                let answer = harmless(&record.answer).split_whitespace().collect::<Vec<_>>().join(" ");
                lines.extend(
                    (!answer.is_empty())
                        .then(|| format!("    {}", shortened(&answer, screen.width.max(40) - 8))),
                );
            }
            lines.extend(
                learners
                    .len()
                    .checked_sub(ANSWERS_IN_TEXT)
                    .filter(|more| *more > 0)
                    .map(|more| format!("  and {more} more")),
            );
        }
        lines.join("\n")
    }

    /// One for each student and task, under a row of headings.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = vec![COLUMNS.map(String::from).to_vec()];
        for learner in &self.learners {
            let row = |fields: [&str; 6]| {
                [&*learner.name, &learner.id, &learner.date]
                    .into_iter()
                    .chain(fields)
                    .map(String::from)
                    .collect()
            };
            if learner.progress.is_none() || self.tasks.is_empty() {
                rows.push(row([
                    "",
                    "",
                    if learner.progress.is_none() { "missing" } else { "not tried" },
                    "",
                    "",
                    "",
                ]));
                continue;
            }
            for task in &self.tasks {
                let record = learner.record(task).cloned().unwrap_or_default();
                let [attempts, hints] = [record.attempts, record.hints]
                    .map(|count| if is_counted(&record) { count.to_string() } else { String::new() });
                rows.push(row([
                    &task.title,
                    &task.name,
                    outcome(Some(&record)),
                    &attempts,
                    &hints,
                    &record.answer,
                ]));
            }
        }
        rows
    }

    /// A row for each student, with a square for each task.
    fn chart(&self) -> String {
        let lessons = || self.tasks.chunk_by(|one, other| one.lesson == other.lesson);
        let headings: String = lessons()
            .map(|tasks| format!("<th scope=\"col\">{}</th>", escape_markup(&tasks[0].title)))
            .collect();
        let mut html = format!(
            "<table class=\"tasks\" tabindex=\"0\">\n<tr><th scope=\"col\">student</th>{headings}</tr>\n"
        );
        for learner in self.learners.iter().filter(|learner| learner.progress.is_some()) {
            let square = |task: &Task| {
                let (class, symbol) = match outcome(learner.record(task)) {
                    "passed" if learner.may_have_guessed(task) => ("helped", "?"),
                    "passed" => ("passed", "✓"),
                    "passed after the solution" => ("helped", "s"),
                    "skipped" => ("stopped", "–"),
                    "stuck" => ("stopped", "!"),
                    _ => ("untried", "·"),
                };
                let about =
                    format!("{}: {}", task.name, learner.record(task).map_or("not tried".into(), effort));
                format!("<span class=\"{class}\" title=\"{}\">{symbol}</span>", escape_markup(&about))
            };
            let cells: String = lessons()
                .map(|tasks| format!("<td>{}</td>", tasks.iter().map(square).collect::<String>()))
                .collect();
            html += &format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", escape_markup(&learner.name));
        }
        let key = "✓ passed, ? passed after many guesses, s passed after the solution, – skipped, ! stuck, · not tried.";
        format!("{html}</table>\n{}", paragraph(key))
    }

    pub fn to_html(&self) -> String {
        let mut body = format!(
            "<h1 class=\"wide\">{TITLE}</h1>\n{}<h2>Who is where</h2>\n{}{}{}<h2>The tasks that stop the most students</h2>\n",
            paragraph(&format!("{}.", self.summary())),
            self.learners_table().to_html(),
            paragraph(&Self::legend()),
            self.chart()
        );
        let hardest = self.hardest();
        body.extend(hardest.is_empty().then(|| paragraph("No task has stopped anybody.")));
        for (rank, (task, learners)) in hardest.iter().take(TASKS_ON_A_PAGE).enumerate() {
            let heading = escape_markup(&self.heading_of(task, learners.len()));
            body +=
                &format!("<details{}><summary>{heading}</summary>\n", if rank == 0 { " open" } else { "" });
            body.extend(task.question.iter().map(|question| markup::prose(question, |_| None)));
            for (learner, record) in learners {
                body += &format!("<p><b>{}</b> ({})</p>\n", escape_markup(&learner.name), effort(record));
                let code = format!(
                    "<pre class=\"code\" tabindex=\"0\"><code>{}</code></pre>\n",
                    highlight::for_page(&shortened(&record.answer, 5000))
                );
                body.extend((!record.answer.is_empty()).then_some(code));
            }
            body += "</details>\n";
        }
        if !self.strays.is_empty() {
            body += "<h2>Files that were not used</h2>\n";
            body.extend(self.strays.iter().map(|stray| paragraph(stray)));
        }
        signed_page(TITLE, &body)
    }
}
