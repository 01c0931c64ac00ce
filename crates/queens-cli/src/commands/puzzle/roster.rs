//! `--names` and `--into`: a file of its own for each student's puzzle.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{GB18030, UTF_8};
use queens::notation::Format;

use crate::failure::{Failure, Outcome, reason};
use crate::input::{SizeOption, Source};
use crate::names;
use crate::run::Run;

const MAX_BYTES: u64 = 1 << 22;
/// With its extension, a name must fit the 255 bytes of most file systems.
const MAX_NAME_BYTES: usize = 240;
/// Windows takes these for devices, whatever their extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com#", "lpt#"];

/// The file that each name gets in `folder`, none of which exists.
pub fn paths(
    list: &Path,
    folder: &Path,
    format: Option<Format>,
    run: &Run,
) -> Outcome<Vec<PathBuf>> {
    let (language, source, mut bytes) =
        (run.language, Source::new(list, SizeOption::Flag, run), Vec::new());
    let refuse = |text: String| Failure::Refused(source.named(&text));
    let read = source.open().and_then(|input| input.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::Refused(source.unopened(&error)))? as u64 > MAX_BYTES {
        return Err(refuse(language.too_many_names(MAX_BYTES >> 20)));
    }
    let text = match UTF_8.decode(&bytes) {
        (text, _, false) => text,
        _ => GB18030.decode(&bytes).0,
    };
    let extension = match format {
        Some(format @ (Format::Csv | Format::Json | Format::Jsonl | Format::Svg | Format::Fen)) => {
            format.name()
        }
        _ => "txt",
    };
    let (mut paths, mut lines) = (Vec::new(), HashMap::new());
    for (line, name) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(str::trim)) {
        let (shown, path) =
            (names::shown(name.as_ref()), folder.join(format!("{name}.{extension}")));
        // Many file systems do not tell capitals from small letters.
        let fault = match lines.insert(name.to_lowercase(), line) {
            _ if name.is_empty() => continue,
            _ if !is_file_name(name) => language.no_file_name(shown),
            Some(first) => language.name_twice(shown, first),
            None if path.symlink_metadata().is_ok() => language.puzzle_exists(names::shown(&path)),
            None => {
                paths.push(path);
                continue;
            }
        };
        return Err(refuse(language.at_line(line, fault)));
    }
    if paths.is_empty() { Err(refuse(language.no_names())) } else { Ok(paths) }
}

/// Whether a name is a plain, visible file name on every system, as the files travel.
fn is_file_name(name: &str) -> bool {
    let start = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_device = DEVICES.contains(&&*start.replace(|symbol: char| symbol.is_ascii_digit(), "#"));
    let is_forbidden = |symbol| names::is_control(symbol) || r#"/\:*?"<>|"#.contains(symbol);
    !(name.starts_with('.')
        || name.contains(is_forbidden)
        || is_device
        || name.len() > MAX_NAME_BYTES)
}

/// New files, which are removed again unless they are kept.
#[derive(Default)]
pub struct NewFiles(Vec<PathBuf>);

impl NewFiles {
    /// It never opens a file that exists, or a link.
    pub fn write(&mut self, path: &Path, content: &[u8], run: &Run) -> Outcome {
        let mut write = || -> io::Result<()> {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = File::create_new(path)?;
            self.0.push(path.into());
            file.write_all(content)
        };
        write().map_err(|error| {
            Failure::Unwritten(run.language.cannot_write(names::shown(path), reason(&error)))
        })
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        self.0.iter().for_each(|path| _ = fs::remove_file(path));
    }
}
