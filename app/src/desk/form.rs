//! Labelled form controls.

use leptos::prelude::*;

use crate::browser::files::File;

/// `options` pairs each value with its label.
pub fn select(
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: &str,
    change: impl Fn(String) + Send + 'static,
) -> AnyView {
    fn draw(
        label: &'static str,
        options: Vec<(String, String)>,
        chosen: &str,
        change: Box<dyn Fn(String) + Send>,
    ) -> AnyView {
        let option = |(value, text): (String, String)| {
            let is_chosen = value == chosen;
            view! { <option value=value selected=is_chosen prop:selected=is_chosen>{text}</option> }
                .into_any()
        };
        let id = id(label);
        view! {
            <div class="field">
                <label for=id.clone()>{label}</label>
                <select id=id on:change=move |event| change(event_target_value(&event))>
                    {options.into_iter().map(option).collect::<Vec<_>>()}
                </select>
            </div>
        }
        .into_any()
    }
    draw(label, options, chosen, Box::new(change))
}

/// A whole number from 1 to `most`. `change` gets the text as typed, whatever it is.
pub fn number(
    label: &'static str,
    text: String,
    most: usize,
    change: Box<dyn Fn(String) + Send>,
) -> AnyView {
    let id = id(label);
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="number"
                inputmode="numeric"
                min="1"
                max=most.to_string()
                value=text.clone()
                prop:value=text
                on:input=move |event| change(event_target_value(&event))
            />
        </div>
    }
    .into_any()
}

pub fn file_button(label: &'static str, chosen: Box<dyn Fn(File) + Send>) -> AnyView {
    let change =
        move |event: web_sys::Event| File::from_event(&event).into_iter().for_each(&chosen);
    view! { <label class="quiet file">{label}<input type="file" on:change=change /></label> }
        .into_any()
}

/// How an action went. It is always in the page, so that a screen reader hears it change.
pub fn outcome(result: &Result<String, String>) -> AnyView {
    let (news, fault) = match result.clone() {
        Ok(news) => (news, String::new()),
        Err(fault) => (String::new(), fault),
    };
    view! {
        <div>
            <p class="muted outcome" role="status">{news}</p>
            <p class="fault-text" role="alert">{fault}</p>
        </div>
    }
    .into_any()
}

fn id(label: &str) -> String {
    label.to_ascii_lowercase().replace(' ', "-")
}
