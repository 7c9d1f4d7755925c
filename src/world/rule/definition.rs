//! All that there is to know of a rule that is not a B/S one. Each is kept once, for as long as the
//! program runs, so that a `Rule` can be a small copy.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Mutex, OnceLock};

use rustc_hash::FxBuildHasher;

use super::diagram::Diagram;
use super::gates::{self, Gates};
use super::squares::Squares;
use super::table::Table;
use super::transitions::Transitions;
use super::tree::Tree;
use super::{Around, CENTRE, Occasion, Rule, Shape};
use crate::base::geometry::Symmetry;

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Law {
    Table(Box<Table>),
    /// State 1 follows a two-state rule, but passes through every later state on its way to 0.
    Generations {
        firing: Rule,
        last: u8,
    },
    Transitions(Transitions),
    Tree(Tree),
    Diagram(Diagram),
}

impl Law {
    #[inline]
    pub fn next(&self, around: &Around, occasion: Occasion) -> u8 {
        match self {
            Self::Table(table) => table.lives(around).into(),
            Self::Generations { firing, last } => match around[CENTRE] {
                0 | 1 if firing.next_state(&around.map(|state| u8::from(state == 1)), occasion) == 1 => 1,
                state if state == 0 || state == *last => 0,
                state => state + 1,
            },
            Self::Transitions(transitions) => transitions.next(around),
            Self::Tree(tree) => tree.next(around),
            Self::Diagram(diagram) => diagram.next(around, occasion),
        }
    }
}

/// By state, from 0. Either may be shorter than the states are many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Looks {
    pub names: Vec<String>,
    pub colors: Vec<Option<[u8; 3]>>,
}

#[derive(Debug)]
pub struct Definition {
    pub name: String,
    pub states: usize,
    pub shape: Shape,
    pub law: Law,
    pub looks: Looks,
    pub(super) number: u32,
    pub(super) is_isotropic: bool,
    gates: OnceLock<Gates>,
    squares: OnceLock<Squares>,
}

/// Each with the hash of its content, in the order of their numbers.
static KNOWN: Mutex<Vec<(u64, &'static Definition)>> = Mutex::new(Vec::new());

impl Definition {
    pub fn rule(name: String, states: usize, shape: Shape, mut law: Law, looks: Looks) -> Rule {
        // However it was written, a two-state rule runs on the engines that take many cells at once.
        if states == 2 && !matches!(&law, Law::Diagram(diagram) if diagram.takes_chances()) {
            law = Law::Table(Table::from_fn(|around| law.next(around, Occasion::default()) == 1).into());
        }
        let content = (&name, states, shape, &law, &looks);
        let (hash, mut known) = (FxBuildHasher.hash_one(content), KNOWN.lock().expect("nothing here panics"));
        let is_same = |it: &Self| (&it.name, it.states, it.shape, &it.law, &it.looks) == content;
        if let Some((_, same)) = known.iter().find(|(other, it)| *other == hash && is_same(it)) {
            return Rule::Other(same);
        }
        // Every other turn and flip is made of these two.
        let flips = [Symmetry::LEFT_RIGHT, Symmetry::DIAGONAL];
        let is_isotropic = matches!(&law, Law::Table(table) if flips.iter().all(|&flip| table.has(flip)));
        let (number, gates, squares) = (known.len() as u32, OnceLock::new(), OnceLock::new());
        let kept = Box::leak(Box::new(Self {
            name,
            states,
            shape,
            law,
            looks,
            number,
            is_isotropic,
            gates,
            squares,
        }));
        known.push((hash, kept));
        Rule::Other(kept)
    }

    /// Only for a binary rule.
    pub fn gates(&'static self) -> &'static Gates {
        self.gates.get_or_init(|| gates::of(&Rule::Other(self).table()))
    }

    /// Only for a binary rule.
    #[inline]
    pub fn squares(&'static self) -> &'static Squares {
        self.squares.get_or_init(|| Squares::of(&Rule::Other(self).table()))
    }

    pub(super) fn has(&self, symmetry: Symmetry) -> bool {
        let is_no_change = !symmetry.transpose && !symmetry.reverse_rows && !symmetry.reverse_cols;
        match &self.law {
            Law::Table(table) => self.is_isotropic || table.has(symmetry),
            Law::Generations { firing, .. } => firing.symmetries().any(|other| other == symmetry),
            Law::Transitions(transitions) => is_no_change || transitions.is_isotropic,
            Law::Tree(_) => is_no_change,
            Law::Diagram(diagram) => is_no_change || diagram.is_isotropic(),
        }
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Definition {}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number.hash(hasher);
    }
}
