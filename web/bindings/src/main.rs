//! `bindings MODULE.wasm FOLDER` writes the JavaScript that calls the module, with its types, and packs the module.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindings MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).generate(folder)?;

    // A browser unpacks gzip by itself, but that leaves the module half as large again.
    let module = Path::new(folder).join("life_bg.wasm");
    let mut packed = XzWriter::new(File::create(module.with_extension("xz"))?, XzOptions::with_preset(6))?;
    std::io::copy(&mut File::open(module)?, &mut packed)?;
    packed.finish()?;
    Ok(())
}
