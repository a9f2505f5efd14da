//! The accept loop. `axum::serve` would wait for ever on a client that never finishes its headers.

use std::{pin::pin, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{sleep, timeout},
};

/// The most that a request's line and headers may take. Beyond it the answer is 431.
const MAX_HEAD_BYTES: usize = 32 * 1024;

/// How long a client may keep a connection.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// To send a request's headers, from when the connection was last busy.
    pub headers: Duration,
    /// In all, which also bounds a client that stops reading.
    pub lifetime: Duration,
    /// To take the answer under way, once the lifetime is over or the server is stopping.
    pub farewell: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            headers: Duration::from_secs(10),
            lifetime: Duration::from_mins(10),
            farewell: Duration::from_secs(5),
        }
    }
}

/// Serves connections until `stop`, and returns when the last has closed.
pub async fn accept(
    listener: TcpListener,
    router: Router,
    patience: Patience,
    stop: impl Future<Output = ()>,
) {
    let stopping = watch::Sender::new(());
    let mut stop = pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => {
                    tokio::spawn(converse(stream, router.clone(), patience, stopping.subscribe()));
                }
                // Usually the limit on open files, which passes as other connections close.
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    stopping.closed().await;
}

/// Errors here are the client's doing, such as hanging up, and need no more than a closed socket.
async fn converse(
    stream: TcpStream,
    router: Router,
    patience: Patience,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience.headers)
        .max_header_size(MAX_HEAD_BYTES)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(patience.lifetime, stopping.changed()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(patience.farewell, connection).await;
}
