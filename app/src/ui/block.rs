use leptos::prelude::*;

/// A `div`, and what it is to a screen reader.
#[derive(Default)]
pub struct Block {
    class: String,
    role: Option<String>,
    label: Option<String>,
    live: Option<String>,
    multiselectable: Option<String>,
    tabindex: Option<String>,
    translate: Option<String>,
}

impl Block {
    pub fn new(class: &str) -> Self {
        Self { class: class.into(), ..Self::default() }
    }

    pub fn role(mut self, role: &str) -> Self {
        self.role = Some(role.into());
        self
    }

    pub fn label(mut self, label: &str) -> Self {
        self.label = Some(label.into());
        self
    }

    /// Changes inside it are read out, once the reader is free.
    pub fn polite(mut self) -> Self {
        self.live = Some("polite".into());
        self
    }

    pub fn multiselectable(mut self, is_so: bool) -> Self {
        self.multiselectable = Some(super::flag(is_so).into());
        self
    }

    pub fn tabindex(mut self, index: &str) -> Self {
        self.tabindex = Some(index.into());
        self
    }

    pub fn untranslated(mut self) -> Self {
        self.translate = Some("no".into());
        self
    }

    pub fn holding(self, children: Vec<AnyView>) -> AnyView {
        view! {
            <div
                class=self.class
                role=self.role
                aria-label=self.label
                aria-live=self.live
                aria-multiselectable=self.multiselectable
                tabindex=self.tabindex
                translate=self.translate
            >
                {children}
            </div>
        }
        .into_any()
    }
}

pub fn group(class: &str, children: Vec<AnyView>) -> AnyView {
    Block::new(class).holding(children)
}
