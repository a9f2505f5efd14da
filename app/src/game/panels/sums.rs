//! A cage's arithmetic, done for the selected squares.

use engine::{
    Puzzle,
    grid::{Cage, Digit, Grid, Square, SquareSet, Total},
    play::{Combination, Session},
    rule::RuleKind,
};
use leptos::{either::EitherOf3, prelude::*};
use say::{Text, game, t};

use crate::{
    components::Button,
    game::{message::Message, runtime::use_game},
};

/// More numbers than this would not fit in two lines on a phone.
const MOST_WITH_PLUS_SIGNS: usize = 18;
/// A longer list helps nobody. No killer's cage has more.
const MOST_WAYS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
enum Arithmetic {
    /// A cage's sum, and the sets of numbers that can still make it.
    Cage(u8, Vec<Combination>),
    /// A Calcudoku's target, and the ways that can still make it, unless they are too many.
    Calculation(String, Option<Vec<String>>),
    Total(Text),
}

#[component]
pub fn Sums() -> impl IntoView {
    let shown = use_game()
        .memo(|state| Some(state.session()).filter(|it| it.is_editable()).and_then(arithmetic));
    move || {
        Some(match shown.get()? {
            Arithmetic::Cage(sum, ways) => EitherOf3::A(view! { <Chips sum ways /> }),
            Arithmetic::Total(words) => EitherOf3::B(words.to_string()),
            Arithmetic::Calculation(target, ways) => EitherOf3::C(view! { <Ways target ways /> }),
        })
    }
}

#[component]
fn Chips(sum: u8, ways: Vec<Combination>) -> impl IntoView {
    let game = use_game();
    let is_long = ways.iter().map(|it| it.numbers.len()).sum::<usize>() > MOST_WITH_PLUS_SIGNS;
    let chip = |&way: &Combination| {
        let numbers = Vec::from_iter(way.numbers.iter().map(|it| it.to_string()));
        let label = numbers.join(if is_long { "" } else { "+" });
        let pressed = game.memo(move |state| state.session().cells().is_struck(way));
        let name = t!(game::strike_out(&label));
        view! { <Button class="combination" label name pressed on_press=game.sends(Message::Strike(way)) /> }
    };
    let (before, after) = say::around(|target| game::cage_of(target));
    view! {
        // Focus stays on the board while they are used.
        <div class="combinations" on:mousedown=|event| event.prevent_default()>
            <b><span class:spoken=is_long>{before}</span>{format!("{sum}{after}")}</b>
            {ways.is_empty().then(|| t!(game::nothing_fits()))}
            {ways.iter().map(chip).collect_view()}
        </div>
    }
}

#[component]
fn Ways(target: String, ways: Option<Vec<String>>) -> impl IntoView {
    let remark = match &ways {
        None => Some(t!(game::too_many_ways())),
        Some(ways) => ways.is_empty().then(|| t!(game::nothing_fits())),
    };
    let ways = ways.into_iter().flatten().map(|way| view! { <span class="way">{way + " "}</span> });
    view! { <div class="combinations"><b>{t!(game::cage_of(target))}</b>{remark}{ways.collect_view()}</div> }
}

fn calculation(puzzle: &Puzzle, values: &Grid, square: Square) -> Option<Arithmetic> {
    let cage = puzzle.cage_at(square).filter(|cage| cage.kind != RuleKind::Cage)?;
    let constraint = puzzle.constraints().iter().find(|it| puzzle.rules()[it.rule] == *cage)?;
    let operator = if cage.squares.len() > 1 { cage.kind.operator() } else { "" };
    let written = |mut way: Vec<Digit>| {
        if matches!(cage.kind, RuleKind::Subtract | RuleKind::Divide) {
            way.reverse();
        }
        Vec::from_iter(way.iter().map(Digit::to_string)).join(operator)
    };
    let ways = constraint.ways(puzzle.layout(), values, MOST_WAYS);
    let ways = ways.map(|ways| ways.into_iter().map(written).collect());
    Some(Arithmetic::Calculation(format!("{}{operator}", cage.value), ways))
}

fn arithmetic(session: &Session) -> Option<Arithmetic> {
    let (puzzle, values, squares) =
        (session.puzzle(), session.cells().values(), session.selection());
    let Some(&cage) = puzzle.cages().iter().find(|cage| cage.squares.intersects(squares)) else {
        return calculation(puzzle, values, session.cursor()?);
    };
    if squares.len() > 1 && squares != cage.squares {
        return Some(Arithmetic::Total(total(puzzle.cages(), values, squares)));
    }
    let mut ways = Combination::open_in(cage, puzzle.layout(), values);
    // As a list of numbers, the one that starts lowest comes first.
    ways.sort_by_key(|way| !way.numbers.bits().reverse_bits());
    Some(Arithmetic::Cage(cage.sum, ways))
}

fn total(cages: &[Cage], values: &Grid, squares: SquareSet) -> Text {
    let Total { known, unknown } = Total::of(squares, cages, values);
    let count = squares.len();
    match count - unknown.len() {
        0 => game::sum_unknown(count),
        all if all == count => game::sum_of_all(count, known),
        some => game::sum_of_some(some, count, known),
    }
}

#[cfg(test)]
mod tests {
    use engine::{Variant, grid::Layout};

    use super::*;

    #[test]
    fn a_calcudokus_cage_lists_the_ways_that_its_numbers_leave() {
        for (cage, first, target, ways) in [
            ("cd11ev3", 0, "3÷", Some("3÷1 6÷2 9÷3")),
            ("cs11ev4", 5, "4−", Some("5−1 9−5")),
            // A number may repeat round a corner, and not along a line.
            ("cm11e21v12", 0, "12×", Some("1×2×6 1×3×4 2×2×3")),
            ("cm11eev12", 0, "12×", Some("1×2×6 1×3×4")),
            ("cm11eev12", 5, "12×", Some("")),
            ("ca11v7", 0, "7", Some("7")),
            ("ca11e21ev20", 0, "20+", None),
        ] {
            let puzzle: Puzzle = format!("v1-9-{cage}-zzzzc").parse().unwrap();
            let mut values = *puzzle.givens();
            values[Square::new(0)] = Digit::new(first);
            let ways = ways.map(|ways| ways.split_whitespace().map(String::from).collect());
            let shown = calculation(&puzzle, &values, Square::new(0));
            assert_eq!(shown, Some(Arithmetic::Calculation(target.into(), ways)));
        }
    }

    #[test]
    fn a_selection_adds_up_what_is_known() {
        let layout = Layout::of(Variant::Killer, 6).unwrap();
        let (pair, row) = (SquareSet::lowest(2), SquareSet::lowest(6));
        let cages = vec![Cage { squares: pair, sum: 5 }, Cage { squares: row - pair, sum: 16 }];
        for (first, selected, words) in [
            (0, 1..3, "The sum of these 2 squares is not yet known"),
            (4, 1..3, "1 of these 2 squares is known: 1"),
            (4, 1..6, "These 5 squares make 17"),
        ] {
            let mut values = Grid::empty(layout);
            values[Square::new(0)] = Digit::new(first);
            let squares = selected.map(Square::new).collect();
            assert_eq!(total(&cages, &values, squares).to_string(), words);
        }
    }
}
