//! Pages' prose: each HTML file is one message, and must keep the English file's tags.

use std::path::Path;

use catalogue::{Message, Piece};

use crate::{
    Faults, SOURCE_LANGUAGE,
    source::{self, Section, Signature},
};

pub const FOLDER: &str = "prose";

pub fn declared(english: &Path) -> Section {
    let names = source::stems(&english.join(FOLDER), ".html").into_iter();
    let messages = names.map(|name| Signature { name, parameters: Vec::new() }).collect();
    Section { name: FOLDER.into(), messages }
}

pub fn compile(root: &Path, code: &str, section: &Section, faults: &mut Faults) -> Vec<Message> {
    let page = |Signature { name, .. }: &Signature| {
        let read = |code| source::read(&root.join(format!("{code}/{FOLDER}/{name}.html")));
        let (english, html) = (read(SOURCE_LANGUAGE)?, read(code)?);
        let (wanted, found) = (tags(&english), tags(&html));
        let count = |tags: &[&str], tag: &str| tags.iter().filter(|it| **it == tag).count();
        match wanted.iter().chain(&found).find(|tag| count(&wanted, tag) != count(&found, tag)) {
            Some(tag) => Err(format!(
                "{code}/{FOLDER}/{name}.html: <{tag}> stands {} times, but {} in English",
                count(&found, tag),
                count(&wanted, tag)
            )),
            None => Ok(Message { pattern: vec![Piece::Words(html)], gender: String::new() }),
        }
    };
    let pages = section.messages.iter().map(page);
    pages.filter_map(|page| page.map_err(|fault| faults.0.push(fault)).ok()).collect()
}

/// What stands between each `<` and its `>`.
fn tags(html: &str) -> Vec<&str> {
    html.split('<').skip(1).filter_map(|rest| rest.split('>').next()).collect()
}
