//! The worksheet form.

use engine::{
    Game,
    generate::{Difficulty, Kind},
    sheet::MAX_PUZZLES,
};
use leptos::{ev::KeyboardEvent, prelude::*, task::spawn_local};

use super::{
    maker::Maker,
    options::{self, Format, PAPERS, PER_PAGE},
};
use crate::{
    browser::{events, location, share},
    components::{
        Button, Switch,
        form::{NumberField, Outcome, SelectField},
    },
    words,
};

#[component]
pub fn WorksheetForm(is_ready: RwSignal<bool>) -> impl IntoView {
    let maker: Maker = expect_context();
    let is_unfinished = Memo::new(move |_| !maker.is_whole());
    let make_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && events::closest(&event, "input").is_some() {
            maker.run(maker.make());
        }
    };
    let copy_link = move || {
        let Some(sheet) = maker.worksheet.get_untracked() else { return };
        let copying = share::copy(&location::absolute(&sheet.link(maker.format.get_untracked())));
        spawn_local(async move {
            maker.outcome.set(match copying.await {
                true => Ok("Copied. The link gives this same sheet on any device.".into()),
                false => {
                    Err("This browser would not copy it. Copy this page’s address instead.".into())
                }
            });
        });
    };
    let progress = move || maker.progress.get().unwrap_or_default();
    view! {
        <div class="worksheet-form" data-ready=move || is_ready.get() on:keydown=make_on_enter>
            <div class="fields"><KindFields /><FormatFields /></div>
            <div class="switches">
                <FormatSwitch label="Large print" field=|format| &mut format.large_print />
                <FormatSwitch label="Name line" field=|format| &mut format.name_line />
                <FormatSwitch label="Rules" field=|format| &mut format.rules />
                <FormatSwitch label="Answers" field=|format| &mut format.answers />
            </div>
            <div class="buttons">
                <Button class="primary" label="Make worksheet" on_press=move || maker.run(maker.make()) />
                <Button class="quiet" label="Print" disabled=is_unfinished on_press=share::print />
                <Button class="quiet" label="Copy link" disabled=is_unfinished on_press=copy_link />
                <Show when=move || maker.progress.get().is_some()>
                    <Button class="quiet" label="Cancel" on_press=move || maker.cancel() />
                    <progress
                        aria-label="Making the worksheet"
                        max=move || progress().1.to_string()
                        value=move || progress().0.to_string()
                    ></progress>
                </Show>
            </div>
            <Outcome result=maker.outcome />
        </div>
    }
}

#[component]
fn KindFields() -> impl IntoView {
    let Maker { kind, count, .. } = expect_context();
    let (game, size, level) =
        (move || kind.get().game(), move || kind.get().size(), move || kind.get().difficulty());
    // Takes the nearest size and level that the game has.
    let offered = |game, size| Kind::offered(game).filter(move |kind| kind.size() == size);
    let choose = move |game: Game, size: usize, level: Difficulty| {
        let size = size.clamp(*Kind::sizes(game).start(), *Kind::sizes(game).end());
        let nearest = offered(game, size).filter(|it| it.difficulty() <= level).last();
        if let Some(chosen) = nearest.or_else(|| offered(game, size).next()) {
            kind.set(chosen);
        }
    };
    let games = Game::ALL.map(|game| (game.to_string(), game.name().to_owned())).to_vec();
    let sizes =
        move || Kind::sizes(game()).map(|it| (it.to_string(), words::size(it))).collect::<Vec<_>>();
    let levels = move || {
        offered(game(), size())
            .map(Kind::difficulty)
            .map(|it| (it.to_string(), it.name().to_owned()))
            .collect::<Vec<_>>()
    };
    view! {
        <SelectField
            label="Game"
            options=games
            chosen=move || game().to_string()
            on_change=Callback::new(move |text: String| choose(text.parse().unwrap_or(game()), 5, level()))
        />
        <Show when=move || { sizes().len() > 1 }>
            <SelectField
                label="Size"
                options=sizes
                chosen=move || size().to_string()
                on_change=Callback::new(move |text: String| choose(game(), text.parse().unwrap_or(size()), level()))
            />
        </Show>
        <SelectField
            label="Level"
            options=levels
            chosen=move || level().to_string()
            on_change=Callback::new(move |text: String| choose(game(), size(), text.parse().unwrap_or(level())))
        />
        <NumberField label="Number of puzzles" text=count most=MAX_PUZZLES on_input=Callback::new(move |text| count.set(text)) />
    }
}

#[component]
fn FormatFields() -> impl IntoView {
    let maker: Maker = expect_context();
    let set_per_page = move |text: String| {
        maker.reformat(|format| format.per_page = text.parse().unwrap_or(format.per_page));
    };
    let set_paper = move |text: String| {
        maker.reformat(|format| format.paper = options::read_paper(&text).unwrap_or(format.paper));
    };
    view! {
        <SelectField
            label="Puzzles to a page"
            options=PER_PAGE.map(|count| (count.to_string(), count.to_string())).to_vec()
            chosen=move || maker.format.get().per_page.to_string()
            on_change=Callback::new(set_per_page)
        />
        <SelectField
            label="Paper"
            options=PAPERS.map(|(slug, name)| (slug.to_owned(), name.to_owned())).to_vec()
            chosen=move || maker.format.get().paper.to_owned()
            on_change=Callback::new(set_paper)
        />
    }
}

#[component]
fn FormatSwitch(label: &'static str, field: fn(&mut Format) -> &mut bool) -> impl IntoView {
    let maker: Maker = expect_context();
    view! {
        <Switch
            label
            checked=move || *field(&mut maker.format.get())
            on_flip=move || maker.reformat(|format| *field(format) ^= true)
        />
    }
}
