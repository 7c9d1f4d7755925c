//! The functions that a user has defined.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::ScriptFuncDef;

use super::Source;

/// A function of the user's, and the code that it was written in.
#[derive(Clone)]
pub struct Function {
    pub parameters: Vec<String>,
    pub source: Rc<Source>,
    pub definition: Rc<ScriptFuncDef>,
}

/// By name and number of parameters.
pub type Functions = BTreeMap<(String, usize), Function>;
