//! Trims the JavaScript that wasm-bindgen writes, and the names that it shares with the wasm.

use std::{fs, path::Path};

use anyhow::Result;
use walrus::ModuleConfig;

pub fn trim(wasm: &Path, glue: &Path) -> Result<()> {
    let mut module =
        ModuleConfig::new().generate_producers_section(false).parse(&fs::read(wasm)?)?;

    // These classes are for streaming server functions, and their code has been pruned.
    let mut script = without_statements_on("IntoUnderlying", &fs::read_to_string(glue)?);
    let unused = module.exports.iter().filter(|export| !script.contains(&export.name));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }

    // Each import's name ends with a hash, which does not compress and stands twice.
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

/// Drops each top-level statement whose first line has the word.
fn without_statements_on(word: &str, script: &str) -> String {
    let mut is_dropped = false;
    let kept = script.split_inclusive('\n').filter(|line| {
        if !line.starts_with([' ', '}', '\n']) {
            is_dropped = line.contains(word);
        }
        !is_dropped
    });
    kept.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_goes_whole_and_its_neighbours_stay() {
        let script = "let a;\nclass Gone {\n    b() {}\n\n    c() {}\n}\nf(\n    Gone);\n";
        assert_eq!(without_statements_on("Gone", script), "let a;\nf(\n    Gone);\n");
    }
}
