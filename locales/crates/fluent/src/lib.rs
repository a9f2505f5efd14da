//! Checks the files in `locales`, and compiles them: English into typed functions, and each
//! language into a [`Catalogue`]. `docs/translating.md` has the rules.

mod code;
mod pattern;
mod prose;
mod roster;
mod source;

use std::{
    collections::BTreeSet,
    fmt,
    path::{Path, PathBuf},
};

use catalogue::{Catalogue, Language, Message, Piece};
pub use roster::{ROSTER, languages};
use source::{Section, Signature};

/// The language whose files declare the messages.
pub const SOURCE_LANGUAGE: &str = "en";

/// What a browser fetches of a language, each as a file's name and its sections.
pub const BUNDLES: [(&str, &[&[&str]]); 4] = [
    ("game", &[EVERYWHERE, PLAY]),
    ("tools", &[EVERYWHERE, PLAY, COACH, IMPORT, TOOLS]),
    ("engine", &[EVERYWHERE, COACH]),
    ("importer", &[EVERYWHERE, IMPORT]),
];
const EVERYWHERE: &[&str] = &["grammar", "names", "techniques", "rules", "errors"];
const PLAY: &[&str] = &["common", "board", "export", "game", "page-faults"];
const COACH: &[&str] = &["coach", "patterns", "demands", "course", "exercise"];
const IMPORT: &[&str] = &["import"];
const TOOLS: &[&str] = &["home", "learn", "photo", "print", "solver", "stats"];

/// Everything that is wrong, a line for each fault.
#[derive(Default)]
pub struct Faults(pub Vec<String>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl std::error::Error for Faults {}

impl Faults {
    fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

/// The `locales` folder, with the messages that its English declares.
pub struct Locales {
    root: PathBuf,
    sections: Vec<Section>,
}

impl Locales {
    pub fn open(root: &Path) -> Result<Self, Faults> {
        Ok(Self { root: root.into(), sections: source::declared(&root.join(SOURCE_LANGUAGE))? })
    }

    /// A module for each file, with a function for each message.
    pub fn rust_code(&self) -> String {
        code::modules(&self.sections)
    }

    /// Each message's section and name, in a catalogue's order.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sections.iter().flat_map(|section| {
            section.messages.iter().map(|Signature { name, .. }| (&*section.name, &**name))
        })
    }

    pub fn compile(&self, language: &Language) -> Result<Catalogue, Faults> {
        let (mut faults, mut messages) = (Faults::default(), Vec::new());
        for section in &self.sections {
            messages.extend(source::compile(&self.root, &language.code, section, &mut faults));
        }
        if faults.0.is_empty() {
            let named = self.names().zip(&messages).collect::<Vec<_>>();
            pattern::check_forms(&language.code, &named, &mut faults);
        }
        let plurals = roster::plurals(language)?;
        let capitals = capitals(&messages);
        let messages = messages.into_iter().map(Some).collect();
        faults.or(Catalogue { language: language.clone(), plurals, capitals, messages })
    }

    /// The catalogue with only these sections' messages.
    pub fn bundle(&self, whole: &Catalogue, sections: &[&[&str]]) -> Catalogue {
        let (mut bundle, sections) = (whole.clone(), sections.concat());
        for ((section, _), message) in self.names().zip(&mut bundle.messages) {
            message.take_if(|_| !sections.contains(&section));
        }
        bundle
    }
}

fn capitals(messages: &[Message]) -> Vec<(char, char)> {
    let mut letters = BTreeSet::new();
    for message in messages {
        pattern::visit(&message.pattern, &mut |piece| {
            if let Piece::Words(words) = piece {
                letters.extend(words.chars().filter(|it| it.is_lowercase() && !it.is_ascii()));
            }
        });
    }
    letters.into_iter().filter_map(|small| Some((small, small.to_uppercase().next()?))).collect()
}
