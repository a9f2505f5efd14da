//! The messages, held against the code that says them.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use fluent::{BUNDLES, Locales};

const WORKSPACE: &str = "../../..";

/// Each Rust file under a folder, with its text up to its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.file_stem().and_then(|stem| stem.to_str()) {
        Some("tests") => Vec::new(),
        _ if path.is_dir() => sources(&path),
        _ if path.extension().is_some_and(|it| it == "rs") => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into())]
        }
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_')
}

#[test]
fn no_translator_works_on_a_message_that_nothing_says() {
    let folders =
        ["app", "engine/src", "frontend", "locales/crates/say/src", "server", "vision/src"];
    let code = folders.map(|folder| sources(&Path::new(WORKSPACE).join(folder))).concat();
    let said: HashSet<_> = code.iter().flat_map(|(_, text)| identifiers(text)).collect();
    let locales = Locales::open(Path::new("../..")).unwrap();
    let unsaid = locales.names().filter(|(_, name)| !said.contains(&*name.replace('-', "_")));
    assert_eq!(unsaid.collect::<Vec<_>>(), []);
}

/// A message from outside its bundle would stop the page.
#[test]
fn the_code_of_each_bundle_says_only_what_is_in_it() {
    let locales = Locales::open(Path::new("../..")).unwrap();
    for (bundle, folders) in [
        (
            "game",
            "app/src/address app/src/components app/src/game engine/src/play engine/src/store",
        ),
        (
            "tools",
            "app/src/browser app/src/home app/src/learn app/src/print app/src/solver app/src/stats",
        ),
        (
            "engine",
            "app/jobs engine/src/coach engine/src/exercise engine/src/logic engine/src/rule",
        ),
        ("importer", "engine/src/import engine/src/notation"),
    ] {
        let sections = BUNDLES.iter().find(|(name, _)| *name == bundle).unwrap().1.concat();
        let outside = locales.names().filter(|(section, _)| !sections.contains(section));
        let calls: Vec<_> =
            outside.map(|(file, name)| format!("{file}::{name}(").replace('-', "_")).collect();
        for (path, code) in
            folders.split(' ').flat_map(|it| sources(&Path::new(WORKSPACE).join(it)))
        {
            let stray = calls.iter().find(|call| {
                ["say::", "t!("].iter().any(|lead| code.contains(&format!("{lead}{call}")))
            });
            assert_eq!(stray, None, "{} is in the bundle {bundle}", path.display());
        }
    }
}
