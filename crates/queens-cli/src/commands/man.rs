//! `queens man`: one page for all the commands.

use std::io::{self, Write};

use clap_mangen::roff::{Roff, roman};

use crate::failure::{EXIT_CODES, Outcome};
use crate::run::Run;

/// Print the manual page
///
/// Examples:
///   queens man | man -l -
///   queens man -o ~/.local/share/man/man1/queens.1
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Man {}

impl Man {
    pub fn execute(self, run: &Run, definition: clap::Command) -> Outcome {
        run.with_output(|out| Ok(write_page(out, definition)?))
    }
}

fn write_page(out: &mut dyn Write, definition: clap::Command) -> io::Result<()> {
    let top = definition.mut_args(|option| option.help_heading(None));
    let summary = description(&top).lines().next().unwrap_or_default().to_owned();
    let page = clap_mangen::Man::new(top.clone().about(summary));
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    write_section(out, "DESCRIPTION", &description(&top))?;
    page.render_options_section(out)?;
    top.get_subcommands().try_for_each(|command| write_command(out, "queens", command))?;
    write_section(out, "EXIT STATUS", EXIT_CODES.trim_start_matches("Exit codes:\n"))
}

fn write_command(out: &mut dyn Write, parent: &str, command: &clap::Command) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    write_section(out, &name.to_uppercase(), &description(command))?;
    let page = clap_mangen::Man::new(command.clone().bin_name(&name).disable_help_flag(true));
    let mut sections = Vec::new();
    page.render_synopsis_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    out.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
    command.get_subcommands().try_for_each(|command| write_command(out, &name, command))
}

fn description(command: &clap::Command) -> String {
    command.get_long_about().or(command.get_about()).map(ToString::to_string).unwrap_or_default()
}

/// Indented lines, such as examples, keep their layout. The rest is filled.
fn write_section(out: &mut dyn Write, title: &str, text: &str) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for paragraph in text.split("\n\n") {
        let is_laid_out = paragraph.lines().any(|line| line.starts_with(' '));
        roff.control("PP", []).control(if is_laid_out { "nf" } else { "fi" }, []);
        roff.text([roman(paragraph)]).control("fi", []);
    }
    roff.to_writer(out)
}
