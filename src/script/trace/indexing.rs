//! Which cell an expression such as `cells[r - 1][c]` is about to reach.

use rhai::{ASTFlags, ASTNode, Array, EvalContext, Expr, Expression, Stmt};

use crate::base::geometry::{Point, Rect};
use crate::script::boards::{Layout, cell_of, shape_of};
use crate::script::functions::Functions;
use crate::script::tree;
use crate::script::values::Rng;

pub struct Reach {
    pub variable: String,
    /// Where it is, if it is there.
    pub cell: Option<Point>,
    pub note: String,
}

/// The indices that follow the start of a chain, up to its first dot.
fn indices(mut chain: &Expr) -> Vec<&Expr> {
    let mut indices = Vec::new();
    while let Expr::Index(both, flags, _) = chain {
        chain = &both.rhs;
        match chain {
            Expr::Index(rest, ..) | Expr::Dot(rest, ..) if !flags.contains(ASTFlags::BREAK) => {
                indices.push(&rest.lhs)
            }
            last => {
                indices.push(last);
                break;
            }
        }
    }
    indices
}

/// Whether working it out once more changes nothing.
fn is_harmless(index: &Expr, context: &EvalContext, functions: &Functions) -> bool {
    let has_no_chance = || context.scope().iter_raw().all(|(.., value)| !value.is::<Rng>());
    index.walk(&mut Vec::new(), &mut |path| match path.last() {
        Some(ASTNode::Expr(Expr::FnCall(call, _))) => {
            call.op_token.is_some()
                || ["len", "abs", "min", "max"].contains(&call.name.as_str())
                || functions.contains_key(&(call.name.to_string(), call.args.len())) && has_no_chance()
        }
        Some(ASTNode::Expr(Expr::MethodCall(call, _))) => call.name == "len",
        Some(ASTNode::Stmt(statement)) => matches!(statement, Stmt::Expr(_)),
        _ => true,
    })
}

#[allow(deprecated, reason = "Rhai marks its unstable interfaces so, and its version is pinned")]
pub fn reach(chain: &Expr, is_set: bool, context: &mut EvalContext, functions: &Functions) -> Option<Reach> {
    let variable = tree::root(chain)?;
    let value = context.scope().get(variable)?;
    // Counting from the end is a trap in any array.
    let length = value.read_lock::<Array>().map(|items| items.len() as i64);
    let (layout, whole) =
        shape_of(value).or(length.map(|length| (Layout::Row, Rect::new(Point::ORIGIN, 1, length))))?;
    let is_board = shape_of(value).is_some();
    let wanted = if layout == Layout::Row { 1 } else { 2 };
    let mut numbers = Vec::new();
    for &index in indices(chain).get(..wanted)? {
        let value = is_harmless(index, context, functions)
            .then(|| context.eval_expression_tree(&Expression::from(index)));
        numbers.push(value?.ok()?.as_int().ok()?);
    }
    let written = |numbers: &[i64]| {
        format!("{variable}{}", numbers.iter().map(|number| format!("[{number}]")).collect::<String>())
    };
    let from_the_end =
        |index: i64, length: i64| if index < 0 && layout != Layout::Grid { index + length } else { index };
    let row = if wanted == 1 { 0 } else { from_the_end(numbers[0], whole.height()) };
    let place = Point::new(row, from_the_end(numbers[wanted - 1], whole.width()));
    let (asked, meant) = (written(&numbers), written(&[place.row, place.col][2 - wanted..]));
    let cell = cell_of(context.scope().get(variable)?, layout, place);
    let name = if asked == meant { asked.clone() } else { format!("{asked} counts from the end: {meant}") };
    let note = match cell {
        _ if !is_board && asked == meant => return None,
        Some(_) if !is_board => name,
        Some(_) if is_set => format!("{name} gets a new value"),
        Some(cell) => format!("{name} is {cell}"),
        None => format!("{asked} is off the board"),
    };
    Some(Reach { variable: variable.to_owned(), cell: cell.filter(|_| is_board).map(|_| place), note })
}
