//! The order of teaching. It keeps a family of techniques together, where the ladder goes by rating.

use super::{Stop, Topic};
use crate::{Genre, logic::Technique};

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    /// Techniques' slugs, `rules` and `notes`, with spaces between.
    topics: &'static str,
}

impl Chapter {
    pub fn stops(&self, genre: Genre) -> impl Iterator<Item = Stop> + use<> {
        let genre = taken_by(genre);
        let topic = |name| match name {
            "rules" => Some(Topic::Rules),
            "notes" => Some(Topic::Notes),
            slug => Technique::from_slug(slug).map(Topic::Technique),
        };
        let topics = self.topics.split_ascii_whitespace().filter_map(topic);
        topics.map(move |topic| Stop { genre, topic })
    }
}

pub fn chapters(genre: Genre) -> &'static [Chapter] {
    match genre {
        Genre::Sudoku | Genre::Mini => SUDOKU,
        Genre::Futoshiki => FUTOSHIKI,
        Genre::Killer => KILLER,
        Genre::Jigsaw => JIGSAW,
        Genre::X => X,
        Genre::GreaterThan => GREATER_THAN,
        Genre::Thermo => THERMO,
        Genre::Arrow => ARROW,
        Genre::Kropki => KROPKI,
        Genre::AntiKnight => ANTI_KNIGHT,
        Genre::Calcudoku => CALCUDOKU,
    }
}

const fn chapter(title: &'static str, topics: &'static str) -> Chapter {
    Chapter { title, topics }
}

const SUDOKU: &[Chapter] = &[
    chapter("First steps", "rules last-square scanning hidden-single naked-single"),
    chapter(
        "Notes, pairs and triples",
        "notes pointing naked-pair claiming hidden-pair naked-triple hidden-triple",
    ),
    chapter(
        "Patterns in one number",
        "x-wing swordfish skyscraper two-string-kite turbot-fish empty-rectangle \
         grouped-turbot-fish",
    ),
    chapter("Wings", "xy-wing xyz-wing w-wing remote-pair"),
    chapter(
        "Only one solution",
        "unique-rectangle-1 unique-rectangle-2 unique-rectangle-4 unique-rectangle-3 \
         hidden-rectangle bug-plus-one",
    ),
    chapter(
        "Fins and fours",
        "finned-x-wing sashimi-x-wing finned-swordfish sashimi-swordfish naked-quad hidden-quad \
         jellyfish finned-jellyfish",
    ),
    chapter("Chains", "simple-colouring x-chain xy-chain alternating-chain grouped-chain"),
    chapter("Almost locked sets and trials", "als-xz als-xy-wing als-chain forcing-chain"),
];

const FUTOSHIKI: &[Chapter] = &[
    chapter("First steps", "rules last-square hidden-single naked-single"),
    chapter("Notes and signs", "notes sign-bound sign-run several-signs"),
    chapter("Pairs and triples", "naked-pair hidden-pair naked-triple hidden-triple sign-pointing"),
    chapter(
        "Fish, wings and fours",
        "x-wing swordfish xy-wing w-wing naked-quad hidden-quad jellyfish",
    ),
    chapter("Chains", "xy-chain alternating-chain als-xz als-xy-wing als-chain forcing-chain"),
];

const KILLER: &[Chapter] = &[
    chapter("First sums", "cage-last-square one-combination rule-of-45"),
    chapter("Inside a cage", "cage-bounds cage-combinations cage-pointing"),
    chapter("More from 45", "innies-and-outies split-cage sum-difference"),
];

const JIGSAW: &[Chapter] = &[chapter("Lines against regions", "law-of-leftovers")];

const X: &[Chapter] = &[chapter("Along the diagonals", "diagonal-pointing")];

const GREATER_THAN: &[Chapter] = &[
    chapter("Following the signs", "sign-bound sign-run"),
    chapter("Signs in a line", "several-signs sign-pointing"),
];

const THERMO: &[Chapter] = &[chapter("Along a thermometer", "thermometer-bounds crowding-out")];

const ARROW: &[Chapter] = &[
    chapter("Along an arrow", "least-and-most what-fits"),
    chapter("Trying it out", "every-way clue-pointing"),
];

const KROPKI: &[Chapter] = &[chapter("Dots, and no dots", "partners clue-pointing crowding-out")];

const ANTI_KNIGHT: &[Chapter] = &[chapter("A knight’s move away", "chess-pointing")];

const CALCUDOKU: &[Chapter] = &[chapter("Making the target", "what-fits every-way clue-pointing")];

/// Whose course a genre's players take. Small grids have classic Sudoku's.
pub fn taken_by(genre: Genre) -> Genre {
    if genre == Genre::Mini { Genre::Sudoku } else { genre }
}
