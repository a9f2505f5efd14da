//! Draws a grid. It knows no rules: play, lessons, the solver and worksheets all hand it a [`Scene`].

mod links;
mod names;
mod scene;

use engine::grid::{Candidate, Digit, Direction, Sign, Square, SquareSet};
use leptos::prelude::*;
pub use names::{content, square as square_name};
pub use scene::{Purpose, Scene};

use crate::ui::{Block, Icon, flag, group, nothing, span};

/// Taps and keys are left to the owner, which finds squares by their `data-square`.
pub fn board(scene: &Scene) -> AnyView {
    let layout = scene.puzzle.layout();
    let is_grid = scene.purpose != Purpose::Picture;
    let givens = scene.puzzle.givens().filled();
    let conflicting = scene.conflicts.squares();
    let rows = layout.rows().iter().map(|row| {
        let squares = row.squares.iter().map(|at| square(scene, at, givens, conflicting));
        let row = Block::new("row");
        if is_grid { row.role("row") } else { row }.holding(squares.collect())
    });
    let class = format!(
        "board {} size-{}{}",
        if layout.boxes().is_empty() { "gapped" } else { "boxed" },
        layout.size(),
        if scene.is_covered { " covered" } else { "" },
    );
    let board = Block::new(&class).label(&names::board(scene)).untranslated();
    let board = if is_grid {
        board.role("grid").multiselectable(scene.purpose == Purpose::Play).tabindex("-1")
    } else {
        board.role("img")
    };
    let parts = rows.chain(links::overlay(layout, &scene.picture.links)).collect();
    group("board-frame", vec![board.holding(parts)])
}

fn square(scene: &Scene, at: Square, givens: SquareSet, conflicting: SquareSet) -> AnyView {
    let picture = scene.picture;
    let (value, notes) =
        if scene.is_covered { Default::default() } else { (scene.values[at], scene.notes_in(at)) };
    let given = scene.puzzle.givens()[at];
    let class = classes(
        "square",
        &[
            ("given", given.is_some()),
            ("peer", scene.shaded.contains(at)),
            ("same", value.is_some() && value == scene.lit),
            ("region", picture.region.contains(at)),
            ("evidence", picture.evidence.contains(at)),
            ("conflict", conflicting.contains(at)),
            ("fault", picture.faults.contains(at)),
            ("target", picture.placement.is_some_and(|placement| placement.square == at)),
            ("selected", scene.selection.contains(at)),
        ],
    );

    let shown = if scene.hides_givens_by_style { given } else { value };
    let mut children = vec![shown.map_or_else(nothing, |digit| span("number", &digit.to_string()))];
    for direction in [Direction::Right, Direction::Down] {
        children.extend(gap(scene, at, direction));
    }
    let pencilled = picture
        .candidates
        .iter()
        .find(|(square, _)| *square == at)
        .map_or(notes, |&(_, digits)| digits);
    let suggested = picture
        .placement
        .filter(|placement| placement.square == at)
        .map(|placement| placement.digit);
    let pencilled = suggested.into_iter().chain(pencilled).collect::<engine::grid::DigitSet>();
    children
        .extend(pencilled.iter().filter(|_| value.is_none()).map(|digit| note(scene, at, digit)));

    let is_grid = scene.purpose != Purpose::Picture;
    let when = |holds: bool, word: &str| (is_grid && holds).then(|| word.to_owned());
    let is_tab_stop = at == scene.cursor.unwrap_or(Square::new(0));
    view! {
        <div
            class=class
            role=when(true, "gridcell")
            tabindex=when(true, if is_tab_stop && !scene.is_covered { "0" } else { "-1" })
            aria-label=is_grid.then(|| names::square(scene, at, conflicting.contains(at)))
            aria-selected=when(true, flag(scene.selection.contains(at)))
            aria-readonly=when(true, flag(scene.is_finished || scene.purpose == Purpose::Play && givens.contains(at)))
            aria-invalid=when(conflicting.contains(at), "true")
            data-square=is_grid.then(|| at.index().to_string())
            data-given=given.filter(|_| is_grid).map(|digit| digit.to_string())
            data-value=value.map(|digit| digit.to_string())
            data-notes=(!notes.is_empty()).then(|| notes.to_string())
        >
            {children}
        </div>
    }
    .into_any()
}

fn note(scene: &Scene, at: Square, digit: Digit) -> AnyView {
    let (candidate, picture) = (Candidate::new(at, digit), scene.picture);
    let class = classes(
        &format!("note n{digit}"),
        &[
            ("same", scene.lights_notes && scene.lit == Some(digit)),
            ("kept", picture.keys.contains(&candidate)),
            ("removed", picture.removals.contains(&candidate)),
            ("placed", picture.placement == Some(candidate)),
        ],
    );
    span(&class, &digit.to_string())
}

/// What stands between a square and its neighbour to the right or below.
fn gap(scene: &Scene, at: Square, direction: Direction) -> Option<AnyView> {
    let neighbour = scene.puzzle.layout().neighbour(at, direction)?;
    let falling = Sign { greater: at, lesser: neighbour };
    let sign = [falling, falling.reversed()].into_iter().find(|&sign| scene.puzzle.has_sign(sign));
    let takes_signs = scene.purpose == Purpose::Edit && scene.puzzle.layout().boxes().is_empty();
    if sign.is_none() && !takes_signs {
        return None;
    }
    let among = |signs: &[Sign]| sign.is_some_and(|sign| signs.contains(&sign));
    let class = classes(
        if direction == Direction::Right { "gap right" } else { "gap down" },
        &[
            ("falling", sign == Some(falling)),
            ("editable", takes_signs),
            ("near", scene.cursor == Some(at) || scene.cursor == Some(neighbour)),
            ("evidence", among(&scene.picture.signs)),
            ("broken", among(&scene.conflicts.signs)),
        ],
    );
    Some(group(&class, Vec::from_iter(sign.map(|_| Icon::SIGN.styled("sign")))))
}

fn classes(base: &str, extras: &[(&str, bool)]) -> String {
    extras
        .iter()
        .filter(|(_, applies)| *applies)
        .fold(base.into(), |all: String, (class, _)| all + " " + class)
}
