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

pub fn span(class: &str, text: &str) -> AnyView {
    view! { <span class=class.to_owned()>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &str, text: &str) -> AnyView {
    view! { <p class=class.to_owned()>{text.to_owned()}</p> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn link(class: &str, href: String, text: &str) -> AnyView {
    described_link(class, href, text, None, None)
}

/// A link with a fuller name for screen readers, and the way in which it is the current one.
pub fn described_link(
    class: &str,
    href: String,
    text: &str,
    name: Option<String>,
    current: Option<String>,
) -> AnyView {
    view! {
        <a class=class.to_owned() href=href aria-label=name aria-current=current>
            {text.to_owned()}
        </a>
    }
    .into_any()
}

/// One path on a square canvas. Screen readers skip it unless it has a name.
pub fn drawing(class: &str, side: i32, path: &str, name: Option<String>) -> AnyView {
    view! {
        <svg
            class=class.to_owned()
            viewBox=format!("0 0 {side} {side}")
            role=name.is_some().then(|| String::from("img"))
            aria-hidden=name.is_none().then(|| String::from("true"))
            aria-label=name
        >
            <path d=path.to_owned()></path>
        </svg>
    }
    .into_any()
}

/// Each technique, linked to its lesson.
pub fn technique_links(techniques: &[Technique]) -> Vec<AnyView> {
    let entry = |&technique: &Technique| match technique {
        _ if technique == Technique::REVEAL => span("chip", technique.name()),
        _ => link("chip", address::lesson(technique), technique.name()),
    };
    techniques.iter().map(entry).collect()
}
