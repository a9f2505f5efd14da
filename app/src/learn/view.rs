//! The parts of a lesson on screen. Each draws a part of the [`Screen`].

use engine::{
    Genre,
    course::{Stop, Topic},
};
use leptos::{ev::KeyboardEvent, prelude::*};
use say::{Text, learn, t};

use super::{
    Studio,
    screen::{Input, Screen, Tone},
};
use crate::{
    address::{self, Address},
    browser::{dom, events, location},
    components::{
        Button, Glyph, Icon, Pad,
        board::{Board, Look, Overlay},
    },
    keys::Key,
};

fn part<T: PartialEq + Send + Sync + 'static>(
    of: impl Fn(&Screen) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let Studio { screen, .. } = expect_context();
    Memo::new(move |_| of(&screen.read()))
}

pub fn tone(screen: &Screen) -> &'static str {
    match screen.tone {
        Tone::Plain => "plain",
        Tone::Right => "right",
        Tone::Wrong => "wrong",
    }
}

pub fn key_down(studio: Studio, event: &KeyboardEvent) {
    let (layout, cursor) =
        studio.screen.with_untracked(|it| (it.diagram.puzzle.frame(), it.diagram.cursor));
    let is_on_board = events::closest(event, dom::GRID).is_some();
    let input = match (event.key().as_str(), events::key(event, Default::default())) {
        (" ", _) => events::square(event).map(Input::Tap),
        ("Enter", _) if is_on_board => studio.screen.read_untracked().offered(0),
        (_, Some(Key::Number(digit) | Key::Note(digit))) => Some(Input::Number(digit)),
        (_, Some(key)) if is_on_board => key.destination(layout, cursor).map(Input::Reach),
        _ => None,
    };
    let Some(input) = input else { return };
    event.prevent_default();
    studio.send(input);
    if let Input::Reach(square) = input {
        dom::focus_square(Some(square));
    }
}

/// Where a first real game is.
fn first_game(genre: Genre) -> Address {
    address::game(genre) + if genre == Genre::Sudoku { "?level=easy" } else { "?level=starter" }
}

#[component]
pub fn Head(summary: String) -> impl IntoView {
    let Studio { stop, way_back, .. } = expect_context();
    let Stop { genre, topic } = stop.get_untracked();
    let title = match topic {
        Topic::Rules => learn::how_to_play(genre.name()),
        _ => stop.get_untracked().title(),
    };
    let is_over = part(|screen| screen.leads_on);
    let exit = move || match (topic, way_back.get()) {
        (Topic::Rules, back) => (!is_over.get())
            .then(|| (t!(learn::skip_and_play()), back.unwrap_or_else(|| first_game(genre)))),
        (_, back) => back.map(|back| (t!(learn::back_to_game()), back)),
    };
    view! {
        <div class="studio-head">
            <div class="studio-ways">
                <nav aria-label=t!(learn::breadcrumb())>
                    <a href=move || address::course(stop.get().genre).href()>
                        <Icon glyph=Glyph::BACK />
                        {move || t!(learn::course_link(stop.get().genre.name()))}
                    </a>
                </nav>
                {move || exit().map(|(label, href)| view! { <a class="quiet" href=href>{label}</a> })}
            </div>
            <h1>{title.to_string()}</h1>
            <p>{summary}</p>
        </div>
    }
}

#[component]
pub fn Tabs() -> impl IntoView {
    let studio @ Studio { lesson, stop, examples, way_back, .. } = expect_context();
    let is_practising = Memo::new(move |_| lesson.read().is_practising());
    let tab = move |label: Text, practises: bool, input| {
        let pressed = Signal::derive(move || is_practising.get() == practises);
        view! { <Button class="option" label pressed on_press=move || studio.send(input) /> }
    };
    let game = move |own: Stop| {
        let on_press = move || {
            let was_practising = is_practising.get_untracked();
            studio.choose(own.genre.slug());
            if was_practising {
                studio.send(Input::Practise);
            }
            location::rewrite(&address::with_way_back(own, way_back.get_untracked().as_ref()));
        };
        view! { <Button class="option" label=own.genre.short_name() pressed=Signal::derive(move || stop.get() == own) on_press /> }
    };
    let stops: Vec<_> = examples.read_value().iter().map(|it| it.stop).collect();
    let games = (stops.len() > 1).then(|| {
        view! { <div class="chooser" role="group" aria-label=t!(learn::game_tabs())>{stops.into_iter().map(game).collect_view()}</div> }
    });
    view! {
        <div class="studio-tabs">
            <div class="chooser" role="group" aria-label=t!(learn::part_tabs())>
                {tab(learn::example_tab(), false, Input::ShowExample)}
                {tab(learn::practise_tab(), true, Input::Practise)}
            </div>
            {games}
        </div>
    }
}

#[component]
pub fn LessonBoard(first_page: crate::lazy::ServerOnly) -> impl IntoView {
    let studio: Studio = expect_context();
    let has_rulers = studio.stop.get_untracked().topic != Topic::Rules;
    let drawn =
        part(|screen| (Look::of(&screen.diagram.puzzle), screen.diagram.highlights.clone()));
    let overlay = move || {
        let (look, highlights) = drawn.get();
        view! { <Overlay look highlights has_rulers /> }
    };
    let click = move |event: leptos::ev::MouseEvent| {
        if let Some(square) = events::square(&event) {
            studio.send(Input::Tap(square));
            dom::focus_square(Some(square));
        }
    };
    let follow_focus = move |event: leptos::ev::FocusEvent| {
        let cursor = studio.screen.with_untracked(|screen| screen.diagram.cursor);
        if let Some(square) = events::square(&event).filter(|&square| Some(square) != cursor) {
            studio.send(Input::Reach(square));
        }
    };
    let (diagram, is_live) =
        (part(|screen| screen.diagram.clone()), Memo::new(move |_| studio.is_touched.get()));
    view! {
        <div class="studio-board" on:click=click on:focusin=follow_focus>
            <div hidden=is_live>{first_page}</div>
            {move || is_live.get().then(|| view! { <Board diagram overlay /> })}
        </div>
    }
}

#[component]
pub fn Panel() -> impl IntoView {
    let studio @ Studio { stop, .. } = expect_context();
    let keys = part(|screen| screen.keys.clone());
    let is_technique = matches!(stop.get_untracked().topic, Topic::Technique(_));
    view! {
        <div class="studio-panel">
            <section class="studio-words" aria-label=t!(learn::messages())>
                <h2>{part(|screen| screen.heading.to_string())}</h2>
                <Progress />
                <p>{part(|screen| screen.text.clone())}</p>
            </section>
            <div class="studio-keys" hidden=move || keys.read().is_empty()>
                <Pad
                    keys
                    class=Memo::new(|_| "pad".into())
                    on_press=Callback::new(move |digit| studio.send(Input::Number(digit)))
                />
                <p class="muted">{part(|screen| screen.keys_caption.to_string())}</p>
            </div>
            <div class="studio-buttons">
                <WayOn />
                {[0, 1, 2].map(|slot| view! { <OfferButton slot_index=slot /> })}
            </div>
            {is_technique.then(|| view! {
                <Button class="link-button" label=learn::deal_puzzle() on_press=move || studio.send(Input::Deal) />
            })}
        </div>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let Studio { stop, .. } = expect_context();
    let progress = part(|screen| screen.progress);
    let is_guided = stop.get_untracked().topic == Topic::Rules;
    let beads = move || {
        let (done, all) = progress.get();
        (0..all).map(|place| view! { <span class:done={place < done}></span> }).collect_view()
    };
    let name = move || {
        let (done, all) = progress.get();
        if is_guided {
            t!(learn::steps_done(done, all))
        } else {
            t!(learn::exercises_done(done, all))
        }
    };
    view! { <div class="beads" role="img" aria-label=name data-caption=t!(learn::exercises())>{beads}</div> }
}

/// A button keeps its place as its label changes, so that focus stays on it.
#[component]
fn OfferButton(slot_index: usize) -> impl IntoView {
    let studio: Studio = expect_context();
    let offer = part(move |screen| screen.offers[slot_index].clone());
    view! {
        <button
            type="button"
            class=part(move |screen| if slot_index == 0 && !screen.leads_on { "primary" } else { "quiet" })
            hidden=move || offer.get().is_none()
            on:click=move |_| offer.get_untracked().into_iter().for_each(|(_, input)| studio.send(input))
        >
            {move || offer.get().map(|(label, _)| label).unwrap_or_default().to_string()}
        </button>
    }
}

#[component]
fn WayOn() -> impl IntoView {
    let Studio { stop, way_back, .. } = expect_context();
    let leads_on = part(|screen| screen.leads_on);
    move || {
        let (stop, back) = (stop.get(), way_back.get());
        let (label, href) = match stop.following() {
            Some(next) => {
                (t!(learn::next_lesson(next.title())), address::with_way_back(next, back.as_ref()))
            }
            None => (t!(learn::back_to_course()), address::course(stop.genre)),
        };
        let play = (stop.topic == Topic::Rules).then(|| {
            let href = back.unwrap_or_else(|| first_game(stop.genre));
            view! { <a class="quiet" href=href>{t!(learn::play_game(stop.genre.name()))}</a> }
        });
        leads_on.get().then(|| view! { {play}<a class="primary" href=href>{label}</a> })
    }
}
