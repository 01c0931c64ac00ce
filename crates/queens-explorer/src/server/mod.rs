//! The page and its requests, over HTTP.

mod guard;
mod page;
mod reply;
#[cfg(test)]
mod tests;
mod work;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use queens::{Control, Language};

use self::work::Workers;
use crate::api::Api;

const MAX_QUESTION_BYTES: usize = 64 << 10;
/// A question, and a file of 32 MB.
const MAX_CHECK_BYTES: usize = MAX_QUESTION_BYTES + (32 << 20);
const POSTED: [&str; 9] =
    ["outline", "steps", "counts", "advice", "puzzle", "read", "solutions", "picture", "measure"];
const POSTED_BY_CHECK: [&str; 5] = ["check", "size", "class", "row", "sheet"];

/// A server that listens on the loopback address and has not yet begun to answer.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Listens on `port` of 127.0.0.1. Port 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn run(self) -> io::Result<()> {
        self.serve(routes(&Workers::default()))
    }

    fn serve(self, api: Router) -> io::Result<()> {
        let app = guard::around(page::routes().merge(api));
        // Searches run on threads of their own, so one thread is enough for the sockets.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await
        })
    }
}

fn routes(workers: &Workers) -> Router {
    let api = Arc::new(Api::default());
    let requests = POSTED.map(|name| (name, MAX_QUESTION_BYTES));
    let requests = requests.into_iter().chain(POSTED_BY_CHECK.map(|name| (name, MAX_CHECK_BYTES)));
    let routes = requests.fold(Router::new(), |routes, (name, max_bytes)| {
        let api = Arc::clone(&api);
        let route = workers.route(max_bytes, move |body, language, control| {
            api.answer(name, body, language, control)
        });
        routes.route(&format!("/api/{name}"), route)
    });
    let about = async move || {
        reply::answer(
            api.answer("about", &[], Language::English, &Control::new()),
            Language::English,
        )
    };
    routes.route("/api/about", get(about))
}
