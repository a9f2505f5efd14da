//! The site and the coach in each language.

use std::collections::{BTreeSet, HashSet};

use engine::{
    Genre,
    coach::{self, AdvicePage, PAGE_LENGTH, Question},
    course::Stop,
    exercise::{self, Attempt, Demonstration},
    grid::SquareSet,
    lessons,
    logic::Technique,
    search,
};
use pencilmark::Config;
use say::Catalogue;

use crate::{
    crawler::{Crawled, paths_in_every_language, public_site},
    support::{BASE_URL, Client, config, site},
};

/// Common in our English, and words in none of the other languages.
const ENGLISH: &str = "the and with that this your you cannot must is are it its from which have \
                       row rows column columns square squares box number numbers hint only";

/// What Japanese writes in Latin letters: names, formats, keys and notation.
const LATIN_IN_JAPANESE: &str = "\
    als apache backspace bug cmd coach ctrl delete end enter esc exchange fpuzzles gnome hodoku \
    home ios ipad iphone ipuz javascript jsudoku keen ksudoku link mit opensudoku pencilmark puzz \
    puzzles qqwing safari sdk sdm sdx shift solo space sudoku sudokupad sudokuwiki sumocue unequal \
    webassembly wing xlsx xyz";

fn translations() -> &'static [Catalogue] {
    &languages::all()[1..]
}

/// The English words and raw placeholders in a text. In Japanese any unlisted Latin word is one.
fn leftovers(code: &str, text: &str) -> Vec<String> {
    let is_listed =
        |list: &str, word: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_english = |word: &&str| match code {
        "ja" => word.len() > 2 && !is_listed(LATIN_IN_JAPANESE, word),
        _ => is_listed(ENGLISH, word),
    };
    let is_letter = |it: char| it.is_alphabetic() && it < '\u{250}';
    let mut found: Vec<_> = text.split(|it| !is_letter(it)).filter(is_english).collect();
    found.extend(text.matches(['{', '}', '$', '\u{fffc}']));
    found.into_iter().map(|word| format!("{code}: {word}")).collect()
}

#[tokio::test]
async fn every_page_is_wholly_in_its_language_and_names_its_twins() {
    let site = public_site();
    let (in_sitemap, mut left) = (paths_in_every_language(&site).await, BTreeSet::new());
    for Catalogue { language, .. } in translations() {
        let (code, mut titles) = (&language.code, HashSet::new());
        for english in app::pages::paths() {
            let at = |code: &str| format!("/{code}{}", english.trim_end_matches('/'));
            let (path, page) = (at(code), Crawled::fetch(&site, &at(code)).await);
            assert!(in_sitemap.contains(&path), "{path}");
            assert_eq!((page.status, page.canonical()), (200, vec![&*format!("{BASE_URL}{path}")]));
            assert_eq!(page.language(), language.tag, "{path}");
            assert!(titles.insert(page.texts("head title")), "{path}");
            assert!((30..=200).contains(&say::width(page.meta("description"))), "{path}");

            let twins: Vec<_> = translations().iter().map(|it| at(&it.language.code)).collect();
            let twins = [&[english.clone()][..], &twins].concat();
            assert_eq!(page.attributes("footer a[hreflang]", "href"), twins);
            let named = twins.iter().chain([&english]).map(|twin| format!("{BASE_URL}{twin}"));
            assert_eq!(page.attributes("link[rel=alternate]", "href"), Vec::from_iter(named));
            let is_page = |link: &&str| link.starts_with('/') && !link.contains('.');
            for link in page.targets().into_iter().filter(is_page) {
                assert!(link.starts_with(&format!("/{code}")), "{path} leads to {link}");
            }
            left.extend(leftovers(code, &page.words().join(" ")));
        }
    }
    assert_eq!(left, BTreeSet::new());
}

/// A technique's lesson, a hint and Why? on its example, and an exercise with a wrong answer.
fn all_about(technique: Technique) -> (Vec<AdvicePage>, Vec<String>) {
    let stops: Vec<_> = Genre::ALL.iter().filter_map(|&it| Stop::teaching(technique, it)).collect();
    let mut pages = Vec::new();
    for &stop in &stops {
        let Some(example) = lessons::of(technique).unwrap().example_in(stop.genre) else {
            continue;
        };
        pages.extend(Demonstration::of(stop, example).pages);
    }
    let posed = exercise::pose(stops[0], 1).unwrap();
    let puzzle = posed.problem.puzzle.clone();
    let solution = search::solve(&puzzle).unwrap().unique().unwrap().to_owned();
    let open = puzzle.layout().squares() - puzzle.givens().filled();
    let question = Question::new(puzzle.clone(), *puzzle.givens());
    pages.extend(coach::advise(&question, &solution).pages);
    pages.extend(coach::why(&question, open.first().unwrap(), None, &solution).pages);
    let verdict =
        exercise::judge(&posed.problem, Attempt::Pattern(SquareSet::of(open.first().unwrap())));
    pages.extend(posed.pages);
    (pages, vec![posed.instruction, verdict.text])
}

#[test]
fn every_technique_is_told_wholly_in_each_language_on_pages_that_fit() {
    let mut left = BTreeSet::new();
    for catalogue in translations() {
        for technique in Technique::ALL {
            let (pages, others) = say::in_language(catalogue, || all_about(technique));
            assert!(pages.iter().any(|page| page.technique == Some(technique)), "{technique:?}");
            // One long sentence may overrun, and then its page scrolls a little.
            let too_long = pages.iter().filter(|page| say::width(&page.text) > PAGE_LENGTH * 3 / 2);
            left.extend(too_long.map(|page| page.text.clone()));
            for text in pages.iter().map(|page| &page.text).chain(&others) {
                left.extend(leftovers(&catalogue.language.code, text));
            }
        }
    }
    assert_eq!(left, BTreeSet::new());
}

#[tokio::test]
async fn refusals_and_the_embed_are_in_the_language_of_their_address() {
    let site = site();
    for (path, status) in
        [("nowhere", 404), ("sudoku?p=12", 400), ("embed", 400), ("embed?daily=sudoku", 200)]
    {
        for Catalogue { language, .. } in translations() {
            let page = Crawled::fetch(&site, &format!("/{}/{path}", language.code)).await;
            assert_eq!((page.status, page.language()), (status, &*language.tag));
            let words =
                page.words().join(" ").replace("?p=PUZZLE", "").replace("?daily=sudoku", "");
            assert_eq!(leftovers(&language.code, &words), [""; 0], "{path}");
        }
    }
    let framing = async |path| site.get(path).await.header("x-frame-options").to_owned();
    assert_eq!(
        [framing("/ja/embed?daily=sudoku").await, framing("/ja/sudoku").await],
        ["", "DENY"]
    );
}

#[tokio::test]
async fn no_preference_redirects_and_english_has_no_second_address() {
    let site = site();
    let answer = site.send("GET", "/", &[("accept-language", "de")]).await;
    assert!(answer.status == 200 && answer.text().contains(r#"<html lang="en-GB""#));
    for path in ["/en", "/en/sudoku", "/de/de", "/desudoku", "/de//sudoku"] {
        assert_eq!(site.get(path).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn each_language_has_a_manifest_of_the_same_app() {
    let base_url = format!("{BASE_URL}/games/").parse().unwrap();
    let site = Client::of(Config { base_url, ..config() });
    let mut names = HashSet::new();
    for (folder, start, tag) in [("", "/games/", "en-GB"), ("/pt", "/games/pt", "pt-BR")] {
        let answer = site.get(&format!("/games{folder}/manifest.webmanifest")).await;
        let manifest: serde_json::Value = serde_json::from_str(&answer.text()).unwrap();
        let fields = ["id", "scope", "start_url", "lang"].map(|name| &manifest[name]);
        assert_eq!(fields, ["/games/", "/games/", start, tag]);
        assert_eq!(manifest["icons"][0]["src"], "/games/icon.svg");
        assert!(names.insert(manifest["description"].to_string()));
    }
}
