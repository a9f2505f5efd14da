//! A view of any type, for what only appears once the page is running.
//!
//! An `AnyView` keeps code to hydrate its view in two ways, and to render it on the server. For a
//! dialog or a hint none of that can run, yet it would all be compiled and fetched.

use leptos::{
    prelude::*,
    tachys::{
        html::attribute::any_attribute::AnyAttribute,
        hydration::Cursor,
        renderer::types::{Element, Node},
        view::{Position, PositionState},
    },
};

const TOO_EARLY: &str = "a late view is no part of a page's first render";

pub struct LateView(Box<dyn FnOnce() -> Built + Send>);

pub struct Built(Box<dyn Mountable>);

pub trait IntoLate {
    fn into_late(self) -> LateView;
}

impl<V: Render<State: 'static> + Send + 'static> IntoLate for V {
    fn into_late(self) -> LateView {
        LateView(match cfg!(feature = "hydrate") {
            true => Box::new(move || Built(Box::new(self.build()))),
            false => Box::new(|| unreachable!("{TOO_EARLY}")),
        })
    }
}

impl Render for LateView {
    type State = Built;

    fn build(self) -> Built {
        self.0()
    }

    /// Always afresh, even if the view is of the same type as before.
    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

leptos::tachys::no_attrs!(LateView);

impl RenderHtml for LateView {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        unreachable!("{TOO_EARLY}")
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        unreachable!("{TOO_EARLY}")
    }

    fn into_owned(self) -> Self {
        self
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}
