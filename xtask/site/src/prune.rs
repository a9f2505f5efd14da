//! Takes out of a release's wasm what can never be used, but the linker had to keep.

use std::{fs, path::Path};

use anyhow::Result;
use walrus::{ConstExpr, Data, DataKind, FunctionKind, Module, ModuleConfig, ir::Value};

/// Parts of the names of functions that become a bare trap.
const NEVER_NEEDED: [&str; 9] = [
    // Every `AnyView` points at its own copy, which only lazy routes call.
    "hydrate_async",
    // Streaming server functions export these from every build.
    "intounderlying",
    "future_to_promise",
    // A panic traps anyway, and with no hook installed nobody sees its message.
    "9panicking",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "panic_access_error",
];

fn is_never_needed(name: &str) -> bool {
    // The compiler merges identical destructors, so one with a dead type's name may be in use.
    let may_be_shared = name.contains("drop_in_place") || name.contains("describe");
    !may_be_shared && NEVER_NEEDED.iter().any(|part| name.contains(part))
}

fn parse(wasm: &[u8]) -> Result<Module> {
    ModuleConfig::new().generate_producers_section(false).parse(wasm)
}

pub fn dead_code(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = parse(wasm)?;
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && function.name.as_deref().is_some_and(is_never_needed)
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            blank_panic_locations(&mut data.value, start as usize);
        }
    }
    Ok(module.emit_wasm())
}

/// Only the panic functions read a `Location`, which is four words: the address and length of a
/// file's name, a line and a column. `memory` starts at the address `start`.
fn blank_panic_locations(memory: &mut [u8], start: usize) {
    let mut unread = Vec::new();
    for at in (0..memory.len().saturating_sub(15)).step_by(4) {
        let (words, _) = memory[at..].as_chunks();
        let [address, length, line, column] =
            [0, 1, 2, 3].map(|it| u32::from_le_bytes(words[it]) as usize);
        let Some(name) = address.checked_sub(start).map(|from| from..from + length + 1) else {
            continue;
        };
        if memory.get(name.clone()).is_some_and(|name| name.ends_with(b".rs\0"))
            && (1..100_000).contains(&line)
            && (1..1_000).contains(&column)
        {
            unread.extend([at..at + 16, name]);
        }
    }
    unread.into_iter().for_each(|range| memory[range].fill(0));
}

/// wasm-bindgen ends each import's name with a hash, which does not compress and stands twice.
pub fn import_names(wasm: &Path, glue: &Path) -> Result<()> {
    let mut module = parse(&fs::read(wasm)?)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_location_is_blanked_and_a_slice_of_other_text_is_not() {
        let entry = |text: &[u8; 8]| {
            [text, [1000_u32, 7, 12, 5].map(u32::to_le_bytes).as_flattened()].concat()
        };
        let (mut location, mut slice) = (entry(b"main.rs\0"), entry(b"numbers\0"));
        blank_panic_locations(&mut location, 1000);
        blank_panic_locations(&mut slice, 1000);
        assert_eq!((location, slice), (vec![0; 24], entry(b"numbers\0")));
    }

    #[test]
    fn a_destructor_is_kept_whatever_type_it_is_named_for() {
        assert!(is_never_needed("_ZN6tachys8any_view8into_any13hydrate_async17h1E"));
        assert!(!is_never_needed("_ZN4core3ptr13drop_in_place$LT$hydrate_async$GT$17h1E"));
        assert!(!is_never_needed("_ZN6tachys8any_view8into_any19hydrate_from_server17h1E"));
    }
}
