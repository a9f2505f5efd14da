//! Pages as a client that runs no script reads them.

use std::path::Path;

use app::pages::split_language;
use pencilmark::{Assets, Config};
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use crate::support::{BASE_URL, Client, config};

/// The site with its real icons and pictures, and none of the built files under `/pkg/`.
pub fn public_site() -> Client {
    let public = Path::new(env!("CARGO_MANIFEST_DIR")).join("../public");
    Client::of(Config { assets: Assets::Folder(public), ..config() })
}

/// The path of every English page in the sitemap.
pub async fn all_paths(site: &Client) -> Vec<String> {
    let is_english = |path: &String| split_language(languages::all(), path).0.is_none();
    paths_in_every_language(site).await.into_iter().filter(is_english).collect()
}

pub async fn paths_in_every_language(site: &Client) -> Vec<String> {
    let addresses = Crawled::fetch(site, "/sitemap.xml").await.texts("loc");
    addresses.iter().map(|address| address.strip_prefix(BASE_URL).unwrap().into()).collect()
}

pub struct Crawled {
    pub status: u16,
    html: Html,
}

impl Crawled {
    pub async fn fetch(site: &Client, target: &str) -> Self {
        let answer = site.get(target).await;
        Self { status: answer.status, html: Html::parse_document(&answer.text()) }
    }

    pub fn read(html: &str) -> Self {
        Self { status: 200, html: Html::parse_document(html) }
    }

    /// Whatever in the page starts like an address on this host: in any attribute, and in the
    /// JSON of its islands and its structured data.
    pub fn addresses(&self) -> Vec<String> {
        let values = self.all("*").into_iter().flat_map(|element| element.value().attrs());
        let mut texts = self.texts("script[type='application/ld+json']");
        texts
            .extend(values.filter(|(name, _)| *name != "data-base").map(|(_, value)| value.into()));
        let words = texts.iter().flat_map(|text| text.split('"'));
        let paths = words.map(|word| word.strip_prefix(BASE_URL).unwrap_or(word));
        paths.filter(|path| path.starts_with('/')).map(String::from).collect()
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        within(self.html.root_element(), selector)
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).into_iter().map(text_of).collect()
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<&str> {
        self.all(selector).into_iter().filter_map(|element| element.attr(name)).collect()
    }

    /// The content of the one meta tag with this name or property.
    #[track_caller]
    pub fn meta(&self, name: &str) -> &str {
        let selector = format!("meta[name='{name}'], meta[property='{name}']");
        match self.attributes(&selector, "content")[..] {
            [content] => content,
            ref found => panic!("the meta tags for {name} are {found:?}"),
        }
    }

    pub fn language(&self) -> &str {
        self.html.root_element().attr("lang").unwrap_or_default()
    }

    pub fn canonical(&self) -> Vec<&str> {
        self.attributes("link[rel=canonical]", "href")
    }

    /// What the page links to or loads.
    pub fn targets(&self) -> Vec<&str> {
        let links = self.attributes("[href]:not([rel=canonical], [hreflang])", "href");
        [links, self.attributes("[src]", "src")].concat()
    }

    /// All that a reader sees or hears, but for what is marked as being in another language.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for element in
            self.all(":not(script, noscript, body [lang], body [lang] *, pre, code, kbd)")
        {
            let texts = element.children().filter_map(|child| child.value().as_text());
            words.extend(texts.map(|text| text.to_string()));
            let names = ["aria-label", "aria-description", "title", "alt", "placeholder"];
            words.extend(names.iter().filter_map(|name| element.attr(name)).map(String::from));
        }
        words.extend(
            self.attributes("meta[name=description]", "content").into_iter().map(String::from),
        );
        words
    }

    /// The structured data of this type.
    pub fn thing(&self, kind: &str) -> Value {
        let data: Value =
            serde_json::from_str(&self.texts("script[type='application/ld+json']")[0]).unwrap();
        let is_wanted = |thing: &&Value| match &thing["@type"] {
            Value::Array(kinds) => kinds.contains(&kind.into()),
            single => single == kind,
        };
        data["@graph"].as_array().unwrap().iter().find(is_wanted).expect(kind).clone()
    }
}

pub fn within<'a>(element: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    element.select(&Selector::parse(selector).unwrap()).collect()
}

pub fn text_of(element: ElementRef) -> String {
    element.text().collect()
}
