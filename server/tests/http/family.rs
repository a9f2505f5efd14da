//! The games that follow Sudoku and Futoshiki: their pages, server functions and previews.

use app::address;
use engine::{
    Genre, Level, Puzzle,
    generate::{Kind, daily, generate},
    logic::grade,
};

use crate::{
    crawler::{Crawled, all_paths, public_site},
    support::{BASE_URL, site},
};

fn easy(genre: Genre) -> Puzzle {
    generate(Kind::offered(genre).next().unwrap(), 1).unwrap()
}

fn on_board(page: &Crawled) -> Puzzle {
    page.attributes("[data-game]", "data-puzzle")[0].parse().unwrap()
}

#[tokio::test]
async fn each_has_a_page_with_a_puzzle_rules_and_structured_data_and_a_daily() {
    let site = public_site();
    let paths = all_paths(&site).await;
    let names = [
        "killer-sudoku",
        "jigsaw-sudoku",
        "sudoku-x",
        "greater-than-sudoku",
        "mini-sudoku",
        "thermo-sudoku",
        "arrow-sudoku",
        "kropki-sudoku",
        "anti-knight-sudoku",
        "calcudoku",
    ];
    for (genre, path) in Genre::FAMILY.into_iter().zip(names.map(|name| format!("/{name}"))) {
        assert!(paths.contains(&path) && paths.contains(&format!("{path}/daily")), "{path}");
        let page = Crawled::fetch(&site, &path).await;
        assert_eq!((on_board(&page).genre(), page.all("#rules").len()), (genre, 1));
        assert_eq!(page.thing("VideoGame")["name"], genre.name().to_string());
        assert!(page.thing("FAQPage")["mainEntity"].as_array().unwrap().len() > 2);

        // A Monday, whose Easy puzzle even a busy server deals.
        let date = "2026-01-05".parse().unwrap();
        let puzzle = daily::puzzle_of(daily::usual_kind(genre, date), date).unwrap();
        assert_eq!(
            on_board(&Crawled::fetch(&site, &format!("{path}/daily?date={date}")).await),
            puzzle
        );
        let answer = site.get(&format!("/api/v1/daily?game={genre}&date={date}")).await.json();
        assert_eq!(
            (&answer["game"], &answer["puzzle"]),
            (&genre.game().slug().into(), &puzzle.to_string().into())
        );
    }
}

#[tokio::test]
async fn the_server_function_deals_each_variant_at_its_size_and_level() {
    for (query, genre, size, level) in [
        ("sudoku?size=4", Genre::Mini, 4, Level::Easy),
        ("sudoku?variant=classic&size=6", Genre::Mini, 6, Level::Medium),
        ("sudoku?variant=x&level=hard", Genre::X, 9, Level::Hard),
        ("sudoku?variant=jigsaw", Genre::Jigsaw, 9, Level::Medium),
        ("sudoku?variant=killer&size=6&level=hard", Genre::Killer, 6, Level::Hard),
        ("sudoku?variant=greater-than&level=easy", Genre::GreaterThan, 9, Level::Easy),
        ("sudoku?variant=thermo&size=6", Genre::Thermo, 6, Level::Medium),
        ("sudoku?variant=arrow&level=easy", Genre::Arrow, 9, Level::Easy),
        ("sudoku?variant=kropki&size=6&level=hard", Genre::Kropki, 6, Level::Hard),
        ("sudoku?variant=anti-knight", Genre::AntiKnight, 9, Level::Medium),
        ("calcudoku", Genre::Calcudoku, 5, Level::Medium),
        ("calcudoku?size=7&level=hard&other=1&other=2", Genre::Calcudoku, 7, Level::Hard),
    ] {
        let answer = site().get(&format!("/api/v1/{query}")).await.json();
        let puzzle: Puzzle = answer["puzzle"].as_str().unwrap().parse().unwrap();
        assert_eq!(
            (puzzle.genre(), puzzle.layout().size(), grade(&puzzle)),
            (genre, size, Some(level))
        );
    }
}

#[tokio::test]
async fn what_does_not_exist_is_refused_by_name() {
    for (target, cause) in [
        ("/api/v1/sudoku?variant=samurai", "no variant called “samurai”"),
        ("/api/v1/sudoku?variant=mixed", "no variant called “mixed”: choose one of classic, x,"),
        ("/api/v1/calcudoku?size=3", "no 3×3 Calcudoku"),
        ("/calcudoku?level=expert", "choose easy, medium or hard"),
        ("/futoshiki?p=v1-6-b-a11eev1-zzj", "This is an Arrow Sudoku, not a Futoshiki"),
        ("/sudoku?p=v1-6-b-kn-t11ee-z6zi", "no solution"),
        ("/api/v1/sudoku?variant=x&size=6", "no 6×6 Sudoku X: the size must be 9"),
        ("/api/v1/daily?game=sudoku-x&date=2026-01-05&level=hard", "no hard daily: choose easy"),
        ("/killer-sudoku?level=master", "choose easy, medium, hard or expert"),
        ("/mini-sudoku?size=9", "the size must be 4 or 6"),
        ("/sudoku?p=4x4:a", "4x4"),
        ("/preview.png?p=12x", "x"),
        ("/preview.png", "add one puzzle"),
    ] {
        let answer = site().get(target).await;
        assert!(
            answer.status == 400 && answer.text().contains(cause),
            "{target}: {}",
            answer.text()
        );
    }
}

#[tokio::test]
async fn the_classic_page_opens_a_link_to_any_kind_as_that_kinds_page() {
    for genre in Genre::FAMILY {
        let puzzle = easy(genre);
        let page = Crawled::fetch(&site(), &format!("/sudoku?p={puzzle}")).await;
        assert_eq!(
            (on_board(&page), page.texts("h1")),
            (puzzle.clone(), vec![genre.name().into()])
        );
        assert_eq!(page.canonical(), [BASE_URL.to_owned() + address::puzzle(&puzzle).as_str()]);
    }
}

#[tokio::test]
async fn a_link_to_a_mix_states_its_rules_on_the_cover_and_in_its_description() {
    let mix: Puzzle = "v1-8-r1112131421222324_1516171825262728_3132333441424344_3536373845464748_5152535461626364_5556575865666768_7172737481828384_7576777885868788-t38272817-w4847v1_6272v3-o7776v2-x1312v5_6151v10-s5657-e73-u74-l132435465768v27_41322314v20_837261v14_687786v13-za2b5_6a8_5_6_7_8_1_2_3_4_2_3a5_6_7_8_1_6c2_3_4c5a7a1_2b1a3d5_6_7_8a2_3_8a2_3d".parse().unwrap();
    let page = Crawled::fetch(&site(), address::puzzle(&mix).as_str()).await;
    assert_eq!(page.texts(".cover-lead"), ["Variant Sudoku"]);
    let rules: Vec<_> = mix.rule_lines().into_iter().map(String::from).collect();
    assert_eq!(page.texts(".cover li"), rules);
    assert_eq!(page.meta("og:description"), rules.join(" "));
    assert_eq!(on_board(&page), mix);
}

#[tokio::test]
async fn the_home_page_and_both_menus_lead_to_every_game_with_sudoku_and_futoshiki_first() {
    let page = Crawled::fetch(&site(), "/").await;
    for links in ["a.picture", ".sections > :first-child a", "nav.menu-list > :first-child a"] {
        let paths = page.attributes(links, "href");
        let mut genres: Vec<Genre> = paths.iter().map(|path| path[1..].parse().unwrap()).collect();
        genres[2..].sort();
        assert_eq!(genres, Genre::ALL, "{links}");
    }
    assert_eq!(page.all(".picture .board").len(), Genre::ALL.len());
}

#[tokio::test]
async fn a_shared_link_has_a_preview_of_its_own_grid() {
    let (site, mut seen) = (site(), Vec::new());
    for puzzle in Genre::ALL.map(easy) {
        let page = Crawled::fetch(&site, address::puzzle(&puzzle).as_str()).await;
        let picture = site.get(page.meta("og:image").strip_prefix(BASE_URL).unwrap()).await;
        assert_eq!(picture.header("content-type"), "image/png");
        // A PNG's first chunk starts with its width and height.
        let size =
            [16, 20].map(|at| u32::from_be_bytes(picture.body[at..at + 4].try_into().unwrap()));
        assert_eq!(
            size.map(|it| it.to_string()),
            ["width", "height"].map(|it| page.meta(&format!("og:image:{it}")))
        );
        assert!(!seen.contains(&picture.body), "{puzzle}");
        seen.push(picture.body);
    }
}
