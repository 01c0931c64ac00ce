//! Answers and refusals as HTTP responses.

use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use queens::Language;
use serde_json::{Value, json};

use crate::api;
use crate::refusal::Answer;

/// `?lang=zh` asks for Chinese. It is not in the body, as a request may be refused unread.
pub fn language(uri: &Uri) -> Language {
    api::language(uri.query().and_then(|query| query.strip_prefix("lang=")).unwrap_or_default())
}

pub fn answer(answer: Answer, language: Language) -> Response {
    match answer {
        Ok(document) => respond(StatusCode::OK, &document),
        Err(refusal) if refusal.is_timeout() => {
            refuse(StatusCode::UNPROCESSABLE_ENTITY, refusal.in_language(language))
        }
        Err(refusal) => refuse(StatusCode::BAD_REQUEST, refusal.in_language(language)),
    }
}

pub fn refuse(status: StatusCode, cause: String) -> Response {
    respond(status, &json!({"error": cause}))
}

fn respond(status: StatusCode, document: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], document.to_string()).into_response()
}
