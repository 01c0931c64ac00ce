//! The `queens` command.

mod address_space;
mod arguments;
mod backend;
mod commands;
mod device;
mod failure;
mod files;
mod input;
mod language;
mod long_work;
mod names;
mod options;
mod output;
mod print;
mod progress;
mod published;
mod run;
mod signals;
mod watchdog;

use std::process::ExitCode;

use failure::{Ending, Outcome};
use run::Run;

fn main() -> ExitCode {
    if address_space::is_capped() {
        // The runtime reports a failed allocation, and then aborts.
        signals::exit_on_abort(Ending::BadInput as u8);
    }
    failure::exit_code(execute())
}

fn execute() -> Outcome<Ending> {
    let arguments = arguments::parse()?;
    let run = Run::start(arguments.shared, arguments.command.manner())?;
    arguments.command.files().refuse_clashes(run.options.output.as_deref(), run.language)?;
    let outcome = arguments.command.execute(&run, arguments::definition);
    run.finish(outcome)
}
