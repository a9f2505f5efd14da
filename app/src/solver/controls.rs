//! The solver's choosers, tools and pad.

use engine::{
    Game,
    grid::{Direction, Layout},
};
use leptos::prelude::*;

use super::{Solver, editor::Editor, photo::ReviewActions};
use crate::{
    browser::dom,
    components::{Button, Glyph, Pad, PadKey, form::SelectField},
    words,
};

const USUAL_FUTOSHIKI_SIZE: usize = 5;

#[component]
pub fn KindChooser() -> impl IntoView {
    let solver @ Solver { editor, .. } = expect_context();
    let current = Memo::new(move |_| editor.read().draft.puzzle.game());
    let resize = Callback::new(move |size: String| {
        if let Some(layout) = size.parse().ok().and_then(Layout::latin) {
            editor.write().start_again(layout);
        }
    });
    let option = |game: Game| {
        let latin = Layout::latin(USUAL_FUTOSHIKI_SIZE).filter(|_| game == Game::Futoshiki);
        let on_press = solver.edits(move |editor| {
            if editor.draft.puzzle.game() != game {
                editor.start_again(latin.unwrap_or_else(Layout::sudoku));
            }
        });
        view! { <Button class="option" label=game.name() pressed=move || current.get() == game on_press /> }
    };
    let options = Game::ALL.map(option);
    let sizes: Vec<_> = Layout::LATIN_SIZES.map(|it| (it.to_string(), words::size(it))).collect();
    let size = Memo::new(move |_| editor.read().layout().size().to_string());
    view! {
        <div class="chooser">
            {options}
            <Show when=move || current.get() == Game::Futoshiki>
                <SelectField label="Size" options=sizes.clone() chosen=size on_change=resize />
            </Show>
        </div>
    }
}

#[component]
pub fn InkChooser() -> impl IntoView {
    let solver @ Solver { editor, is_reviewing, .. } = expect_context();
    let option = |label: &str, is_pen| {
        let on_press = solver.edits(move |editor| editor.choose_ink(is_pen));
        view! { <Button class="option" label pressed=move || editor.read().uses_pen == is_pen on_press /> }
    };
    let (givens, entries) = (option("Givens", false), option("My entries", true));
    view! {
        <div class="readouts">
            <span class="readout-label">{move || if is_reviewing.get() { "Belongs to" } else { "Typing" }}</span>
            <div class="chooser">{givens}{entries}</div>
        </div>
    }
}

#[component]
pub fn SolverTools() -> impl IntoView {
    let solver @ Solver { editor, .. } = expect_context();
    let has_signs = Memo::new(move |_| editor.read().layout().boxes().is_empty());
    let sign = move |direction| solver.edits(move |editor| editor.cycle_sign(direction));
    view! {
        <div class="tools" on:mousedown=|event| event.prevent_default()>
            <Button
                class="tool"
                glyph=Glyph::UNDO
                label="Undo"
                disabled=move || !editor.read().can_undo()
                on_press=solver.edits(Editor::undo)
            />
            <Button class="tool" glyph=Glyph::ERASE label="Erase" on_press=solver.edits(Editor::erase) />
            <Show when=move || has_signs.get()>
                <Button class="tool" glyph=Glyph::FORWARD label="Sign right" on_press=sign(Direction::Right) />
                <Button class="tool" glyph=Glyph::DOWN label="Sign below" on_press=sign(Direction::Down) />
            </Show>
            <Button
                class="tool"
                glyph=Glyph::EMPTY
                label="Empty"
                name="Empty square"
                on_press=solver.edits(|editor| editor.type_in(None))
            />
        </div>
    }
}

#[component]
pub fn SolverPad() -> impl IntoView {
    let Solver { editor, .. } = expect_context();
    view! {
        <Pad
            keys=Memo::new(move |_| editor.read().layout().digits().iter().map(PadKey::plain).collect::<Vec<_>>())
            class=Memo::new(move |_| String::from(if editor.read().uses_pen { "pad" } else { "pad givens" }))
            on_press=Callback::new(move |digit| editor.write().type_in(Some(digit)))
        />
    }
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
