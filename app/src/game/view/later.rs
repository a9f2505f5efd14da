//! Where the game meets its panels, whose code loads later.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{loading, worker},
    game::{
        panels::{PANELS, Panels},
        runtime::use_game,
        state::State,
    },
    late_view::LateView,
    lazy::{self, part},
};

part!(
    fn panels() -> &'static Panels {
        &PANELS
    }
);

#[derive(Clone, Copy)]
struct Loaded(RwSignal<Option<&'static Panels>>);

/// Fetches the panels when the game can be played and the page is idle, or as soon as it waits for one.
pub fn provide_panels() {
    let (game, loaded) = (use_game(), RwSignal::new(None));
    provide_context(Loaded(loaded));
    if !cfg!(feature = "hydrate") {
        return;
    }
    let (is_ready, is_idle) = (game.once(|state| state.is_ready), RwSignal::new(false));
    Effect::new(move || {
        if is_ready.get() {
            spawn_local(async move {
                loading::until_idle().await;
                is_idle.set(true);
            });
        }
    });
    let is_awaited = game
        .once(|state| state.pending.is_some() || state.panel.is_some() || state.prizes.is_some());
    let is_due = Memo::new(move |_| is_idle.get() || is_awaited.get());
    Effect::new(move || {
        if is_due.get() {
            spawn_local(async move {
                loaded.set(Some(lazy::load(panels).await));
                worker::warm();
                loading::keep_for_offline();
            });
        }
    });
}

/// One of the panels. It is built when it is first wanted, so that loading them holds up no key.
#[component]
pub fn Later(when: fn(&State) -> bool, panel: fn(&Panels) -> LateView) -> impl IntoView {
    let (Loaded(loaded), is_wanted) = (expect_context(), use_game().once(when));
    move || is_wanted.get().then(|| loaded.get()).flatten().map(panel)
}
