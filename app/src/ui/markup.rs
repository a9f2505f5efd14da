use engine::logic::Technique;
use leptos::prelude::*;

use crate::address;

/// Draws `render` again whenever the state changes. Leptos patches only what differs.
pub fn live<S: Send + Sync + 'static>(
    state: RwSignal<S>,
    render: impl Fn(&S) -> AnyView + Send + 'static,
) -> AnyView {
    let redraw: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || state.with(&render));
    redraw.into_any()
}

/// The value of an ARIA state.
pub fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn link(class: &'static str, href: String, text: &str) -> AnyView {
    view! { <a class=class href=href>{text.to_owned()}</a> }.into_any()
}

/// Each technique, linked to its lesson.
pub fn technique_links(techniques: &[Technique]) -> Vec<AnyView> {
    let entry = |&technique: &Technique| match technique {
        _ if technique == Technique::REVEAL => span("chip", technique.name()),
        _ => link("chip", address::lesson(technique), technique.name()),
    };
    techniques.iter().map(entry).collect()
}
