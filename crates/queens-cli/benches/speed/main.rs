//! The figures of docs/benchmarks.md: `cargo bench`, or `cargo bench -- SUITE...` for some of them.
//!
//! Every suite runs the release binary, checks each answer outside the timed part, and prints Markdown.

mod counting;
mod devices;
#[cfg(feature = "explorer")]
mod explorer;
mod ledger;
mod plot;
mod solving;
mod timing;

use std::process::ExitCode;

const SUITES: &[(&str, fn())] = &[
    ("counting", counting::run),
    ("devices", devices::run),
    ("ledger", ledger::run),
    ("solving", solving::run),
    #[cfg(feature = "explorer")]
    ("explorer", explorer::run),
];

fn main() -> ExitCode {
    // Cargo adds options of its own.
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<&str> = SUITES.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no suite is called {unknown}; there are: {}", names.join(", "));
        return ExitCode::from(2);
    }
    println!("{}", timing::machine());
    for (name, run) in SUITES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run();
        }
    }
    ExitCode::SUCCESS
}
