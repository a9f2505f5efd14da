//! The documents that list the site: for search engines, and for the service worker.

use app::{
    address::Mount,
    pages::{NOTICES, Site},
};
use serde_json::json;

use crate::{Assets, BaseUrl, assets::SITE_PICTURE};

pub const SERVICE_WORKER: &str = "/sw.js";

/// Takes over from any worker that a release left at this address, and caches nothing.
const IDLE_WORKER: &str = "self.skipWaiting();";

/// What pages are told of the site, when this binary serves them.
pub fn site(base_url: &BaseUrl, assets: &Assets) -> Site {
    Site {
        origin: base_url.origin().into(),
        mount: Mount { base: base_url.path().into(), is_static: false },
        policy: None,
        assets: assets.prefix(),
        parts: assets.parts(),
        credits: assets.credits(),
    }
}

pub fn robots(site: &Site) -> String {
    let (api, sitemap) = (site.mount.file("/api/"), site.file_url("/sitemap.xml"));
    format!("User-agent: *\nDisallow: {api}\n\nSitemap: {sitemap}\n")
}

pub fn sitemap(site: &Site, pages: &[String]) -> String {
    let entry = |path: &String| format!("<url><loc>{}</loc></url>\n", site.page_url(path));
    let entries: String = pages.iter().map(entry).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

/// The worker's script, after a description of the build that it is to keep.
pub fn service_worker(Site { mount, .. }: &Site, assets: &Assets, pages: &[String]) -> String {
    let Some((_, script)) = assets.embedded().find(|(path, _)| path == SERVICE_WORKER) else {
        return IDLE_WORKER.into();
    };
    let files = assets.embedded().filter(|(path, _)| is_needed_offline(path));
    let build = json!({
        "id": assets.build(),
        "isStatic": mount.is_static,
        "pages": Vec::from_iter(pages.iter().map(|path| mount.page(path))),
        "files": Vec::from_iter(files.map(|(path, _)| mount.file(&path))),
    });
    format!("const BUILD = {build};\n{}", String::from_utf8_lossy(script.plain))
}

/// Previews and screenshots are for other sites and the install dialog, and licences are long.
fn is_needed_offline(path: &str) -> bool {
    ![SERVICE_WORKER, SITE_PICTURE, NOTICES].contains(&path) && !path.starts_with("/screenshots/")
}
