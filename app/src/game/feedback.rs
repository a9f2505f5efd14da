//! A move, in words for a screen reader and in sound.

use engine::{
    grid::{Digit, House, HouseKind, Square, SquareSet},
    play::{Change, Colour, Session, format_time},
    rule::RuleKind,
    store::Notice,
};
use say::{Join, Text, board, game};

use crate::{
    components::board::{Diagram, Face},
    words,
};

pub const PLACED: &[f32] = &[523.0];

pub fn tune(changes: &[Change]) -> &'static [f32] {
    match changes.last() {
        Some(Change::Solved) => &[523.0, 659.0, 784.0, 1047.0],
        Some(Change::Placed { clashes: true, .. }) => &[233.0, 196.0],
        Some(Change::Placed { .. }) => PLACED,
        Some(Change::Noted { .. } | Change::FilledNotes | Change::Centred { .. }) => &[880.0],
        Some(Change::Refused) | None => &[],
        Some(_) => &[392.0],
    }
}

pub fn notice(notice: Notice) -> Text {
    match notice {
        Notice::MovedOn => game::moved_on(),
        Notice::RemovedElsewhere => game::removed_elsewhere(),
        Notice::KeptBoth { .. } => game::kept_both(),
        Notice::YoursWasFurther => game::yours_was_further(),
        Notice::CaughtUp => game::caught_up(),
        Notice::FinishedElsewhere => game::finished_elsewhere(),
        Notice::AlreadyCounted => game::already_counted(),
        Notice::EarlierKept { .. } => game::earlier_kept(),
    }
}

pub fn describe(changes: &[Change], session: &Session) -> Text {
    Text::sentences(changes.iter().map(|&change| describe_one(change, session)))
}

fn describe_one(change: Change, session: &Session) -> Text {
    let name = |square: Square| session.puzzle().layout().name(square);
    let place = |all: SquareSet| all.only().map_or_else(|| game::squares(all.len()), name);
    let content = |square| Face::of(&Diagram::of_session(session), square).content();
    match change {
        Change::Placed { candidate, clashes } => {
            let said = if clashes { game::placed_in_conflict } else { game::placed };
            said(candidate.digit, name(candidate.square))
        }
        Change::Erased(squares) => game::erased(place(squares)),
        Change::Noted { squares, digit, added } => {
            let said = if added { game::note_added } else { game::note_removed };
            said(digit, place(squares))
        }
        Change::Centred { squares, digit, added } => {
            let said = if added { game::centre_note_added } else { game::centre_note_removed };
            said(digit, place(squares))
        }
        Change::Coloured { squares, note, colour, added } => {
            colouring(colour, note, added, place(squares))
        }
        Change::Struck { numbers, struck } => {
            let said = if struck { game::struck_out } else { game::brought_back };
            said(Text::list(numbers.iter().map(Text::number), Join::And))
        }
        Change::RemovedNotes { count, .. } => game::notes_removed(count),
        Change::FilledNotes => game::notes_filled(),
        Change::CheckpointSet => game::checkpoint_set(),
        Change::CheckpointCleared => game::checkpoint_cleared(),
        Change::Returned(_) => game::back_at_checkpoint(),
        Change::Rewound { moves, only_wrong: true, .. } => game::took_back_wrong_numbers(moves),
        Change::Rewound { moves, .. } => game::took_back_moves(moves),
        Change::Undid(squares) => match squares.only() {
            Some(square) => game::undone_square(name(square), content(square)),
            None => game::undone_squares(place(squares)),
        },
        Change::Redid(squares) => match squares.only() {
            Some(square) => game::redone_square(name(square), content(square)),
            None => game::redone_squares(place(squares)),
        },
        Change::Restarted => game::restarted(),
        Change::Refused => game::given_is_fixed(),
        Change::Solved => game::now_solved(format_time(session.seconds(0))),
    }
}

fn colouring(colour: Colour, note: Option<Digit>, added: bool, place: Text) -> Text {
    let colour = words::colour(colour);
    match (note, added) {
        (None, true) => game::colour_added(colour, place),
        (None, false) => game::colour_removed(colour, place),
        (Some(digit), true) => game::note_colour_added(colour, digit, place),
        (Some(digit), false) => game::note_colour_removed(colour, digit, place),
    }
}

/// The numbers in the selected square's row, column, or box or region.
pub fn read_house(session: &Session, kind: HouseKind) -> Text {
    let Some(cursor) = session.cursor() else { return game::select_first() };
    let is_meant = |house: &&House| house.kind == kind || house.kind.is_box() && kind.is_box();
    let Some(house) = session.puzzle().layout().houses_of(cursor).find(is_meant) else {
        return game::no_boxes();
    };
    game::house_holds(house.name(), read_squares(session, house.squares))
}

/// The target and the numbers of the selected square's cage.
pub fn read_cage(session: &Session) -> Text {
    let Some(cursor) = session.cursor() else { return game::select_first() };
    let Some(cage) = session.puzzle().cage_at(cursor) else { return game::in_no_cage() };
    let numbers = read_squares(session, cage.area());
    match (cage.kind, cage.value) {
        (_, 0) => game::sumless_cage_holds(numbers),
        (RuleKind::Add, sum) if cage.squares.len() > 1 => game::adding_cage_holds(sum, numbers),
        (RuleKind::Subtract, by) => game::subtracting_cage_holds(by, numbers),
        (RuleKind::Multiply, product) => game::multiplying_cage_holds(product, numbers),
        (RuleKind::Divide, ratio) => game::dividing_cage_holds(ratio, numbers),
        (_, sum) => game::cage_holds(sum, numbers),
    }
}

fn read_squares(session: &Session, squares: SquareSet) -> Text {
    let values = session.cells().values();
    words::series(squares.iter().map(|square| values[square].map_or(board::empty(), Text::number)))
}

/// What comparing the entries with the solution has found.
pub fn comparison(entered: usize, wrong: usize) -> Text {
    match (entered, wrong) {
        (0, _) => game::nothing_to_check(),
        (_, 0) => game::all_right(entered),
        _ => game::some_wrong(wrong),
    }
}
