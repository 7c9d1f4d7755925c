//! `import "helpers" as helpers;` reads its file as any script is read, beside the importing file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};

use super::errors::ScriptResult;
use super::workarounds::{captured, globals};
use super::{Source, quick};
use crate::base::files;
use crate::base::syntax::{self, Kind};

#[derive(Clone, Default)]
pub struct Imports(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// The files being read, to catch one that imports itself.
    open: Vec<PathBuf>,
    /// Every file read, with the path as the script wrote it.
    sources: Vec<(String, Rc<Source>)>,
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
}

fn path_of(written: &str, importer: &Path) -> PathBuf {
    let mut path = importer.parent().unwrap_or(Path::new("")).join(written);
    if files::extension(&path) != "rhai" {
        path.as_mut_os_string().push(".rhai");
    }
    path
}

/// Each path that `code` imports by name, and where that name is, with its quotes.
fn named_in(code: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let pairs = syntax::significant(code).zip(syntax::significant(code).skip(1));
    pairs
        .filter(|(keyword, name)| keyword.text == "import" && name.kind == Kind::Text)
        .map(|(_, name)| (name.span(), name.text.trim_matches(['"', '`']).replace("\\\\", "\\")))
}

/// `code`, which ran in the folder `from`, with its imports leading to the same files from `to`.
pub fn moved(code: &str, from: &Path, to: &Path) -> String {
    let way = pathdiff::diff_paths(files::true_name(from), files::true_name(to));
    let Some(way) = way.filter(|way| !way.as_os_str().is_empty()) else { return code.to_owned() };
    let mut code = code.to_owned();
    for (span, written) in named_in(&code).collect::<Vec<_>>().into_iter().rev() {
        // Put before the name, this also serves one that is worked out, as `"part" + n` is.
        if Path::new(&written).is_relative() {
            let folder = format!("{}/", way.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
            code.insert_str(span.start + 1, &folder.replace('"', "\\\""));
        }
    }
    code
}

/// The text of a script, and of each file that it imports by name, directly or not. A file that
/// cannot be read has none.
pub fn texts_behind(script: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let (mut texts, mut waiting) = (BTreeMap::new(), vec![script.to_owned()]);
    while let Some(path) = waiting.pop() {
        let Entry::Vacant(entry) = texts.entry(files::true_name(&path)) else {
            continue;
        };
        let text = entry.insert(files::read_text(&path).ok()).as_deref().unwrap_or_default();
        waiting.extend(named_in(text).map(|(_, written)| path_of(&written, &path)));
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
        let identity = files::true_name(&path);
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
        let ast = engine.compile(&source.text).and_then(|ast| captured::unlocked(engine, &source.text, ast));
        let module = ast.map_err(Into::into).and_then(|mut ast| {
            ast.set_source(source.name.as_str());
            let ast = quick::sped_up(engine, &ast);
            let mut module = Module::eval_ast_as_new(Scope::new(), &ast, engine)?;
            globals::expose_closures(&mut module, &ast);
            Ok(Rc::new(module))
        });
        self.0.borrow_mut().open.pop();
        module.map_err(|error| EvalAltResult::ErrorInModule(written.to_owned(), error, position).into())
    }
}
