//! `import "helpers" as helpers;` reads its file as any script is read, beside the importing file.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};

use super::Source;
use super::api::ScriptResult;
use crate::files;

#[derive(Clone, Default)]
pub struct Imports(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// The files being read, to catch one that imports itself.
    open: Vec<PathBuf>,
    /// Every file read, with the path as the script wrote it.
    sources: Vec<(String, Rc<Source>)>,
    /// What the running input has imported, by the position of the path.
    latest: Vec<(Position, Rc<Module>)>,
}

impl Imports {
    /// By the path in the `import`, or by the file's own name.
    pub fn source(&self, name: &str) -> Option<Rc<Source>> {
        let state = self.0.borrow();
        state
            .sources
            .iter()
            .rfind(|(written, source)| written == name || source.name == name)
            .map(|(_, source)| Rc::clone(source))
    }

    pub fn take_latest(&self) -> Vec<(Position, Rc<Module>)> {
        std::mem::take(&mut self.0.borrow_mut().latest)
    }
}

impl ModuleResolver for Imports {
    fn resolve(
        &self,
        engine: &Engine,
        importer: Option<&str>,
        written: &str,
        position: Position,
    ) -> ScriptResult<Rc<Module>> {
        let failed = |message: String| Box::new(EvalAltResult::ErrorRuntime(message.into(), position));
        let mut path =
            importer.and_then(|name| Path::new(name).parent()).unwrap_or(Path::new("")).join(written);
        if files::extension(&path) != "rhai" {
            path.as_mut_os_string().push(".rhai");
        }
        let text = files::read_text(&path).map_err(|error| failed(error.to_string()))?;
        let identity = path.canonicalize().unwrap_or_else(|_| path.clone());
        if self.0.borrow().open.contains(&identity) {
            return Err(failed(format!(
                "{} imports itself, so it would never finish loading\nMove what the files share into one that imports nothing.",
                files::shown(&path)
            )));
        }
        let source = Source::new(path.to_string_lossy(), &text);
        {
            let mut state = self.0.borrow_mut();
            state.sources.retain(|(_, known)| known.name != source.name);
            state.sources.push((written.to_owned(), Rc::clone(&source)));
            state.open.push(identity);
        }
        let module = engine.compile(&source.text).map_err(Into::into).and_then(|mut ast| {
            ast.set_source(source.name.as_str());
            Module::eval_ast_as_new(Scope::new(), &ast, engine)
        });
        let mut state = self.0.borrow_mut();
        state.open.pop();
        let module = Rc::new(
            module.map_err(|error| EvalAltResult::ErrorInModule(written.to_owned(), error, position))?,
        );
        if state.open.is_empty() {
            state.latest.retain(|(known, _)| *known != position);
            state.latest.push((position, Rc::clone(&module)));
        }
        Ok(module)
    }
}
