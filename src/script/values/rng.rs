//! A script's generator of random numbers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::base::random::Random;

#[derive(Clone)]
struct Stream {
    random: Random,
    /// The round of `Draws` in which it was made, or last noted.
    round: u64,
}

/// Shared by its copies. Otherwise a function that was passed one would draw the same numbers on
/// every call.
#[derive(Clone)]
pub struct Rng(Rc<RefCell<Stream>>);

impl Rng {
    pub fn new(seed: u64, draws: &Draws) -> Self {
        Self(Rc::new(RefCell::new(Stream { random: Random::new(seed), round: draws.round.get() })))
    }

    /// The same for its copies, and for no other.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    /// One that will give the same numbers, whatever is drawn from this.
    pub fn detached(&self) -> Self {
        Self(Rc::new(RefCell::new(Stream { random: self.0.borrow().random.clone(), round: 0 })))
    }

    pub fn draw<T>(&self, draws: &Draws, draw: impl FnOnce(&mut Random) -> T) -> T {
        draws.count.set(draws.count.get() + 1);
        let mut stream = self.0.borrow_mut();
        if std::mem::replace(&mut stream.round, draws.round.get()) != stream.round {
            draws.before.borrow_mut().push((self.clone(), stream.random.clone()));
        }
        draw(&mut stream.random)
    }
}

/// Notes each generator as it is first drawn from, wherever it is kept, so that draws can be undone.
#[derive(Default)]
pub struct Draws {
    round: Cell<u64>,
    count: Cell<u64>,
    before: RefCell<Vec<(Rng, Random)>>,
}

impl Draws {
    /// Of all draws so far.
    pub fn count(&self) -> u64 {
        self.count.get()
    }

    pub fn start_round(&self) {
        self.round.set(self.round.get() + 1);
        self.before.take();
    }

    /// What this round has drawn from so far.
    pub fn end_round(&self) -> Drawn {
        Drawn(self.before.take())
    }
}

/// Some generators, each with its state before a round.
#[derive(Default)]
pub struct Drawn(Vec<(Rng, Random)>);

impl Drawn {
    pub fn undo(self) {
        self.0.into_iter().for_each(|(rng, random)| rng.0.borrow_mut().random = random);
    }
}
