//! The form's lines for which puzzles to make.

use engine::{Genre, generate::Kind, sheet::MAX_PUZZLES};
use leptos::{prelude::*, task::spawn_local};

use super::{
    batch::{Batch, nearest},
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
            <Button class="quiet" label="Add another kind or level" on_press=add />
            <Show when=move || { count.get() > 1 }><span class="muted">"The easiest are printed first."</span></Show>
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
        let usual_size = match genre {
            Genre::Futoshiki => 5,
            Genre::Mini => 4,
            _ => 9,
        };
        choose(nearest(genre, usual_size, level()));
    };
    let genres = Genre::ALL.map(|genre| (genre.to_string(), genre.name().to_owned())).to_vec();
    let sizes = move || {
        genre().sizes().iter().map(|&it| (it.to_string(), words::size(it))).collect::<Vec<_>>()
    };
    let levels = move || {
        let levels = Kind::offered(genre()).filter(|it| it.size() == size()).map(Kind::difficulty);
        levels.map(|it| (it.to_string(), it.name().to_owned())).collect::<Vec<_>>()
    };
    let remove = move || {
        batches.write().remove(line);
        dom::focus(".more-batches button");
    };
    view! {
        <div class="batch" role="group" aria-label=format!("Set {}", line + 1)>
            <SelectField label="Game" line options=genres chosen=move || genre().to_string() on_change=Callback::new(choose_genre) />
            <SelectField
                label="Size"
                line
                options=sizes
                chosen=move || size().to_string()
                on_change=Callback::new(move |text: String| choose(nearest(genre(), text.parse().unwrap_or(size()), level())))
            />
            <SelectField
                label="Level"
                line
                options=levels
                chosen=move || level().to_string()
                on_change=Callback::new(move |text: String| choose(nearest(genre(), size(), text.parse().unwrap_or(level()))))
            />
            <NumberField
                label="Number of puzzles"
                line
                text=move || batch.read().count.clone()
                most=MAX_PUZZLES
                on_input=Callback::new(move |text| batches.write()[line].count = text)
            />
            <Show when=move || { batches.read().len() > 1 }>
                <Button class="compact" glyph=Glyph::CLOSE label=format!("Remove set {}", line + 1) on_press=remove />
            </Show>
        </div>
    }
}
