//! The coach's answer, as plain data.

use say::Text;
use serde::{Deserialize, Serialize};

use super::Highlights;
use crate::{
    grid::{Candidate, Grid},
    logic::{Technique, words},
};

/// The greatest [`say::width`] of a page, so that none needs scrolling on a phone. A longer sentence
/// would not be cut.
pub const PAGE_LENGTH: usize = 170;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Never empty.
    pub pages: Vec<AdvicePage>,
    /// The same with nothing recalled, for [`Self::show_why`]. Empty unless a page recalls steps.
    pub unabridged: Vec<AdvicePage>,
    pub proposal: Proposal,
    /// Apart from the pages, so that each can go as soon as its notes are mended.
    pub warnings: Vec<NoteWarning>,
}

/// One thing that the coach says, with what the board shows meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdvicePage {
    pub stage: Stage,
    /// For a link to its lesson. A reveal has none.
    pub technique: Option<Technique>,
    /// In the language of the thread that made the page.
    pub text: String,
    /// The part of the text that says which technique it is about.
    pub heading: Heading,
    /// Whether the text names a square, so that the reader has to find its row and column.
    pub names_a_square: bool,
    pub highlights: Highlights,
    /// The removals that a reader of this page has been taught. A step's last page has them all.
    pub teaches: Vec<Candidate>,
}

/// How many bytes at the start of a page's text are a heading, such as `Naked pair: `. See
/// [`AdvicePage::name_and_rest`] and [`AdvicePage::body`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub(super) name: usize,
    /// With the punctuation after the name.
    pub(super) whole: usize,
}

/// What a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// A fault, or anything else that is not part of a step.
    Remark,
    /// Where to look. It gives no number away.
    Where,
    /// Which technique to try. It gives no number away.
    Technique,
    /// A line about removals that the player has made or has been taught.
    Recall,
    /// A step or a part of one. Its text starts with a [`Heading`].
    Reason,
}

/// What the player may do from the last page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proposal {
    Nothing,
    Fill(Candidate),
    /// All of these are in the player's notes.
    Remove(Vec<Candidate>),
    /// Put these true numbers back in the notes.
    Restore(Vec<Candidate>),
    /// Go back to before the first entry that differs from this solution.
    Rewind(Grid),
}

/// A square whose full notes lack its true number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoteWarning {
    /// The square and its true number.
    pub lost: Candidate,
    /// It does not give the number away.
    pub text: String,
}

impl AdvicePage {
    pub(crate) fn new(stage: Stage, text: Text, highlights: Highlights) -> Self {
        Self {
            stage,
            technique: None,
            heading: Heading::default(),
            names_a_square: words::names_a_square(&text),
            text: text.into(),
            highlights,
            teaches: Vec::new(),
        }
    }

    /// The name that heads the text, which is empty if none does, and all that follows it:
    /// `Naked pair` and `: In row 3, …`.
    pub fn name_and_rest(&self) -> (&str, &str) {
        self.text.split_at_checked(self.heading.name).unwrap_or(("", &self.text))
    }

    /// The text without its heading: `In row 3, …`.
    pub fn body(&self) -> &str {
        self.text.get(self.heading.whole..).unwrap_or(&self.text)
    }
}
