//! The solver's choosers, tools and pad.

use engine::{
    Game, Genre, Variant,
    grid::{Direction, Layout},
    rule::RuleKind,
};
use leptos::prelude::*;
use say::{Text, solver, t};

use super::{
    context::Solver,
    editor::Editor,
    photo::ReviewActions,
    shapes::{self, ShapeKind},
};
use crate::{
    browser::dom,
    components::{Button, Glyph, Pad, PadKey, form::SelectField},
    words,
};

const USUAL_FUTOSHIKI_SIZE: usize = 5;

/// The grids that can be chosen beside this one, each with its words in the list: the usual Sudoku
/// first, then by genre. A kind that cannot be drawn is listed only while it is on the board.
fn grids(current: &'static Layout) -> Vec<(&'static Layout, Text)> {
    let is_futoshiki = |variant| variant == Variant::Futoshiki;
    let is_listed = |genre: &Genre| {
        is_futoshiki(genre.variant()) == is_futoshiki(current.variant())
            && shapes::can_be_drawn(genre.variant())
    };
    let genres = Genre::ALL.into_iter().filter(is_listed);
    let layouts = genres
        .flat_map(|it| it.sizes().iter().filter_map(move |&size| Layout::of(it.variant(), size)));
    layouts
        .chain(Some(current).filter(|it| !shapes::can_be_drawn(it.variant())))
        .map(|layout| (layout, grid_name(layout)))
        .collect()
}

fn grid_name(layout: &Layout) -> Text {
    let size = words::size(layout.size());
    match Genre::of(layout.variant(), layout.size()) {
        _ if layout.variant() == Variant::Mixed => solver::mixed_grid(size),
        Genre::Sudoku => solver::classic_grid(size),
        Genre::Futoshiki => size,
        genre => solver::variant_grid(genre.short_name(), size),
    }
}

#[component]
pub fn KindChooser() -> impl IntoView {
    let solver @ Solver { editor, .. } = expect_context();
    let current = Memo::new(move |_| editor.read().layout());
    let option = |game: Game| {
        let latin = Layout::latin(USUAL_FUTOSHIKI_SIZE).filter(|_| game == Game::Futoshiki);
        let on_press = solver.edits(move |editor| {
            if editor.draft.puzzle.game() != game {
                editor.start_again(latin.unwrap_or_else(Layout::sudoku));
            }
        });
        let pressed = move || current.get().variant().game() == game;
        view! { <Button class="option" label=game.name() pressed on_press /> }
    };
    let is_futoshiki = Memo::new(move |_| current.get().variant() == Variant::Futoshiki);
    let list = move || {
        let value = |layout: &Layout| match layout.variant() {
            Variant::Futoshiki => layout.size().to_string(),
            variant => format!("{variant}-{}", layout.size()),
        };
        let options = Memo::new(move |_| {
            grids(current.get())
                .into_iter()
                .map(|(it, words)| (value(it), words.to_string()))
                .collect::<Vec<_>>()
        });
        let chosen = Memo::new(move |_| value(current.get()));
        let on_change = Callback::new(move |text: String| {
            let mut offered = grids(current.get_untracked()).into_iter();
            if let Some((layout, _)) = offered.find(|(it, _)| value(it) == text) {
                editor.write().change_kind(layout);
            }
        });
        let (id, label) =
            if is_futoshiki.get() { ("size", solver::size()) } else { ("kind", solver::kind()) };
        view! { <SelectField id label options chosen on_change /> }
    };
    view! { <div class="chooser">{Game::STANDARD.map(option)}{list}</div> }
}

#[component]
pub fn InkChooser() -> impl IntoView {
    let solver @ Solver { editor, is_reviewing, .. } = expect_context();
    let option = |label: Text, is_pen| {
        let on_press = solver.edits(move |editor| editor.choose_ink(is_pen));
        let pressed = move || editor.with(|it| it.uses_pen == is_pen && !it.is_drawing());
        view! { <Button class="option" label pressed on_press /> }
    };
    let (givens, entries) = (option(solver::givens(), false), option(solver::my_entries(), true));
    let drawn =
        Memo::new(move |_| shapes::kind(editor.read().layout()).filter(|_| !is_reviewing.get()));
    let shapes = move || {
        let label = match drawn.get()? {
            ShapeKind::Cage => solver::cages(),
            ShapeKind::Region => solver::regions(),
        };
        let on_press = solver.edits(Editor::choose_drawing);
        Some(
            view! { <Button class="option" label pressed=move || editor.read().is_drawing() on_press /> },
        )
    };
    let lead = move || match (is_reviewing.get(), drawn.get()) {
        (true, _) => t!(solver::ink_belongs_to()),
        (_, Some(_)) => t!(solver::ink_enter()),
        _ => t!(solver::ink_typing()),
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
        view! { <Button class="tool" glyph=Glyph::EMPTY label=t!(solver::empty()) name=t!(solver::empty_spoken()) on_press=solver.edits(Editor::skip) /> }
    };
    view! {
        <div class="tools" on:mousedown=|event| event.prevent_default()>
            <Button
                class="tool"
                glyph=Glyph::UNDO
                label=t!(solver::undo())
                disabled=move || !editor.read().can_undo()
                on_press=solver.edits(Editor::undo)
            />
            <Button
                class="tool"
                glyph=Glyph::REDO
                label=t!(solver::redo())
                disabled=move || !editor.read().can_redo()
                on_press=solver.edits(Editor::redo)
            />
            <Button class="tool" glyph=Glyph::ERASE label=t!(solver::erase()) on_press=solver.edits(Editor::erase) />
            <Show when=move || has_signs.get()>
                <Button class="tool" glyph=Glyph::FORWARD label=t!(solver::sign_right()) on_press=sign(Direction::Right) />
                <Button class="tool" glyph=Glyph::DOWN label=t!(solver::sign_below()) on_press=sign(Direction::Down) />
            </Show>
            <Show when=move || is_drawing.get() fallback=empty>
                <Button class="tool" glyph=Glyph::FORWARD label=t!(solver::join_right()) on_press=join(Direction::Right) />
                <Button class="tool" glyph=Glyph::DOWN label=t!(solver::join_below()) on_press=join(Direction::Down) />
                <Button class="tool" glyph=Glyph::EMPTY label=t!(solver::next()) name=t!(solver::next_spoken()) on_press=next />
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

/// A sum or a target can have any digit, whatever the grid's size.
#[component]
fn SumPad() -> impl IntoView {
    let solver: Solver = expect_context();
    let key = |digit: u8| {
        view! { <Button class="key" label=digit.to_string() on_press=solver.edits(move |it| it.type_sum(digit)) /> }
    };
    let keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key);
    let operation = move |(kind, _, name, _): (RuleKind, _, fn() -> Text, _)| {
        let (label, on_press) =
            (kind.operator(), solver.edits(move |it| it.choose_operation(kind)));
        let name = solver::operation_key(label, name());
        view! { <Button class="key operation" label name on_press /> }
    };
    let is_calculating = Memo::new(move |_| solver.editor.read().is_calculating());
    view! {
        <div class="pad givens sums" class:targets=is_calculating on:mousedown=|event| event.prevent_default()>
            {keys}
            {move || is_calculating.get().then(|| shapes::OPERATIONS.map(operation))}
        </div>
    }
}

#[component]
pub fn SolverActions() -> impl IntoView {
    let solver: Solver = expect_context();
    let clear = solver.edits(Editor::clear);
    let show_importer = || {
        dom::reveal(".importer");
        dom::focus("#puzzle-text");
    };
    view! {
        <div class="actions">
            <Show when=move || !solver.is_reviewing.get() fallback=ReviewActions>
                <Button class="tool" glyph=Glyph::CLOSE label=t!(solver::clear()) on_press=clear />
                <Button class="tool" glyph=Glyph::OPEN label=t!(solver::paste_or_open()) on_press=show_importer />
            </Show>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_that_cannot_be_drawn_is_listed_only_while_it_is_on_the_board() {
        let listed = |variant, beside| {
            grids(Layout::of(beside, 9).unwrap())
                .iter()
                .filter(|it| it.0.variant() == variant)
                .count()
        };
        for variant in [Variant::Thermo, Variant::Arrow, Variant::Kropki, Variant::Mixed] {
            assert_eq!((listed(variant, Variant::Classic), listed(variant, variant)), (0, 1));
        }
        assert_eq!(listed(Variant::Calcudoku, Variant::Classic), 6);
    }
}
