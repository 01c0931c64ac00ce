//! From the raw command line to a command.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser};
use queens::{BadValue, Language};

use crate::commands::Command;
use crate::failure::{EXIT_CODES, Failure, Outcome};
use crate::language;
use crate::options::SharedOptions;

/// An error repeats no more of a bad value than this.
const MAX_QUOTED_CHARS: usize = 60;

/// Solve, list, count, check and trace the N-Queens problem
///
/// Examples:
///   queens 8                              one solution
///   queens list 8                         all 92
///   queens count 18                       only their number
///   queens check answers.txt              is each a solution, and if not, why?
///   queens test 1..8 --all -- ./mine      is my program right, and if not, why?
///   queens trace 4 --first                backtracking, step by step
///   queens explore                        the same in a browser
#[derive(Parser)]
#[command(name = "queens", version, verbatim_doc_comment, after_long_help = EXIT_CODES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: SharedOptions,
}

/// The one definition behind parsing, `--help`, the man page and completions.
pub fn definition() -> clap::Command {
    // `-h` and a bare `queens` open with the examples too.
    let definition = Arguments::command();
    let opening = definition.get_long_about().cloned().unwrap_or_default();
    definition.about(opening)
}

pub fn parse() -> Outcome<Arguments> {
    let words: Vec<OsString> = std::env::args_os().collect();
    language::choose(&words);
    let backend = crate::backend::chosen()?.name();
    let definition = definition().version(format!("{} ({backend})", env!("CARGO_PKG_VERSION")));
    let words = command_first(words, &definition);
    let matches = definition.try_get_matches_from(words).map_err(explain)?;
    Arguments::from_arg_matches(&matches).map_err(explain)
}

/// Moves the command in front of any options, and supplies `solve` for a bare size or `--board`.
fn command_first(mut words: Vec<OsString>, definition: &clap::Command) -> Vec<OsString> {
    let (mut index, mut has_board) = (1, false);
    // `--first` has a value only in the commands that mark.
    let is_marking = words.iter().any(|word| word == "check" || word == "test");
    while let Some(word) = words.get(index).map(|word| word.to_string_lossy()) {
        if word.trim_start_matches('-').starts_with(char::is_numeric) {
            words.insert(1, "solve".into());
            return words;
        }
        if !word.starts_with('-') {
            if definition.find_subcommand(&*word).is_some() {
                words[1..=index].rotate_right(1);
            }
            return words;
        }
        has_board |= word.split('=').next() == Some("--board");
        index += 1 + usize::from(
            takes_next_word(&word, definition) && (is_marking || word != "--first"),
        );
    }
    if has_board {
        words.insert(1, "solve".into());
    }
    words
}

/// Whether the next word is the value of this option, in any command.
fn takes_next_word(word: &str, command: &clap::Command) -> bool {
    let is_named = |option: &clap::Arg| match word.strip_prefix("--") {
        Some(long) => option.get_long() == Some(long),
        None => option.get_short().is_some_and(|short| word.find(short) == Some(word.len() - 1)),
    };
    command.get_arguments().any(|option| is_named(option) && option.get_action().takes_values())
        || command.get_subcommands().any(|command| takes_next_word(word, command))
}

/// A bad value needs one line. Other mistakes keep clap's usage text and suggestions.
fn explain(mut error: clap::Error) -> Failure {
    if let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue)
        && let Some((end, _)) = value.char_indices().nth(MAX_QUOTED_CHARS)
    {
        let shortened = format!("{}...", &value[..end]);
        error.insert(ContextKind::InvalidValue, ContextValue::String(shortened));
    }
    let language = language::chosen();
    if language != Language::English
        && error.use_stderr()
        && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    {
        return Failure::Refused(reworded(&error, language));
    }
    if let Some(tip) = tip(&error, language) {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    if error.kind() != ErrorKind::ValueValidation {
        error.exit();
    }
    let text = error.render().to_string();
    let cause = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    Failure::Refused(cause.trim_start_matches("error: ").trim_end().to_owned())
}

/// The error from its parts, as clap's own words are English.
fn reworded(error: &clap::Error, language: Language) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let [option, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| part(kind).unwrap_or_default());
    let cause = match error.kind() {
        ErrorKind::ValueValidation => {
            let source = std::error::Error::source(error);
            let cause = match source.and_then(|source| source.downcast_ref::<BadValue>()) {
                Some(cause) => cause.in_language(language),
                None => language.bad_usage(),
            };
            return language.invalid_value(value, option, cause);
        }
        ErrorKind::InvalidValue if value.is_empty() => language.missing_value(option),
        ErrorKind::InvalidValue => language.invalid_value(
            value,
            option,
            language.possible_values(part(ContextKind::ValidValue).unwrap_or_default()),
        ),
        ErrorKind::UnknownArgument => language.unknown_argument(option),
        ErrorKind::InvalidSubcommand => {
            language.unknown_command(part(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => {
            language.conflicting_arguments(option, part(ContextKind::PriorArg).unwrap_or_default())
        }
        ErrorKind::MissingRequiredArgument => language.missing_arguments(option),
        _ => language.bad_usage(),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand]
            .into_iter()
            .find_map(part);
    let tip = tip(error, language).or(similar.map(|word| language.did_you_mean(word)));
    let tip = tip.map(|tip| format!("\n  {}", language.tip(tip))).unwrap_or_default();
    format!("{cause}{tip}\n{}", language.see_help())
}

/// Advice on what newcomers try, where clap has none.
fn tip(error: &clap::Error, language: Language) -> Option<String> {
    let word = error.get(ContextKind::InvalidArg)?.to_string();
    let is_check = error.get(ContextKind::Usage)?.to_string().contains(" check ");
    match word.as_str() {
        _ if error.kind() != ErrorKind::UnknownArgument => None,
        "-n" | "-N" | "--n" if is_check => Some(language.size_is_an_option()),
        "-n" | "-N" | "--n" | "--size" => Some(language.size_is_bare()),
        _ => None,
    }
}
