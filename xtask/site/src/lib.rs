//! Builds the files that the browser loads.
//!
//! `cargo xtask` and the server's build script both come here, so every route to a binary gives
//! the same site. The result is a folder:
//!
//! ```text
//! build-id      names the build; changes whenever any page or file would
//! sources-id    names the Rust sources and compiler that the wasm came from
//! files/        public/, and under pkg/ the wasm, scripts and stylesheet, with .br and .gz copies
//! ```

mod files;
mod pack;
mod scripts;
mod styles;
mod wasm;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

pub use files::Fingerprint;
use files::Tree;
pub use wasm::{BUNDLES, WASM_OPT_MINIMUM, WASM_TARGET, has_wasm_target, is_good_wasm_opt};

/// Everything that is compiled into the wasm or into a server-rendered page.
const RUST_SOURCES: [&str; 15] = [
    "Cargo.lock",
    "Cargo.toml",
    "app/Cargo.toml",
    "app/src",
    "engine/Cargo.toml",
    "engine/src",
    "frontend/Cargo.toml",
    "frontend/js/head.js",
    "frontend/src",
    "vision/Cargo.toml",
    "vision/models",
    "vision/src",
    "vision/wasm/Cargo.toml",
    "vision/wasm/src",
    "xtask/site/src/wasm.rs",
];
/// Headers are kept in the offline copies too, so the server's code shapes a build.
const SERVER_SOURCES: &str = "server/src";
const SCRIPTS: &str = "frontend/js";
const STYLE: &str = "style";
/// Each list of imports, and the file that it becomes.
const STYLESHEETS: [(&str, &str); 5] = [
    ("main.css", "site.css"),
    ("play.css", "play.css"),
    ("panels.css", "panels.css"),
    ("home-page.css", "home.css"),
    ("photo.css", "photo/style.css"),
];
const PUBLIC: &str = "public";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Release,
    /// Debug wasm and no compression. It hydrates only pages from a debug server.
    Quick,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Quick => "quick",
        }
    }
}

/// The programs to build with.
#[derive(Clone, Debug)]
pub struct Tools {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
    /// Without it the wasm works, but is larger.
    pub wasm_opt: Option<PathBuf>,
    /// The PATH on which rustc finds its linker, where that is not our own.
    pub path: Option<OsString>,
}

pub struct Builder<'a> {
    /// The workspace.
    pub root: &'a Path,
    /// Cargo's target folder for the wasm. Results worth keeping go there too.
    pub target_dir: &'a Path,
    pub tools: &'a Tools,
    pub mode: Mode,
    /// Told of each slow step before it starts.
    pub report: &'a dyn Fn(&str),
}

impl Builder<'_> {
    /// Builds the site in `out`, skipping the steps whose inputs have not changed.
    pub fn build(&self, out: &Path) -> Result<Site> {
        let sources_id = sources_id(self.root, &self.tools.rustc, self.mode)?;
        let mut tree = files::read_tree(&self.root.join(PUBLIC))?;
        let mut package = wasm::bundles(self, &sources_id)?;
        package.append(&mut files::read_tree(&self.root.join(SCRIPTS))?);
        // Pages have head.js inline.
        package.retain(|name, _| name != "head.js" && !name.ends_with(".ts"));
        for (source, name) in STYLESHEETS {
            let css = styles::bundle(&self.root.join(STYLE).join(source))?;
            package.insert(name.into(), css.into_bytes());
        }

        for (name, bytes) in package {
            if name == "sw.js" {
                // A service worker controls only the pages at or below its own address.
                tree.insert(name, bytes);
            } else if name.ends_with(".js") && self.mode == Mode::Release {
                tree.insert(format!("pkg/{name}"), scripts::minify(&name, &bytes)?);
            } else {
                tree.insert(format!("pkg/{name}"), bytes);
            }
        }

        let id = build_id(&sources_id, &files::read_tree(&self.root.join(SERVER_SOURCES))?, &tree);
        if self.mode == Mode::Release {
            pack::add_compressed_copies(&mut tree, &self.work_dir("compressed"), self.report)?;
        }
        files::write_tree(&out.join("files"), &tree)?;
        files::write_if_changed(&out.join("sources-id"), sources_id.as_bytes())?;
        files::write_if_changed(&out.join("build-id"), id.as_bytes())?;
        Site::open(out)
    }

    fn work_dir(&self, name: &str) -> PathBuf {
        self.target_dir.join("site-steps").join(self.mode.name()).join(name)
    }
}

/// A finished site on disk.
#[derive(Debug)]
pub struct Site {
    pub id: String,
    folder: PathBuf,
}

impl Site {
    pub fn open(folder: &Path) -> Result<Self> {
        let id = fs::read_to_string(folder.join("build-id"))
            .with_context(|| format!("there is no built site in {}", folder.display()))?;
        Ok(Self { id, folder: folder.into() })
    }

    /// The folder that holds what is served.
    pub fn files_dir(&self) -> PathBuf {
        self.folder.join("files")
    }

    /// The names under [`Self::files_dir`], without the compressed copies.
    pub fn files(&self) -> Result<Vec<String>> {
        let mut names = files::list(&self.files_dir())?;
        names.retain(|name| !name.ends_with(".br") && !name.ends_with(".gz"));
        Ok(names)
    }

    /// Fails unless the wasm would hydrate the pages of a server compiled now.
    pub fn check_is_current(&self, root: &Path, rustc: &Path, mode: Mode) -> Result<()> {
        ensure!(
            fs::read_to_string(self.folder.join("sources-id"))? == sources_id(root, rustc, mode)?,
            "the site in {} was built from other sources, or with another compiler or profile, \
             so its pages would not hydrate: build it again",
            self.folder.display()
        );
        Ok(())
    }
}

/// Every file and folder that a site is built from.
pub fn inputs(root: &Path) -> impl Iterator<Item = PathBuf> {
    let others = [SERVER_SOURCES, SCRIPTS, STYLE, PUBLIC];
    RUST_SOURCES.into_iter().chain(others).map(|path| root.join(path))
}

fn sources_id(root: &Path, rustc: &Path, mode: Mode) -> Result<String> {
    let mut id = Fingerprint::default().with(mode.name()).with(wasm::version_of(rustc)?);
    for source in RUST_SOURCES.map(|path| root.join(path)) {
        id = if source.is_dir() {
            id.with_tree(&files::read_tree(&source)?)
        } else {
            id.with(files::read(&source)?)
        };
    }
    Ok(id.finish())
}

fn build_id(sources_id: &str, server: &Tree, served: &Tree) -> String {
    Fingerprint::default().with(sources_id).with_tree(server).with_tree(served).finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_prose_alone_makes_a_new_build_and_a_built_site_stale() {
        let root = tempfile::tempdir().unwrap();
        let (root, rustc) = (root.path(), Path::new("rustc"));
        for source in RUST_SOURCES.map(|path| root.join(path)) {
            let file = if source.ends_with("src") { source.join("lib.rs") } else { source };
            files::write_if_changed(&file, b"").unwrap();
        }
        let before = sources_id(root, rustc, Mode::Release).unwrap();
        fs::write(root.join("sources-id"), &before).unwrap();
        let site = Site { id: String::new(), folder: root.into() };
        assert!(site.check_is_current(root, rustc, Mode::Release).is_ok());
        assert!(site.check_is_current(root, rustc, Mode::Quick).is_err());

        files::write_if_changed(&root.join("app/src/pages/privacy.rs"), b"New words").unwrap();
        let after = sources_id(root, rustc, Mode::Release).unwrap();
        let none = Tree::new();
        assert_ne!(build_id(&before, &none, &none), build_id(&after, &none, &none));
        assert!(site.check_is_current(root, rustc, Mode::Release).is_err());
    }
}
