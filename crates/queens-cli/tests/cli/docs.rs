//! The documentation tells the truth.
//!
//! A `console` block holds `$ ` lines, each followed by its piped stdout. `...` alone on a line
//! stands for any lines. The commands of one page run in order, in a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{command, queens, run};
use crate::usage::commands;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let files = [root(), root().join("docs")].into_iter().flat_map(|at| at.read_dir().unwrap());
    let paths = files.map(|file| file.unwrap().path());
    (paths.filter(|path| path.extension().is_some_and(|end| end == "md")))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n")))
        .collect()
}

/// Each command of a page, and the lines shown under it.
fn sessions(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let mut sessions: Vec<(_, Vec<_>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(pipeline) => sessions.push((pipeline, Vec::new())),
            None => sessions.last_mut().expect("a block starts with a command").1.push(line),
        }
    }
    sessions
}

fn output_of(pipeline: &str, folder: &Path) -> String {
    pipeline.split(" | ").fold(String::new(), |input, stage| match stage.split_once(' ') {
        Some(("queens", arguments)) => {
            let mut command = command(arguments);
            command.current_dir(folder);
            let ran = run(command, input);
            assert_ne!(ran.code, 2, "{pipeline}: {ran:?}");
            ran.stdout
        }
        Some(("head", lines)) => {
            let lines = lines.trim_start_matches(['-', 'n', ' ']).parse().unwrap();
            input.split_inclusive('\n').take(lines).collect()
        }
        Some(("echo", text)) => format!("{text}\n"),
        Some(("printf", text)) => text.trim_matches('\'').replace("\\n", "\n"),
        _ => panic!("cannot run `{stage}`; show it in an `sh` block"),
    })
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn commands_print_what_the_pages_show() {
    let mut tried = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (pipeline, shown) in sessions(&page) {
            let printed = output_of(pipeline, folder.path());
            let lines: Vec<_> = printed.lines().collect();
            assert!(fits(&shown, &lines), "{}: `{pipeline}` printed\n{printed}", path.display());
            tried += 1;
        }
    }
    assert!(tried > 20, "only {tried} commands were found");
}

#[test]
fn the_reference_names_every_command_and_option() {
    let reference = fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let actions = ["status", "merge", "audit", "repair"].map(|action| format!("ledger {action}"));
    for command in commands().into_iter().chain(actions) {
        assert!(reference.contains(&format!("queens {command}")), "{command}");
        let help = queens(&format!("{command} -h")).ok();
        let words = help.split(|symbol: char| !symbol.is_ascii_lowercase() && symbol != '-');
        for option in words.filter(|word| word.starts_with("--")) {
            assert!(reference.contains(option), "{command} {option}");
        }
    }
}

/// What follows each `](`, up to its `)`.
fn links(page: &str) -> impl Iterator<Item = &str> {
    page.split("](").skip(1).filter_map(|rest| rest.split(')').next())
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |line: &str| {
        let heading = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        Some(heading.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', ""))
    };
    for (path, page) in pages() {
        for link in links(&page).filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&file).unwrap();
                text.lines().filter_map(anchor).any(|anchor| anchor == heading)
            };
            assert!(file.exists() && (heading.is_empty() || has_heading()), "{path:?}: {link}");
        }
    }
}

#[test]
fn the_two_readmes_have_the_same_examples_and_links() {
    let pages = ["README.md", "README.zh-CN.md"].map(|name| fs::read_to_string(root().join(name)));
    let [english, chinese] = pages.each_ref().map(|page| {
        let page = page.as_ref().unwrap();
        let links = Vec::from_iter(links(page).filter(|link| !link.starts_with("README")));
        (sessions(page), links, page.lines().filter(|line| line.starts_with(['|', '-'])).count())
    });
    assert_eq!(english, chinese);
}
