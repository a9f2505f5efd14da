//! A wasm file as its linker saw it: pieces of code and data, and what refers to what.

use std::{collections::BTreeMap, ops::Range};

use anyhow::{Context, Result};
use wasmparser::{
    ExternalKind, FunctionBody, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// Every position is an offset in the file.
#[derive(Default)]
pub struct Linked {
    pub pieces: Vec<Piece>,
    /// The piece that each position refers to.
    pub references: BTreeMap<usize, Reference>,
    /// The pieces that JavaScript can call, by the names that it calls them.
    pub exports: Vec<(String, usize)>,
    /// Straight runs of code that can only end in a trap, such as a panic and its arguments.
    pub dead_ends: Vec<Range<usize>>,
}

/// A function's instructions, or a constant.
#[derive(Default)]
pub struct Piece {
    pub name: String,
    pub bytes: Range<usize>,
}

pub struct Reference {
    pub piece: usize,
    /// As opposed to taking its address.
    pub is_call: bool,
}

/// The file must have been linked with `--emit-relocs`.
pub fn read(wasm: &[u8]) -> Result<Linked> {
    let mut linked = Linked::default();
    let (mut imported, mut code_start, mut data_start) = (0, 0, 0);
    let (mut segments, mut piece_of_symbol) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // Functions come first among the pieces, in the order of their indices.
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
                linked.pieces.resize_with(imported, Piece::default);
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        linked.exports.push((export.name.into(), export.index as usize));
                    }
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => {
                let start = body.get_operators_reader()?.original_position();
                let before_end = body.range().end - 1;
                linked.pieces.push(Piece { name: String::new(), bytes: start..before_end });
                linked.dead_ends.extend(dead_ends(&body, imported)?);
            }
            Payload::DataSection(data) => {
                data_start = data.range().start;
                for segment in data {
                    let segment = segment?;
                    segments.push(segment.range.end - segment.data.len());
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(linking) => {
                    for part in linking {
                        let Linking::SymbolTable(symbols) = part? else { continue };
                        for symbol in symbols {
                            piece_of_symbol.push(linked.add_symbol(symbol?, &segments));
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let start = match section.name() {
                        "reloc.CODE" => code_start,
                        "reloc.DATA" => data_start,
                        _ => continue,
                    };
                    for entry in relocations.entries() {
                        let entry = entry?;
                        if entry.ty == RelocationType::TypeIndexLeb {
                            continue;
                        }
                        let symbol = piece_of_symbol.get(entry.index as usize);
                        let Some(piece) = *symbol.context("a symbol is missing")? else { continue };
                        let is_call = entry.ty == RelocationType::FunctionIndexLeb;
                        let position = start + entry.offset as usize;
                        linked.references.insert(position, Reference { piece, is_call });
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    anyhow::ensure!(!linked.references.is_empty(), "the wasm has no relocations");
    Ok(linked)
}

impl Linked {
    /// Returns the symbol's piece, if it has bytes in the file.
    fn add_symbol(&mut self, symbol: SymbolInfo, segments: &[usize]) -> Option<usize> {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                self.pieces.get_mut(index as usize)?.name = name.unwrap_or_default().into();
                Some(index as usize)
            }
            SymbolInfo::Data { symbol: Some(place), .. } => {
                let start = segments.get(place.index as usize)? + place.offset as usize;
                let bytes = start..start + place.size as usize;
                self.pieces.push(Piece { name: String::new(), bytes });
                Some(self.pieces.len() - 1)
            }
            _ => None,
        }
    }
}

/// Each call of a function that never returns, from the last branch or call before it.
fn dead_ends(body: &FunctionBody, imported: usize) -> Result<Vec<Range<usize>>> {
    use Operator::*;

    let mut operators = body.get_operators_reader()?;
    let (mut found, mut run_start, mut call_run) =
        (Vec::new(), operators.original_position(), None);
    while !operators.eof() {
        let (operator, position) = operators.read_with_offset()?;
        if let (Unreachable, Some(start)) = (&operator, call_run.take()) {
            found.push(start..position);
        }
        match operator {
            // wasm-bindgen gives some imports a meaning of its own.
            Call { function_index } if function_index as usize >= imported => {
                call_run = Some(run_start);
            }
            Call { .. } | CallIndirect { .. } | Block { .. } | Loop { .. } | If { .. } | Else => {}
            End | Br { .. } | BrIf { .. } | BrTable { .. } | Return | Unreachable => {}
            _ => continue,
        }
        run_start = operators.original_position();
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use wasmparser::BinaryReader;

    use super::*;

    #[test]
    fn a_dead_end_reaches_back_to_the_branch_and_spares_imports() {
        let (no_locals, constant, trap, end) = ([0], [0x41, 7], [0], [0x0b]);
        let (branch, call_import, call) = ([0x0d, 0], [0x10, 0], [0x10, 1]);
        let code =
            [&no_locals[..], &call, &branch, &constant, &call, &trap, &call_import, &trap, &end]
                .concat();
        let found = dead_ends(&FunctionBody::new(BinaryReader::new(&code, 0)), 1).unwrap();
        let runs: Vec<_> = found.into_iter().map(|run| &code[run]).collect();
        assert_eq!(runs, [[constant, call].concat()]);
    }
}
