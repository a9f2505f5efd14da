use leptos::prelude::*;

/// A polite live region.
#[derive(Default)]
pub struct Speech(String);

impl Speech {
    pub fn say(&mut self, words: String) {
        // A screen reader stays silent when the text has not changed.
        self.0 = if self.0 == words { words + "\u{a0}" } else { words };
    }

    pub fn view(&self) -> AnyView {
        view! { <p class="spoken" role="status" aria-live="polite">{self.0.clone()}</p> }.into_any()
    }
}
