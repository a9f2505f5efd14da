//! Work that keeps a core busy, run away from the async threads and within bounds.

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use tokio::{sync::Semaphore, task, time::timeout};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Jobs that run at once.
    pub running: usize,
    /// Jobs that may wait for their turn.
    pub waiting: usize,
    /// How long one may wait.
    pub wait: Duration,
    /// How long a request may take in all.
    pub request: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            // With one for each core, cores stand idle while a turn is handed on.
            running: 2 * thread::available_parallelism().map_or(1, NonZero::get),
            waiting: 1024,
            wait: Duration::from_secs(2),
            request: Duration::from_secs(10),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", say::frame::server_busy())]
    Busy,
    #[error("{}", say::frame::server_fault())]
    Panicked,
}

impl Failure {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status(), self.to_string()).into_response()
    }
}

pub struct Workers {
    turns: Arc<Semaphore>,
    /// One for each job that is running or waiting.
    places: Semaphore,
    wait: Duration,
}

impl Workers {
    pub fn new(limits: Limits) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(limits.running)),
            places: Semaphore::new(limits.running + limits.waiting),
            wait: limits.wait,
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let _place = self.places.try_acquire().map_err(|_| Failure::Busy)?;
        let Ok(Ok(turn)) = timeout(self.wait, self.turns.clone().acquire_owned()).await else {
            return Err(Failure::Busy);
        };
        let running = task::spawn_blocking(move || {
            // The job holds its turn, since it goes on even if the client hangs up.
            let _turn = turn;
            job()
        });
        running.await.map_err(|_| Failure::Panicked)
    }
}
