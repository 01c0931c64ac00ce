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
        None => Language::from_locale(sys_locale::get_locale),
    });
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}
