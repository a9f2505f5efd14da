//! The game's parts, and where they stand in the document. `game.css` arranges them.

use engine::{
    play::{Phase, format_time},
    progress::Star,
    store::Switch,
};
use leptos::prelude::*;

use super::{
    Play, State, chooser, controls, feedback,
    panels::{self, Panel},
    strip,
};
use crate::{
    board::{Purpose, Scene, board},
    ui::{Button, Icon, group, nothing, paragraph, span},
    words,
};

pub fn view(play: Play, state: &State) -> AnyView {
    let session = state.session();
    let stage = group(
        "stage",
        vec![readouts(play, state), group("table", vec![grid(state), cover(play, state)])],
    );
    let side = group(
        "side",
        vec![
            paragraph("focus-title", state.table.game().name()),
            chooser::view(play, state),
            strip::view(play, state),
            controls::tools(play, state),
            controls::pad(play, state),
            controls::actions(play, state),
            controls::reading_commands(play, state),
        ],
    );
    let mark = |on: bool| on.then(String::new);
    let game = view! {
        <div
            class="game"
            data-game=Some(String::from(state.table.game().slug()))
            data-puzzle=Some(session.puzzle().to_string())
            data-origin=Some(session.origin().to_string())
            data-phase=Some(String::from(session.phase().slug()))
            data-ready=mark(state.is_ready)
            data-waiting=mark(state.is_undealt && !state.is_ready)
            data-celebrating=mark(state.finish.is_fresh)
        >
            {vec![stage, side, panels::view(play, state), state.speech.view()]}
        </div>
    };
    let calendar =
        state.calendar.as_ref().map_or_else(nothing, |calendar| calendar.view(play, state));
    group("", vec![group("game-place", vec![game.into_any()]), calendar])
}

fn grid(state: &State) -> AnyView {
    let session = state.session();
    let mut scene = Scene {
        purpose: Purpose::Play,
        is_covered: session.is_covered(),
        hides_givens_by_style: !state.is_ready,
        is_finished: session.phase() == Phase::Solved,
        cursor: session.cursor(),
        selection: session.selection(),
        ..feedback::scene(session)
    };
    if !scene.is_covered {
        let only = session.selection().only();
        scene.conflicts = session.conflicts();
        scene.lights_notes = state.table.is_on(Switch::LightNotes);
        match state.coaching.as_ref().and_then(|coaching| coaching.page()) {
            // A hint's marks are easier to read with the usual highlights off.
            Some(page) => scene.picture = &page.picture,
            None => {
                scene.lit = state.armed.or_else(|| scene.values[only?]);
                let shades = only.filter(|_| session.conduct().shades_peers);
                scene.shaded = shades
                    .map(|square| session.puzzle().layout().peers(square))
                    .unwrap_or_default();
            }
        }
    }
    board(&scene)
}

fn cover(play: Play, state: &State) -> AnyView {
    let session = state.session();
    if !session.is_covered() {
        return nothing();
    }
    let (lead, action) = if session.phase() == Phase::Ready {
        (state.table.game().name(), "Start")
    } else {
        ("Paused", "Resume")
    };
    let take_back = state
        .table
        .can_take_back()
        .then(|| Button::new("quiet", "Take back my last game").on(move || play.take_back()));
    let card = vec![
        paragraph("cover-lead", lead),
        paragraph("cover-detail", &words::title(session)),
        Button::new("primary large", action).on(move || play.toggle_pause()),
        take_back.unwrap_or_else(nothing),
    ];
    group("cover", vec![group("cover-card", card)])
}

fn readouts(play: Play, state: &State) -> AnyView {
    let (session, conduct) = (state.session(), state.session().conduct());
    let hides_clock = state.table.is_on(Switch::HideClock) && session.phase() != Phase::Solved;
    let mut parts = vec![readout(
        "time",
        "Time",
        if hides_clock { "hidden".into() } else { format_time(state.seconds) },
    )];
    if conduct.shows_mistakes {
        parts.push(readout("mistakes", "Mistakes", session.mistakes().to_string()));
    }
    if conduct.shows_mistakes || engine::progress::Category::of(session).keeps_best() {
        parts.push(readout("best", "Best", state.table.best().map_or("–".into(), format_time)));
    }
    if conduct.has_collection {
        let stars = format!("{} / {}", state.table.collection().stars().count(), Star::ALL.len());
        let list = Button::compact(Icon::STAR, "List the stars")
            .on(move || play.show_panel(Some(Panel::Stars)));
        parts.push(group("stars", vec![list, readout("stars", "Stars", stars)]));
    }
    parts.push(
        Button::new("pause", "Pause")
            .icon(Icon::PAUSE)
            .enabled(session.is_editable())
            .on(move || play.toggle_pause()),
    );
    group("readouts", parts)
}

fn readout(name: &'static str, label: &str, value: String) -> AnyView {
    group(
        "readout",
        vec![
            span("readout-label", label),
            view! { <b data-readout=name translate="no">{value}</b> }.into_any(),
        ],
    )
}
