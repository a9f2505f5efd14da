//! Short names for what the wasm imports from its JavaScript glue.

use std::{fs, path::Path};

use anyhow::Result;
use walrus::ModuleConfig;

/// wasm-bindgen ends each import's name with a hash, which does not compress and stands twice.
pub fn shorten(wasm: &Path, glue: &Path) -> Result<()> {
    let mut module =
        ModuleConfig::new().generate_producers_section(false).parse(&fs::read(wasm)?)?;
    let mut script = fs::read_to_string(glue)?;
    for (index, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        if script.matches(&import.name).count() == 1 && script.contains(&key) {
            import.name = format!("i{index}");
            script = script.replace(&key, &format!(" {}:", import.name));
        }
    }
    fs::write(glue, script)?;
    module.emit_wasm_file(wasm)
}
