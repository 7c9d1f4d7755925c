//! Makes a trace from what Rhai's debugger reports: every statement and expression, just before it runs.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use rhai::debugger::{CallStackFrame, DebuggerCommand, DebuggerEvent};
use rhai::{ASTNode, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Position, Stmt};

use super::glimpse::glimpse;
use super::indexing::{Reach, reach};
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::syntax;
use crate::base::text::{grouped, one_line, shortened};
use crate::script::boards::{Layout, part_of, shape_of};
use crate::script::functions::Functions;
use crate::script::workarounds::survey::Survey;
use crate::script::{Console, Output, Source, tree};
use crate::show::trace::{Listing, Step, Trace, Variable};

/// The start shows what the code does, and the end how it came out.
const FIRST_STEPS_KEPT: usize = 1500;
const LAST_STEPS_KEPT: usize = 500;
pub const MOST_STEPS: u64 = 100_000;
const MOST_ITEMS: usize = 10_000;
const ITEMS_PER_STATEMENT: u64 = 32;
const MOST_NOTES: usize = 6;
const MOST_BOARDS: usize = 3;
const BOARD_SIZE: (i64, i64) = (8, 10);

/// How much a run did.
#[derive(Clone, Default)]
pub struct Effort {
    pub statements: u64,
    pub calls: BTreeMap<String, u64>,
    /// The most that the outermost function's variables were seen to hold, with those in arrays and maps.
    pub items: u64,
    /// The statement at which they are next counted.
    next_count: u64,
}

impl Effort {
    /// The more there are, the less often, so that counting never takes much longer than running.
    fn count_items(&mut self, scope: &rhai::Scope) {
        if self.statements >= self.next_count {
            let mut survey = Survey::up_to(MOST_ITEMS);
            scope.iter_raw().for_each(|(.., value)| survey.add(value));
            self.items = self.items.max(survey.items as u64);
            self.next_count = self.statements + survey.items as u64 / ITEMS_PER_STATEMENT;
        }
    }
}

#[derive(Default)]
struct Call {
    /// Its listing, and the line of its source on which that starts. There is none for imported code.
    listing: Option<(usize, usize)>,
    name: String,
    /// The latest step that was its own.
    step: Step,
    /// The cells which that step has reached, in each variable.
    reached: Vec<(String, Vec<Point>)>,
    /// The last of them all.
    focus: Option<(String, Point)>,
}

#[derive(Default)]
struct State {
    functions: Functions,
    /// The traced code, whose session may have many variables that it does not name.
    top_level: Option<Rc<Source>>,
    keeps_steps: bool,
    /// The first stands for the top level.
    calls: Vec<Call>,
    listings: Vec<Listing>,
    first: Vec<Step>,
    last: VecDeque<Step>,
    count: u64,
    effort: Effort,
}

/// It is also the run's console, so that what a line prints goes with it.
#[derive(Default)]
pub struct Recorder(RefCell<State>);

impl Recorder {
    pub fn counting() -> Rc<Self> {
        Rc::default()
    }

    pub fn tracing(functions: Functions, top_level: Option<Rc<Source>>) -> Rc<Self> {
        let mut state =
            State { functions, top_level: top_level.clone(), keeps_steps: true, ..State::default() };
        let listing = top_level.map(|source| (state.list(source.text.lines()), 1));
        state.calls.push(Call { listing, ..Call::default() });
        Rc::new(Self(state.into()))
    }

    #[allow(deprecated, reason = "Rhai marks its unstable interfaces so, and its version is pinned")]
    pub fn attach(self: &Rc<Self>, engine: &mut Engine) {
        let recorder = Rc::clone(self);
        engine.register_debugger(
            |_, debugger| debugger,
            move |mut context, event, node, _, position| {
                // It is in use while an index is worked out ahead of time.
                if let Ok(mut state) = recorder.0.try_borrow_mut() {
                    state.see(&mut context, event, node, position);
                    if state.count >= MOST_STEPS {
                        return Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, position).into());
                    }
                }
                Ok(DebuggerCommand::StepInto)
            },
        );
    }

    pub fn effort(&self) -> Effort {
        self.0.borrow().effort.clone()
    }

    pub fn was_cut_short(&self) -> bool {
        self.0.borrow().count >= MOST_STEPS
    }

    /// `None` if no line ran. `variables` are those of the top level, as it ends.
    pub fn finish(&self, ending: String, variables: Option<&rhai::Scope>) -> Option<Trace> {
        let mut state = self.0.take();
        if let Some(scope) = variables.filter(|_| state.top_level.is_some() && state.count > 0) {
            state.calls.truncate(1);
            state.arrive(scope, None, state.calls[0].step.line);
        }
        state.latest()?.notes.push(ending);
        let left_out = state.count - (state.first.len() + state.last.len()) as u64;
        if let Some(step) = state.last.front_mut().filter(|_| left_out > 0) {
            step.notes.insert(0, format!("{} steps before this one are left out", grouped(left_out)));
        }
        state.first.extend(state.last);
        Some(Trace { listings: state.listings, steps: state.first })
    }
}

impl Console for Recorder {
    fn show(&self, output: Output) -> Result<(), Stop> {
        if let Ok(mut state) = self.0.try_borrow_mut() {
            state.note(match output {
                Output::Text(text) => format!("it prints: {}", one_line(&shortened(&text, 60))),
                Output::Diagnostic(warning) => format!("warning: {}", warning.message),
                _ => "it shows a picture".into(),
            });
        }
        Ok(())
    }
}

impl State {
    fn list<'a>(&mut self, lines: impl Iterator<Item = &'a str>) -> usize {
        let listing = Listing {
            lines: lines.map(|line| one_line(&shortened(&line.replace('\t', "    "), 300))).collect(),
        };
        self.listings.iter().position(|known| *known == listing).unwrap_or_else(|| {
            self.listings.push(listing);
            self.listings.len() - 1
        })
    }

    fn latest(&mut self) -> Option<&mut Step> {
        self.last.back_mut().or(self.first.last_mut())
    }

    fn note(&mut self, note: String) {
        if let Some(step) =
            self.latest().filter(|step| step.notes.len() < MOST_NOTES && !step.notes.contains(&note))
        {
            step.notes.push(note);
        }
    }

    fn call_of(&mut self, frame: &CallStackFrame) -> Call {
        let function = self.functions.get(&(frame.fn_name.to_string(), frame.args.len())).cloned();
        let listing = function.as_ref().and_then(|function| {
            let body = &function.definition.body;
            let (opening, last) = (body.start_position().line()?, body.end_position().line()?);
            let lines: Vec<&str> = function.source.text.lines().collect();
            // Its brace may be on a line of its own.
            let first =
                opening - usize::from(opening > 1 && lines.get(opening - 1)?.trim_start().starts_with('{'));
            Some((self.list(lines.get(first - 1..last)?.iter().copied()), first))
        });
        // A closure's body has no braces to go by.
        let listing = listing.or_else(|| Some((self.list(function?.source.text.lines()), 1)));
        let name = if tree::is_closure(&frame.fn_name) { "a closure" } else { &frame.fn_name };
        Call { listing, name: name.into(), ..Call::default() }
    }

    fn see(&mut self, context: &mut EvalContext, event: DebuggerEvent, node: ASTNode, position: Position) {
        let stack = context.global_runtime_state().debugger().call_stack();
        match (event, node, stack.last()) {
            (DebuggerEvent::FunctionExitWithValue(value), ..) if self.keeps_steps => {
                if self.calls.len() == stack.len() + 1 && self.calls[stack.len()].listing.is_some() {
                    let Call { name, step, .. } = &self.calls[stack.len()];
                    let gift = if value.is_unit() { "nothing".into() } else { glimpse(value) };
                    let note = format!("{name} gives back {gift}");
                    self.arrive(context.scope(), context.this_ptr(), step.line);
                    self.latest().into_iter().for_each(|step| step.notes.push(note.clone()));
                }
                return self.calls.truncate(stack.len());
            }
            (DebuggerEvent::FunctionExitWithValue(_) | DebuggerEvent::FunctionExitWithError(_), ..) => {
                return self.calls.truncate(stack.len());
            }
            // Rhai marks the start of a function so.
            (_, ASTNode::Stmt(Stmt::Noop(_)), Some(frame)) if self.calls.len() <= stack.len() => {
                *self.effort.calls.entry(frame.fn_name.to_string()).or_default() += 1;
                self.effort.statements += 1;
                let call = self.call_of(frame);
                self.calls.resize_with(stack.len(), Call::default);
                return self.calls.push(call);
            }
            (_, ASTNode::Stmt(_), _) => {
                self.effort.statements += 1;
                if stack.len() == 1 && !self.keeps_steps {
                    self.effort.count_items(context.scope());
                }
            }
            _ => {}
        }
        let Some(call) = self.calls.last_mut().filter(|_| self.keeps_steps) else { return };
        // The quick interpreter has it, and does not keep its variables in Rhai's scope.
        if matches!(node, ASTNode::Expr(Expr::Custom(..))) {
            call.listing = None;
        }
        let Some((_, first_line)) = call.listing else { return };
        let line = position.line().and_then(|line| line.checked_sub(first_line));
        let starts_a_step = match node {
            ASTNode::Stmt(statement) => !matches!(statement, Stmt::Block(_) | Stmt::Noop(_) | Stmt::Share(_)),
            // A statement that is just an expression is reported only as that. The parts of a chain come without the scope.
            _ => !context.scope().is_empty() || call.step.variables.is_empty(),
        };
        if let Some(line) = line.filter(|_| starts_a_step) {
            self.arrive(context.scope(), context.this_ptr(), line);
        }
        let reached = match node {
            ASTNode::Expr(chain @ Expr::Index(..)) => reach(chain, false, context, &self.functions),
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                reach(&assignment.1.lhs, true, context, &self.functions)
            }
            _ => None,
        };
        if let Some(reached) = reached {
            self.mark(reached, context.scope());
        }
    }

    /// Adds a step, unless it would look just like the last.
    fn arrive(&mut self, scope: &rhai::Scope, this: Option<&Dynamic>, line: usize) {
        let code = self.top_level.as_ref().filter(|_| self.calls.len() == 1);
        let is_named = |name: &str| {
            code.is_none_or(|code| syntax::significant(&code.text).any(|token| token.text == name))
        };
        let calls: Vec<String> = self.calls.iter().skip(1).map(|call| call.name.clone()).collect();
        let Some(call) = self.calls.last_mut() else { return };
        let Some((listing, _)) = call.listing else { return };
        let mut variables: Vec<Variable> = Vec::new();
        for (name, value) in
            scope.iter_raw().map(|(name, _, value)| (name, value)).chain(this.map(|this| ("this", this)))
        {
            if variables.iter().all(|newer| newer.name != name) && is_named(name) && !name.ends_with(' ') {
                let value = glimpse(value);
                let has_changed =
                    !call.step.variables.iter().any(|old| old.name == name && old.value == value);
                variables.push(Variable { name: name.into(), value, has_changed });
            }
        }
        let is_latest = call.step.number == self.count && self.count > 0;
        if is_latest && call.step.line == line && variables.iter().all(|variable| !variable.has_changed) {
            return;
        }
        variables.reverse();
        self.count += 1;
        call.reached.clear();
        let (name, focus) = call.focus.clone().filter(|(name, _)| scope.contains(name)).unzip();
        let is_board = |name: &&String| {
            scope.get(name).and_then(shape_of).is_some_and(|(layout, _)| layout != Layout::Row)
        };
        let name = name.as_ref().or_else(|| variables.iter().map(|variable| &variable.name).find(is_board));
        let board = name.and_then(|name| {
            part_of(scope.get(name)?, name, focus.unwrap_or(Point::ORIGIN), BOARD_SIZE, &[])
        });
        call.step = Step {
            number: self.count,
            listing,
            line,
            calls,
            variables,
            boards: board.into_iter().collect(),
            notes: Vec::new(),
        };
        if self.first.len() < FIRST_STEPS_KEPT {
            self.first.push(call.step.clone());
        } else {
            self.last.drain(..(self.last.len() + 1).saturating_sub(LAST_STEPS_KEPT));
            self.last.push_back(call.step.clone());
        }
    }

    fn mark(&mut self, Reach { variable, cell, note }: Reach, scope: &rhai::Scope) {
        self.note(note);
        let (Some(call), Some(cell)) = (self.calls.last_mut(), cell) else { return };
        match call.reached.iter_mut().find(|(name, _)| *name == variable) {
            Some((_, cells)) => cells.push(cell),
            None => call.reached.push((variable.clone(), vec![cell])),
        }
        call.focus = Some((variable, cell));
        let board = |(name, cells): &(String, Vec<Point>)| {
            part_of(scope.get(name)?, name, *cells.last()?, BOARD_SIZE, cells)
        };
        let boards = call.reached.iter().filter_map(board).take(MOST_BOARDS).collect();
        if let Some(step) = self.latest() {
            step.boards = boards;
        }
    }
}
