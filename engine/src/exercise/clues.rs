//! Why a try on a line, a dot or a Calcudoku's cage is not what was asked for. Like
//! [`super::faults`], this only explains.

use say::{Text, exercise};

use super::brief::ClueUse;
use crate::{
    grid::SquareSet,
    logic::{Position, words::Words},
};

pub(super) fn of_clue(wanted: ClueUse, position: &Position, marked: SquareSet) -> Text {
    let rules = position.rules();
    let mut all = rules.general_constraints().map(|(_, constraint)| constraint);
    let Some(constraint) = all.find(|it| marked.is_subset(it.area)) else {
        return match wanted {
            ClueUse::Rising => exercise::not_on_one_thermometer(),
            ClueUse::Partners => exercise::not_neighbours(),
            _ => exercise::not_in_one_clue(),
        };
    };
    let name = Words::plain(rules).constraint(rules, constraint);
    match (wanted, (constraint.area & position.empty_squares()).len()) {
        (_, 0) => exercise::clue_is_full(name),
        (ClueUse::Rising | ClueUse::Partners, _) if marked.len() == 1 => {
            exercise::second_square_needed()
        }
        (ClueUse::Rising, _) => exercise::room_for_all_notes(),
        (ClueUse::Partners, _) => exercise::all_have_partners(name),
        (ClueUse::Bounds, _) => exercise::clue_is_within_bounds(name),
        (ClueUse::FewSquares, 3..) => exercise::clue_has_many_gaps(name),
        (ClueUse::ManySquares, ..3) => exercise::clue_has_few_gaps(name),
        (ClueUse::FewSquares | ClueUse::ManySquares, _) => exercise::clue_uses_every_note(name),
        (ClueUse::Pointing, _) => exercise::clue_does_not_point(name),
    }
}

/// For empty squares that were marked as a number's only places in a house.
pub(super) fn of_places(position: &Position, marked: SquareSet) -> Text {
    let layout = position.rules();
    let houses = || layout.houses().iter().filter(|house| marked.is_subset(house.squares));
    let are_only_places = |digit| houses().any(|it| it.squares & position.places(digit) == marked);
    if houses().next().is_none() {
        exercise::not_in_line_or_box()
    } else if layout.digits().iter().any(are_only_places) {
        exercise::places_do_nothing()
    } else {
        exercise::not_only_places()
    }
}
