use std::fs;

use pencilmark::{Assets, Config, Embedded};
use serde_json::{Value, json};

use crate::support::{BASE_URL, Client, SITE, config, site};

#[tokio::test]
async fn a_file_under_the_build_id_is_immutable_and_compressed_beforehand() {
    for (accepted, encoding, body) in
        [("gzip, br", "br", "as brotli"), ("gzip", "gzip", "as gzip"), ("identity", "", "plain")]
    {
        let answer =
            site().send("GET", "/pkg/abc123/a.wasm", &[("accept-encoding", accepted)]).await;
        assert_eq!((answer.header("content-encoding"), &*answer.body), (encoding, body.as_bytes()));
        assert_eq!(answer.header("content-type"), "application/wasm");
        assert_eq!(answer.header("cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(answer.header("vary"), "Accept-Encoding");
    }
}

#[tokio::test]
async fn a_file_of_another_build_is_a_plain_404_that_nothing_keeps() {
    for path in ["/pkg/older/a.wasm", "/pkg/a.wasm", "/pkg/abc123/b.wasm", "/pkg/abc123/../og.png"]
    {
        let answer = site().get(path).await;
        assert_eq!((answer.status, answer.header("cache-control")), (404, "no-store"), "{path}");
        assert_eq!(answer.header("content-type"), "text/plain; charset=utf-8");
    }
}

#[tokio::test]
async fn a_label_gives_the_same_files_a_build_id_of_their_own() {
    let build = SITE.labelled("spring sale").build;
    assert!(build.len() == SITE.build.len() && build.bytes().all(|it| it.is_ascii_hexdigit()));
    assert_eq!(build, SITE.labelled("spring sale").build);
    assert_eq!(SITE.build, SITE.labelled("").build);
    let later = Embedded { build: "def456", ..SITE }.labelled("spring sale");
    assert!(![SITE.build, SITE.labelled("other").build, later.build].contains(&build));

    let assets = Assets::Embedded(SITE.labelled("spring sale"));
    let site = Client::of(Config { assets, ..config() });
    let file = site.get(&format!("/pkg/{build}/a.wasm")).await;
    assert_eq!((&*file.text(), file.header("x-pencilmark-build")), ("plain", build));
    assert_eq!(site.get("/pkg/abc123/a.wasm").await.status, 404);
    for path in ["/sw.js", "/privacy"] {
        let text = site.get(path).await.text();
        assert!(text.contains(build) && !text.contains(SITE.build), "{path}");
    }
}

#[tokio::test]
async fn everything_else_is_revalidated_by_its_tag() {
    let site = site();
    for path in ["/icon.svg", "/manifest.webmanifest", "/sw.js", "/sitemap.xml", "/privacy"] {
        let first = site.get(path).await;
        assert_eq!((first.status, first.header("cache-control")), (200, "no-cache"), "{path}");
        let tags = format!("\"other\", {}", first.header("etag"));
        let again = site.send("GET", path, &[("if-none-match", &tags)]).await;
        assert_eq!((again.status, again.body.len()), (304, 0), "{path}");
        assert_eq!(again.header("etag"), first.header("etag"));
        assert_eq!(site.send("GET", path, &[("if-none-match", "\"other\"")]).await.status, 200);
    }
}

#[tokio::test]
async fn a_picture_is_not_compressed_again() {
    let answer = site().send("GET", "/og.png", &[("accept-encoding", "br")]).await;
    assert_eq!((answer.header("content-type"), answer.body.len()), ("image/png", 2000));
}

#[tokio::test]
async fn the_service_worker_is_told_its_build_every_page_and_the_files_that_they_need() {
    let script = site().get("/sw.js").await.text();
    let build = script.strip_prefix("const BUILD = ").unwrap().strip_suffix(";\nwork();").unwrap();
    let mut build: Value = serde_json::from_str(build).unwrap();
    let languages = build.as_object_mut().unwrap().remove("languages").unwrap();
    let files = ["/pkg/abc123/a.wasm", "/icon.svg"];
    assert_eq!(build, json!({ "id": "abc123", "isStatic": false, "files": files }));
    let files = ["/pkg/abc123/words/en/game.bin", "/manifest.webmanifest"];
    assert_eq!(
        languages[0],
        json!({ "root": "", "pages": app::pages::paths(), "notFound": "/404", "files": files })
    );
    let german = &languages[1];
    assert_eq!(
        [&german["root"], &german["pages"][1], &german["notFound"]],
        ["/de", "/de/sudoku", "/de/404"]
    );
    assert_eq!(
        german["files"],
        json!(["/pkg/abc123/words/de/game.bin", "/de/manifest.webmanifest"])
    );
}

#[tokio::test]
async fn search_engines_are_led_to_every_page() {
    let robots = site().get("/robots.txt").await.text();
    assert!(robots.contains(&format!("Sitemap: {BASE_URL}/sitemap.xml")), "{robots}");
    let sitemap = site().get("/sitemap.xml").await.text();
    for path in app::pages::paths() {
        assert!(sitemap.contains(&format!("<loc>{BASE_URL}{path}</loc>")), "{path}");
    }
}

#[tokio::test]
async fn a_site_on_disk_is_read_afresh_and_nothing_outside_it_is_served() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("site");
    fs::create_dir_all(folder.join("pkg")).unwrap();
    let outside = outer.path().join("outside.txt");
    fs::write(&outside, "").unwrap();
    let site = Client::of(Config { assets: Assets::Folder(folder.clone()), ..config() });

    for css in ["a{}", "b{top:0}"] {
        fs::write(folder.join("pkg/site.css"), css).unwrap();
        let answer = site.get("/pkg/dev/site.css").await;
        assert_eq!((&*answer.text(), answer.header("cache-control")), (css, "no-cache"));
    }
    let absolute = format!("/{}", outside.display());
    for path in ["/../outside.txt", "/pkg/dev/../../outside.txt", &absolute] {
        assert_eq!(site.get(path).await.status, 404, "{path}");
    }
}
