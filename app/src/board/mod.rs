//! Draws a grid. It knows no rules: play, lessons, the solver and worksheets all hand it a [`Scene`].

mod links;
mod names;
mod scene;
mod square;

use leptos::prelude::*;
pub use names::{content, square as square_name};
pub use scene::{Purpose, Scene};
use square::Face;

use crate::ui::{Block, Look, group};

/// Taps and keys are left to the owner, which finds squares by their `data-square`.
pub fn board(scene: &Scene) -> AnyView {
    let layout = scene.puzzle.layout();
    let is_grid = scene.purpose != Purpose::Picture;
    let conflicting = scene.conflicts.squares();
    let rows = layout.rows().iter().map(|row| {
        let squares = row.squares.iter().map(|at| Face::of(scene, at, conflicting).steady());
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
