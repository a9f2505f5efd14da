use leptos::prelude::*;

use super::{Block, span};

/// A polite live region.
#[derive(Default)]
pub struct Speech(String);

impl Speech {
    pub fn say(&mut self, words: String) {
        // A screen reader stays silent when the text has not changed.
        self.0 = if self.0 == words { words + "\u{a0}" } else { words };
    }

    pub fn view(&self) -> AnyView {
        Block::new("spoken").role("status").polite().holding(vec![span("", &self.0)])
    }
}
