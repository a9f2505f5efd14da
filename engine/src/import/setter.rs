//! What a setter's link says beside its rules, and what may follow from that.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use say::{Text, import};
use serde::{Deserialize, Serialize};

use super::text;

const MAX_NAME_CHARS: usize = 100;
const MAX_RULES_CHARS: usize = 5_000;
/// Of [`Setter::to_link`]'s form.
const VERSION: &str = "1";

/// Nobody typed such a puzzle's clues in, so they are not suspected of a slip until one is changed.
///
/// A text is empty if there is none. It holds no control character but the rules' line breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setter {
    pub title: String,
    pub author: String,
    /// In the setter's words, which may add a rule or change one.
    pub rules: String,
    /// Lines, shapes, shading or writing that no rule accounts for.
    pub has_drawings: bool,
    /// Whether the setter's own solution breaks the rules as they were read.
    pub has_other_solution: bool,
    /// Whether a given has been typed or erased since.
    pub is_changed: bool,
}

impl Setter {
    pub(super) fn saying(title: Option<&str>, author: Option<&str>, rules: Option<&str>) -> Self {
        let [title, author] = [title, author].map(|name| {
            text::printable(name.unwrap_or_default(), MAX_NAME_CHARS).replace('\n', " ")
        });
        let rules = text::printable(rules.unwrap_or_default(), MAX_RULES_CHARS);
        Self { title, author, rules, ..Self::default() }
    }

    /// Such as `“Miracle” by Mitchell Lee`.
    pub fn credit(&self) -> Option<Text> {
        match (&*self.title, &*self.author) {
            ("", "") => None,
            (title, "") => Some(import::quoted(title)),
            ("", author) => Some(import::set_by(author)),
            (title, author) => Some(import::title_by(title, author)),
        }
    }

    /// A sentence for each way in which the puzzle may be more than was read.
    pub fn caveats(&self) -> Vec<Text> {
        let all = [
            (!self.rules.is_empty(), import::words_not_applied()),
            (self.has_drawings, import::drawings_left_out()),
            (self.has_other_solution, import::other_solution()),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    /// Why the rules as they were read may leave several solutions, or none.
    pub fn excuse(&self) -> Text {
        if self.caveats().is_empty() {
            import::may_be_unfinished()
        } else {
            import::rests_on_words()
        }
    }

    /// Pairs for a link's fragment, from `setter=`.
    pub fn to_link(&self) -> String {
        let switch = |is_on| if is_on { "1" } else { "" };
        let pairs = [
            ("setter", VERSION),
            ("title", &self.title),
            ("author", &self.author),
            ("words", &self.rules),
            ("drawn", switch(self.has_drawings)),
            ("differs", switch(self.has_other_solution)),
            ("changed", switch(self.is_changed)),
        ];
        let pair = |(name, text)| format!("{name}={}", utf8_percent_encode(text, NON_ALPHANUMERIC));
        pairs.into_iter().filter(|it| !it.1.is_empty()).map(pair).collect::<Vec<_>>().join("&")
    }

    /// `fragment` gives a pair's value, already decoded.
    pub fn from_link(fragment: &dyn Fn(&str) -> Option<String>) -> Option<Self> {
        fragment("setter").filter(|version| version == VERSION)?;
        let [title, author, rules] = ["title", "author", "words"].map(fragment);
        Some(Self {
            has_drawings: fragment("drawn").is_some(),
            has_other_solution: fragment("differs").is_some(),
            is_changed: fragment("changed").is_some(),
            ..Self::saying(title.as_deref(), author.as_deref(), rules.as_deref())
        })
    }
}
