//! Runs each request's work within bounds of size, time and number.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use queens::{Control, Language};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::reply::{self, refuse};
use crate::api::MAX_TIME;
use crate::refusal::Answer;

pub const MAX_RUNNING: usize = 4;
/// Long enough for cancelled work to hand its place on.
const MAX_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

/// The server drops a request's future when its client leaves, and this with it.
struct CancelOnDrop(Control);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(MAX_RUNNING)))
    }
}

impl Workers {
    /// A route that reads a body of up to `max_bytes`, and answers it on a thread of its own.
    pub fn route(
        &self,
        max_bytes: usize,
        work: impl Fn(&[u8], Language, &Control) -> Answer + Send + Sync + 'static,
    ) -> MethodRouter {
        let (workers, work) = (self.clone(), Arc::new(work));
        post(async move |uri: Uri, body: Body| {
            workers.run(body, max_bytes, reply::language(&uri), work).await
        })
    }

    async fn run(self, body: Body, max_bytes: usize, language: Language, work: Work) -> Response {
        let Ok(body) = timeout(MAX_TIME, to_bytes(body, max_bytes)).await else {
            return refuse(StatusCode::REQUEST_TIMEOUT, language.slow_request());
        };
        let Ok(body) = body else {
            return refuse(StatusCode::PAYLOAD_TOO_LARGE, language.request_limit(max_bytes >> 10));
        };
        let Ok(Ok(place)) = timeout(MAX_WAIT, self.0.acquire_owned()).await else {
            return refuse(StatusCode::TOO_MANY_REQUESTS, language.explorer_is_busy());
        };
        let control = Control::new().with_timeout(MAX_TIME);
        let _cancel = CancelOnDrop(control.clone());
        let task = tokio::task::spawn_blocking(move || {
            let _place = place;
            work(&body, language, &control)
        });
        match task.await {
            Ok(answer) => reply::answer(answer, language),
            Err(error) => refuse(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()),
        }
    }
}

type Work = Arc<dyn Fn(&[u8], Language, &Control) -> Answer + Send + Sync>;
