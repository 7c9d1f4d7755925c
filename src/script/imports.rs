//! `import "helpers" as helpers;` reads its file as any script is read, beside the importing file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};

use super::Source;
use super::api::ScriptResult;
use crate::files;
use crate::syntax::{self, Kind};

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

fn path_of(written: &str, importer: &Path) -> PathBuf {
    let mut path = importer.parent().unwrap_or(Path::new("")).join(written);
    if files::extension(&path) != "rhai" {
        path.as_mut_os_string().push(".rhai");
    }
    path
}

/// The text of a script, and of each file that it imports by name, directly or not. A file that
/// cannot be read has none.
pub fn texts_behind(script: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let (mut texts, mut waiting) = (BTreeMap::new(), vec![script.to_owned()]);
    while let Some(path) = waiting.pop() {
        let Entry::Vacant(entry) = texts.entry(path.canonicalize().unwrap_or_else(|_| path.clone())) else {
            continue;
        };
        let text = entry.insert(files::read_text(&path).ok()).as_deref().unwrap_or_default();
        let words: Vec<_> = syntax::significant(text).collect();
        let imports = words.windows(2).filter(|pair| pair[0].text == "import" && pair[1].kind == Kind::Text);
        waiting.extend(imports.map(|pair| path_of(pair[1].text.trim_matches(['"', '`']), &path)));
    }
    texts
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
        let path = path_of(written, Path::new(importer.unwrap_or_default()));
        let text = files::read_text(&path).map_err(|error| failed(error.to_string()))?;
        let identity = path.canonicalize().unwrap_or_else(|_| path.clone());
        if self.0.borrow().open.contains(&identity) {
            return Err(failed(format!(
                "{} imports itself, so it would never finish loading\n\
                 Move what the files share into one that imports nothing.",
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
