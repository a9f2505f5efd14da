//! The words of thermo, arrow, Kropki and anti-knight Sudoku, and of Calcudoku.

use say::{pages, prose};

use super::{Answer, GameProse, family::NO_GUESS};

const FROM_A_LINK: Answer = (pages::mixed_rules_question(), pages::mixed_rules_answer());

pub const THERMO: GameProse = GameProse {
    title: pages::thermo_title(),
    description: pages::thermo_description(),
    pitch: pages::thermo_pitch(),
    article: prose::thermo(),
    answers: &[
        NO_GUESS,
        (pages::thermo_consecutive_question(), pages::thermo_consecutive_answer()),
        (pages::thermo_repeat_question(), pages::thermo_repeat_answer()),
        (pages::levels_question(), pages::thermo_levels_answer()),
        FROM_A_LINK,
    ],
};

pub const ARROW: GameProse = GameProse {
    title: pages::arrow_title(),
    description: pages::arrow_description(),
    pitch: pages::arrow_pitch(),
    article: prose::arrow(),
    answers: &[
        NO_GUESS,
        (pages::arrow_repeat_question(), pages::arrow_repeat_answer()),
        (pages::arrow_circle_question(), pages::arrow_circle_answer()),
        (pages::levels_question(), pages::arrow_levels_answer()),
        FROM_A_LINK,
    ],
};

pub const KROPKI: GameProse = GameProse {
    title: pages::kropki_title(),
    description: pages::kropki_description(),
    pitch: pages::kropki_pitch(),
    article: prose::kropki(),
    answers: &[
        NO_GUESS,
        (pages::kropki_all_dots_question(), pages::kropki_all_dots_answer()),
        (pages::kropki_one_and_two_question(), pages::kropki_one_and_two_answer()),
        (pages::levels_question(), pages::kropki_levels_answer()),
        FROM_A_LINK,
    ],
};

pub const ANTI_KNIGHT: GameProse = GameProse {
    title: pages::anti_knight_title(),
    description: pages::anti_knight_description(),
    pitch: pages::anti_knight_pitch(),
    article: prose::anti_knight(),
    answers: &[
        NO_GUESS,
        (pages::anti_knight_chess_question(), pages::anti_knight_chess_answer()),
        (pages::anti_knight_edge_question(), pages::anti_knight_edge_answer()),
        (pages::levels_question(), pages::anti_knight_levels_answer()),
        FROM_A_LINK,
    ],
};

pub const CALCUDOKU: GameProse = GameProse {
    title: pages::calcudoku_title(),
    description: pages::calcudoku_description(),
    pitch: pages::calcudoku_pitch(),
    article: prose::calcudoku(),
    answers: &[
        NO_GUESS,
        (pages::cage_repeat_question(), pages::calcudoku_repeat_answer()),
        (pages::calcudoku_order_question(), pages::calcudoku_order_answer()),
        (pages::calcudoku_kenken_question(), pages::calcudoku_kenken_answer()),
        (pages::levels_question(), pages::calcudoku_levels_answer()),
    ],
};
