//! Which request gets which answer.

use std::{collections::HashSet, sync::Arc};

use app::{
    address::Embed,
    pages::{self, Rendered, Site},
};
use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{
        HeaderMap, StatusCode, Uri,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    middleware,
    response::{Html, IntoResponse, Redirect, Response},
    routing::{MethodRouter, get},
};
use tower_http::{
    catch_panic::CatchPanicLayer, limit::RequestBodyLimitLayer, timeout::TimeoutLayer,
};

use crate::{
    Assets, BaseUrl, Limits, api,
    assets::JAVASCRIPT,
    cors,
    encoding::{self, Encoding},
    etag,
    headers::{self, NEVER_CACHE},
    live_reload, logs, manifest, preview, site_index,
    workers::{Failure, Workers},
};

/// No route reads a body.
const MAX_BODY_BYTES: usize = 1024;

const NO_SUCH_PAGE: &str = "/404";

/// Makes the page for a path and query.
pub type Render = dyn Fn(&Site, &str) -> Rendered + Send + Sync;

pub struct Config {
    pub base_url: BaseUrl,
    /// No address was configured, so each answer names the one that its request came to. A cache
    /// cannot hand one host's page to another, since each is revalidated by a hash of its text.
    pub follows_host: bool,
    pub assets: Assets,
    /// For pages and for the API, each by itself.
    pub limits: Limits,
    pub render: Arc<Render>,
}

impl Config {
    pub fn new(base_url: BaseUrl, assets: Assets) -> Self {
        let (limits, render) = (Limits::default(), Arc::new(pages::render));
        Self { base_url, follows_host: false, assets, limits, render }
    }
}

struct Server {
    config: Config,
    site: Site,
    pages: Vec<String>,
    /// Apart, so that a run of slow puzzles does not hold up the pages.
    page_workers: Workers,
    api_workers: Workers,
}

impl Server {
    fn site(&self, headers: &HeaderMap) -> Site {
        let asked = self.config.follows_host.then(|| BaseUrl::of_request(headers)).flatten();
        let origin = asked.as_ref().unwrap_or(&self.config.base_url).origin().into();
        Site { origin, ..self.site.clone() }
    }
}

pub fn router(config: Config) -> Router {
    let standard = Arc::new(headers::Standard::new(&config));
    let root = format!("{}/", config.base_url.path());
    let site = site_router(config, standard.clone());
    if root == "/" {
        return site;
    }
    let elsewhere = format!("Pencilmark is under {root}. A proxy has to pass on the whole path.\n");
    Router::new()
        // Without its slash, the home page would be outside the service worker's scope.
        .route(root.trim_end_matches('/'), get(Redirect::permanent(&root)))
        .fallback((StatusCode::NOT_FOUND, elsewhere))
        .layer(middleware::map_response_with_state(standard, headers::add))
        .nest_service(&root, site)
}

/// It sees each path from the site's own root.
fn site_router(config: Config, standard_headers: Arc<headers::Standard>) -> Router {
    let (site, pages) = (site_index::site(&config.base_url, &config.assets), pages::paths());
    let mut routes = scripts(&config, &site, &pages);
    routes.extend([("/robots.txt", get(robots)), ("/sitemap.xml", get(sitemap))]);
    routes.push(("/healthz", get(([(CACHE_CONTROL, NEVER_CACHE)], "ok\n"))));
    routes.push((preview::PATH, get(preview_picture)));
    routes.extend(app::api::paths().map(|path| (path, get(server_function))));
    let manifests = site_index::manifests(&site);
    routes.extend(manifests.iter().map(|(path, text)| {
        (path.as_str(), get(([(CONTENT_TYPE, manifest::MEDIA_TYPE)], Bytes::from(text.clone()))))
    }));

    let with_embed = [&pages[..], &[Embed::PATH.into()]].concat();
    let mut own_paths: HashSet<_> =
        site_index::in_every_language(&site, &with_embed).into_iter().collect();
    own_paths.extend(routes.iter().map(|(path, _)| path.to_string()));
    own_paths.extend(config.assets.embedded().map(|(path, _)| path));
    let limits = config.limits;
    let (page_workers, api_workers) = (Workers::new(limits), Workers::new(limits));

    // A request passes through the layers from the last to the first.
    routes
        .into_iter()
        .fold(Router::new(), |router, (path, handler)| router.route(path, handler))
        .route("/api/{*unknown}", get(api::unknown_endpoint))
        .route("/{*path}", get(file_or_page))
        .route("/", get(file_or_page))
        .layer(middleware::from_fn(etag::revalidate))
        .layer(encoding::compression())
        .layer(middleware::map_response(encoding::in_one_piece))
        .layer(CatchPanicLayer::custom(|_| Failure::Panicked.into_response()))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, limits.request))
        .layer(RequestBodyLimitLayer::new(MAX_BODY_BYTES))
        .layer(middleware::from_fn(cors::allow))
        .layer(middleware::map_response_with_state(standard_headers, headers::add))
        .layer(middleware::from_fn_with_state(Arc::new(own_paths), logs::request))
        .with_state(Arc::new(Server { config, site, pages, page_workers, api_workers }))
}

/// The scripts whose text is settled when the server starts.
fn scripts(
    config: &Config,
    site: &Site,
    pages: &[String],
) -> Vec<(&'static str, MethodRouter<Arc<Server>>)> {
    let worker =
        (site_index::SERVICE_WORKER, site_index::service_worker(site, &config.assets, pages));
    let reload =
        config.assets.reload_port().map(|port| (live_reload::PATH, live_reload::script(port)));
    let route = |(path, text)| (path, get(([(CONTENT_TYPE, JAVASCRIPT)], Bytes::from(text))));
    [worker].into_iter().chain(reload).map(route).collect()
}

async fn robots(State(server): State<Arc<Server>>, headers: HeaderMap) -> impl IntoResponse {
    site_index::robots(&server.site(&headers))
}

async fn sitemap(State(server): State<Arc<Server>>, headers: HeaderMap) -> impl IntoResponse {
    let sitemap = site_index::sitemap(&server.site(&headers), &server.pages);
    ([(CONTENT_TYPE, "application/xml")], sitemap)
}

async fn file_or_page(
    State(server): State<Arc<Server>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Response> {
    if let Some(file) = server.config.assets.get(uri.path(), Encoding::accepted(&headers)).await {
        return Ok(file);
    }
    if uri.path().starts_with("/pkg/") {
        return Ok((StatusCode::NOT_FOUND, "this build has no such file").into_response());
    }
    let site = server.site(&headers);
    let render_page = server.config.render.clone();
    let target = page_target(&uri).to_owned();
    let rendered = server.page_workers.run(move || render_page(&site, &target)).await;
    let refuse =
        |failure: Failure| server.site.in_language_of(uri.path(), |_, _| failure.into_response());
    let Rendered { status, mut html } = rendered.map_err(refuse)?;
    if server.config.assets.reload_port().is_some() {
        html = live_reload::add_to(&html, server.config.base_url.path());
    }
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    Ok((status, Html(html)).into_response())
}

/// The path and query to render. Leptos's router would take what follows `//` or `/\` for a host.
fn page_target(uri: &Uri) -> &str {
    if uri.path().contains("//") || uri.path().contains('\\') {
        return NO_SUCH_PAGE;
    }
    uri.path_and_query().map_or("/", |target| target.as_str())
}

async fn server_function(State(server): State<Arc<Server>>, uri: Uri) -> Response {
    api::call(&server.api_workers, &uri).await
}

async fn preview_picture(State(server): State<Arc<Server>>, uri: Uri) -> Result<Response, Failure> {
    server.api_workers.run(move || preview::draw(&uri)).await
}
