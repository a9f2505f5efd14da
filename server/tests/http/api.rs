use engine::{Game, Level, Puzzle, generate::daily, logic::grade};
use serde_json::{Value, json};

use crate::support::site;

const FROM_A_PAGE: &[(&str, &str)] = &[("accept", "text/html"), ("referer", "http://localhost/")];

fn puzzle_in(answer: &Value) -> Puzzle {
    answer["puzzle"].as_str().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_puzzle_is_of_the_kind_asked_for() {
    for (target, game, size, level) in [
        ("sudoku", Game::Sudoku, 9, Level::Medium),
        ("sudoku?level=hard", Game::Sudoku, 9, Level::Hard),
        ("futoshiki", Game::Futoshiki, 5, Level::Medium),
        ("futoshiki?size=7&level=hard", Game::Futoshiki, 7, Level::Hard),
    ] {
        let answer = site().get(&format!("/api/v1/{target}")).await.json();
        let puzzle = puzzle_in(&answer);
        assert_eq!(answer, json!({ "game": game, "puzzle": puzzle, "level": level }));
        assert_eq!((puzzle.game(), puzzle.layout().size()), (game, size));
        assert_eq!(grade(&puzzle), Some(level));
    }
}

#[tokio::test]
async fn each_request_gets_its_own_puzzle_and_nothing_keeps_it() {
    let (first, second) = (site().get("/api/v1/sudoku").await, site().get("/api/v1/sudoku").await);
    assert_ne!(first.json(), second.json());
    assert_eq!(first.header("cache-control"), "no-store");
}

#[tokio::test]
async fn the_daily_is_the_engines() {
    let answer = site().get("/api/v1/daily?game=futoshiki&date=2026-12-21").await.json();
    let (game, date) = (Game::Futoshiki, "2026-12-21".parse().unwrap());
    let kind = daily::usual_kind(engine::Genre::Futoshiki, date);
    let (puzzle, level) = (daily::puzzle_of(kind, date).unwrap(), kind.level());
    assert_eq!(answer, json!({ "game": game, "puzzle": puzzle, "level": level, "date": date }));
}

#[tokio::test]
async fn a_daily_at_a_level_is_of_that_level_and_a_starter_is_named_so() {
    let usual = site().get("/api/v1/daily?game=sudoku&date=2026-12-25").await.json();
    for level in ["easy", "medium", "hard"] {
        let target = format!("/api/v1/daily?game=sudoku&date=2026-12-25&level={level}");
        let answer = site().get(&target).await.json();
        assert_eq!(answer["level"], level);
        assert_eq!(answer == usual, level == "hard");
    }
    let starter = site().get("/api/v1/futoshiki?size=4&level=starter").await.json();
    assert_eq!(starter["level"], "starter");
}

#[tokio::test]
async fn the_bank_lists_every_original_compressed() {
    let answer = site().send("GET", "/api/v1/bank", &[("accept-encoding", "br")]).await;
    assert_eq!(answer.header("content-encoding"), "br");
    let bank = answer.json();
    assert!(bank.as_array().unwrap().iter().map(|it| it["id"].as_u64().unwrap()).eq(1..=48));
    assert_eq!(bank[47], json!({ "game": "futoshiki", "puzzle": puzzle_in(&bank[47]), "id": 48 }));
}

#[tokio::test]
async fn a_bad_argument_gets_400_and_its_cause_whatever_is_accepted() {
    let site = site();
    for (target, cause) in [
        ("sudoku?level=fiendish", "no level called “fiendish”"),
        ("sudoku?level=%FF", "no level called"),
        ("sudoku?level=easy&level=hard", "cannot read the query"),
        ("sudoku?level[a]=easy", "cannot read the query"),
        ("sudoku?size=7", "4, 6 or 9"),
        ("futoshiki?size=10", "9"),
        ("futoshiki?size=-1", "“-1” is not a size"),
        ("futoshiki?size=99999999999999999999999", "is not a size"),
        ("futoshiki?size=4&level=master", "easy"),
        ("sudoku?level=starter", "only a 4×4 or 5×5 Futoshiki"),
        ("daily?game=sudoku&date=2026-12-25&level=master", "2026-12-25 has no master daily"),
        ("daily", "the game is missing"),
        ("daily?game=chess&date=2026-12-25", "no game called “chess”"),
        ("daily?game=sudoku", "the date is missing"),
        ("daily?game=sudoku&date=2026-02-30", "“2026-02-30” is not a date"),
        ("daily?game=sudoku&date=2025-12-31", "2026-01-01"),
    ] {
        for headers in [&[], FROM_A_PAGE] {
            let answer = site.send("GET", &format!("/api/v1/{target}"), headers).await;
            assert_eq!((answer.status, answer.header("location")), (400, ""), "{target}");
            let error = answer.json()["error"].to_string();
            assert!(error.contains(cause), "{target}: {error}");
        }
    }
}

#[tokio::test]
async fn an_unknown_argument_is_ignored_however_it_is_written() {
    let site = site();
    let known = "game=sudoku&date=2026-12-21&%6Cevel=easy";
    for path in app::api::paths() {
        for unknown in ["x=1", "x=1&x=2", "x&%78", "x=1&x[a]=2", "x[=1", "x=%FF", "=1&=2"] {
            let answer = site.get(&format!("{path}?{unknown}&{known}")).await;
            assert_eq!(answer.status, 200, "{path}?{unknown}: {}", answer.text());
        }
    }
    let answer = site.get(&format!("/api/v1/sudoku?date=1&{known}")).await;
    assert_eq!(answer.json()["level"], "easy");
}

#[tokio::test]
async fn a_garbled_query_is_answered_or_refused_but_never_breaks_the_server() {
    let site = site();
    let pieces = ["", "level", "=", "&", "[", "]", "%", "0"];
    for number in 0..pieces.len().pow(4) {
        let query: String = (0..4).map(|place| pieces[number >> (3 * place) & 7]).collect();
        let answer = site.get(&format!("/api/v1/daily?{query}")).await;
        assert_eq!(answer.status, 400, "{query}");
    }
}

#[tokio::test]
async fn a_browser_that_opens_an_endpoint_gets_json_and_no_redirect() {
    let answer = site().send("GET", "/api/v1/sudoku?level=easy", FROM_A_PAGE).await;
    assert_eq!((answer.status, &answer.json()["level"]), (200, &json!("easy")));
}

#[tokio::test]
async fn an_unknown_endpoint_names_the_known_ones() {
    let answer = site().get("/api/v1/chess").await;
    assert_eq!(answer.status, 404);
    assert!(answer.json()["error"].to_string().contains("/api/v1/futoshiki"));
}

#[tokio::test]
async fn any_origin_may_read_the_api_and_its_errors_but_no_page() {
    let (site, origin) = (site(), [("origin", "https://news.example")]);
    for (path, status) in [("/api/v1/bank", 200), ("/api/v1/daily", 400), ("/api/v2/bank", 404)] {
        let answer = site.send("GET", path, &origin).await;
        assert_eq!((answer.status, answer.header("access-control-allow-origin")), (status, "*"));
        assert_eq!(answer.header("access-control-allow-credentials"), "");
    }
    let asked = site.send("OPTIONS", "/api/v1/bank", &origin).await;
    assert_eq!((asked.status, asked.header("access-control-allow-headers")), (204, "*"));
    assert_eq!(asked.header("access-control-allow-origin"), "*");
    assert_eq!(site.send("GET", "/stats", &origin).await.header("access-control-allow-origin"), "");
}
