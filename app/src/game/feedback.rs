//! A move, in words for a screen reader and in sound.

use engine::{
    grid::{HouseKind, SquareSet},
    play::{Event, Session, format_time},
};

use crate::{
    components::board::{Diagram, Face},
    words,
};

pub const PLACED: &[f32] = &[523.0];

pub fn tune(events: &[Event]) -> &'static [f32] {
    match events.last() {
        Some(Event::Solved) => &[523.0, 659.0, 784.0, 1047.0],
        Some(Event::Placed { clashes: true, .. }) => &[233.0, 196.0],
        Some(Event::Placed { .. }) => PLACED,
        Some(Event::Noted { .. } | Event::FilledNotes) => &[880.0],
        Some(Event::Refused) | None => &[],
        Some(_) => &[392.0],
    }
}

pub fn describe(events: &[Event], session: &Session) -> String {
    let sentences: Vec<String> =
        events.iter().map(|&event| words::sentence(&describe_one(event, session))).collect();
    sentences.join(" ")
}

fn describe_one(event: Event, session: &Session) -> String {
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
    match event {
        Event::Placed { candidate, clashes } => {
            let conflict = if clashes { ". Conflict" } else { "" };
            format!("{} in {}{conflict}", candidate.digit, layout.name(candidate.square))
        }
        Event::Erased(squares) => ["erased ", &place(squares)].concat(),
        Event::Noted { squares, digit, added } => {
            format!(
                "note {digit} {} {}",
                if added { "added to" } else { "removed from" },
                place(squares)
            )
        }
        Event::FilledNotes => "all notes filled in".into(),
        Event::Undid(squares) => ["undone: ", &now(squares)].concat(),
        Event::Redid(squares) => ["redone: ", &now(squares)].concat(),
        Event::Restarted => "restarted, as practice".into(),
        Event::Refused => "a given cannot be changed".into(),
        Event::Solved => ["solved in ", &format_time(session.seconds(0))].concat(),
    }
}

/// The numbers in the selected square's row, column or box.
pub fn read_house(session: &Session, kind: HouseKind) -> String {
    let Some(cursor) = session.cursor() else { return "Select a square first.".into() };
    let Some(house) = session.puzzle().layout().houses_of(cursor).find(|house| house.kind == kind)
    else {
        return "This puzzle has no boxes.".into();
    };
    let values = session.cells().values();
    let numbers: Vec<String> = house
        .squares
        .iter()
        .map(|square| values[square].map_or("empty".into(), |digit| digit.to_string()))
        .collect();
    words::sentence(&format!("{house}: {}", numbers.join(", ")))
}
