//! The documents that list the site: for search engines, and for the service worker.

use app::{
    address::Mount,
    pages::{NOTICES, Site},
};
use serde_json::json;

use crate::{Assets, BaseUrl, assets::SITE_PICTURE, manifest};

pub const SERVICE_WORKER: &str = "/sw.js";

/// Takes over from any worker that a release left at this address, and caches nothing.
const IDLE_WORKER: &str = "self.skipWaiting();";

/// What pages are told of the site, when this binary serves them.
pub fn site(base_url: &BaseUrl, assets: &Assets) -> Site {
    Site {
        origin: base_url.origin().into(),
        mount: Mount { base: base_url.path().into(), ..Mount::default() },
        languages: languages::all(),
        policy: None,
        assets: assets.prefix(),
        parts: assets.parts(),
        credits: assets.credits(),
    }
}

/// Each language's manifest, with its path from the site's root.
pub fn manifests(site: &Site) -> Vec<(String, String)> {
    site.in_each_language(|site| (from_root(site).manifest(), manifest::manifest(site)))
}

/// These pages in every language, each as a path from the site's root.
pub fn in_every_language(site: &Site, pages: &[String]) -> Vec<String> {
    let paths = |site: &Site| Vec::from_iter(pages.iter().map(|path| from_root(site).page(path)));
    site.in_each_language(paths).concat()
}

fn from_root(site: &Site) -> Mount {
    Mount { language: site.mount.language.clone(), ..Mount::default() }
}

pub fn robots(site: &Site) -> String {
    let (api, sitemap) = (site.mount.file("/api/"), site.file_url("/sitemap.xml"));
    format!("User-agent: *\nDisallow: {api}\n\nSitemap: {sitemap}\n")
}

pub fn sitemap(site: &Site, pages: &[String]) -> String {
    let entries = site.in_each_language(|site| {
        let entry = |path: &String| format!("<url><loc>{}</loc></url>\n", site.page_url(path));
        pages.iter().map(entry).collect::<String>()
    });
    let entries = entries.concat();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

/// The worker's script, after a description of the build that it is to keep.
pub fn service_worker(site: &Site, assets: &Assets, pages: &[String]) -> String {
    let Some((_, script)) = assets.embedded().find(|(path, _)| path == SERVICE_WORKER) else {
        return IDLE_WORKER.into();
    };
    let files_where = |is_wanted: &dyn Fn(&str) -> bool| {
        let files = assets.embedded().filter(|(path, _)| is_wanted(path));
        Vec::from_iter(files.map(|(path, _)| site.mount.file(&path)))
    };
    let words = format!("{}/words/", site.assets);
    let languages = site.in_each_language(|Site { mount, .. }| {
        let own = format!("{words}{}/", say::language().code);
        let mut files = files_where(&|path| path.starts_with(&own));
        files.push(mount.manifest());
        json!({
            "root": mount.root(),
            "pages": Vec::from_iter(pages.iter().map(|path| mount.page(path))),
            "notFound": mount.root() + if mount.is_static { "/404.html" } else { "/404" },
            "files": files,
        })
    });
    let build = json!({
        "id": assets.build(),
        "isStatic": site.mount.is_static,
        "files": files_where(&|path| is_needed_offline(path) && !path.starts_with(&words)),
        "languages": languages,
    });
    format!("const BUILD = {build};\n{}", String::from_utf8_lossy(script.plain))
}

/// Previews and screenshots are for other sites and the install dialog, and licences are long.
fn is_needed_offline(path: &str) -> bool {
    ![SERVICE_WORKER, SITE_PICTURE, NOTICES].contains(&path) && !path.starts_with("/screenshots/")
}
