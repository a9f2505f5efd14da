//! Takes out of a release's wasm what can never be used, but the linker had to keep.

use anyhow::Result;
use walrus::ModuleConfig;

use crate::linked::{self, Linked};

/// Parts of the names of functions that are exported or pointed at, but never called that way.
const NEVER_CALLED: [&str; 2] = [
    // Every `AnyView` points at its own copy, which only lazy routes call.
    "hydrate_async",
    // Streaming server functions export these from every build.
    "intounderlying",
];

/// Both the instruction that traps and the data that wasm-opt leaves out.
const BLANK: u8 = 0;

/// A panic traps anyway, and with no hook installed nobody sees its message. With each made a bare
/// trap, its text and the code that formats it are no longer reached, and are blanked in turn.
pub fn dead_code(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let linked = linked::read(&wasm)?;
    blank_unreached(&mut wasm, linked);

    let mut module = ModuleConfig::new().generate_producers_section(false).parse(&wasm)?;
    let is_spent = |name: &str| name == "linking" || name.starts_with("reloc.");
    let spent = module.customs.iter().filter(|(_, section)| is_spent(section.name()));
    for id in spent.map(|(id, _)| id).collect::<Vec<_>>() {
        module.customs.delete(id);
    }
    Ok(module.emit_wasm())
}

fn is_never_called(name: &str) -> bool {
    // The compiler merges identical destructors under either one's name.
    let is_needed = name.contains("drop_in_place") || name.contains("describe");
    !is_needed && NEVER_CALLED.iter().any(|part| name.contains(part))
}

fn blank_unreached(wasm: &mut [u8], linked: Linked) {
    let Linked { pieces, mut references, exports, dead_ends } = linked;
    for run in dead_ends {
        references.extract_if(run.clone(), |_, _| true).for_each(drop);
        wasm[run].fill(BLANK);
    }

    let roots = exports.iter().filter(|(name, _)| !is_never_called(name));
    let mut waiting: Vec<usize> = roots.map(|&(_, piece)| piece).collect();
    let mut is_reached = vec![false; pieces.len()];
    // By byte, because the linker lets one string be the tail of another.
    let mut is_kept = vec![false; wasm.len()];
    while let Some(piece) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[piece], true) {
            let bytes = pieces[piece].bytes.clone();
            is_kept[bytes.clone()].fill(true);
            let onward = references.range(bytes).map(|(_, reference)| reference);
            let used = onward.filter(|to| to.is_call || !is_never_called(&pieces[to.piece].name));
            waiting.extend(used.map(|to| to.piece));
        }
    }
    for position in pieces.into_iter().flat_map(|piece| piece.bytes) {
        if !is_kept[position] {
            wasm[position] = BLANK;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::linked::{Piece, Reference};

    #[test]
    fn only_what_a_live_export_reaches_is_kept() {
        let names = ["main", "message", "hydrate_async", "hydrate_async_merged", "text", "lost"];
        let piece = |(index, name): (usize, &str)| Piece {
            name: name.into(),
            bytes: index * 3..index * 3 + 3,
        };
        let to = |piece, is_call| Reference { piece, is_call };
        let linked = Linked {
            pieces: names.into_iter().enumerate().map(piece).collect(),
            references: [(0, to(1, false)), (1, to(2, false)), (2, to(3, true)), (9, to(4, false))]
                .into(),
            exports: vec![("main".into(), 0), ("intounderlying".into(), 5)],
            dead_ends: Vec::from_iter(Some(0..1)),
        };
        let mut wasm = *b"aaabbbcccdddeeefff";
        blank_unreached(&mut wasm, linked);
        assert_eq!(&wasm, b"\0aa\0\0\0\0\0\0dddeee\0\0\0");
    }
}
