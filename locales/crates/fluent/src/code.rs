//! The Rust functions of the crate `say`.

use crate::source::{Kind, Section, Signature};

pub fn modules(sections: &[Section]) -> String {
    let mut ids = 0..;
    let module = |Section { name, messages }: &Section| {
        let functions: String = messages.iter().zip(&mut ids).map(function).collect();
        format!("pub mod {} {{\n{functions}}}\n", identifier(name))
    };
    sections.iter().map(module).collect()
}

fn function((Signature { name, parameters }, id): (&Signature, u16)) -> String {
    let (mut declared, mut passed) = (Vec::new(), Vec::new());
    for parameter in parameters {
        let name = identifier(&parameter.name);
        let (kind, conversion) = match parameter.kind {
            Kind::Number => ("impl Into<crate::Number>", "crate::Text::number"),
            Kind::Phrase => ("crate::Text", ""),
            Kind::String => ("impl std::fmt::Display", "crate::Text::verbatim"),
        };
        declared.push(format!("{name}: {kind}"));
        passed.push(if conversion.is_empty() { name } else { format!("{conversion}({name})") });
    }
    let (name, declared, passed) = (identifier(name), declared.join(", "), passed.join(", "));
    let constant = if parameters.is_empty() { "const " } else { "" };
    format!(
        "    #[inline] pub {constant}fn {name}({declared}) -> crate::Text {{ \
         crate::Text::message({id}, vec![{passed}]) }}\n"
    )
}

/// Raw, since a message may be called `continue` or `box`.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
