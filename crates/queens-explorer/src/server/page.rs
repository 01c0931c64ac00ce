//! The files of the page, which are part of the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

pub const FILES: &[(&str, &str)] = &embedded!(
    "index.html" "icon.svg" "base.css" "board.css" "check.css" "compare.css" "gallery.css" "play.css"
    "watch.css" "address.js" "api.js" "board.js" "check.js" "class.js" "files.js" "growth.js" "task.js"
    "code.js" "compare.js" "dom.js" "engine.js"
    "gallery.js" "keys.js" "listing.js" "main.js" "narration.js" "play.js" "plot.js" "position.js"
    "pseudocode.js" "scene.js" "text.js" "timeline.js" "transport.js" "tree.js" "verdicts.js" "view.js" "watch.js"
);

pub fn routes() -> Router {
    FILES.iter().fold(Router::new(), |routes, &(name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
