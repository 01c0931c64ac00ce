//! `queens explore`.

use queens::BadValue;
use std::io::{ErrorKind, Write};

use queens_explorer::Server;

use crate::failure::{Failure, Outcome, reason};
use crate::options::whole_number;
use crate::run::Run;

/// A fixed port keeps bookmarked states working from one lecture to the next.
const USUAL_PORT: u16 = 8092;

/// Watch, play and compare in a browser, served on this machine only
///
/// Examples:
///   queens explore
///   queens explore --port 9000 --no-open
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Explore {
    /// The port to listen on; 0 picks a free one [default: 8092, or else a free one]
    #[arg(long, value_name = "P", value_parser = port, allow_negative_numbers = true)]
    port: Option<u16>,
    /// Only print the address, and start no browser
    #[arg(long)]
    no_open: bool,
}

impl Explore {
    /// Serves until a signal or `--timeout`, on which the watchdog ends the process.
    pub fn execute(self, run: &Run) -> Outcome {
        let server = self.bind(run)?;
        let language =
            run.options.lang.map(|language| format!("?lang={language:?}").to_lowercase());
        let url = server.url() + &language.unwrap_or_default();
        run.with_output(|output| Ok(writeln!(output, "{url}")?))?;
        run.remark(&run.language.explorer_is_running());
        if !self.no_open && open::that_detached(&url).is_err() {
            run.remark(&run.language.no_browser());
        }
        server
            .run()
            .map_err(|error| Failure::Refused(run.language.explorer_stopped(reason(&error))))
    }

    fn bind(&self, run: &Run) -> Outcome<Server> {
        let port = self.port.unwrap_or(USUAL_PORT);
        match Server::bind(port) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && self.port.is_none() => {
                run.remark(&run.language.port_is_replaced(port));
                Server::bind(0)
            }
            bound => bound,
        }
        .map_err(|error| {
            Failure::Refused(match error.kind() {
                ErrorKind::AddrInUse => run.language.port_is_in_use(port),
                _ => run.language.cannot_listen(port, reason(&error)),
            })
        })
    }
}

fn port(text: &str) -> Result<u16, BadValue> {
    whole_number(text).map_err(|_| BadValue::Port)
}
