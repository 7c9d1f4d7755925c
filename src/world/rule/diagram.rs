//! A rule as a game of twenty questions: each answer leads to another question, or to the next state.

use super::{Around, CENTRE, Occasion, Shape};
use crate::base::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// The state at a place of the `Around`.
    StateAt(u8),
    /// How many neighbours are in a state.
    CountOf(u8),
    /// 1 with the chance that has these bits as a decimal, and otherwise 0.
    Chance(u64),
}

/// A state, or from `FIRST_QUESTION` on the number of a question.
pub type Step = u32;
pub const FIRST_QUESTION: Step = 256;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    shape: Shape,
    seed: u64,
    /// Each with where in `steps` its answers start.
    questions: Vec<(Question, u32)>,
    steps: Vec<Step>,
    pub(super) first: Step,
    takes_chances: bool,
}

impl Diagram {
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self { shape, seed, questions: Vec::new(), steps: Vec::new(), first: 0, takes_chances: false }
    }

    /// `steps` says what follows each answer.
    pub(super) fn add(&mut self, question: Question, steps: &[Step]) -> Step {
        self.takes_chances |= matches!(question, Question::Chance(_));
        self.questions.push((question, self.steps.len() as u32));
        self.steps.extend(steps);
        FIRST_QUESTION + self.questions.len() as Step - 1
    }

    #[inline]
    pub fn next(&self, around: &Around, Occasion { generation, cell }: Occasion) -> u8 {
        let (mut step, mut dice) = (self.first, None);
        while let Some(number) = step.checked_sub(FIRST_QUESTION) {
            let (question, start) = self.questions[number as usize];
            let answer = match question {
                Question::StateAt(place) => around[usize::from(place)].into(),
                Question::CountOf(state) => self.shape.count(around, state),
                Question::Chance(bits) => {
                    let keys = [generation, cell.row.cast_unsigned(), cell.col.cast_unsigned()];
                    dice.get_or_insert_with(|| Random::keyed(self.seed, &keys))
                        .chance(f64::from_bits(bits))
                        .into()
                }
            };
            step = self.steps[start as usize + answer];
        }
        step as u8
    }

    pub fn takes_chances(&self) -> bool {
        self.takes_chances
    }

    pub fn may_fill_empty_space(&self) -> bool {
        let mut waiting = vec![self.first];
        while let Some(step) = waiting.pop() {
            let Some(number) = step.checked_sub(FIRST_QUESTION) else {
                if step == 0 { continue } else { return true }
            };
            let (question, start) = self.questions[number as usize];
            let answers = &self.steps[start as usize..];
            match question {
                Question::CountOf(0) => waiting.push(answers[self.shape.ring().len()]),
                Question::Chance(_) => waiting.extend(&answers[..2]),
                _ => waiting.push(answers[0]),
            }
        }
        false
    }

    /// The same on every platform, so that it can name a rule that has no name.
    pub fn fingerprint(&self) -> u64 {
        let code = |(question, _): &(Question, u32)| match *question {
            Question::StateAt(place) => place.into(),
            Question::CountOf(state) => 9 + u64::from(state),
            Question::Chance(bits) => bits,
        };
        let steps = self.steps.iter().chain([&self.first]).map(|&step| step.into());
        Random::keyed(
            self.seed,
            &Vec::from_iter(self.questions.iter().map(code).chain(steps).chain([self.shape as u64])),
        )
        .bits()
    }

    pub fn asks(&self, wanted: Question) -> bool {
        self.questions.iter().any(|(question, _)| *question == wanted)
    }

    pub fn is_isotropic(&self) -> bool {
        matches!(self.shape, Shape::Moore | Shape::VonNeumann)
            && (0..9).all(|place| place == CENTRE || !self.asks(Question::StateAt(place as u8)))
    }
}
