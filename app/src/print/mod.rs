//! Worksheets and booklets. They are made in the browser, and their address holds their puzzles.

mod batch;
mod batch_fields;
mod booklet;
mod booklet_pages;
mod controls;
mod example;
mod maker;
mod options;
mod pages;
mod printout;
mod ramp;
mod ramp_fields;
mod request;
mod rules;
mod worksheet;

use controls::WorksheetForm;
use leptos::{either::Either, ev, prelude::*};
use maker::Maker;
pub use options::Options;
use printout::Printout;
pub use request::Request;

use crate::{browser, late_view::IntoLate};

#[component]
pub fn PrintView() -> impl IntoView {
    let maker = Maker::new(Request::read(&|_| None).expect("the defaults are valid"));
    let is_ready = RwSignal::new(false);
    provide_context(maker);
    browser::after_hydration(move || {
        window_event_listener(ev::hashchange, move |_| maker.run(maker.open()));
        // The browser's own Print does not wait for a relayout.
        window_event_listener(ev::beforeprint, move |_| maker.draw_up_to(usize::MAX));
        maker.run(maker.open());
        is_ready.set(true);
    });
    // Browsers name a saved PDF, and head its pages, with the document's title.
    Effect::new(move |usual: Option<String>| {
        let (usual, title) = (usual.unwrap_or_else(|| document().title()), maker.document_title());
        document().set_title(if title.is_empty() { &usual } else { &title });
        usual
    });
    let sheet = move |index| {
        let (printout, look) = (maker.printout.get()?, maker.look.get());
        Some(match &*printout {
            Printout::Worksheet(it) => Either::Left(pages::page(it, &look, maker.title, index)?),
            Printout::Booklet(it) => {
                Either::Right(booklet_pages::page(it, &look, maker.title, index)?)
            }
        })
    };
    view! {
        <WorksheetForm is_ready />
        <div class="sheets">
            <For each=move || maker.drawn.get() key=|page| *page children=move |(_, index)| untrack(|| sheet(index)).into_late() />
        </div>
    }
}
