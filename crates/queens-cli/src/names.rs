//! The names of files, as they are shown.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::{MAIN_SEPARATOR, Path};

use encoding_rs::GB18030;

const GBK: &str = " (GBK)";

/// A path that differs from every other as the paths do, and that cannot steer a terminal.
///
/// A name in GBK, as from a Windows archive, is decoded and marked so. Other bytes and control
/// characters become escapes.
pub fn shown(path: &Path) -> String {
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    let show = |name: &[u8]| match gbk(name) {
        Some(text) => escaped(text.as_bytes()) + GBK,
        None => escaped(name),
    };
    Vec::from_iter(names.map(show)).join("/")
}

/// The name of a file without its extension, alike in UTF-8 and in GBK.
pub fn stem(path: &Path) -> Vec<u8> {
    let stem = path.file_stem().map_or(&[][..], OsStr::as_encoded_bytes);
    gbk(stem).map_or_else(|| stem.into(), String::into_bytes)
}

fn gbk(name: &[u8]) -> Option<String> {
    let text = GB18030.decode_without_bom_handling_and_without_replacement(name)?;
    (str::from_utf8(name).is_err() && *GB18030.encode(&text).0 == *name).then(|| text.into())
}

/// Whether a character is unseen, and may move or turn the text around it.
pub fn is_control(symbol: char) -> bool {
    let is_format = matches!(symbol, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    symbol.is_control() || is_format
}

fn escaped(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            match symbol {
                '\\' if MAIN_SEPARATOR != '\\' => text += r"\\",
                _ if is_control(symbol) => text.extend(symbol.escape_unicode()),
                _ => text.push(symbol),
            }
        }
        chunk.invalid().iter().for_each(|byte| _ = write!(text, r"\x{byte:02X}"));
    }
    text.replace(GBK, r" \(GBK)")
}
