//! A worked example in full, as it reads with scripts off.

use engine::{Puzzle, coach::Highlights, exercise::Demonstration, lessons::Example};
use leptos::prelude::*;
use say::{Text, lesson_pages, t};

use crate::components::board::{BoardPicture, Diagram};

/// What the live board shows first.
#[component]
pub fn FirstPage(example: Demonstration) -> impl IntoView {
    let Demonstration { puzzle, notes, pages, .. } = example;
    let highlights = pages.into_iter().next().map(|page| page.highlights).unwrap_or_default();
    let diagram = Diagram { notes, highlights, ..Diagram::of(&puzzle) };
    view! { <BoardPicture diagram has_rulers=true /> }
}

#[component]
pub fn WorkedExample(example: &'static Example) -> impl IntoView {
    let Example { position, lead_in, page, outcome, .. } = example;
    let genre = position.genre();
    view! {
        <section class="section example" data-theme-game=genre.slug()>
            <NumberedDiagram position highlights=&page.highlights />
            <div>
                <h2>{t!(lesson_pages::in_puzzle(genre.with_article()))}</h2>
                {lead_in.iter().map(|earlier| view! { <p>{earlier.text.as_str()}</p> }).collect_view()}
                <p>{page.text.as_str()}</p>
                {outcome.as_ref().map(|outcome| view! { <p><b>{t!(lesson_pages::opens_up())}</b>{outcome.text.as_str()}</p> })}
                <Legend highlights=&page.highlights />
            </div>
        </section>
    }
}

/// Rows and columns are numbered, because the words name squares by them.
#[component]
fn NumberedDiagram(position: &'static Puzzle, highlights: &'static Highlights) -> impl IntoView {
    let ruler = |class: &'static str| {
        let numbers = (1..=position.layout().size()).map(|number| view! { <span>{number}</span> });
        view! { <div class=class aria-hidden="true">{numbers.collect_view()}</div> }
    };
    view! {
        <div class="diagram">
            {ruler("ruler across")}
            {ruler("ruler down")}
            <BoardPicture diagram=Diagram { highlights: highlights.clone(), ..Diagram::of(position) } />
        </div>
    }
}

/// Explains only the marks that this diagram uses.
#[component]
fn Legend(highlights: &'static Highlights) -> impl IntoView {
    let has_line = |strong| {
        highlights.links.iter().any(|link| link.strong == strong)
            || highlights.arrows.iter().any(|arrow| arrow.strong == strong)
    };
    let marks = [
        (!highlights.region.is_empty(), lesson_pages::legend_region()),
        (!highlights.evidence.is_empty(), lesson_pages::legend_evidence()),
        (!highlights.keys.is_empty(), lesson_pages::legend_keys()),
        (!highlights.on.is_empty(), lesson_pages::legend_chain()),
        (!highlights.sets.is_empty(), lesson_pages::legend_sets()),
        (!highlights.removals.is_empty(), lesson_pages::legend_removals()),
        (has_line(true), lesson_pages::legend_strong_link()),
        (has_line(false), lesson_pages::legend_weak_link()),
    ];
    let used = marks.into_iter().filter(|(is_used, _)| *is_used).map(|(_, meaning)| meaning);
    view! { <p class="muted">{Text::sentences(used).to_string()}</p> }
}
