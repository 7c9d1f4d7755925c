//! The class's progress as a page.

use super::status::Status;
use super::views::effort;
use super::{Overview, Task};
use crate::base::text::shortened;
use crate::classroom::notebook::export::signed_page;
use crate::show::{escape_markup, highlight, markup, paragraph};

const TITLE: &str = "The class's progress";
const TASKS_ON_A_PAGE: usize = 15;

impl Overview {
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
                let (class, symbol) = match Status::of(learner.record(task)) {
                    Status::Passed if learner.may_have_guessed(task) => ("helped", "?"),
                    Status::Passed => ("passed", "✓"),
                    Status::Shown => ("helped", "s"),
                    Status::Skipped => ("stopped", "–"),
                    Status::Stuck => ("stopped", "!"),
                    Status::NotTried => ("untried", "·"),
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
