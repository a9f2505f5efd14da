//! The order of teaching. It keeps a family of techniques together, where the ladder goes by rating.

use say::{Text, course};

use super::{Stop, Topic};
use crate::{Genre, logic::Technique};

#[derive(Debug)]
pub struct Chapter {
    title: fn() -> Text,
    /// Techniques' slugs, `rules` and `notes`, with spaces between.
    topics: &'static str,
}

impl Chapter {
    pub fn title(&self) -> Text {
        (self.title)()
    }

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

const fn chapter(title: fn() -> Text, topics: &'static str) -> Chapter {
    Chapter { title, topics }
}

const SUDOKU: &[Chapter] = &[
    chapter(course::chapter_first_steps, "rules last-square scanning hidden-single naked-single"),
    chapter(
        course::chapter_notes_pairs_and_triples,
        "notes pointing naked-pair claiming hidden-pair naked-triple hidden-triple",
    ),
    chapter(
        course::chapter_patterns_in_one_number,
        "x-wing swordfish skyscraper two-string-kite turbot-fish empty-rectangle \
         grouped-turbot-fish",
    ),
    chapter(course::chapter_wings, "xy-wing xyz-wing w-wing remote-pair"),
    chapter(
        course::chapter_only_one_solution,
        "unique-rectangle-1 unique-rectangle-2 unique-rectangle-4 unique-rectangle-3 \
         hidden-rectangle bug-plus-one",
    ),
    chapter(
        course::chapter_fins_and_fours,
        "finned-x-wing sashimi-x-wing finned-swordfish sashimi-swordfish naked-quad hidden-quad \
         jellyfish finned-jellyfish",
    ),
    chapter(
        course::chapter_chains,
        "simple-colouring x-chain xy-chain alternating-chain grouped-chain",
    ),
    chapter(
        course::chapter_almost_locked_sets_and_trials,
        "als-xz als-xy-wing als-chain forcing-chain",
    ),
];

const FUTOSHIKI: &[Chapter] = &[
    chapter(course::chapter_first_steps, "rules last-square hidden-single naked-single"),
    chapter(course::chapter_notes_and_signs, "notes sign-bound sign-run several-signs"),
    chapter(
        course::chapter_pairs_and_triples,
        "naked-pair hidden-pair naked-triple hidden-triple sign-pointing",
    ),
    chapter(
        course::chapter_fish_wings_and_fours,
        "x-wing swordfish xy-wing w-wing naked-quad hidden-quad jellyfish",
    ),
    chapter(
        course::chapter_chains,
        "xy-chain alternating-chain als-xz als-xy-wing als-chain forcing-chain",
    ),
];

const KILLER: &[Chapter] = &[
    chapter(course::chapter_first_sums, "cage-last-square one-combination rule-of-45"),
    chapter(course::chapter_inside_a_cage, "cage-bounds cage-combinations cage-pointing"),
    chapter(course::chapter_more_from_45, "innies-and-outies split-cage sum-difference"),
];

const JIGSAW: &[Chapter] = &[chapter(course::chapter_lines_against_regions, "law-of-leftovers")];

const X: &[Chapter] = &[chapter(course::chapter_along_the_diagonals, "diagonal-pointing")];

const GREATER_THAN: &[Chapter] = &[
    chapter(course::chapter_following_the_signs, "sign-bound sign-run"),
    chapter(course::chapter_signs_in_a_line, "several-signs sign-pointing"),
];

const THERMO: &[Chapter] =
    &[chapter(course::chapter_along_a_thermometer, "thermometer-bounds crowding-out")];

const ARROW: &[Chapter] = &[
    chapter(course::chapter_along_an_arrow, "least-and-most what-fits"),
    chapter(course::chapter_trying_it_out, "every-way clue-pointing"),
];

const KROPKI: &[Chapter] =
    &[chapter(course::chapter_dots_and_no_dots, "partners clue-pointing crowding-out")];

const ANTI_KNIGHT: &[Chapter] = &[chapter(course::chapter_a_knights_move_away, "chess-pointing")];

const CALCUDOKU: &[Chapter] =
    &[chapter(course::chapter_making_the_target, "what-fits every-way clue-pointing")];

/// Whose course a genre's players take. Small grids have classic Sudoku's.
pub fn taken_by(genre: Genre) -> Genre {
    if genre == Genre::Mini { Genre::Sudoku } else { genre }
}
