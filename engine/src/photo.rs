//! Why a picture gave no puzzle. It is here, and not in `vision`, so that a page can word a refusal
//! without linking the reader.

use say::{Text, photo};
use serde::{Deserialize, Serialize};

/// Phones make up to 16,384 × 12,288.
pub const MAX_PIXELS: usize = 250_000_000;
pub const MAX_BYTES: usize = 150_000_000;
const MEGA: usize = 1_000_000;

/// Why a picture, or one of its grids, gave no puzzle.
///
/// The reader's wasm has no words, so it must never display one. It sends [`Self::to_json`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[error("{}", self.text())]
pub enum Refusal {
    Damaged,
    Format,
    TooManyPixels { width: usize, height: usize },
    TooManyBytes,
    NoGrid,
    Corners,
    CutOff,
    TooFewGivens,
    Cages,
    OtherKind(OtherKind),

    // These come from `frontend/js/photo/worker.js`.
    OldBrowser,
    Undecodable,
    Unreadable,
    Crashed,
}

impl Refusal {
    pub fn text(&self) -> Text {
        match *self {
            Self::Damaged => photo::damaged(),
            Self::Format => photo::other_format(),
            Self::TooManyPixels { width, height } => {
                photo::too_many_pixels(width, height, MAX_PIXELS / MEGA)
            }
            Self::TooManyBytes => photo::too_many_bytes(MAX_BYTES / MEGA),
            Self::NoGrid => photo::no_grid(),
            Self::Corners => photo::stray_corners(),
            Self::CutOff => photo::cut_off(),
            Self::TooFewGivens => photo::too_few_givens(),
            Self::Cages => photo::cages(),
            Self::OtherKind(kind) => photo::other_kind(kind.text()),
            Self::OldBrowser => photo::old_browser(),
            Self::Undecodable => photo::undecodable(),
            Self::Unreadable => photo::unreadable(),
            Self::Crashed => photo::crashed(),
        }
    }

    pub fn to_json(self) -> String {
        serde_json::to_string(&self).expect("a refusal is plain data")
    }

    /// Nothing for one that only a later build knows.
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OtherKind {
    Killer,
    /// With cages and no boxes.
    Caged,
    Jigsaw,
    Diagonal,
    GreaterThan,
    /// A 6×6 whose boxes are three squares tall.
    UprightBoxes,
    Size(usize),
}

impl OtherKind {
    fn text(self) -> Text {
        match self {
            Self::Killer => photo::killer(),
            Self::Caged => photo::caged(),
            Self::Jigsaw => photo::jigsaw(),
            Self::Diagonal => photo::diagonal(),
            Self::GreaterThan => photo::greater_than(),
            Self::UprightBoxes => photo::upright_boxes(),
            Self::Size(size) => photo::other_size(size),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page that was left open across a deploy reads the next build's.
    #[test]
    fn the_codes_are_stable() {
        for (refusal, json) in [
            (Refusal::NoGrid, r#""no-grid""#),
            (
                Refusal::TooManyPixels { width: 2, height: 3 },
                r#"{"too-many-pixels":{"width":2,"height":3}}"#,
            ),
            (Refusal::OtherKind(OtherKind::Size(7)), r#"{"other-kind":{"size":7}}"#),
            (Refusal::OldBrowser, r#""old-browser""#),
            (Refusal::Undecodable, r#""undecodable""#),
            (Refusal::Unreadable, r#""unreadable""#),
            (Refusal::Crashed, r#""crashed""#),
        ] {
            assert_eq!(refusal.to_json(), json);
            assert_eq!(Refusal::from_json(json), Some(refusal));
        }
        assert_eq!(Refusal::from_json(r#""too-dark""#), None);
    }
}
