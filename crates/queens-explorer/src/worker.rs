//! The requests, as the worker of `queens.html` calls them.

use std::sync::LazyLock;

use queens::Control;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::api::{self, Api};

static API: LazyLock<Api> = LazyLock::new(Api::default);

/// The JSON that the server would send.
#[wasm_bindgen]
pub fn answer(name: &str, language: &str, body: &[u8]) -> String {
    let (language, control) = (api::language(language), Control::new().with_timeout(api::MAX_TIME));
    let answer = API.answer(name, body, language, &control);
    answer.unwrap_or_else(|refusal| json!({"error": refusal.in_language(language)})).to_string()
}
