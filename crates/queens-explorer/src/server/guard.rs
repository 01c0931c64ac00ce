//! Keeps other sites out, and the page to itself.

use axum::Router;
use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use super::reply::{language, refuse};

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn around(routes: Router) -> Router {
    routes
        .fallback(async |uri: Uri| {
            refuse(StatusCode::NOT_FOUND, language(&uri).nothing_at_address())
        })
        .method_not_allowed_fallback(async |uri: Uri| {
            refuse(StatusCode::METHOD_NOT_ALLOWED, language(&uri).wrong_method())
        })
        .layer(middleware::from_fn(guard))
}

async fn guard(request: Request, next: Next) -> Response {
    let response = match foreign_header(request.headers()) {
        Some(name) => refuse(StatusCode::FORBIDDEN, language(request.uri()).foreign_header(name)),
        None => next.run(request).await,
    };
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, response).into_response()
}

/// A foreign Host means a name rebound to this machine; a foreign Origin, another site's script.
fn foreign_header(headers: &HeaderMap) -> Option<&'static str> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let Some(host) = host.filter(|host| is_loopback(host)) else { return Some("Host") };
    let own = format!("http://{host}");
    headers.get_all(ORIGIN).iter().any(|origin| *origin != *own).then_some("Origin")
}

/// Any port will do, as an SSH tunnel may end on another.
fn is_loopback(host: &str) -> bool {
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name))
}
