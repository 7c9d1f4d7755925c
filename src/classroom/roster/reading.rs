//! Reads a roster: a list of names, a table with headings, or a platform's gradebook.

use super::gradebook::{Gradebook, Platform};
use super::student::Student;
use crate::base::spreadsheet::{self, Record};
use crate::base::text::{quoted, simplified};

const NAME: [&str; 8] =
    ["student", "fullname", "name", "studentname", "names", "students", "pupil", "learner"];
const GIVEN: [&str; 8] =
    ["firstname", "givenname", "first", "forename", "vorname", "prénom", "nombre", "voornaam"];
const FAMILY: [&str; 9] =
    ["lastname", "surname", "familyname", "last", "nachname", "nom", "apellido", "apellidos", "achternaam"];
/// The first that the table has is the one to show.
const IDS: [&str; 15] = [
    "id",
    "identifier",
    "studentid",
    "userid",
    "idnumber",
    "studentnumber",
    "sisuserid",
    "sisloginid",
    "username",
    "login",
    "emailaddress",
    "email",
    "studentemail",
    "emailadresse",
    "matrikelnummer",
];
/// Canvas's own rows: what each assignment is out of, and the account that a teacher tries a course with.
const NO_STUDENTS: [&str; 3] = ["pointspossible", "studenttest", "teststudent"];
const MOST_TITLE_ROWS: usize = 10;

struct Columns {
    name: Vec<usize>,
    ids: Vec<usize>,
}

impl Columns {
    fn of(heading: &Record) -> Option<Self> {
        let find = |names: &[&str]| -> Vec<usize> {
            let place = |name: &&str| heading.fields.iter().position(|field| simplified(field) == *name);
            names.iter().filter_map(place).collect()
        };
        let (whole, given, family) = (find(&NAME), find(&GIVEN), find(&FAMILY));
        let name = match (whole.first(), given.first(), family.first()) {
            (_, Some(&given), Some(&family)) => vec![given, family],
            // In German, the Name beside a Vorname is the family's.
            (Some(&other), Some(&given), None) if simplified(heading.field(other)) == "name" => {
                vec![given, other]
            }
            (Some(&whole), ..) => vec![whole],
            _ => return None,
        };
        Some(Self { name, ids: find(&IDS) })
    }

    fn student(&self, row: &Record) -> Student {
        let filled = |columns: &[usize]| -> Vec<String> {
            let fields = columns.iter().map(|&column| spreadsheet::unguarded(row.field(column)));
            fields.filter(|field| !field.is_empty()).map(str::to_owned).collect()
        };
        let mut ids = filled(&self.ids);
        // Moodle's worksheet has "Participant 17" for the 17 in its files' names.
        for id in &mut ids {
            *id = id.strip_prefix("Participant ").unwrap_or(id).to_owned();
        }
        Student { name: filled(&self.name).join(" "), ids }
    }
}

/// `Lee, Ann`, or `Ann Lee, 1042`.
fn from_a_list(row: &Record) -> Result<Student, String> {
    let filled = || row.fields.iter().filter(|field| !field.is_empty()).cloned();
    let is_id =
        |field: &String| field.contains('@') || field.contains(char::is_numeric) && !field.contains(' ');
    let (mut ids, mut name): (Vec<String>, Vec<String>) = filled().partition(is_id);
    if name.is_empty() {
        name.push(ids.remove(0));
    }
    if name.len() > 2 {
        return Err(format!(
            "line {}: it is not clear which part of {} is a name\n\
             Put one student on each line, or add a first row of headings with \"name\" among them.",
            row.line,
            quoted(&row.fields.join(", "))
        ));
    }
    Ok(Student { name: name.join(", "), ids })
}

pub fn read(text: &str) -> Result<(Vec<Student>, Option<Gradebook>), String> {
    let rows = spreadsheet::rows(text).map_err(|error| error.to_string())?;
    let headed =
        rows.iter().take(MOST_TITLE_ROWS).enumerate().filter_map(|(at, row)| Some((at, Columns::of(row)?)));
    // A title such as "Students" may stand above the true headings.
    let Some((at, columns)) = headed.min_by_key(|(at, _)| std::cmp::Reverse(rows[*at].filled())) else {
        let listed = rows.iter().filter(|row| !row.field(0).starts_with('#'));
        return Ok((listed.map(from_a_list).collect::<Result<_, _>>()?, None));
    };
    let (heading, body) = (&rows[at], &rows[at + 1..]);
    if heading.width() == 1 {
        return Ok((body.iter().map(from_a_list).collect::<Result<_, _>>()?, None));
    }
    let platform = Platform::of(&heading.fields);
    let (mut students, mut their_rows, mut points) = (Vec::new(), Vec::new(), Vec::new());
    for row in body {
        let mut student = columns.student(row);
        if row.width() > heading.fields.len() {
            return Err(format!(
                "line {}: this row has more values than there are headings\nPut quotes round a name that has a comma in it.",
                row.line
            ));
        }
        match simplified(&student.name).as_str() {
            "pointspossible" => points.clone_from(&row.fields),
            name if platform == Some(Platform::Canvas) && NO_STUDENTS.contains(&name) => {}
            "" if student.ids.is_empty() => {}
            name => {
                if name.is_empty() {
                    student.name.clone_from(&student.ids[0]);
                }
                students.push(student);
                their_rows.push(row.fields.clone());
            }
        }
    }
    let gradebook = platform.map(|platform| Gradebook {
        platform,
        heading: heading.fields.clone(),
        points,
        rows: their_rows,
    });
    Ok((students, gradebook))
}
