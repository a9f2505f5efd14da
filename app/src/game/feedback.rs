//! A move, in words for a screen reader and in sound.

use engine::{
    grid::{Digit, House, HouseKind, SquareSet},
    play::{Change, Session, format_time},
    store::Notice,
};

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

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::MovedOn => "This game has moved on in another tab. You now have the newer one.",
        Notice::RemovedElsewhere => "This game was removed in another tab. Resume keeps it.",
        Notice::KeptBoth { .. } => {
            "Two copies of this puzzle went different ways, so both are kept."
        }
        Notice::YoursWasFurther => {
            "Your game here is further on than that link, so it stays as it is."
        }
        Notice::CaughtUp => "Your game has caught up with the link.",
        Notice::FinishedElsewhere => {
            "This game was finished elsewhere, so it is not in your records here."
        }
        Notice::AlreadyCounted => "You have finished this one before, so it is practice.",
        Notice::EarlierKept { .. } => "Your earlier game is kept, on the home page.",
    }
}

pub fn describe(changes: &[Change], session: &Session) -> String {
    let sentence = |&change| words::sentence(&describe_one(change, session));
    changes.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn describe_one(change: Change, session: &Session) -> String {
    let layout = session.puzzle().layout();
    let place = |squares: SquareSet| {
        squares
            .only()
            .map_or_else(|| words::count(squares.len(), "square"), |square| layout.name(square))
    };
    let now = |squares: SquareSet| {
        let content = |square| Face::of(&Diagram::of_session(session), square).content();
        let holds = squares.only().map(|square| [" is now ", &content(square)].concat());
        place(squares) + holds.as_deref().unwrap_or(" changed")
    };
    let toggled = |added| if added { "added to" } else { "removed from" };
    match change {
        Change::Centred { squares, digit, added } => {
            format!("centre note {digit} {} {}", toggled(added), place(squares))
        }
        Change::Coloured { squares, note, colour, added } => {
            let note = note.map(|digit| format!("note {digit} in ")).unwrap_or_default();
            format!("{} {} {note}{}", colour.slug(), toggled(added), place(squares))
        }
        Change::Struck { numbers, struck } => {
            let numbers = words::list(&Vec::from_iter(numbers.iter().map(|it| it.to_string())));
            numbers + if struck { " struck out" } else { " brought back" }
        }
        Change::RemovedNotes { count, .. } => ["removed ", &words::count(count, "note")].concat(),
        Change::CheckpointSet => "checkpoint set".into(),
        Change::CheckpointCleared => "checkpoint cleared".into(),
        Change::Returned(_) => "back at the checkpoint. Undo takes you forward again".into(),
        Change::Rewound { moves, only_wrong, .. } => {
            let gone = words::count(moves, if only_wrong { "wrong number" } else { "move" });
            format!("took back {gone}. Redo restores {}", if moves == 1 { "it" } else { "them" })
        }
        Change::Placed { candidate, clashes } => {
            let conflict = if clashes { ". Conflict" } else { "" };
            format!("{} in {}{conflict}", candidate.digit, layout.name(candidate.square))
        }
        Change::Erased(squares) => ["erased ", &place(squares)].concat(),
        Change::Noted { squares, digit, added } => {
            format!("note {digit} {} {}", toggled(added), place(squares))
        }
        Change::FilledNotes => "all notes filled in".into(),
        Change::Undid(squares) => ["undone: ", &now(squares)].concat(),
        Change::Redid(squares) => ["redone: ", &now(squares)].concat(),
        Change::Restarted => "restarted, as practice".into(),
        Change::Refused => "a given cannot be changed".into(),
        Change::Solved => ["solved in ", &format_time(session.seconds(0))].concat(),
    }
}

/// The numbers in the selected square's row, column, or box or region.
pub fn read_house(session: &Session, kind: HouseKind) -> String {
    let Some(cursor) = session.cursor() else { return "Select a square first.".into() };
    let is_meant = |house: &&House| house.kind == kind || house.kind.is_box() && kind.is_box();
    let Some(house) = session.puzzle().layout().houses_of(cursor).find(is_meant) else {
        return "This puzzle has no boxes.".into();
    };
    words::sentence(&format!("{house}: {}", read_squares(session, house.squares)))
}

/// The sum and the numbers of the selected square's cage.
pub fn read_cage(session: &Session) -> String {
    let Some(cursor) = session.cursor() else { return "Select a square first.".into() };
    match session.puzzle().layout().cage_of(cursor) {
        Some(cage) => format!("Cage of {}: {}.", cage.sum, read_squares(session, cage.squares)),
        None => "This square is in no cage.".into(),
    }
}

fn read_squares(session: &Session, squares: SquareSet) -> String {
    let values = session.cells().values();
    let read = |square| values[square].map_or("empty".into(), |digit: Digit| digit.to_string());
    Vec::<String>::from_iter(squares.iter().map(read)).join(", ")
}

/// What comparing the entries with the solution has found.
pub fn comparison(entered: usize, wrong: usize) -> String {
    match (entered, wrong) {
        (0, _) => "There is nothing to check yet: enter a number first.".into(),
        (1, 0) => "Your one number is right.".into(),
        (_, 0) => format!("All {entered} of your numbers are right."),
        (_, 1) => "1 number is wrong. It is struck through.".into(),
        _ => format!("{wrong} numbers are wrong. They are struck through."),
    }
}
