//! A view that is skipped when it has not changed. A key press changes few of a board's squares.

use leptos::{
    prelude::*,
    tachys::{
        html::attribute::{Attribute, any_attribute::AnyAttribute},
        hydration::Cursor,
        view::{Position, PositionState, any_view::AnyViewState},
    },
};
use web_sys::{Element, Node};

/// All that a view depends on.
pub trait Look: PartialEq + Send + Sized + 'static {
    fn view(&self) -> AnyView;

    fn steady(self) -> AnyView {
        Steady(self).into_any()
    }
}

struct Steady<L>(L);

struct Drawn<L> {
    look: L,
    view: AnyViewState,
}

impl<L: Look> Render for Steady<L> {
    type State = Drawn<L>;

    fn build(self) -> Drawn<L> {
        Drawn { view: self.0.view().build(), look: self.0 }
    }

    fn rebuild(self, drawn: &mut Drawn<L>) {
        if self.0 != drawn.look {
            self.0.view().rebuild(&mut drawn.view);
            drawn.look = self.0;
        }
    }
}

impl<L: Look> RenderHtml for Steady<L> {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        position: &mut Position,
        escape: bool,
        mark_branches: bool,
        attributes: Vec<AnyAttribute>,
    ) {
        self.0.view().to_html_with_buf(html, position, escape, mark_branches, attributes);
    }

    fn hydrate<const FROM_SERVER: bool>(self, cursor: &Cursor, at: &PositionState) -> Drawn<L> {
        Drawn { view: self.0.view().hydrate::<FROM_SERVER>(cursor, at), look: self.0 }
    }

    fn into_owned(self) -> Self {
        self
    }
}

impl<L: Look> AddAnyAttr for Steady<L> {
    type Output<A: Attribute> = <AnyView as AddAnyAttr>::Output<A>;

    fn add_any_attr<A: Attribute>(self, attribute: A) -> Self::Output<A> {
        self.0.view().add_any_attr(attribute)
    }
}

impl<L> Mountable for Drawn<L> {
    fn unmount(&mut self) {
        self.view.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.view.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.view.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.view.elements()
    }
}
