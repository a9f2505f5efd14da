//! Futoshiki's stars and originals.

use engine::{
    generate::bank::{self, Original},
    play::Choice,
    progress::{Collection, Star},
};
use leptos::prelude::*;

use crate::{address, components::StarList, words};

#[component]
pub fn Stars(collection: Collection) -> impl IntoView {
    let count = format!("{} / {}", collection.stars().count(), Star::ALL.len());
    view! {
        <div class="section">
            <h2>"Stars"</h2>
            <p class="muted"><span data-readout="stars">{count}</span>" earned in Futoshiki"</p>
            <StarList earned=collection.stars().collect() />
        </div>
    }
}

#[component]
pub fn Originals(collection: Collection) -> impl IntoView {
    let tile = |Original { id, puzzle }: &Original| {
        let is_collected = collection.has_collected(*id);
        let name = format!("Puzzle {id}{}", if is_collected { ", collected" } else { "" });
        view! {
            <a class="tile" class:solved=is_collected href=address::puzzle(puzzle) aria-label=name>
                {id.to_string()}
            </a>
        }
    };
    let sizes = Choice::ORIGINAL_SIZES.map(|size| {
        let of_size = bank::originals().iter().filter(|it| it.puzzle.layout().size() == size);
        let tiles = of_size.map(tile).collect_view();
        view! { <span class="tiles-label">{words::size(size)}</span><div class="tiles">{tiles}</div> }
    });
    let (collected, all) = (collection.collected(), bank::originals().len());
    view! {
        <div class="section">
            <h2 id="collection">"The collection"</h2>
            <p class="muted">{format!("{collected} of {all} originals collected. Pick any to play it.")}</p>
            {sizes}
        </div>
    }
}
