use leptos::prelude::*;

/// What a screen reader was last told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech(String);

impl Speech {
    pub fn say(&mut self, words: impl Into<String>) {
        let words = words.into();
        // A screen reader stays silent when the text has not changed.
        self.0 = if self.0 == words { words + "\u{a0}" } else { words };
    }

    pub fn words(&self) -> String {
        self.0.clone()
    }
}

#[component]
pub fn LiveRegion(words: Memo<String>) -> impl IntoView {
    view! { <div class="spoken" role="status" aria-live="polite">{words}</div> }
}
