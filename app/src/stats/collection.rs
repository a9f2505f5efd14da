//! Futoshiki's stars and originals.

use engine::{
    generate::bank::{self, Original},
    play::Choice,
    progress::{Collection, Star},
};
use leptos::prelude::*;
use say::{stats, t};

use crate::{address, components::StarList, words};

#[component]
pub fn Stars(collection: Collection) -> impl IntoView {
    let count = format!("{} / {}", collection.stars().count(), Star::ALL.len());
    let (before, after) = say::around(|count| stats::stars_earned(count));
    view! {
        <div class="section">
            <h2>{t!(stats::stars())}</h2>
            <p class="muted">{before}<span data-readout="stars">{count}</span>{after}</p>
            <StarList earned=collection.stars().collect() />
        </div>
    }
}

#[component]
pub fn Originals(collection: Collection) -> impl IntoView {
    let tile = |Original { id, puzzle }: &Original| {
        let is_collected = collection.has_collected(*id);
        let name = match is_collected {
            true => t!(stats::original_collected(*id)),
            false => t!(stats::original(*id)),
        };
        view! {
            <a class="tile" class:solved=is_collected href=address::puzzle(puzzle) aria-label=name>
                {id.to_string()}
            </a>
        }
    };
    let sizes = Choice::ORIGINAL_SIZES.map(|size| {
        let of_size = bank::originals().iter().filter(|it| it.puzzle.layout().size() == size);
        let tiles = of_size.map(tile).collect_view();
        view! { <span class="tiles-label">{words::size(size).to_string()}</span><div class="tiles">{tiles}</div> }
    });
    let (collected, all) = (collection.collected(), bank::originals().len());
    view! {
        <div class="section">
            <h2 id="collection">{t!(stats::collection())}</h2>
            <p class="muted">{t!(stats::originals_collected(collected, all))}</p>
            {sizes}
        </div>
    }
}
