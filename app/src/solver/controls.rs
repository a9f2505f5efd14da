//! The solver's choosers, tools and pad.

use engine::{
    Game, Genre, Variant,
    grid::{Direction, Layout},
};
use leptos::prelude::*;

use super::{context::Solver, editor::Editor, photo::ReviewActions, shapes};
use crate::{
    browser::dom,
    components::{Button, Glyph, Pad, PadKey, form::SelectField},
    words,
};

const USUAL_FUTOSHIKI_SIZE: usize = 5;

/// A game's grids, each with its words in the list: the usual Sudoku first, then by genre.
fn grids(game: Game) -> Vec<(&'static Layout, String)> {
    let mut grids = Vec::new();
    for genre in Genre::ALL.into_iter().filter(|genre| genre.game() == game) {
        let name = match genre {
            Genre::Sudoku => "Classic",
            Genre::Futoshiki => "",
            _ => words::short_name(genre),
        };
        for layout in genre.sizes().iter().filter_map(|&size| Layout::of(genre.variant(), size)) {
            grids.push((layout, format!("{name} {}", words::size(layout.size())).trim().into()));
        }
    }
    grids
}

#[component]
pub fn KindChooser() -> impl IntoView {
    let solver @ Solver { editor, .. } = expect_context();
    let current = Memo::new(move |_| editor.read().draft.puzzle.game());
    let option = |game: Game| {
        let latin = Layout::latin(USUAL_FUTOSHIKI_SIZE).filter(|_| game == Game::Futoshiki);
        let on_press = solver.edits(move |editor| {
            if editor.draft.puzzle.game() != game {
                editor.start_again(latin.unwrap_or_else(Layout::sudoku));
            }
        });
        view! { <Button class="option" label=game.name() pressed=move || current.get() == game on_press /> }
    };
    let list = move || {
        let game = current.get();
        let value = |layout: &Layout| match layout.variant() {
            Variant::Futoshiki => layout.size().to_string(),
            variant => format!("{variant}-{}", layout.size()),
        };
        let options: Vec<_> =
            grids(game).into_iter().map(|(it, words)| (value(it), words)).collect();
        let chosen = Memo::new(move |_| value(editor.read().layout()));
        let on_change = Callback::new(move |text: String| {
            if let Some((layout, _)) = grids(game).into_iter().find(|(it, _)| value(it) == text) {
                editor.write().change_kind(layout);
            }
        });
        let label = if game == Game::Sudoku { "Kind" } else { "Size" };
        view! { <SelectField label options chosen on_change /> }
    };
    view! { <div class="chooser">{Game::STANDARD.map(option)}{list}</div> }
}

#[component]
pub fn InkChooser() -> impl IntoView {
    let solver @ Solver { editor, is_reviewing, .. } = expect_context();
    let option = |label: &str, is_pen| {
        let on_press = solver.edits(move |editor| editor.choose_ink(is_pen));
        let pressed = move || editor.with(|it| it.uses_pen == is_pen && !it.is_drawing());
        view! { <Button class="option" label pressed on_press /> }
    };
    let (givens, entries) = (option("Givens", false), option("My entries", true));
    let noun =
        Memo::new(move |_| shapes::noun(editor.read().layout()).filter(|_| !is_reviewing.get()));
    let shapes = move || {
        let label = words::capitalised(format!("{}s", noun.get()?));
        let on_press = solver.edits(Editor::choose_drawing);
        Some(
            view! { <Button class="option" label pressed=move || editor.read().is_drawing() on_press /> },
        )
    };
    let lead = move || match (is_reviewing.get(), noun.get()) {
        (true, _) => "Belongs to",
        (_, Some(_)) => "Enter",
        _ => "Typing",
    };
    view! {
        <div class="readouts">
            <span class="readout-label">{lead}</span>
            <div class="chooser">{shapes}{givens}{entries}</div>
        </div>
    }
}

#[component]
pub fn SolverTools() -> impl IntoView {
    let solver @ Solver { editor, .. } = expect_context();
    let has_signs = Memo::new(move |_| editor.read().layout().variant().has_signs());
    let is_drawing = Memo::new(move |_| editor.read().is_drawing());
    let sign = move |direction| solver.edits(move |editor| editor.cycle_sign(direction));
    let join = move |direction| solver.edits(move |editor| editor.join(direction));
    let next = move || {
        editor.write().skip();
        dom::focus_square(editor.with_untracked(|editor| editor.cursor));
    };
    let empty = move || {
        view! { <Button class="tool" glyph=Glyph::EMPTY label="Empty" name="Empty square" on_press=solver.edits(Editor::skip) /> }
    };
    view! {
        <div class="tools" on:mousedown=|event| event.prevent_default()>
            <Button
                class="tool"
                glyph=Glyph::UNDO
                label="Undo"
                disabled=move || !editor.read().can_undo()
                on_press=solver.edits(Editor::undo)
            />
            <Button
                class="tool"
                glyph=Glyph::REDO
                label="Redo"
                disabled=move || !editor.read().can_redo()
                on_press=solver.edits(Editor::redo)
            />
            <Button class="tool" glyph=Glyph::ERASE label="Erase" on_press=solver.edits(Editor::erase) />
            <Show when=move || has_signs.get()>
                <Button class="tool" glyph=Glyph::FORWARD label="Sign right" on_press=sign(Direction::Right) />
                <Button class="tool" glyph=Glyph::DOWN label="Sign below" on_press=sign(Direction::Down) />
            </Show>
            <Show when=move || is_drawing.get() fallback=empty>
                <Button class="tool" glyph=Glyph::FORWARD label="Join right" on_press=join(Direction::Right) />
                <Button class="tool" glyph=Glyph::DOWN label="Join below" on_press=join(Direction::Down) />
                <Button class="tool" glyph=Glyph::EMPTY label="Next" name="Next to draw" on_press=next />
            </Show>
        </div>
    }
}

#[component]
pub fn SolverPad() -> impl IntoView {
    let Solver { editor, .. } = expect_context();
    let is_summing = Memo::new(move |_| editor.read().is_summing());
    view! {
        <Show when=move || !is_summing.get() fallback=SumPad>
            <Pad
                keys=Memo::new(move |_| editor.read().layout().digits().iter().map(PadKey::plain).collect::<Vec<_>>())
                class=Memo::new(move |_| String::from(if editor.read().uses_pen { "pad" } else { "pad givens" }))
                on_press=Callback::new(move |digit| editor.write().type_in(Some(digit)))
            />
        </Show>
    }
}

/// A sum can have any digit, whatever the grid's size.
#[component]
fn SumPad() -> impl IntoView {
    let solver: Solver = expect_context();
    let key = |digit: u8| {
        view! { <Button class="key" label=digit.to_string() on_press=solver.edits(move |it| it.type_sum(digit)) /> }
    };
    let keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key);
    view! { <div class="pad givens sums" on:mousedown=|event| event.prevent_default()>{keys}</div> }
}

#[component]
pub fn SolverActions() -> impl IntoView {
    let solver: Solver = expect_context();
    let clear = solver.edits(|editor| editor.start_again(editor.layout()));
    let show_importer = || {
        dom::reveal(".importer");
        dom::focus("#puzzle-text");
    };
    view! {
        <div class="actions">
            <Show when=move || !solver.is_reviewing.get() fallback=ReviewActions>
                <Button class="tool" glyph=Glyph::CLOSE label="Clear" on_press=clear />
                <Button class="tool" glyph=Glyph::OPEN label="Paste or open" on_press=show_importer />
            </Show>
        </div>
    }
}
