//! Worksheets. They are made in the browser, and their address holds their puzzles.

mod controls;
mod maker;
mod options;
mod pages;

use controls::WorksheetForm;
use leptos::{ev, prelude::*};
use maker::Maker;
pub use options::Options;
use pages::Sheet;

use crate::browser;

#[island]
pub fn PrintIsland() -> impl IntoView {
    let maker = Maker::new(Options::read(&|_| None).expect("the defaults are valid"));
    let is_ready = RwSignal::new(false);
    provide_context(maker);
    browser::after_hydration(move || {
        window_event_listener(ev::hashchange, move |_| maker.run(maker.open()));
        maker.run(maker.open());
        is_ready.set(true);
    });
    let sheet = move |index| {
        let (worksheet, format) = (maker.worksheet.get()?, maker.format.get_untracked());
        Some(view! { <Sheet worksheet format index /> })
    };
    view! {
        <WorksheetForm is_ready />
        <div class="sheets">
            <For each=move || maker.drawn.get() key=|page| *page children=move |(_, index)| untrack(|| sheet(index)) />
        </div>
    }
}
