//! The words of killer, jigsaw, X, greater-than and mini Sudoku.

use say::{pages, prose};

use super::{Answer, GameProse};

pub(super) const NO_GUESS: Answer = (pages::guess_question(), pages::guess_answer());

pub const KILLER: GameProse = GameProse {
    title: pages::killer_title(),
    description: pages::killer_description(),
    pitch: pages::killer_pitch(),
    article: prose::killer(),
    answers: &[
        NO_GUESS,
        (pages::cage_repeat_question(), pages::killer_repeat_answer()),
        (pages::killer_combinations_question(), pages::killer_combinations_answer()),
        (pages::levels_question(), pages::killer_levels_answer()),
    ],
};

pub const JIGSAW: GameProse = GameProse {
    title: pages::jigsaw_title(),
    description: pages::jigsaw_description(),
    pitch: pages::jigsaw_pitch(),
    article: prose::jigsaw(),
    answers: &[
        NO_GUESS,
        (pages::jigsaw_names_question(), pages::jigsaw_names_answer()),
        (pages::jigsaw_regions_question(), pages::jigsaw_regions_answer()),
    ],
};

pub const X: GameProse = GameProse {
    title: pages::x_title(),
    description: pages::x_description(),
    pitch: pages::x_pitch(),
    article: prose::x(),
    answers: &[
        NO_GUESS,
        (pages::x_diagonals_question(), pages::x_diagonals_answer()),
        (pages::x_harder_question(), pages::x_harder_answer()),
    ],
};

pub const GREATER_THAN: GameProse = GameProse {
    title: pages::greater_than_title(),
    description: pages::greater_than_description(),
    pitch: pages::greater_than_pitch(),
    article: prose::greater_than(),
    answers: &[
        NO_GUESS,
        (pages::sign_question(), pages::greater_than_sign_answer()),
        (pages::greater_than_futoshiki_question(), pages::greater_than_futoshiki_answer()),
    ],
};

pub const MINI: GameProse = GameProse {
    title: pages::mini_title(),
    description: pages::mini_description(),
    pitch: pages::mini_pitch(),
    article: prose::mini(),
    answers: &[
        NO_GUESS,
        (pages::mini_hard_question(), pages::mini_hard_answer()),
        (pages::mini_class_question(), pages::mini_class_answer()),
    ],
};
