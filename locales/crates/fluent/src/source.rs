//! Reads a language's files, and holds each against what the English declares.

use std::{collections::BTreeMap, fs, path::Path};

use catalogue::{Message, Piece};
use fluent_syntax::{ast, parser};

use crate::{Faults, SOURCE_LANGUAGE, pattern, prose};

/// One Fluent file, or the folder of prose.
pub struct Section {
    pub name: String,
    pub messages: Vec<Signature>,
}

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    /// Whether the English shows it, so that a translation must too.
    pub is_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Phrase,
    String,
}

/// Without the mark that some editors put at the start of a file.
pub fn read(path: &Path) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The names of a folder's files of one type, in order.
pub fn stems(folder: &Path, extension: &str) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.file_name());
    let mut stems: Vec<String> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(extension)?.into())).collect();
    stems.sort();
    stems
}

pub fn declared(english: &Path) -> Result<Vec<Section>, Faults> {
    let (mut faults, mut sections) = (Faults::default(), Vec::new());
    for name in stems(english, ".ftl") {
        let file = format!("{SOURCE_LANGUAGE}/{name}.ftl");
        let entries = parse(&english.join(format!("{name}.ftl")), &file, &mut faults);
        sections.push(Section { name, messages: entries.iter().map(signature).collect() });
    }
    sections.push(prose::declared(english));
    faults.or(sections)
}

/// A message's comment declares its arguments, each as `$name (Kind)`.
fn signature(message: &ast::Message<String>) -> Signature {
    let comment = message.comment.as_ref().map(|it| it.content.join(" ")).unwrap_or_default();
    let parameter = |text: &str| {
        let (name, rest) = text.split_once(' ')?;
        let kinds = [Kind::Number, Kind::Phrase, Kind::String];
        let kind = kinds.into_iter().find(|kind| rest.starts_with(&format!("({kind:?})")))?;
        Some(Parameter { name: name.into(), kind, is_shown: false })
    };
    let mut parameters: Vec<_> = comment.split('$').skip(1).filter_map(parameter).collect();
    // Any fault is reported when the English is compiled as a language.
    if let Ok(english) = pattern::compile(message, &parameters) {
        pattern::visit(&english.pattern, &mut |piece| {
            if let Piece::Argument(place, _) = piece {
                parameters[usize::from(*place)].is_shown = true;
            }
        });
    }
    Signature { name: message.id.name.clone(), parameters }
}

fn parse(path: &Path, file: &str, faults: &mut Faults) -> Vec<ast::Message<String>> {
    let Ok(text) = read(path).map_err(|fault| faults.0.push(fault)) else { return Vec::new() };
    let resource = parser::parse(text.clone()).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = text.bytes().take(error.pos.start).filter(|&it| it == b'\n').count() + 1;
            faults.0.push(format!("{file}, line {line}: {error}"));
        }
        resource
    });
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        ast::Entry::Message(message) => Some(message),
        _ => None,
    });
    messages.collect()
}

/// A message for each that the section declares, unless there are faults.
pub fn compile(root: &Path, code: &str, section: &Section, faults: &mut Faults) -> Vec<Message> {
    if section.name == prose::FOLDER {
        return prose::compile(root, code, section, faults);
    }
    let file = format!("{code}/{}.ftl", section.name);
    if !root.join(&file).exists() {
        faults.0.push(format!("{file} is missing"));
        return Vec::new();
    }
    let entries = parse(&root.join(&file), &file, faults);
    let mut fault = |name: &str, cause: &str| faults.0.push(format!("{file}: {name} {cause}"));
    let mut written = BTreeMap::new();
    for entry in &entries {
        if written.insert(&entry.id.name, entry).is_some() {
            fault(&entry.id.name, "is written twice");
        }
    }
    let mut messages = Vec::new();
    for Signature { name, parameters } in &section.messages {
        match written.remove(name).map(|entry| pattern::compile(entry, parameters)) {
            Some(Ok(message)) => messages.push(message),
            Some(Err(cause)) => fault(name, &cause),
            None => fault(name, "is missing"),
        }
    }
    written.into_keys().for_each(|name| fault(name, "is not in the English file"));
    messages
}
