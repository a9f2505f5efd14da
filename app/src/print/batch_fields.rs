//! The form's lines for which puzzles to make.

use engine::{
    Genre,
    generate::{Difficulty, Kind},
    sheet::MAX_PUZZLES,
};
use leptos::{prelude::*, task::spawn_local};
use say::t;

use super::{
    batch::{Batch, nearest, usual_size},
    maker::Maker,
};
use crate::{
    browser::dom,
    components::{
        Button, Glyph,
        form::{NumberField, SelectField},
    },
    words,
};

#[component]
pub fn BatchList() -> impl IntoView {
    let Maker { batches, .. } = expect_context();
    let count = Memo::new(move |_| batches.read().len());
    let add = move || {
        batches.update(|all| all.extend(all.last().map(Batch::next)));
        spawn_local(async { dom::focus(".batch:last-of-type select") });
    };
    view! {
        <div class="batches">
            <For each=move || 0..count.get() key=|line| *line children=|line| view! { <BatchFields line /> } />
        </div>
        <div class="more-batches">
            <Button class="quiet" label=t!(print::add_set()) on_press=add />
            <Show when=move || { count.get() > 1 }><span class="muted">{t!(print::sets_in_order())}</span></Show>
        </div>
    }
}

#[component]
fn BatchFields(line: usize) -> impl IntoView {
    let Maker { batches, .. } = expect_context();
    // The last line is still asked for its batch just before it goes.
    let batch = Memo::new(move |_| batches.with(|all| all[line.min(all.len() - 1)].clone()));
    let kind = move || batch.read().kind;
    let (genre, size, level) =
        (move || kind().genre(), move || kind().size(), move || kind().difficulty());
    let choose = move |kind: Kind| batches.write()[line].kind = kind;
    let choose_genre = move |text: String| {
        let genre = text.parse().unwrap_or(genre());
        choose(nearest(genre, usual_size(genre), level()));
    };
    let levels = move || {
        level_options(Kind::offered(genre()).filter(|it| it.size() == size()).map(Kind::difficulty))
    };
    let remove = move || {
        batches.write().remove(line);
        dom::focus(".more-batches button");
    };
    view! {
        <div class="batch" role="group" aria-label=t!(print::set(line + 1))>
            <SelectField id="game" label=t!(print::game()) line options=genre_options() chosen=move || genre().to_string() on_change=Callback::new(choose_genre) />
            <SelectField
                id="size"
                label=t!(print::size())
                line
                options=move || size_options(genre())
                chosen=move || size().to_string()
                on_change=Callback::new(move |text: String| choose(nearest(genre(), text.parse().unwrap_or(size()), level())))
            />
            <SelectField
                id="level"
                label=t!(print::level())
                line
                options=levels
                chosen=move || level().to_string()
                on_change=Callback::new(move |text: String| choose(nearest(genre(), size(), text.parse().unwrap_or(level()))))
            />
            <NumberField
                id="number-of-puzzles"
                label=t!(print::puzzle_count())
                line
                text=move || batch.read().count.clone()
                most=MAX_PUZZLES
                on_input=Callback::new(move |text| batches.write()[line].count = text)
            />
            <Show when=move || { batches.read().len() > 1 }>
                <Button class="compact" glyph=Glyph::CLOSE label=t!(print::remove_set(line + 1)) on_press=remove />
            </Show>
        </div>
    }
}

pub fn genre_options() -> Vec<(String, String)> {
    Genre::ALL.map(|genre| (genre.to_string(), genre.name().into())).to_vec()
}

pub fn size_options(genre: Genre) -> Vec<(String, String)> {
    genre.sizes().iter().map(|&size| (size.to_string(), words::size(size).into())).collect()
}

pub fn level_options(levels: impl IntoIterator<Item = Difficulty>) -> Vec<(String, String)> {
    levels.into_iter().map(|level| (level.to_string(), level.name().into())).collect()
}
