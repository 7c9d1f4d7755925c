//! Runs a tree.

mod calls;
mod control;
mod copying;
mod numbers;
mod operations;
mod slots;
mod visiting;

use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, GlobalRuntimeState, Position};

use super::build::Surroundings;
use super::fragment::{Fragment, Rhai};
use super::linkage::Linkage;
use super::node::{Binary, Condition, Node};
use super::shortcut;
use crate::script::errors::ScriptResult;
use crate::script::runtime::Runtime;
use crate::script::workarounds::growth;
pub use slots::Operands;
use slots::Slot;

/// Turns of a loop, and calls, between looks at Ctrl-C and the limits.
const TURNS_PER_LOOK: u64 = 64;

/// Why a node gave no value.
pub enum Exit {
    Break,
    Continue,
    Return,
    Failed(Box<EvalAltResult>),
}

impl From<Box<EvalAltResult>> for Exit {
    fn from(error: Box<EvalAltResult>) -> Self {
        Self::Failed(error)
    }
}

#[cold]
fn failed(error: EvalAltResult) -> Exit {
    Exit::Failed(error.into())
}

type Outcome<T = Dynamic> = Result<T, Exit>;

pub struct Machine<'a> {
    rhai: Rhai<'a>,
    runtime: Rc<Runtime>,
    linkage: Rc<Linkage>,
    /// The variables of every call that is under way.
    slots: Vec<Slot>,
    /// Where those of the latest call start.
    base: usize,
    /// The value of a `break` or a `return` on its way out.
    carried: Dynamic,
    turns: u64,
    next_look: u64,
    /// Slots that are shared with a closure for the length of one operation.
    shared_for_now: Vec<usize>,
}

impl<'a> Machine<'a> {
    /// `variables` starts with `this`.
    pub fn new(
        engine: &'a Engine,
        global: &'a mut GlobalRuntimeState,
        linkage: Rc<Linkage>,
        variables: impl Iterator<Item = Dynamic>,
    ) -> Self {
        let mut slots = Vec::with_capacity(16);
        slots.extend(variables.map(Slot::Own));
        Self {
            rhai: Rhai { engine, global, caches: Rc::clone(&linkage.caches) },
            runtime: Runtime::of_engine(engine),
            linkage,
            slots,
            base: 0,
            carried: Dynamic::UNIT,
            turns: 0,
            next_look: TURNS_PER_LOOK,
            shared_for_now: Vec::new(),
        }
    }

    /// Gives a `return` as Rhai does, unless the body is a whole function's.
    pub fn run(&mut self, body: &Node, is_function: bool) -> ScriptResult<Dynamic> {
        match self.evaluate(body) {
            Ok(value) => Ok(value),
            Err(Exit::Failed(error)) => Err(error),
            Err(_) if is_function => Ok(self.carried.take()),
            Err(_) => Err(EvalAltResult::Return(self.carried.take(), Position::NONE).into()),
        }
    }

    /// One of those that it was made with.
    pub fn take_variable(&mut self, slot: usize) -> Dynamic {
        if let Slot::Own(value) = &mut self.slots[slot] { value.take() } else { Dynamic::UNIT }
    }

    fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { engine: self.rhai.engine, global: self.rhai.global, linkage: &self.linkage }
    }

    #[inline(always)]
    fn count_turn(&mut self, position: Position) -> Outcome<()> {
        self.turns += 1;
        if self.turns >= self.next_look { self.look_at_variables(position) } else { Ok(()) }
    }

    /// Between turns, no value is on its way from one variable to another.
    #[inline(never)]
    fn look_at_variables(&mut self, position: Position) -> Outcome<()> {
        self.next_look = self.turns + TURNS_PER_LOOK;
        growth::look(self.slots.iter().filter_map(Slot::own))
            .map_err(|stop| placed(stop.into(), position))?;
        self.look(true, position)
    }

    /// Also after anything that can take much time or memory at once.
    #[inline(never)]
    fn look(&mut self, at_the_clock: bool, position: Position) -> Outcome<()> {
        if growth::is_due() {
            self.next_look = 0;
        }
        let stopped = || failed(EvalAltResult::ErrorTerminated(Dynamic::UNIT, position));
        if self.runtime.must_stop(at_the_clock) { Err(stopped()) } else { Ok(()) }
    }

    /// The commonest nodes need no call.
    #[inline(always)]
    fn value(&mut self, node: &Node) -> Outcome {
        match self.plain_number(node) {
            Some(number) => Ok(Dynamic::from_int(number)),
            None => self.evaluate(node),
        }
    }

    fn evaluate(&mut self, node: &Node) -> Outcome {
        match node {
            Node::Number(number) => Ok(Dynamic::from_int(*number)),
            Node::Constant(value) => Ok(value.clone()),
            Node::Variable(variable) => self.copy_of(variable),
            Node::Capture(variable) => self.capture(variable),
            Node::Snapshot(variable) => self.copy_of(variable).map(Dynamic::into_read_only),
            Node::Binary(binary) => self.binary(binary),
            Node::All(all) => self.first_that_is(false, all).map(|found| (!found).into()),
            Node::Any(all) => self.first_that_is(true, all).map(Dynamic::from_bool),
            Node::FirstSomething(all) => self.first_something(all),
            Node::Array(items) => self.array(items),
            Node::Map(map) => self.map(&map.0, &map.1),
            Node::Text(pieces) => self.text(pieces),
            Node::Closure(closure) => self.closure(closure),
            Node::Operation(operation) => self.operation(operation),
            Node::Update(update) => self.update(update),
            Node::Call(call) => self.call(call),
            Node::Let { value, is_constant } => self.declare(value, *is_constant),
            Node::Block(statements) => self.block(statements),
            Node::If(choice) => {
                let branch = if self.test(&choice.0)? { &choice.1 } else { &choice.2 };
                self.value(branch)
            }
            Node::Switch(switch) => self.switch(switch),
            Node::Loop(repetition) => self.repeat(repetition),
            Node::For(head) => self.go_through(head),
            Node::Try(attempt) => self.attempt(attempt),
            Node::Break(value) => self.leave(value, Exit::Break),
            Node::Continue => Err(Exit::Continue),
            Node::Return(value) => self.leave(value, Exit::Return),
            Node::Throw(value, position) => {
                Err(failed(EvalAltResult::ErrorRuntime(self.evaluate(value)?, *position)))
            }
        }
    }

    #[inline(never)]
    fn binary(&mut self, binary: &Binary) -> Outcome {
        let mut sides = [Dynamic::UNIT; 2];
        for (side, node) in sides.iter_mut().zip([&binary.left, &binary.right]) {
            std::mem::forget(std::mem::replace(side, self.value(node)?));
        }
        if let [Some(left), Some(right)] = sides.each_ref().map(shortcut::plain_number) {
            let result = binary.operator.calculate(left, right).map(Dynamic::from_int);
            if let Some(result) =
                result.or_else(|| binary.operator.compare(left.cmp(&right)).map(Dynamic::from_bool))
            {
                // Numbers own nothing, and dropping them would be a call.
                std::mem::forget(sides);
                return Ok(result);
            }
        }
        match binary.operator.apply(&sides[0], &sides[1]) {
            Some(result) => Ok(result),
            None => Ok(self.rhai.run(&binary.fragment, None, &mut sides)?),
        }
    }

    #[inline(always)]
    fn test(&mut self, condition: &Condition) -> Outcome<bool> {
        if let Node::Binary(binary) = &condition.value
            && let Some(left) = self.plain_number(&binary.left)
            && let Some(right) = self.plain_number(&binary.right)
            && let Some(answer) = binary.operator.compare(left.cmp(&right))
        {
            return Ok(answer);
        }
        let found = |found: &str| {
            failed(EvalAltResult::ErrorMismatchDataType("bool".into(), found.into(), condition.position))
        };
        self.evaluate(&condition.value)?.as_bool().map_err(found)
    }

    #[inline(never)]
    fn first_that_is(&mut self, wanted: bool, all: &[Condition]) -> Outcome<bool> {
        for condition in all {
            if self.test(condition)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn first_something(&mut self, all: &[Node]) -> Outcome {
        let mut values = all.iter().map(|node| self.evaluate(node));
        values.find(|value| !value.as_ref().is_ok_and(Dynamic::is_unit)).unwrap_or(Ok(Dynamic::UNIT))
    }

    #[inline(never)]
    fn array(&mut self, items: &[Node]) -> Outcome {
        let mut array = Array::with_capacity(items.len());
        for item in items {
            array.push(self.value(item)?);
        }
        Ok(Dynamic::from_array(array))
    }

    #[inline(never)]
    fn map(&mut self, template: &rhai::Map, entries: &[(rhai::ImmutableString, Node)]) -> Outcome {
        let mut map = template.clone();
        for (key, value) in entries {
            map.insert(key.as_str().into(), self.value(value)?);
        }
        Ok(Dynamic::from_map(map))
    }

    #[inline(never)]
    fn text(&mut self, pieces: &[(Node, Fragment)]) -> Outcome {
        let mut text = String::with_capacity(32);
        for (piece, fragment) in pieces {
            let value = self.value(piece)?;
            if shortcut::write_plain(&mut text, &value).is_none() {
                let written = self.rhai.run(fragment, None, &mut [value])?;
                text += &written.into_immutable_string().unwrap_or_default();
            }
        }
        Ok(text.into())
    }
}

#[cold]
fn placed(mut error: Box<EvalAltResult>, position: Position) -> Exit {
    if error.position().is_none() {
        error.set_position(position);
    }
    Exit::Failed(error)
}
