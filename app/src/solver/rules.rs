//! Under the board: the puzzle's rules, what its setter says, and the way to SudokuPad.

use engine::{Puzzle, import::Setter};
use leptos::prelude::*;
use say::t;

use super::context::Solver;
use crate::components::SudokuPadLink;

#[component]
pub fn Rules() -> impl IntoView {
    let Solver { editor, is_reviewing, .. } = expect_context();
    let shown = Memo::new(move |_| {
        let draft = &editor.read().draft;
        let puzzle = draft.whole().filter(|_| !draft.is_blank() && !is_reviewing.get())?;
        Some((puzzle.clone(), draft.setter.clone()))
    });
    move || shown.get().map(|(puzzle, setter)| view! { <Section puzzle setter /> })
}

#[component]
fn Section(puzzle: Puzzle, setter: Option<Box<Setter>>) -> impl IntoView {
    let setter = setter.map(|setter| *setter).unwrap_or_default();
    let lines = puzzle.rule_lines().into_iter().map(|line| view! { <li>{line.to_string()}</li> });
    let words = (!setter.rules.is_empty()).then(|| {
        view! { <h3>{t!(solver::setters_words())}</h3><p class="setters-words" dir="auto">{setter.rules.clone()}</p> }
    });
    let caveats =
        setter.caveats().into_iter().map(|it| view! { <p class="muted">{it.to_string()}</p> });
    view! {
        <section class="section puzzle-rules" aria-labelledby="puzzle-rules">
            <h2 id="puzzle-rules">{t!(solver::rules_heading())}</h2>
            {setter.credit().map(|credit| view! { <p class="credit">{credit.to_string()}</p> })}
            <ul>{lines.collect_view()}</ul>
            {words}
            {caveats.collect_view()}
            <SudokuPadLink puzzle setter />
        </section>
    }
}
