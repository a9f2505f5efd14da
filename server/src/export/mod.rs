//! `pencilmark export`: the whole site as files, for a host with no server code and no rewrites.

mod folder;

use std::{borrow::Cow, io, path::PathBuf};

use app::pages::{self, Site};

use crate::{Assets, BaseUrl, Embedded, headers, site_index};

#[derive(Debug, clap::Args)]
pub struct ExportOptions {
    /// A new or empty folder, or an earlier export to bring up to date
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The address that the folder will be published at, such as https://example.org/games/
    #[arg(long, env = "PENCILMARK_BASE_URL", value_name = "URL")]
    pub base_url: BaseUrl,
    /// Any text to mix into the build id: a new label makes installed copies fetch the site again
    #[arg(long, env = "PENCILMARK_BUILD_LABEL", value_name = "TEXT", default_value = "")]
    #[arg(hide_default_value = true)]
    pub build_label: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("this debug build has no site inside: use the binary that `cargo xtask dist` makes")]
    NoSite,
    #[error("{} has files that are not an earlier export: choose a new or empty folder", .0.display())]
    Occupied(PathBuf),
    #[error(
        "{} is damaged, or from a later version: export to a new or empty folder", .0.display()
    )]
    UnreadableList(PathBuf),
    #[error("cannot export to {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

/// A path from the site's root, such as `/sudoku/index.html`, and what is there.
type SiteFile = (String, Cow<'static, [u8]>);

/// Gives the number of files written.
pub fn export(options: &ExportOptions, embedded: Option<Embedded>) -> Result<usize, ExportError> {
    let embedded = embedded.ok_or(ExportError::NoSite)?.labelled(&options.build_label);
    let folder = folder::Folder::claim(&options.folder)?;
    let files = files(&options.base_url, &Assets::Embedded(embedded));
    folder.replace_with(&files)?;
    Ok(files.len())
}

/// Each comes after those that it names, so a folder that is being served is whole throughout.
fn files(base_url: &BaseUrl, assets: &Assets) -> Vec<SiteFile> {
    let mut site = site_index::site(base_url, assets);
    (site.mount.is_static, site.policy) = (true, Some(headers::content_security_policy(None)));
    let paths = pages::paths();
    let text = |(path, text): (&str, String)| (path.to_owned(), text.into_bytes().into());

    let built = assets.embedded().filter(|(path, _)| path != site_index::SERVICE_WORKER);
    let mut files: Vec<_> = built.map(|(path, file)| (path, file.plain.into())).collect();
    files.extend(
        site_index::manifests(&site)
            .into_iter()
            .map(|(path, text)| (path, text.into_bytes().into())),
    );
    let everywhere = |paths: &[String]| site_index::in_every_language(&site, paths).into_iter();
    files.extend(
        everywhere(&paths)
            .chain(everywhere(&pages::embed_paths()))
            .map(|path| page(&site, &path, "/index.html")),
    );
    // GitHub Pages shows the first for any path that it lacks, and Cloudflare Pages the nearest.
    files.extend(everywhere(&["/404".into()]).map(|path| page(&site, &path, ".html")));
    files.extend(
        [
            // GitHub Pages would otherwise put the folder through Jekyll.
            ("/.nojekyll", String::new()),
            ("/robots.txt", site_index::robots(&site)),
            ("/sitemap.xml", site_index::sitemap(&site, &paths)),
            // An open page reads this when one of its files has gone.
            ("/build.txt", assets.build().into()),
            (site_index::SERVICE_WORKER, site_index::service_worker(&site, assets, &paths)),
        ]
        .map(text),
    );
    files
}

fn page(site: &Site, path: &str, ending: &str) -> SiteFile {
    let name = [path.trim_end_matches('/'), ending].concat();
    (name, pages::render(site, path).html.into_bytes().into())
}
