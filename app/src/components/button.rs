use leptos::prelude::*;

use super::{Glyph, Icon, aria};

#[component]
pub fn Button(
    /// A look from `buttons.css`. A `compact` button shows only its icon.
    class: &'static str,
    #[prop(into)] label: String,
    #[prop(optional)] glyph: Option<Glyph>,
    /// A fuller name for screen readers. It must contain the label.
    #[prop(optional, into)]
    name: Option<String>,
    /// The key that does the same.
    #[prop(optional)]
    shortcut: Option<&'static str>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// A disabled button can still be focused, so that a keyboard never loses its place.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-keyshortcuts=shortcut
            aria-pressed=pressed.map(|pressed| move || aria(pressed.get()))
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| if !disabled.get_untracked() { on_press.run(()) }
        >
            {glyph.map(|glyph| view! { <Icon glyph /> })}
            <span class="label">{label}</span>
        </button>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    /// A few words under the label, which are no part of its name.
    #[prop(optional_no_strip)]
    detail: Option<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_flip: Callback<()>,
) -> impl IntoView {
    let (name, description) = (detail.is_some().then(|| label.clone()), detail.clone());
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-description=description
            aria-label=name
            aria-checked=move || aria(checked.get())
            on:click=move |_| on_flip.run(())
        >
            <span class="label">{label}{detail.map(|detail| view! { <small>{detail}</small> })}</span>
        </button>
    }
}
