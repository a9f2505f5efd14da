//! Builds the files that the browser loads.
//!
//! `cargo xtask` and the server's build script both come here, so every route to a binary gives
//! the same site. The result is a folder:
//!
//! ```text
//! files/        public/, and under pkg/ the wasm, scripts, words and styles, with .br and .gz copies
//! site.rs       an expression that puts those inside the server, under the build's id
//! ```

mod embed;
mod files;
mod notices;
mod pack;
mod styles;
mod tools;
mod wasm;
mod words;

use std::path::Path;

use anyhow::Result;
pub use files::Fingerprint;
use files::Tree;
pub use notices::NOTICES;
pub use tools::{Mode, Tools, WASM_OPT_MINIMUM, WASM_TARGET, has_wasm_target, is_good_wasm_opt};

/// What shapes a page or its headers without showing in any file that is served.
const SERVER_SOURCES: [&str; 4] = ["app/src", "engine/src", LOCALES, "server/src"];
const LOCALES: &str = "locales";
const SCRIPTS: &str = "frontend/js";
const STYLE: &str = "style";
/// Each list of imports, and the file that it becomes.
const STYLESHEETS: [(&str, &str); 4] = [
    ("main.css", "site.css"),
    ("play-page.css", "play.css"),
    ("home-page.css", "home.css"),
    ("embed.css", "embed.css"),
];
const PUBLIC: &str = "public";

pub struct Builder<'a> {
    /// The workspace.
    pub root: &'a Path,
    /// Cargo's target folder for the wasm. Results worth keeping go there too.
    pub target_dir: &'a Path,
    pub tools: &'a Tools,
    pub mode: Mode,
}

impl Builder<'_> {
    /// Builds the site in `out`, skipping the steps whose inputs have not changed.
    pub fn build(&self, out: &Path) -> Result<()> {
        let Self { root, target_dir, tools, mode } = *self;
        let work_dir = target_dir.join("site-steps").join(mode.name());
        let wasm = wasm::Compiler { root, target_dir, work_dir: &work_dir, tools, mode };
        let mut package = wasm.bundles()?;
        let parts = package.remove(wasm::PARTS_LIST).map(String::from_utf8).transpose()?;
        package.append(&mut files::read_tree(&root.join(SCRIPTS))?);
        package.append(&mut words::bundles(&root.join(LOCALES))?);
        for (source, name) in STYLESHEETS {
            package.insert(name.into(), styles::bundle(&root.join(STYLE).join(source))?.into());
        }
        let mut public = files::read_tree(&root.join(PUBLIC))?;
        public.insert(NOTICES.into(), notices::notices(root, tools)?.into());
        let id = build_id(root, &package, &public)?;

        // Pages have head.js inline.
        package.retain(|name, _| name != "head.js" && !name.ends_with(".ts"));
        // A service worker controls only the pages at or below its own address.
        let place = |name: String| if name == "sw.js" { name } else { format!("pkg/{name}") };
        let mut tree = public;
        tree.extend(package.into_iter().map(|(name, bytes)| (place(name), bytes)));
        if mode == Mode::Release {
            pack::add_compressed_copies(&mut tree, &work_dir.join("compressed"))?;
        }
        let folder = out.join("files");
        files::write_tree(&folder, &tree)?;
        let expression = embed::expression(&id, parts.as_deref().unwrap_or(""), &folder, &tree);
        files::write_if_changed(&out.join("site.rs"), expression.as_bytes())
    }
}

/// It changes whenever any page or file would.
fn build_id(root: &Path, package: &Tree, public: &Tree) -> Result<String> {
    let mut id = Fingerprint::default().with(files::read(&root.join("Cargo.lock"))?);
    for folder in SERVER_SOURCES {
        id = id.with_tree(&files::read_tree(&root.join(folder))?);
    }
    Ok(id.with_tree(package).with_tree(public).finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_prose_alone_makes_a_new_build() {
        let (root, none) = (tempfile::tempdir().unwrap(), Tree::new());
        let write = |name: &str| files::write_if_changed(&root.path().join(name), b"text").unwrap();
        write("Cargo.lock");
        SERVER_SOURCES.iter().for_each(|folder| write(&format!("{folder}/lib.rs")));
        let id = || build_id(root.path(), &none, &none).unwrap();
        let before = id();
        assert_eq!(id(), before);
        write("locales/de/prose/privacy.html");
        assert_ne!(id(), before);
    }
}
