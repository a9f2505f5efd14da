use say::Text;

use super::{Position, step::Findings, telling::Telling};

/// How a family of techniques is found and explained.
pub(super) struct Method {
    /// Reports every step that the position offers, or for a chain all the shortest.
    pub find: fn(&Position, &mut Findings),
    /// Puts a step into words, and adds to its highlights whatever is special to the technique.
    /// Pages break only between messages, so each sentence must be a message of its own.
    pub explain: fn(&mut Telling) -> Text,
    /// Whether its steps place a number. The others rule candidates out.
    pub places: bool,
    /// What to look for, without giving away any number.
    pub nudge: fn() -> Text,
}
