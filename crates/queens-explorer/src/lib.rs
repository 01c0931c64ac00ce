//! The local server behind `queens explore`, with its page embedded.
//!
//! ```no_run
//! let server = queens_explorer::Server::bind(0)?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Built for WebAssembly, the crate answers the same requests inside `queens.html`.

mod api;
mod refusal;
mod replay;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use server::Server;
