//! Turns somebody's function into a `Diagram`, by running it once for each set of answers that its own
//! questions could have. One that counts a state is run nine times a cell, however many states there are.

use super::diagram::{Diagram, Question, Step};
use super::{Around, CENTRE, Shape};

pub const MOST_RUNS: usize = 1_000_000;
/// Only chances can be asked for without end.
const MOST_QUESTIONS: usize = 300;

/// The neighbourhood that a function is being run on, of which only what it has asked is settled.
#[derive(Clone)]
pub struct Interview {
    pub states: usize,
    pub shape: Shape,
    /// Those from `asked` on have been chosen ahead, and are still to be asked.
    answers: Vec<(Question, usize)>,
    asked: usize,
}

pub enum Failure<E> {
    /// With a neighbourhood that it fails on.
    Function(E, Around),
    TooManyCases,
    /// It asked something else when it was given the same answers.
    Unsteady,
}

impl Interview {
    fn settled(&self) -> &[(Question, usize)] {
        &self.answers[..self.asked]
    }

    /// A neighbourhood that gives all these answers, if any does.
    fn example(&self, answers: impl Iterator<Item = (Question, usize)>) -> Option<Around> {
        let (mut cells, mut counts) = ([None; 9], Vec::new());
        for (question, answer) in answers {
            match question {
                Question::StateAt(place) => cells[usize::from(place)] = Some(answer as u8),
                Question::CountOf(state) => counts.push((state, answer)),
                Question::Chance(_) => {}
            }
        }
        let ring = self.shape.ring();
        for &(state, count) in &counts {
            for _ in
                0..count.checked_sub(ring.iter().filter(|&&place| cells[place] == Some(state)).count())?
            {
                cells[*ring.iter().find(|&&place| cells[place].is_none())?] = Some(state);
            }
        }
        let uncounted = (0..self.states)
            .map(|state| state as u8)
            .find(|state| counts.iter().all(|(other, _)| other != state));
        for &place in ring {
            cells[place] = Some(cells[place].or(uncounted)?);
        }
        Some(cells.map(Option::unwrap_or_default))
    }

    fn range(&self, question: Question) -> usize {
        match question {
            Question::StateAt(_) => self.states,
            Question::CountOf(_) => self.shape.ring().len() + 1,
            Question::Chance(_) => 2,
        }
    }

    /// The least from `least` on that fits the earlier ones.
    fn possible_answer(
        &self,
        earlier: &[(Question, usize)],
        question: Question,
        least: usize,
    ) -> Option<usize> {
        let fits =
            |&answer: &usize| self.example(earlier.iter().copied().chain([(question, answer)])).is_some();
        (least..self.range(question)).find(fits)
    }

    /// There is none if the function has gone astray, which the survey then reports.
    pub fn ask(&mut self, question: Question) -> Option<usize> {
        let is_repeated =
            |(other, _): &&(Question, usize)| *other == question && !matches!(question, Question::Chance(_));
        if let Some(&(_, answer)) = self.settled().iter().find(is_repeated) {
            return Some(answer);
        }
        if self.asked == self.answers.len() && self.asked < MOST_QUESTIONS {
            let answer = self.possible_answer(self.settled(), question, 0)?;
            self.answers.push((question, answer));
        }
        let &(_, answer) = self.answers.get(self.asked).filter(|(planned, _)| *planned == question)?;
        self.asked += 1;
        Some(answer)
    }
}

/// `run` is given the cell's own state, and gives the next.
pub fn diagram_of<E>(
    states: usize,
    shape: Shape,
    seed: u64,
    mut run: impl FnMut(u8, &mut Interview) -> Result<u8, E>,
) -> Result<Diagram, Failure<E>> {
    let own_state = Question::StateAt(CENTRE as u8);
    let mut interview = Interview { states, shape, answers: vec![(own_state, 0)], asked: 0 };
    // For each question on the way to this run, what has followed each of its answers so far.
    let (mut diagram, mut steps) = (Diagram::new(shape, seed), Vec::<Vec<Step>>::new());
    for _ in 0..MOST_RUNS {
        interview.asked = 1;
        let mut step = match run(interview.answers[0].1 as u8, &mut interview) {
            _ if interview.asked == MOST_QUESTIONS => break,
            _ if interview.asked < interview.answers.len() => return Err(Failure::Unsteady),
            Ok(state) => Step::from(state),
            Err(error) => {
                return Err(Failure::Function(
                    error,
                    interview.example(interview.settled().iter().copied()).unwrap_or_default(),
                ));
            }
        };
        steps.resize_with(interview.asked, Vec::new);
        loop {
            let (Some((question, answer)), Some(followers)) = (interview.answers.pop(), steps.last_mut())
            else {
                diagram.first = step;
                return Ok(diagram);
            };
            // An impossible answer is never given, so it may lead anywhere.
            followers.resize(answer + 1, step);
            if let Some(next) = interview.possible_answer(&interview.answers, question, answer + 1) {
                interview.answers.push((question, next));
                break;
            }
            followers.resize(interview.range(question), step);
            if followers.iter().any(|other| *other != step) {
                step = diagram.add(question, followers);
            }
            steps.pop();
        }
    }
    Err(Failure::TooManyCases)
}
