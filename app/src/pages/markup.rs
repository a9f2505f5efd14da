//! Views that have been rendered already, as parts of a page.

use std::{collections::BTreeMap, sync::RwLock};

use leptos::{prelude::*, tachys::html::InertElement};

use crate::address::Mount;

/// In place of an `AnyView`, for which the server would also compile every view's browser and
/// streaming code.
pub type Markup = InertElement;

pub fn of(view: impl IntoView) -> Markup {
    Markup::new(view.to_html())
}

/// For what every visitor in one language gets alike. It is kept for good, so no `name` may come from a request.
pub fn once<V: IntoView>(name: &str, view: impl FnOnce() -> V) -> Markup {
    static KEPT: RwLock<BTreeMap<(Mount, String), &str>> = RwLock::new(BTreeMap::new());
    const SOUND: &str = "nothing that can panic runs under this lock";

    let key = (Mount::current(), name.to_owned());
    let kept = KEPT.read().expect(SOUND).get(&key).copied();
    Markup::new(kept.unwrap_or_else(|| {
        let html = view().to_html();
        *KEPT.write().expect(SOUND).entry(key).or_insert_with(|| html.leak())
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_is_rendered_once() {
        let kept = |name, text: &'static str| once(name, || view! { <p>{text}</p> }).to_html();
        assert_eq!(kept("one", "1 < 2"), "<p>1 &lt; 2</p>");
        assert_eq!(kept("another", "3"), "<p>3</p>");
        assert_eq!(kept("one", "4"), "<p>1 &lt; 2</p>");
    }
}
