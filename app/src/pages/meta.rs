//! What search engines and link previews read.

use engine::Genre;
use leptos::{either::Either, prelude::*};
use say::t;
use serde_json::{Value, json};

use super::{
    Site, languages,
    markup::{self, Markup},
    page::Page,
    prose::Answer,
};
use crate::address::{self, Mount};

pub fn tags(site: &Site, page: &Page) -> Markup {
    let url = site.page_url(page.canonical.as_str());
    let is_found = page.status == 200;
    let mut graph = page.structured_data.clone();
    graph.iter_mut().for_each(|thing| thing["url"] = url.as_str().into());
    graph.extend((!page.trail.is_empty()).then(|| breadcrumbs(site, page)));
    // Escaping `<` keeps any text from ending the script element.
    let data = json!({ "@context": "https://schema.org", "@graph": graph })
        .to_string()
        .replace('<', "\\u003c");
    let open_graph = [
        ("og:type", "website".to_owned()),
        ("og:site_name", "Pencilmark".to_owned()),
        ("og:locale", say::language().tag.replace('-', "_")),
        ("og:title", page.title.clone()),
        ("og:description", page.description.clone()),
        ("og:url", url.clone()),
        ("og:image", site.file_url(page.preview.as_deref().unwrap_or("/og.png"))),
        ("og:image:width", "1200".to_owned()),
        ("og:image:height", "630".to_owned()),
    ];
    let open_graph = open_graph
        .map(|(name, content)| leptos::html::meta().attr("property", name).content(content));
    let indexing = if is_found {
        Either::Left(view! {
            <link rel="canonical" href=url />
            {languages::alternates(site, &page.canonical)}
            <script type="application/ld+json" inner_html=data></script>
        })
    } else {
        Either::Right(view! { <meta name="robots" content="noindex" /> })
    };
    markup::of(view! {
        <title>{page.title.clone()}</title>
        <meta name="description" content=page.description.clone() />
        {indexing}
        {open_graph}
        {markup::once("head", SiteTags)}
    })
}

/// An embed is found through the article around it, and is no app to install.
pub fn embed_tags(page: &Page) -> Markup {
    markup::of(view! {
        <title>{page.title.clone()}</title>
        <meta name="robots" content="noindex" />
        <meta name="color-scheme" content="light dark" />
        <link rel="icon" href=Mount::current().file("/icon.svg") type="image/svg+xml" />
    })
}

#[component]
fn SiteTags() -> impl IntoView {
    let bar_colours = [("light", "#f8f5ee"), ("dark", "#13151a")].map(|(scheme, colour)| {
        leptos::html::meta()
            .name("theme-color")
            .content(colour)
            .attr("media", format!("(prefers-color-scheme: {scheme})"))
    });
    let mount = Mount::current();
    view! {
        <meta name="twitter:card" content="summary_large_image" />
        <meta name="color-scheme" content="light dark" />
        {bar_colours}
        <link rel="icon" href=mount.file("/icon.svg") type="image/svg+xml" />
        <link rel="apple-touch-icon" href=mount.file("/apple-touch-icon.png") />
        <link rel="manifest" href=mount.manifest() />
    }
}

fn breadcrumbs(site: &Site, page: &Page) -> Value {
    let (home, all_games) = (address::home(), t!(frame::all_games()));
    let trail = [(all_games.as_str(), home.as_str())]
        .into_iter()
        .chain(page.trail.iter().map(|(name, path)| (name.as_str(), path.as_str())));
    let items = trail.zip(1..).map(|((name, path), position)| {
        json!({ "@type": "ListItem", "position": position, "name": name, "item": site.page_url(path) })
    });
    json!({ "@type": "BreadcrumbList", "itemListElement": items.collect::<Vec<_>>() })
}

pub fn website() -> Value {
    json!({ "@type": "WebSite", "name": "Pencilmark" })
}

pub fn game(genre: Genre, description: &str) -> Value {
    json!({
        "@type": ["VideoGame", "WebApplication"],
        "name": genre.name().to_string(),
        "inLanguage": say::language().tag,
        "description": description,
        "genre": t!(frame::logic_puzzle()),
        "playMode": "SinglePlayer",
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "offers": { "@type": "Offer", "price": "0", "priceCurrency": "USD" },
    })
}

pub fn questions(answers: &[Answer]) -> Value {
    let questions = answers.iter().map(|(question, answer)| {
        json!({ "@type": "Question", "name": question.to_string(), "acceptedAnswer": { "@type": "Answer", "text": answer.to_string() } })
    });
    json!({ "@type": "FAQPage", "mainEntity": questions.collect::<Vec<_>>() })
}
