//! Takes out of a release's wasm what can never be used, but the linker had to keep.

use std::{collections::HashSet, fs, path::Path};

use anyhow::Result;
use walrus::{
    ConstExpr, Data, DataKind, FunctionId, Module, ModuleConfig,
    ir::{Call, Value, Visitor, dfs_in_order},
};

/// Parts of the names of functions that only a table or an export keeps alive.
const NEVER_CALLED: [&str; 3] = [
    // Every `AnyView` points at its own copy, which only lazy routes call.
    "hydrate_async",
    // Streaming server functions export these from every build.
    "intounderlying",
    "future_to_promise",
];

/// A panic traps anyway, and with no hook installed nobody sees its message.
const PANICS: [&str; 7] = [
    "4core9panicking",
    "11begin_panic",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "panic_access_error",
];

fn named(module: &Module, parts: &[&str]) -> HashSet<FunctionId> {
    let matches = |name: &str| {
        // A destructor can be merged with a live one, and reached through a table alone.
        let may_be_shared = name.contains("drop_in_place") || name.contains("describe");
        !may_be_shared && parts.iter().any(|part| name.contains(part))
    };
    let functions = module.funcs.iter_local().map(|(id, _)| id);
    functions.filter(|&id| module.funcs.get(id).name.as_deref().is_some_and(matches)).collect()
}

/// The compiler merges identical functions under either one's name, so a name proves nothing
/// about a function that other code calls.
fn never_called(module: &Module) -> HashSet<FunctionId> {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_call(&mut self, call: &Call) {
            self.0.push(call.func);
        }
    }

    let mut dead = named(module, &NEVER_CALLED);
    let functions = module.funcs.iter_local().map(|(id, _)| id);
    let mut live: Vec<_> = functions.filter(|id| !dead.contains(id)).collect();
    while let Some(id) = live.pop() {
        let (code, mut callees) = (module.funcs.get(id).kind.unwrap_local(), Callees(Vec::new()));
        dfs_in_order(&mut callees, code, code.entry_block());
        live.extend(callees.0.into_iter().filter(|callee| dead.remove(callee)));
    }
    dead
}

fn parse(wasm: &[u8]) -> Result<Module> {
    ModuleConfig::new().generate_producers_section(false).parse(wasm)
}

pub fn dead_code(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = parse(wasm)?;
    for &id in never_called(&module).union(&named(&module, &PANICS)) {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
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
    fn a_function_with_a_dead_name_is_kept_if_live_code_may_reach_it() {
        let mut module = Module::default();
        let mut add = |name: &str, callee: Option<FunctionId>| {
            let mut function = walrus::FunctionBuilder::new(&mut module.types, &[], &[]);
            callee.inspect(|&callee| _ = function.func_body().call(callee));
            function.name(name.into());
            function.finish(Vec::new(), &mut module.funcs)
        };
        let helper = add("hydrate_async_inner_closure", None);
        let merged = add("hydrate_async_inner", Some(helper));
        let unused = add("hydrate_async", Some(merged));
        add("hydrate_from_server", Some(merged));
        add("drop_in_place_hydrate_async", None);
        assert_eq!(never_called(&module), HashSet::from([unused]));
    }
}
