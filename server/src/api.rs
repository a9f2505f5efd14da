//! Calls to the server functions.

use app::api::{ApiError, Bank, Calcudoku, Futoshiki, GetDaily, Sudoku};
use axum::{
    Json,
    body::Body,
    extract::Request,
    http::{HeaderValue, StatusCode, Uri, header::CACHE_CONTROL},
    response::{IntoResponse, Response},
};
use leptos::server_fn::ServerFn;
use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;
use tokio::runtime::Handle;
use url::form_urlencoded;

use crate::{headers::NEVER_CACHE, workers::Workers};

pub async fn call(workers: &Workers, uri: &Uri) -> Response {
    // A bare GET: given a browser's Accept header, Leptos would answer with a redirect.
    let mut request = Request::new(Body::empty());
    *request.uri_mut() = without_unknown_arguments(uri).unwrap_or_else(|| uri.clone());
    // The functions generate puzzles without ever yielding, so each call takes a worker.
    let call =
        move || Handle::current().block_on(leptos_axum::handle_server_fns(request)).into_response();
    match workers.run(call).await {
        Ok(mut response) => {
            response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(NEVER_CACHE));
            response
        }
        Err(failure) => error(failure.status(), failure.to_string()),
    }
}

pub async fn unknown_endpoint() -> Response {
    let known: Vec<_> = app::api::paths().collect();
    error(StatusCode::NOT_FOUND, format!("no such endpoint: there are {}", known.join(", ")))
}

fn error(status: StatusCode, error: String) -> Response {
    (status, Json(ApiError { error })).into_response()
}

/// Leptos refuses a repeated or malformed argument even if the function does not take it.
fn without_unknown_arguments(uri: &Uri) -> Option<Uri> {
    let functions = [
        signature::<Sudoku>,
        signature::<Futoshiki>,
        signature::<Calcudoku>,
        signature::<GetDaily>,
        signature::<Bank>,
    ];
    let (path, known) = functions.iter().map(|it| it()).find(|(path, _)| *path == uri.path())?;
    // `level[a]=easy` is a malformed `level`, and stays to be refused.
    let is_known = |pair: &&str| {
        form_urlencoded::parse(pair.as_bytes())
            .any(|(name, _)| name.split('[').next().is_some_and(|name| known.contains(&name)))
    };
    let kept: Vec<_> = uri.query()?.split('&').filter(is_known).collect();
    format!("{path}?{}", kept.join("&")).parse().ok()
}

/// A function's path and the names of its arguments.
fn signature<F: ServerFn + DeserializeOwned>() -> (&'static str, &'static [&'static str]) {
    (F::PATH, serde_introspect::<F>())
}
