//! A renderer that waits or panics on request stands in for a slow or faulty page.

use std::{sync::Arc, time::Duration};

use app::pages::Rendered;
use pencilmark::{Config, Limits};
use tokio::{
    sync::{Notify, Semaphore},
    task::JoinHandle,
};

use crate::support::{Answer, Client, config};

const LONG: Duration = Duration::from_secs(60);
const ONE_AT_A_TIME: Limits = Limits { running: 1, waiting: 0, wait: LONG, request: LONG };

/// Holds up the rendering of `/slow`, until it is dropped.
pub struct Gate {
    entered: Arc<Notify>,
    shut: Arc<Semaphore>,
}

impl Gate {
    pub fn on(config: &mut Config) -> Self {
        let gate = Self { entered: Arc::default(), shut: Arc::new(Semaphore::new(0)) };
        let (entered, shut) = (gate.entered.clone(), gate.shut.clone());
        config.render = Arc::new(move |_, target| {
            assert_ne!(target, "/faulty");
            if target == "/slow" {
                entered.notify_one();
                tokio::runtime::Handle::current().block_on(shut.acquire()).unwrap_err();
            }
            Rendered { status: 200, html: "done".into() }
        });
        gate
    }

    pub async fn entered(&self) {
        self.entered.notified().await;
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        self.shut.close();
    }
}

/// A site with one request being rendered.
async fn occupied(limits: Limits) -> (Client, Gate, JoinHandle<Answer>) {
    let mut config = Config { limits, ..config() };
    let gate = Gate::on(&mut config);
    let site = Client::of(config);
    let slow = spawn_get(&site, "/slow");
    gate.entered().await;
    (site, gate, slow)
}

fn spawn_get(site: &Client, target: &'static str) -> JoinHandle<Answer> {
    let site = site.clone();
    tokio::spawn(async move { site.get(target).await })
}

#[track_caller]
fn assert_busy(answer: &Answer) {
    assert_eq!((answer.status, answer.header("retry-after")), (503, "1"));
    assert_eq!(answer.header("cache-control"), "no-store");
}

#[tokio::test]
async fn requests_queue_up_to_the_bound_and_the_next_is_turned_away() {
    let (site, gate, slow) = occupied(Limits { waiting: 1, ..ONE_AT_A_TIME }).await;
    let (mut first, mut second) = (spawn_get(&site, "/"), spawn_get(&site, "/"));
    let (refused, queued) = tokio::select! {
        answer = &mut first => (answer, second),
        answer = &mut second => (answer, first),
    };
    assert_busy(&refused.unwrap());
    drop(gate);
    assert_eq!((slow.await.unwrap().status, queued.await.unwrap().status), (200, 200));
}

#[tokio::test]
async fn busy_pages_hold_up_nothing_else() {
    let (site, _gate, _slow) = occupied(ONE_AT_A_TIME).await;
    for path in ["/healthz", "/icon.svg", "/api/v1/sudoku"] {
        assert_eq!(site.get(path).await.status, 200, "{path}");
    }
}

#[tokio::test]
async fn work_whose_client_has_gone_still_counts_until_it_ends() {
    let wait = Duration::from_millis(20);
    let (site, _gate, slow) = occupied(Limits { waiting: 1, wait, ..ONE_AT_A_TIME }).await;
    slow.abort();
    assert!(slow.await.is_err());
    assert_busy(&site.get("/").await);
}

#[tokio::test]
async fn a_request_that_takes_too_long_is_cut_short() {
    let request = Duration::from_millis(20);
    let (_site, _gate, slow) = occupied(Limits { request, ..ONE_AT_A_TIME }).await;
    assert_busy(&slow.await.unwrap());
}

#[tokio::test]
async fn a_saturated_api_says_so_in_json() {
    let site = Client::of(Config { limits: Limits { running: 0, ..ONE_AT_A_TIME }, ..config() });
    let answer = site.get("/api/v1/sudoku").await;
    assert_busy(&answer);
    assert!(answer.json()["error"].to_string().contains("busy"));
}

#[tokio::test]
async fn a_panic_costs_one_request() {
    let mut config = Config { limits: ONE_AT_A_TIME, ..config() };
    let _gate = Gate::on(&mut config);
    let site = Client::of(config);
    assert_eq!(site.get("/faulty").await.status, 500);
    assert_eq!(site.get("/").await.status, 200);
}
