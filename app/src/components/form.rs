//! Labelled form controls.

use leptos::prelude::*;

use crate::browser::files::File;

#[component]
pub fn SelectField(
    id: &'static str,
    #[prop(into)] label: String,
    /// Tells apart fields that have the same `id`.
    #[prop(optional)]
    line: usize,
    /// Each value, with its words.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    on_change: Callback<String>,
) -> impl IntoView {
    let option = move |(value, words): (String, String)| {
        let is_chosen = value == chosen.get();
        view! { <option value=value selected=is_chosen prop:selected=is_chosen>{words}</option> }
    };
    view! {
        <div class="field">
            <label for=id_on_line(id, line)>{label}</label>
            <select id=id_on_line(id, line) on:change:target=move |event| on_change.run(event.target().value())>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// A whole number from 1 to `most`. `on_input` gets the text as typed, whatever it is.
#[component]
pub fn NumberField(
    id: &'static str,
    #[prop(into)] label: String,
    /// Tells apart fields that have the same `id`.
    #[prop(optional)]
    line: usize,
    #[prop(into)] text: Signal<String>,
    most: usize,
    on_input: Callback<String>,
) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id_on_line(id, line)>{label}</label>
            <input
                id=id_on_line(id, line)
                type="number"
                inputmode="numeric"
                min="1"
                max=most.to_string()
                value=text.get_untracked()
                prop:value=move || text.get()
                on:input:target=move |event| on_input.run(event.target().value())
            />
        </div>
    }
}

#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    on_choose: impl Fn(File) + 'static,
) -> impl IntoView {
    let change = move |event| File::from_event(&event).into_iter().for_each(&on_choose);
    view! { <label class="quiet file">{label}<input type="file" on:change=change /></label> }
}

/// How an action went. It is always in the page, so that a screen reader hears it change.
#[component]
pub fn Outcome(#[prop(into)] result: Signal<Result<String, String>>) -> impl IntoView {
    view! {
        <div>
            <p class="muted outcome" role="status">{move || result.get().ok()}</p>
            <p class="fault-text" role="alert">{move || result.get().err()}</p>
        </div>
    }
}

fn id_on_line(id: &str, line: usize) -> String {
    if line == 0 { id.into() } else { format!("{id}-{line}") }
}
