use std::{future, net::SocketAddr, time::Duration};

use pencilmark::{Config, Patience, accept, router};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::oneshot,
    task::{self, JoinHandle},
};

use crate::{
    overload::Gate,
    support::{config, exchange},
};

const LONG: Duration = Duration::from_secs(600);
const SHORT: Duration = Duration::from_millis(200);
const PATIENT: Patience = Patience { headers: LONG, lifetime: LONG, farewell: LONG };

async fn start(
    config: Config,
    patience: Patience,
    stop: impl Future<Output = ()> + Send + 'static,
) -> (SocketAddr, JoinHandle<()>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let addr = listener.local_addr().unwrap();
    (addr, tokio::spawn(accept(listener, router(config), patience, stop)))
}

fn send(addr: SocketAddr, request: impl Into<String>) -> JoinHandle<String> {
    let request = request.into();
    task::spawn_blocking(move || exchange(addr, &request))
}

#[tokio::test]
async fn a_client_that_never_finishes_its_headers_is_dropped() {
    let (addr, _) =
        start(config(), Patience { headers: SHORT, ..PATIENT }, future::pending()).await;
    for request in ["", "GET / HTTP/1.1\r\nHost: loc"] {
        assert_eq!(send(addr, request).await.unwrap(), "");
    }
}

#[tokio::test]
async fn a_connection_does_not_outlast_its_lifetime() {
    let patience = Patience { lifetime: SHORT, farewell: SHORT, ..PATIENT };
    let (addr, _) = start(config(), patience, future::pending()).await;
    assert_eq!(send(addr, "GET / HT").await.unwrap(), "");
}

#[tokio::test]
async fn oversized_headers_are_refused() {
    let (addr, _) = start(config(), PATIENT, future::pending()).await;
    let request = format!("{:a<1$}", "GET / HTTP/1.1\r\nPadding: ", 32 * 1024);
    let answer = send(addr, request).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 431"), "{answer}");
}

#[tokio::test]
async fn a_request_line_and_headers_may_take_32_kib_and_no_more() {
    let (addr, _) = start(config(), PATIENT, future::pending()).await;
    for (length, status) in [(32 * 1024, "200"), (32 * 1024 + 1, "431"), (48 * 1024, "431")] {
        let in_header =
            format!("{:a<1$}\r\n\r\n", "GET /healthz HTTP/1.1\r\nPadding: ", length - 4);
        let in_query = format!("{:a<1$} HTTP/1.1\r\n\r\n", "GET /healthz?", length - 13);
        for request in [in_header, in_query] {
            assert_eq!(request.len(), length);
            // A hang-up with part of the request unread is a reset, so only the status is read.
            let mut stream = TcpStream::connect(addr).await.unwrap();
            stream.write_all(request.as_bytes()).await.unwrap();
            let mut answer = [0; 12];
            stream.read_exact(&mut answer).await.unwrap();
            assert_eq!(str::from_utf8(&answer).unwrap(), format!("HTTP/1.1 {status}"), "{length}");
        }
    }
}

#[tokio::test]
async fn stopping_refuses_new_connections_and_finishes_the_request_under_way() {
    let mut config = config();
    let gate = Gate::on(&mut config);
    let (stop, stopped) = oneshot::channel();
    let (addr, server) = start(config, PATIENT, async { stopped.await.unwrap() }).await;
    let under_way = send(addr, "GET /slow HTTP/1.1\r\nHost: localhost\r\n\r\n");
    gate.entered().await;

    stop.send(()).unwrap();
    tokio::time::sleep(SHORT).await;
    assert!(std::net::TcpStream::connect(addr).is_err());
    assert!(!server.is_finished());

    drop(gate);
    assert!(under_way.await.unwrap().ends_with("done"));
    server.await.unwrap();
}
