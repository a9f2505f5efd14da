//! The game for a frame on another site.

use engine::Genre;

use crate::{crawler::Crawled, support::site};

const MINI: &str = "/embed?p=2x2:b3_1h4_1b";

#[tokio::test]
async fn only_the_embed_may_be_framed() {
    let site = site();
    let embeds = [MINI, "/embed/?daily=sudoku", "/embed?p=x"].map(|path| (path.to_owned(), true));
    let others = ["/", "/sudoku", "/stats", "/embed/sudoku", "/embedded", "/embed/../stats"];
    for (path, may_be_framed) in embeds.into_iter().chain(others.map(|it| (it.into(), false))) {
        let answer = site.get(&path).await;
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';"), "{path}");
        assert_eq!(policy.contains("frame-ancestors 'none'"), !may_be_framed, "{path}");
        assert_eq!(answer.header("x-frame-options").is_empty(), may_be_framed, "{path}");
    }
}

#[tokio::test]
async fn an_embed_is_one_game_with_hints_and_one_link_and_is_not_indexed() {
    let site = site();
    let dailies = Genre::ALL.map(|genre| (format!("/embed?daily={genre}&date=2026-01-05"), genre));
    for (path, genre) in dailies.into_iter().chain([(MINI.into(), Genre::Mini)]) {
        let page = Crawled::fetch(&site, &path).await;
        assert_eq!((page.status, page.meta("robots")), (200, "noindex"), "{path}");
        assert_eq!(page.attributes("[data-game]", "data-name"), [genre.name().to_string()]);
        assert_eq!(page.attributes("a", "href"), [format!("/{genre}")]);
        assert_eq!(page.attributes("a", "target"), ["_blank"]);
        assert!(page.texts("button").iter().any(|name| name == "Hint"), "{path}");
        assert!(page.all("link[rel=manifest], input").is_empty(), "{path}");
    }
}

#[tokio::test]
async fn a_bad_embed_names_its_cause_as_text() {
    for (query, cause) in [
        ("", "one game"),
        ("p=2x2:p", "more than one solution"),
        ("daily=%3Cb%3E", "no game called “<b>”"),
    ] {
        let page = Crawled::fetch(&site(), &format!("/embed?{query}")).await;
        assert_eq!((page.status, page.all("a").len()), (400, 1), "{query}");
        assert!(page.texts("[role=alert]").concat().contains(cause), "{query}");
    }
}
