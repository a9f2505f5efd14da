use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::import::{Cause, text};

/// Bounds the memory that a document of tiny tags takes.
const MAX_NODES: u32 = 1_000_000;
/// The parser takes some stack for each level.
const MAX_DEPTH: usize = 64;

pub fn parse(xml: &str) -> Result<Document<'_>, Cause> {
    if is_too_deep(xml) {
        return Err(Cause::XmlTooDeep { limit: MAX_DEPTH });
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        Error::NodesLimitReached => Cause::DocumentTooLarge,
        _ => Cause::Xml(text::title(&error.to_string()).unwrap_or_default()),
    })
}

/// The elements of this name, at any depth.
pub fn named<'a, 'xml>(
    parent: Node<'a, 'xml>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'xml>> {
    parent.descendants().filter(move |node| node.tag_name().name() == name)
}

fn is_too_deep(xml: &str) -> bool {
    let mut depth = 0_usize;
    xml.split('<').skip(1).any(|tag| {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        depth > MAX_DEPTH
    })
}

/// An attribute that is a whole number.
pub fn number(node: Node, name: &str) -> Option<usize> {
    node.attribute(name)?.trim().parse().ok()
}
