//! The site under a path of a host that has other things on it.

use std::collections::BTreeSet;

use engine::Genre;
use pencilmark::Config;
use serde_json::Value;

use crate::{
    crawler::Crawled,
    support::{BASE_URL, Client, config, site},
};

const BASE: &str = "/fun/games/";

fn under_path() -> Client {
    Client::of(Config { base_url: format!("{BASE_URL}{BASE}").parse().unwrap(), ..config() })
}

/// A link in a view is an `Address` or comes from `Mount::file`, and prose goes through `prose::linked`.
#[tokio::test]
async fn no_page_names_anything_outside_the_base_path() {
    // What was rendered once for the root must not be used again here.
    site().get("/").await;
    let site = under_path();
    let sitemap = Crawled::fetch(&site, &[BASE, "sitemap.xml"].concat()).await.texts("loc");
    let pages: Vec<_> = sitemap.iter().map(|url| url.replace(BASE_URL, "")).collect();
    assert_eq!(pages.len(), app::pages::paths().len() * languages::all().len());
    let others = ["nowhere", "sudoku?p=11", "sudoku?p=2x2:p", "sudoku?p=2x2:b3_1h4_1b", "embed"];
    let others = others.map(String::from).into_iter();
    let dated = Genre::ALL.map(|genre| format!("{genre}/daily?date=2026-01-02"));
    let embeds = Genre::ALL.map(|genre| format!("embed?daily={genre}&date=2026-01-02"));
    let others = others.chain(dated).chain(embeds).map(|path| [BASE, &path].concat());

    let mut named = BTreeSet::new();
    for path in pages.iter().cloned().chain(others) {
        let page = Crawled::fetch(&site, &path).await;
        assert!(page.status == 200 || !pages.contains(&path), "{path}");
        for address in page.addresses() {
            let inner = address.strip_prefix(BASE.trim_end_matches('/'));
            assert!(
                inner.is_some_and(|it| it.starts_with('/') && !it.starts_with(BASE)),
                "{path} names {address}"
            );
            named.insert(address);
        }
    }
    assert!(pages.iter().all(|page| named.contains(page)));
}

#[tokio::test]
async fn everything_is_served_under_the_path_and_nothing_outside_it() {
    let site = under_path();
    let preview = "preview.png?p=2x2:b3_1h4_1b";
    for path in ["", "sudoku", "api/v1/sudoku?level=easy", "pkg/abc123/a.wasm", "sw.js", preview] {
        assert_eq!(site.get(&[BASE, path].concat()).await.status, 200, "{path}");
        let outside = site.get(&["/", path].concat()).await;
        assert_eq!((outside.status, outside.header("x-content-type-options")), (404, "nosniff"));
        assert!(outside.text().contains(BASE), "{path}");
    }
    assert_eq!(site.get("/fun/gamesudoku").await.status, 404);
    let bare = site.get("/fun/games").await;
    assert_eq!((bare.status, bare.header("location")), (308, BASE));
    assert_eq!(site.get(BASE).await.header("strict-transport-security"), "");
}

#[tokio::test]
async fn the_service_worker_and_search_engines_are_told_the_path() {
    let site = under_path();
    let script = site.get(&[BASE, "sw.js"].concat()).await.text();
    let build = script.strip_prefix("const BUILD = ").unwrap().strip_suffix(";\nwork();").unwrap();
    let build: Value = serde_json::from_str(build).unwrap();
    let german = &build["languages"][1];
    for paths in
        [&build["files"], &german["pages"], &german["files"]].map(|it| it.as_array().unwrap())
    {
        assert!(paths.len() > 1 && paths.iter().all(|it| it.as_str().unwrap().starts_with(BASE)));
    }
    assert_eq!(
        site.get(&[BASE, "robots.txt"].concat()).await.text(),
        format!("User-agent: *\nDisallow: {BASE}api/\n\nSitemap: {BASE_URL}{BASE}sitemap.xml\n")
    );
}
