use engine::grid::Digit;
use leptos::prelude::*;

use super::{Icon, flag, nothing, span};

#[derive(Default)]
pub struct Button {
    class: &'static str,
    label: String,
    icon: Option<Icon>,
    name: Option<String>,
    pressed: Option<bool>,
    checked: Option<bool>,
    disabled: bool,
    digit: Option<Digit>,
    remaining: Option<usize>,
}

impl Button {
    pub fn new(class: &'static str, label: &str) -> Self {
        Self { class, label: label.into(), ..Self::default() }
    }

    /// A word under an icon.
    pub fn tool(icon: Icon, label: &str) -> Self {
        Self::new("tool", label).icon(icon)
    }

    /// An icon whose word is for screen readers.
    pub fn compact(icon: Icon, label: &str) -> Self {
        Self::new("compact", label).icon(icon)
    }

    pub fn switch(label: &str, on: bool) -> Self {
        Self { checked: Some(on), ..Self::new("switch", label) }
    }

    /// A key of the pad, with how many of its number are still to be placed.
    pub fn key(digit: Digit, remaining: Option<usize>) -> Self {
        let label = digit.to_string();
        Self { digit: Some(digit), remaining, ..Self::new("key", &label) }.named(label)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A fuller name for screen readers. It must contain the label.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// A disabled button can still be focused, so that a keyboard never loses its place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub fn on(self, action: impl Fn() + Send + 'static) -> AnyView {
        self.view(Box::new(action))
    }

    fn view(self, action: Box<dyn Fn() + Send>) -> AnyView {
        let word = |word: Option<&str>| word.map(String::from);
        let disabled = self.disabled;
        view! {
            <button
                type="button"
                class=self.class
                role=word(self.checked.map(|_| "switch"))
                aria-label=self.name
                aria-description=self.remaining.map(|count| format!("{count} left"))
                aria-pressed=word(self.pressed.map(flag))
                aria-checked=word(self.checked.map(flag))
                aria-disabled=word(disabled.then_some("true"))
                data-digit=self.digit.map(|digit| digit.to_string())
                data-remaining=self.remaining.map(|count| count.to_string())
                on:click=move |_| if !disabled { action() }
            >
                {vec![self.icon.map_or_else(nothing, Icon::view), span("label", &self.label)]}
            </button>
        }
        .into_any()
    }
}
