//! What pages of other origins may read. None of it is private, and no request changes anything.

use axum::{
    extract::Request,
    http::{
        HeaderValue, Method, StatusCode,
        header::{
            ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_ORIGIN,
            ACCESS_CONTROL_EXPOSE_HEADERS,
        },
    },
    middleware::Next,
    response::{IntoResponse, Response},
};

const ANY: HeaderValue = HeaderValue::from_static("*");

/// Opens the API, and the program's files: an embed in a sandboxed frame has an origin of its own.
pub async fn allow(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let (is_api, is_program) = (path.starts_with("/api/"), path.starts_with("/pkg/"));
    let mut response = if is_api && request.method() == Method::OPTIONS {
        (StatusCode::NO_CONTENT, [(ACCESS_CONTROL_ALLOW_HEADERS, ANY)]).into_response()
    } else {
        next.run(request).await
    };
    if is_api || is_program {
        response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, ANY);
    }
    if is_api {
        response.headers_mut().insert(ACCESS_CONTROL_EXPOSE_HEADERS, ANY);
    }
    response
}
