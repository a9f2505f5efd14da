use std::{future, net::SocketAddr, time::Duration};

use pencilmark::{Config, Patience, accept, router};
use tokio::{
    net::TcpListener,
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
