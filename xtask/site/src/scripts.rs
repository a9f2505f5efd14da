//! A JavaScript module without its comments, spaces and long names.

use anyhow::{Result, bail};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::Mangler;
use oxc_parser::Parser;
use oxc_span::SourceType;

/// No statement is rewritten, so it needs no newer browser than its source does.
pub fn minify(name: &str, source: &[u8]) -> Result<Vec<u8>> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, str::from_utf8(source)?, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.iter().next() {
        bail!("in {name}: {error}");
    }
    let names = Mangler::new().build(&parsed.program).scoping;
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(Some(names));
    Ok(printer.build(&parsed.program).code.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_private_names_go_and_all_else_stays() {
        let source = "const inner = 1; start(inner); /* note */\nexport function outer() {}";
        let small = String::from_utf8(minify("a.js", source.as_bytes()).unwrap()).unwrap();
        let is_kept = ["start(", "outer", "inner", "note"].map(|word| small.contains(word));
        assert_eq!(is_kept, [true, true, false, false], "{small}");
        assert!(minify("b.js", b"const = ;").unwrap_err().to_string().starts_with("in b.js: "));
    }
}
