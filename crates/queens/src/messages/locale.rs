//! The language that a user's environment asks for.

use super::Language;

impl Language {
    /// The language of the locale's variables, or if none is set, of the locale that `system` names.
    ///
    /// As in gettext, `LANGUAGE` lists wishes in order, and counts unless the locale is `C`.
    #[doc(hidden)]
    pub fn from_locale(system: impl FnOnce() -> Option<String>) -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let wishes = set("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
        let locale = locale.or_else(system).unwrap_or_default();
        let wishes = wishes.unwrap_or_default();
        wishes.split(':').chain([&*locale]).find_map(Self::from_name).unwrap_or_default()
    }

    /// The language of a name such as `zh` or `en_GB.UTF-8`.
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        match name.split(['_', '-', '.', '@']).next()? {
            "zh" => Some(Self::Chinese),
            "en" | "C" | "POSIX" => Some(Self::English),
            _ => None,
        }
    }
}
