//! The ways from a page to the same page in another language. `languages.js` does their part in
//! the browser.

use leptos::prelude::*;
use say::t;

use super::{
    Exchange, Site,
    markup::{self, Markup},
};
use crate::address::{Address, Mount};

/// Each language by its own name. With `has_offers`, each link also has the words that offer it.
pub fn links(page: &Address, has_offers: bool) -> impl IntoView + use<> {
    let Exchange { site, .. } = expect_context();
    let link = |(catalogue, mount): (&'static say::Catalogue, Mount)| {
        let words = || (t!(frame::offer_language()), t!(frame::decline_language()));
        let (offer, decline) = has_offers.then(|| say::in_language(catalogue, words)).unzip();
        let language = &catalogue.language;
        view! {
            <a
                href=mount.page(page.as_str())
                lang=language.tag.as_str()
                hreflang=language.tag.as_str()
                aria-current=(mount == site.mount).then_some("true")
                data-language=language.code.as_str()
                data-offer=offer
                data-decline=decline
            >
                {language.name.as_str()}
            </a>
        }
    };
    site.mounts().map(link).collect_view()
}

/// For search engines. A region is left out, so that each page serves all who read its language.
pub fn alternates(site: &Site, page: &Address) -> Markup {
    let named = site.mounts().map(|(catalogue, mount)| (catalogue.language.code.as_str(), mount));
    let fallback = site.mounts().take(1).map(|(_, mount)| ("x-default", mount));
    let link = |(code, mount): (&'static str, Mount)| {
        view! { <link rel="alternate" hreflang=code href=site.origin.clone() + &mount.page(page.as_str()) /> }
    };
    markup::of(named.chain(fallback).map(link).collect_view())
}
