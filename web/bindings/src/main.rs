//! `bindings MODULE.wasm FOLDER` writes the JavaScript that calls the module, with its types.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindings MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
