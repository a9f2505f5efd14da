//! Why a try on a line, a dot or a Calcudoku's cage is not what was asked for. Like
//! [`super::faults`], this only explains.

use super::brief::ClueUse;
use crate::{
    grid::SquareSet,
    logic::{Position, words::Words},
};

pub(super) fn of_clue(wanted: ClueUse, position: &Position, marked: SquareSet) -> String {
    let rules = position.rules();
    let mut all = rules.general_constraints().map(|(_, constraint)| constraint);
    let Some(constraint) = all.find(|it| marked.is_subset(it.area)) else {
        return match wanted {
            ClueUse::Rising => "mark just two squares, both on one thermometer.",
            ClueUse::Partners => "mark just two squares, which share an edge.",
            _ => "these squares do not all belong to one cage, arrow or dot.",
        }
        .into();
    };
    let name = Words::plain(rules).constraint(rules, constraint);
    match (wanted, (constraint.area & position.empty_squares()).len()) {
        (_, 0) => format!("{name} has no empty square there."),
        (ClueUse::Rising | ClueUse::Partners, _) if marked.len() == 1 => {
            "mark a second square, which this one limits or is limited by.".into()
        }
        (ClueUse::Rising, _) => {
            "those two squares leave each other room for all their notes.".into()
        }
        (ClueUse::Partners, _) => format!("every note has a partner across {name}."),
        (ClueUse::Bounds, _) => format!("{name} has no note that is too high or too low."),
        (ClueUse::FewSquares, 3..) => format!("{name} has more than two empty squares."),
        (ClueUse::ManySquares, ..3) => format!("{name} has fewer than three empty squares."),
        (ClueUse::FewSquares | ClueUse::ManySquares, _) => {
            format!("{name} has a use for every note in some way of filling it.")
        }
        (ClueUse::Pointing, _) => {
            format!(
                "{name} rules out no note elsewhere by a number that must be in just these squares."
            )
        }
    }
}

/// For empty squares that were marked as a number's only places in a house.
pub(super) fn of_places(position: &Position, marked: SquareSet) -> &'static str {
    let layout = position.rules();
    let houses = || layout.houses().iter().filter(|house| marked.is_subset(house.squares));
    let are_only_places = |digit| houses().any(|it| it.squares & position.places(digit) == marked);
    if houses().next().is_none() {
        "these squares are not all in one row, column or box."
    } else if layout.digits().iter().any(are_only_places) {
        "those are a number’s only places there, but they rule no note out that way. Find some that do."
    } else {
        "no number has just these squares for its places in their row, column or box."
    }
}
