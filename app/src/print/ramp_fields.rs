//! The form's fields for what a booklet holds.

use engine::{
    generate::{Difficulty, Kind},
    sheet::MAX_PUZZLES,
};
use leptos::{prelude::*, task::spawn_local};
use say::{Join, Text, grammar, print, t};

use super::{
    batch_fields::{genre_options, level_options, size_options},
    maker::Maker,
    ramp::{Pick, Ramp},
};
use crate::{
    browser::dom,
    components::{
        Button, Glyph,
        form::{NumberField, SelectField},
    },
};

#[component]
pub fn RampFields() -> impl IntoView {
    let Maker { ramp, .. } = expect_context();
    let count = Memo::new(move |_| ramp.read().picks.len());
    let has_all = move || ramp.read().others().next().is_none();
    let add = move |most: usize| {
        ramp.update(|ramp| ramp.picks.extend(ramp.others().take(most)));
        spawn_local(async { dom::focus(".pick:last-of-type select") });
    };
    view! {
        <div class="ramp">
            <NumberField
                id="pages-of-puzzles"
                label=t!(print::page_count())
                text=move || ramp.read().pages.clone()
                most=MAX_PUZZLES
                on_input=Callback::new(move |text| ramp.write().pages = text)
            />
            <EndField id="from-level" label=t!(print::from_level()) end=0 wish=|ramp| &mut ramp.from />
            <EndField id="to-level" label=t!(print::to_level()) end=1 wish=|ramp| &mut ramp.to />
        </div>
        <div class="picks">
            <For each=move || 0..count.get() key=|line| *line children=|line| view! { <PickFields line /> } />
        </div>
        <div class="more-batches">
            <Button class="quiet" label=t!(print::add_game()) disabled=has_all on_press=move || add(1) />
            <Button class="quiet" label=t!(print::add_all_games()) disabled=has_all on_press=move || add(usize::MAX) />
        </div>
        <p class="muted outline">{move || Text::sentences(outline(&ramp.read())).to_string()}</p>
    }
}

#[component]
fn EndField(
    id: &'static str,
    label: String,
    end: usize,
    wish: fn(&mut Ramp) -> &mut Difficulty,
) -> impl IntoView {
    let Maker { ramp, .. } = expect_context();
    let offered = Memo::new(move |_| ramp.read().offered());
    let chosen = Memo::new(move |_| ramp.read().ends()[end].to_string());
    let choose = move |text: String| {
        if let Ok(level) = text.parse() {
            *wish(&mut ramp.write()) = level;
        }
    };
    view! { <SelectField id label options=move || level_options(offered.get()) chosen on_change=Callback::new(choose) /> }
}

#[component]
fn PickFields(line: usize) -> impl IntoView {
    let Maker { ramp, .. } = expect_context();
    // The last line is still asked for its game just before it goes.
    let pick = Memo::new(move |_| ramp.with(|it| it.picks[line.min(it.picks.len() - 1)]));
    let choose_genre = move |text: String| {
        if let Ok(genre) = text.parse() {
            ramp.write().picks[line] = Pick::usual(genre);
        }
    };
    let choose_size = move |text: String| {
        if let Ok(size) = text.parse() {
            ramp.write().picks[line].size = size;
        }
    };
    let remove = move || {
        ramp.write().picks.remove(line);
        dom::focus(".more-batches button");
    };
    view! {
        <div class="pick" role="group" aria-label=t!(print::choice(line + 1))>
            <SelectField id="game" label=t!(print::game()) line options=genre_options() chosen=move || pick.get().genre.to_string() on_change=Callback::new(choose_genre) />
            <SelectField
                id="size"
                label=t!(print::size())
                line
                options=move || size_options(pick.get().genre)
                chosen=move || pick.get().size.to_string()
                on_change=Callback::new(choose_size)
            />
            <Show when=move || { ramp.read().picks.len() > 1 }>
                <Button class="compact" glyph=Glyph::CLOSE label=t!(print::remove_choice(line + 1)) on_press=remove />
            </Show>
        </div>
    }
}

/// Sentences on what the booklet will hold, or on why it cannot be made.
fn outline(ramp: &Ramp) -> Vec<Text> {
    let kinds = match ramp.plan() {
        Ok(kinds) => kinds,
        Err(cause) => return vec![grammar::sentence(cause)],
    };
    let share = |run: &[Kind]| print::level_share(run.len(), run[0].difficulty().name());
    let shares = kinds.chunk_by(|a, b| a.difficulty() == b.difficulty()).map(share);
    let mut sentences = vec![print::outline(Text::list(shares, Join::And))];
    if ramp.picks.len() > 1 {
        sentences.push(print::games_take_turns());
    }
    for level in ramp.levels() {
        let (with, without): (Vec<Pick>, _) =
            ramp.picks.iter().partition(|it| it.at(level).is_some());
        let names = |picks: Vec<Pick>| Text::list(picks.into_iter().map(Pick::name), Join::And);
        sentences.extend(match without.len() {
            0 => None,
            count if count > with.len() => Some(print::level_has_only(level.name(), names(with))),
            _ => Some(print::level_leaves_out(level.name(), names(without))),
        });
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::{super::request::tests::query, *};

    #[test]
    fn the_outline_counts_each_level_and_says_which_games_lack_it() {
        let asked = "pages=4&to=expert&games=sudoku,mini-sudoku:6,killer-sudoku:6";
        let expected = [
            "Puzzles: 4 Easy, 4 Medium, 4 Hard and 4 Expert.",
            "The games take turns in this order.",
            "Hard leaves out 6×6 Mini Sudoku.",
            "Expert has only 9×9 Sudoku.",
        ];
        let sentences = outline(&Ramp::read(&query(asked), 4).unwrap());
        assert_eq!(sentences.into_iter().map(String::from).collect::<Vec<_>>(), expected);
    }
}
