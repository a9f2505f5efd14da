//! The site as files for a static host.

use std::{fs, path::Path};

use pencilmark::{ExportError, ExportOptions};

use crate::{
    crawler::Crawled,
    support::{BASE_URL, SITE, site},
};

const LIST: &str = ".pencilmark-export";

fn export(folder: &Path) -> Result<usize, ExportError> {
    let base_url = format!("{BASE_URL}/games/").parse().unwrap();
    let options = ExportOptions { folder: folder.into(), base_url, build_label: String::new() };
    pencilmark::export(&options, Some(SITE))
}

#[tokio::test]
async fn every_page_is_a_folder_with_its_policy_no_puzzle_and_links_that_need_no_redirect() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("new/site");
    export(&folder).unwrap();
    let served = site().get("/embed").await;
    let pages = app::pages::paths().into_iter().chain(app::pages::embed_paths());
    let names = pages.map(|path| format!(".{path}/index.html")).chain(["404.html".into()]);
    for name in names {
        let page = Crawled::read(&fs::read_to_string(folder.join(&name)).unwrap());
        let policy = page.attributes("head > meta:nth-child(2)[http-equiv]", "content");
        assert_eq!(policy, [served.header("content-security-policy")], "{name}");
        assert!(page.all("[data-game]:not([data-waiting])").is_empty(), "{name}");
        for address in page.addresses() {
            let path = address.split(['?', '#']).next().unwrap().strip_prefix("/games/");
            let path = path.unwrap_or_else(|| panic!("{name} names {address}"));
            // The test's site has few of the real files.
            if !path.contains('.') {
                assert!(path.is_empty() || path.ends_with('/'), "{name} names {address}");
                assert!(folder.join(path).join("index.html").is_file(), "{name} names {address}");
            }
        }
    }
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!([read("pkg/abc123/a.wasm"), read("build.txt")], ["plain", "abc123"]);
    assert!(read("sitemap.xml").contains(&format!("<loc>{BASE_URL}/games/sudoku/</loc>")));
    assert!(read("sitemap.xml").contains(&format!("<loc>{BASE_URL}/games/ja/sudoku/</loc>")));
    for name in ["de/index.html", "de/sudoku/index.html", "de/embed/index.html", "de/404.html"] {
        assert!(read(name).contains(r#"<html lang="de""#), "{name}");
    }
    assert!(read("de/manifest.webmanifest").contains(r#""start_url":"/games/de/""#));
    assert!(read("sw.js").contains(r#""isStatic":true"#));
}

#[test]
fn an_earlier_export_loses_its_stale_files_and_keeps_those_of_its_owner() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir_all(at("pkg/older/photo")).unwrap();
    for name in ["pkg/older/photo/worker.js", "index.html", "CNAME"] {
        fs::write(at(name), "before").unwrap();
    }
    let list = r#"{"version":1,"files":["gone.html","index.html","pkg/older/photo/worker.js"]}"#;
    fs::write(at(LIST), list).unwrap();

    export(folder.path()).unwrap();
    assert!(!at("pkg/older").exists() && at("pkg/abc123/a.wasm").exists());
    assert_eq!(fs::read_to_string(at("CNAME")).unwrap(), "before");
    assert!(fs::read_to_string(at("index.html")).unwrap().contains("/games/pkg/abc123/"));
    let list = fs::read_to_string(at(LIST)).unwrap();
    assert!(
        list.contains("pkg/abc123/a.wasm") && !list.contains("older") && !list.contains("CNAME")
    );
}

#[test]
fn any_other_folder_is_refused_and_left_as_it_was() {
    for (name, text, cause) in [
        ("index.html", "mine", "not an earlier export"),
        (".hidden", "mine", "not an earlier export"),
        (LIST, "{", "damaged"),
        (LIST, r#"{"version":2,"files":[]}"#, "later version"),
        (LIST, r#"{"version":1,"files":["../beside"]}"#, "damaged"),
    ] {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("site");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(name), text).unwrap();
        assert!(export(&folder).unwrap_err().to_string().contains(cause), "{name}: {text}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text);
        assert!(matches!(export(&folder.join(name)), Err(ExportError::Io(..))), "a file");
    }
}
