//! `queens completions`.

use std::io::Write;

use clap_complete::Shell;

use crate::failure::Outcome;
use crate::run::Run;

/// Print the script that makes a shell complete commands and options
///
/// Examples:
///   source <(queens completions bash)
///   queens completions zsh -o ~/.zfunc/_queens
///   queens completions fish -o ~/.config/fish/completions/queens.fish
///   queens completions powershell | Out-String | Invoke-Expression
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Completions {
    /// The shell that will run the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn execute(self, run: &Run, mut definition: clap::Command) -> Outcome {
        // The generator panics on a failed write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "queens", &mut script);
        run.with_output(|out| Ok(out.write_all(&script)?))
    }
}
