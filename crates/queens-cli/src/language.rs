//! The language of this run.

use std::sync::OnceLock;

use clap::ValueEnum;
use queens::Language;

/// Errors turn into text wherever `?` meets them, with no run at hand.
static CHOSEN: OnceLock<Language> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LanguageName {
    /// English
    #[value(aliases = ["en-US", "en_US", "en-GB", "en_GB"])]
    En,
    /// Simplified Chinese
    #[value(aliases = ["zh-CN", "zh_CN", "zh-Hans"])]
    Zh,
}

/// Settles the language before the arguments are parsed, so that their errors are in it too.
pub fn choose(words: &[std::ffi::OsString]) {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let named =
        words.iter().enumerate().find_map(|(at, word)| match word.strip_prefix("--lang")? {
            "" => LanguageName::from_str(words.get(at + 1)?, true).ok(),
            value => LanguageName::from_str(value.strip_prefix('=')?, true).ok(),
        });
    CHOSEN.get_or_init(|| match named {
        Some(LanguageName::En) => Language::English,
        Some(LanguageName::Zh) => Language::Chinese,
        None => from_locale(),
    });
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// As in gettext, `LANGUAGE` lists wishes in order, and counts unless the locale is `C`.
fn from_locale() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let wishes = set("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    let known = |name: &str| match name.split(['_', '-', '.', '@']).next()? {
        "zh" => Some(Language::Chinese),
        "en" | "C" | "POSIX" => Some(Language::English),
        _ => None,
    };
    wishes.unwrap_or_default().split(':').chain([&*locale]).find_map(known).unwrap_or_default()
}
