//! One language's messages, compiled. Fluent is parsed when the site is built, so no visitor
//! fetches a parser, and a language's rules of grammar travel as data.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Catalogue {
    pub language: Language,
    /// The category of each number below 200. Larger ones go by their last two digits.
    pub plurals: Vec<Plural>,
    /// The letters beyond ASCII that its messages use, each with its capital.
    pub capitals: Vec<(char, char)>,
    /// In the order of the English files. A browser gets only those that its page can show.
    pub messages: Vec<Option<Message>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    /// Its folder, and its place in addresses: `pt`.
    pub code: String,
    /// `pt-BR`.
    pub tag: String,
    /// In days after Monday.
    pub first_weekday: u8,
    /// Its own name for itself.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Message {
    pub pattern: Vec<Piece>,
    /// Empty unless the message has a `.gender`.
    pub gender: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Piece {
    Words(String),
    /// By its place among the message's arguments.
    Argument(u8, Form),
    /// What follows starts a sentence.
    Capital,
    /// The first variant whose key fits, or else the last.
    Choice(Selector, Vec<(Key, Vec<Piece>)>),
}

/// The grammatical form that a phrase is asked for, such as a case. Each language names its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Form {
    Plain,
    Named(String),
    /// The one that the message around it was asked for.
    Inherited,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Selector {
    Number(u8),
    Count(u8),
    Gender(u8),
    Form,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Exactly(i64),
    Plural(Plural),
    Name(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Catalogue {
    /// # Panics
    /// Unless the bytes are from [`Self::to_bytes`] of the same build.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).expect("the catalogue is of this build")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("a catalogue is plain data")
    }

    pub fn plural(&self, number: i64) -> Plural {
        let number = number.unsigned_abs();
        self.plurals[if number < 100 { number } else { 100 + number % 100 } as usize]
    }

    pub fn capital(&self, letter: char) -> char {
        let known = self.capitals.iter().find(|(small, _)| *small == letter);
        known.map_or(letter.to_ascii_uppercase(), |&(_, capital)| capital)
    }
}
