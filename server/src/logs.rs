//! JSON lines on standard error. They hold no query, address or header, so no puzzle or player.

use std::{
    collections::HashSet,
    io, panic,
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

/// If whatever reads the log falls this far behind, lines are dropped and players are served.
const BACKLOG_LINES: usize = 4096;

/// How long the last lines may hold up the exit.
const FLUSH_LIMIT: Duration = Duration::from_secs(1);

/// Logs until the guard is given to [`finish`].
pub fn start(level: LevelFilter) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BACKLOG_LINES).finish(io::stderr());
    let format = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    format.with_max_level(level).with_writer(writer).init();
    // A panic's message may quote a puzzle, so only its place is kept.
    panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panicked");
    }));
    guard
}

/// A guard that cannot flush says so on standard output, which may be blocked too.
pub fn finish(guard: WorkerGuard) {
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        drop(guard);
        done.send(())
    });
    let _ = finished.recv_timeout(FLUSH_LIMIT);
}

/// Logs a path only if it is one of the site's own: any other is text that a visitor typed.
pub async fn request(
    State(own_paths): State<Arc<HashSet<String>>>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let path = own_paths.get(request.uri().path()).map_or("(other)", String::as_str);
    let response = next.run(request).await;
    let (status, micros) = (response.status().as_u16(), started.elapsed().as_micros() as u64);
    if response.status().is_server_error() {
        tracing::warn!(path, status, micros, "request");
    } else {
        tracing::info!(path, status, micros, "request");
    }
    response
}
