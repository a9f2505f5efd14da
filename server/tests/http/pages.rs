use base64::prelude::{BASE64_STANDARD, Engine};
use pencilmark::Config;
use sha2::{Digest, Sha256};

use crate::support::{BASE_URL, Client, config, site};

#[tokio::test]
async fn every_page_is_served_and_any_other_path_is_a_404_page() {
    let site = site();
    let pages = app::pages::paths().into_iter().map(|path| (path, 200));
    for (path, status) in pages.chain([("/404".into(), 404), ("/sudoku?p=x".into(), 400)]) {
        let answer = site.get(&path).await;
        assert_eq!(answer.status, status, "{path}");
        assert_eq!(answer.header("content-type"), "text/html; charset=utf-8");
        assert!(answer.text().contains("/pkg/abc123/site.js"), "{path}");
    }
}

#[tokio::test]
async fn a_page_is_compressed_as_the_client_allows() {
    let plain = site().get("/privacy").await;
    for (accepted, encoding) in [
        ("gzip, deflate, br, zstd", "zstd"),
        ("gzip, zstd;q=0", "gzip"),
        ("br", "br"),
        ("gzip", "gzip"),
    ] {
        let answer = site().send("GET", "/privacy", &[("accept-encoding", accepted)]).await;
        assert_eq!(answer.header("content-encoding"), encoding);
        assert_eq!(answer.header("content-length"), answer.body.len().to_string());
        assert_eq!(answer.header("vary"), "Accept-Encoding");
        assert!(answer.body.len() < plain.body.len() / 2);
        assert_eq!(answer.text(), plain.text());
    }
}

#[tokio::test]
async fn one_tag_stands_for_every_encoding_of_a_page_or_file() {
    let site = site();
    for path in ["/privacy", "/pkg/abc123/a.wasm"] {
        let plain = site.get(path).await;
        let headers =
            [("accept-encoding", "gzip, br, zstd"), ("if-none-match", plain.header("etag"))];
        assert_eq!(
            site.send("GET", path, &headers[..1]).await.header("etag"),
            plain.header("etag")
        );
        let again = site.send("GET", path, &headers).await;
        assert_eq!((again.status, again.body.len()), (304, 0), "{path}");
        assert_eq!(
            (again.header("vary"), again.header("content-encoding")),
            ("Accept-Encoding", "")
        );
    }
}

#[tokio::test]
async fn a_reload_of_the_sudoku_page_gets_a_new_grid_and_not_a_304() {
    let first = site().get("/sudoku").await;
    let second = site().send("GET", "/sudoku", &[("if-none-match", first.header("etag"))]).await;
    assert_eq!(second.status, 200);
    assert_ne!(second.text(), first.text());
}

#[tokio::test]
async fn head_gives_the_headers_of_get_and_no_body() {
    let (site, accepted) = (site(), [("accept-encoding", "br")]);
    for path in ["/privacy", "/pkg/abc123/a.wasm", "/sitemap.xml", "/api/v1/bank", "/healthz"] {
        let get = site.send("GET", path, &accepted).await;
        let head = site.send("HEAD", path, &accepted).await;
        assert_eq!((head.status, head.body.len()), (200, 0), "{path}");
        assert_eq!(head.headers, get.headers, "{path}");
    }
}

#[tokio::test]
async fn other_methods_and_large_bodies_are_refused() {
    for path in ["/sudoku", "/api/v1/sudoku", "/icon.svg"] {
        let answer = site().send("POST", path, &[]).await;
        assert_eq!((answer.status, answer.header("allow")), (405, "GET,HEAD"), "{path}");
        assert_eq!(site().send("GET", path, &[("content-length", "5000")]).await.status, 413);
    }
}

#[tokio::test]
async fn a_configured_address_is_named_whatever_the_host() {
    let forged = [("host", "forged.example"), ("x-forwarded-host", "forged.example")];
    for path in ["/privacy", "/sitemap.xml", "/robots.txt"] {
        let text = site().send("GET", path, &forged).await.text();
        assert!(text.contains(BASE_URL) && !text.contains("forged"), "{path}");
    }
}

#[tokio::test]
async fn with_no_configured_address_a_valid_host_and_scheme_are_named() {
    let site = crate::support::Client::of(pencilmark::Config {
        follows_host: true,
        ..crate::support::config()
    });
    let cases: [(&[_], _); 6] = [
        (&[("host", "a.example:8080")], "http://a.example:8080/"),
        (&[("host", "a.example"), ("x-forwarded-proto", "https")], "https://a.example/"),
        (&[("host", "127.0.0.1"), ("x-forwarded-host", "b.example, c")], "http://b.example/"),
        (&[("host", "a.example\"><b")], "https://games.example/"),
        (&[("host", "a.example/b")], "https://games.example/"),
        (&[("host", "a.example"), ("x-forwarded-proto", "javascript")], "https://games.example/"),
    ];
    for (headers, named) in cases {
        for path in ["/privacy", "/sitemap.xml", "/robots.txt"] {
            let answer = site.send("GET", path, headers).await;
            assert!(answer.text().contains(named), "{path} {headers:?}");
        }
    }
}

#[tokio::test]
async fn other_sites_may_show_the_preview_pictures_and_nothing_else() {
    let preview = "/preview.png?p=2x2:b3_1h4_1b";
    for (path, policy) in
        [("/og.png", "cross-origin"), (preview, "cross-origin"), ("/icon.svg", "same-origin")]
    {
        assert_eq!(site().get(path).await.header("cross-origin-resource-policy"), policy, "{path}");
    }
}

#[tokio::test]
async fn the_credits_name_each_work_as_text_and_lead_to_the_licences() {
    let page = site().get("/credits").await.text();
    assert!(page.contains("MIT: &lt;a&gt; 1.0") && !page.contains("Permission"));
    assert!(page.contains(r#"href="/third-party-notices.txt""#));
}

#[tokio::test]
async fn every_answer_has_the_security_headers_and_names_its_build() {
    let worker = "/pkg/abc123/worker.js";
    for path in ["/", "/nowhere", "/icon.svg", "/api/v1/daily", "/healthz", worker] {
        let answer = site().get(path).await;
        let policy = answer.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none';") && !policy.contains("'unsafe-"),
            "{path}"
        );
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
        assert_eq!(answer.header("x-pencilmark-build"), "abc123");
        assert_eq!(answer.header("set-cookie"), "");
    }
}

#[tokio::test]
async fn a_file_that_a_page_loads_is_spared_the_policies_of_pages() {
    let answer = site().get("/pkg/abc123/a.wasm").await;
    assert_eq!(answer.header("content-security-policy"), "");
    assert_eq!(answer.header("x-content-type-options"), "nosniff");
}

#[tokio::test]
async fn the_policy_allows_each_inline_script_by_its_hash() {
    let site = site();
    for path in app::pages::paths() {
        let page = site.get(&path).await;
        let html = page.text();
        let scripts: Vec<_> = html.split("<script>").skip(1).collect();
        assert!(!scripts.is_empty(), "{path}");
        for script in scripts {
            let hash = Sha256::digest(script.split_once("</script>").unwrap().0);
            let source = format!("'sha256-{}'", BASE64_STANDARD.encode(hash));
            assert!(page.header("content-security-policy").contains(&source), "{path}");
        }
    }
}

#[tokio::test]
async fn only_an_https_site_insists_on_https() {
    let plain = Client::of(Config { base_url: "http://localhost".parse().unwrap(), ..config() });
    assert_eq!(plain.get("/").await.header("strict-transport-security"), "");
    assert_eq!(site().get("/").await.header("strict-transport-security"), "max-age=31536000");
}
