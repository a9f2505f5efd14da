//! Something to be said, in no language yet.

use std::fmt;

use crate::{current, writer};

/// A message with its arguments, or a list or a run of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Text(pub(crate) Node);

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Node {
    Message(u16, Vec<Text>),
    Number(i64),
    Verbatim(String),
    Worded(String),
    List(Join, Vec<Text>),
    Sentences(Vec<Text>),
}

/// The word before a list's last item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    And,
    Or,
}

/// A whole number, by which a message may choose its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number(pub i64);

macro_rules! numbers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Number {
            fn from(number: $integer) -> Self {
                Self(number as i64)
            }
        }
    )+};
}
numbers!(u8, u16, u32, u64, usize, i16, i32, i64);

impl Text {
    pub const EMPTY: Self = Self(Node::Sentences(Vec::new()));

    pub(crate) const fn message(id: u16, arguments: Vec<Self>) -> Self {
        Self(Node::Message(id, arguments))
    }

    pub fn number(number: impl Into<Number>) -> Self {
        Self(Node::Number(number.into().0))
    }

    /// What is the same in every language, such as `r5c5` or a setter's title. It takes no capital.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self(Node::Verbatim(text.to_string()))
    }

    /// What has been put into words already, as by the worker.
    pub fn worded(words: impl Into<String>) -> Self {
        Self(Node::Worded(words.into()))
    }

    /// Such as `1, 4 and 7`. Where items have commas of their own, semicolons keep them apart.
    pub fn list(items: impl IntoIterator<Item = Self>, join: Join) -> Self {
        Self(Node::List(join, items.into_iter().collect()))
    }

    /// Whole sentences in turn, each with its capital. Empty ones are left out.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        sentences.into_iter().fold(Self::EMPTY, Self::then)
    }

    /// With more sentences after it.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let mut sentences = self.into_sentences();
        sentences.extend(next.into_sentences());
        Self(Node::Sentences(sentences))
    }

    /// Adds sentences at its end.
    pub fn push(&mut self, next: Self) {
        *self = std::mem::take(self).then(next);
    }

    /// The messages that [`Self::sentences`] put together, or else itself alone.
    pub fn into_sentences(self) -> Vec<Self> {
        match self.0 {
            Node::Sentences(sentences) => sentences,
            _ => vec![self],
        }
    }

    #[must_use]
    pub fn capitalised(self) -> Self {
        Self(Node::Sentences(self.into_sentences()))
    }

    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Node::Sentences(all) | Node::List(_, all) if all.is_empty())
    }

    /// Whether it, or any phrase within it, is the same message as `other`, whatever the arguments.
    pub fn mentions(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Node::Message(id, _), Node::Message(wanted, _)) if id == wanted => true,
            _ => self.parts().iter().any(|part| part.mentions(other)),
        }
    }

    pub(crate) fn parts(&self) -> &[Self] {
        match &self.0 {
            Node::Message(_, parts) | Node::List(_, parts) | Node::Sentences(parts) => parts,
            Node::Number(_) | Node::Verbatim(_) | Node::Worded(_) => &[],
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        writer::words(current::catalogue(), &text)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&writer::words(current::catalogue(), self))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{self}”")
    }
}

/// A message's words before and after one argument, so that a view can put a link or a field there.
pub fn around(message: impl FnOnce(&str) -> Text) -> (String, String) {
    const GAP: &str = "\u{fffc}";
    let words = String::from(message(GAP));
    let (before, after) = words.split_once(GAP).unwrap_or((&words, ""));
    (before.into(), after.into())
}

/// About how many Latin letters would take the same room. Chinese and Japanese ones take two.
pub fn width(words: &str) -> usize {
    words.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}
