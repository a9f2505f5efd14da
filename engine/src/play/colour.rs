use serde::{Deserialize, Serialize};

/// A colour that the player can put on a square or a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    Blue,
    Green,
    Orange,
    Purple,
}

impl Colour {
    /// The order is stored: add to the end, up to seven in all.
    pub const ALL: [Self; 4] = [Self::Blue, Self::Green, Self::Orange, Self::Purple];

    pub const fn slug(self) -> &'static str {
        ["blue", "green", "orange", "purple"][self as usize]
    }
}
