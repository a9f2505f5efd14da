use engine::{
    Puzzle,
    import::{self, Setter, Site},
};
use leptos::prelude::*;
use say::t;

/// The puzzle as it is set, on that site, or else why it cannot go there.
///
/// It links lz-string, so only a lazy part may use it.
#[component]
pub fn SudokuPadLink(puzzle: Puzzle, #[prop(optional)] setter: Option<Setter>) -> impl IntoView {
    match import::link_to(Site::SudokuPad, &puzzle, setter.as_ref()) {
        Ok(link) => view! {
            <div class="buttons">
                <a class="quiet" href=link target="_blank" rel="noopener noreferrer">{t!(common::open_in_sudokupad())}</a>
            </div>
        }
        .into_any(),
        Err(cause) => view! { <p class="muted">{t!(grammar::sentence(cause.text()))}</p> }.into_any(),
    }
}
