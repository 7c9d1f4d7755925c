//! The tree that is run in place of Rhai's.

use std::cell::{Cell, OnceCell};
use std::ops::Range;
use std::rc::{Rc, Weak};

use rhai::{Dynamic, EncapsulatedEnviron, Expr, FnPtr, ImmutableString, Map, Position};

use super::fragment::Fragment;
use super::shortcut::{Builtin, Operator};

/// A function as it was written.
pub struct Written {
    pub name: ImmutableString,
    pub parameters: Vec<ImmutableString>,
    pub body: Expr,
}

/// A function among certain others, which decide what its calls mean.
pub struct Routine {
    pub written: Rc<Written>,
    /// `None` if it is left to Rhai.
    pub code: OnceCell<Option<Code>>,
    pub is_being_built: Cell<bool>,
}

/// Slot 0 is `this`. The parameters follow, and then the variables as they are declared.
pub struct Code {
    pub body: Node,
    pub uses_this: bool,
    /// The slots that it may change, or let a closure keep.
    pub changed: Vec<usize>,
    /// The slots that Rhai locks while it runs a closure.
    pub locked: Vec<usize>,
}

pub struct Variable {
    pub slot: usize,
    pub position: Position,
    pub name: ImmutableString,
    pub copying: Box<Copying>,
}

/// What has been copied at one place in the code.
#[derive(Default)]
pub struct Copying {
    /// Empty at the top level.
    pub function: ImmutableString,
    pub wasted_items: Cell<u64>,
    pub last_turn: Cell<u64>,
}

pub enum Node {
    Number(i64),
    Constant(Dynamic),
    Variable(Variable),
    /// For the few functions that tell a captured variable from its value.
    Capture(Variable),
    /// See `workarounds/captured.rs`.
    Snapshot(Variable),
    Binary(Box<Binary>),
    All(Box<[Condition]>),
    Any(Box<[Condition]>),
    FirstSomething(Box<[Node]>),
    Array(Box<[Node]>),
    Map(Box<(Map, Vec<(ImmutableString, Node)>)>),
    /// Each piece, and how Rhai writes it.
    Text(Box<[(Node, Fragment)]>),
    Closure(Box<Closure>),
    Operation(Box<Operation>),
    Update(Box<Update>),
    Call(Box<Call>),
    Let {
        value: Box<Node>,
        is_constant: bool,
    },
    Block(Box<[Node]>),
    If(Box<(Condition, Node, Node)>),
    Switch(Box<Switch>),
    Loop(Box<Loop>),
    For(Box<For>),
    Try(Box<Try>),
    Break(Box<Node>),
    Continue,
    Return(Box<Node>),
    Throw(Box<Node>, Position),
}

impl Node {
    /// Whether it only calculates and looks things up, so that trying it twice does no harm.
    pub fn is_inert(&self) -> bool {
        match self {
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => true,
            Self::Binary(binary) => binary.is_inert,
            Self::Operation(operation) => operation.is_inert,
            _ => false,
        }
    }

    /// The variable that it is, or is a part of.
    pub fn origin(&self) -> Option<&Variable> {
        match self {
            Self::Variable(variable) => Some(variable),
            Self::Operation(operation) => match (&operation.root, &operation.shortcut) {
                (Root::Variable(variable), Shortcut::Read) => Some(variable),
                _ => None,
            },
            _ => None,
        }
    }
}

pub const UNIT: Node = Node::Constant(Dynamic::UNIT);

pub struct Condition {
    pub value: Node,
    pub position: Position,
}

pub struct Binary {
    pub operator: Operator,
    pub left: Node,
    pub right: Node,
    /// See `Node::is_inert`.
    pub is_inert: bool,
    pub fragment: Fragment,
}

pub struct Closure {
    pub pointer: FnPtr,
    /// Each with whether the closure only reads it, and only during the operation that it is given to.
    pub captures: Vec<(Option<Variable>, bool)>,
}

/// An index, a property, an assignment, or a call of anything but the script's own functions.
pub struct Operation {
    pub root: Root,
    /// In the order that Rhai works them out.
    pub operands: Vec<Node>,
    /// The operands that lead from the root, through arrays and maps, to what is acted on.
    pub keys: Range<usize>,
    pub shortcut: Shortcut,
    pub access: Access,
    /// The first that is called, if it is called after a dot.
    pub method: Option<ImmutableString>,
    /// `f(root, ...)`, where Rhai passes a copy of a constant.
    pub is_function: bool,
    /// See `Node::is_inert`.
    pub is_inert: bool,
    pub fragment: Fragment,
}

pub enum Root {
    Variable(Variable),
    Operand(usize),
    /// `global::NAME`
    Constant(ImmutableString),
    Elsewhere,
}

pub enum Shortcut {
    None,
    Read,
    /// With the operands that are its arguments.
    Builtin(Builtin, Range<usize>),
    /// Of the first operand.
    Assign(Option<Operator>),
    /// The closure follows the keys.
    Visit(Visit, Position),
}

/// The methods that call a closure on each item of an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    Map,
    Filter,
    Some,
    All,
    /// With a first total.
    Reduce,
}

impl Visit {
    pub fn named(name: &str, arguments: usize) -> Option<Self> {
        Some(match (name, arguments) {
            ("map", 1) => Self::Map,
            ("filter", 1) => Self::Filter,
            ("some", 1) => Self::Some,
            ("all", 1) => Self::All,
            ("reduce", 2) => Self::Reduce,
            _ => return None,
        })
    }
}

/// What an operation may do to its root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Reads,
    Changes,
}

/// An assignment to a whole variable, which is most often a counter.
pub struct Update {
    pub slot: usize,
    pub operator: Option<Operator>,
    pub operation: Operation,
}

pub struct Call {
    pub callee: Callee,
    /// What comes before the dot, as an operation that reads it.
    pub receiver: Option<Operation>,
    pub arguments: Vec<Argument>,
    /// Rhai looks a variable in the first place up last, which shows if another argument changes it.
    pub is_first_late: bool,
    pub position: Position,
    /// For when Rhai must make the call: the receiver's operands come first, and then the arguments.
    pub fallback: Operation,
}

pub enum Callee {
    Own {
        routine: Weak<Routine>,
        source: Option<ImmutableString>,
    },
    Imported {
        written: Rc<Written>,
        source: Option<ImmutableString>,
        surroundings: Rc<EncapsulatedEnviron>,
    },
    /// `receiver.call(...)`
    Closure,
}

pub struct Argument {
    pub value: Node,
    /// No later argument changes the variable that it comes from.
    pub may_lend: bool,
}

pub struct Switch {
    pub value: Node,
    /// Each with its guard.
    pub cases: Vec<(Option<Condition>, Node)>,
    /// Gives the number of the case. The value is its first operand, and then come the guards' answers.
    pub fragment: Fragment,
}

pub struct Loop {
    pub condition: Option<Condition>,
    /// The answer that ends it.
    pub until: bool,
    pub starts_with_body: bool,
    pub body: Node,
    pub position: Position,
}

pub struct For {
    pub items: Node,
    pub has_counter: bool,
    pub body: Node,
    pub start: Position,
    pub position: Position,
}

pub struct Try {
    pub body: Node,
    pub has_variable: bool,
    pub handler: Node,
    pub fragment: Fragment,
}
