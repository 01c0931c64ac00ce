//! The marks of Markdown, which say nothing about a board.

use super::fields::has_word;
use super::row::Row;

/// The line without the marks of a heading, of bold text, or the language of a code block.
pub fn without_markup(line: String) -> String {
    let is_language = |name: &str| name.chars().all(|symbol| symbol.is_ascii_alphabetic());
    if line.strip_prefix("```").is_some_and(|name| is_language(name.trim_end_matches(['+', ' ']))) {
        return String::new();
    }
    // A single `#` opens a comment, and `#` and `*` are also squares of a grid.
    let heading = line.strip_prefix("##").and_then(|rest| {
        let text = rest.trim_start_matches('#').strip_prefix(' ')?;
        (has_word(text) || text.contains(char::is_alphanumeric) && Row::parse(&line).is_none())
            .then_some(text)
    });
    let text = heading.unwrap_or(&line);
    let is_bold = text.contains("**")
        && text.matches("**").count().is_multiple_of(2)
        && text.split("**").all(|part| !part.contains('*'))
        && text.split("**").skip(1).step_by(2).all(|bold| has_word(bold) || bold.len() > 3);
    match (is_bold, heading) {
        (true, _) => text.replace("**", ""),
        (false, Some(text)) => text.into(),
        (false, None) => line,
    }
}
