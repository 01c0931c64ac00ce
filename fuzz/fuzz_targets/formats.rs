//! Each declared format's parser takes any bytes, and accounts for every line that holds a digit.

#![no_main]

use std::ops::ControlFlow::Continue;

use libfuzzer_sys::fuzz_target;
use queens::Language;
use queens::notation::{EntryKind, InputFormat, Reader};

fuzz_target!(|bytes: &[u8]| {
    // The last byte picks the format and the size. A final line end leaves both to the content.
    let Some((&last, text)) = bytes.split_last() else { return };
    let choice = usize::from(last ^ b'\n');
    let format = (choice % 16).checked_sub(1).and_then(|at| InputFormat::ALL.get(at)).copied();
    let mut reader = Reader::new().with_format(format).with_size([None, Some(4)][choice / 128]);

    match reader.problems(text) {
        Ok(problems) => assert!(!problems.is_empty()),
        Err(error) => assert!(!error.in_language(Language::Chinese).is_empty()),
    }
    let (mut spans, mut passes) = (Vec::new(), true);
    let read = reader.entries(text, |entry| {
        assert!(1 <= entry.line && entry.line <= entry.last_line, "{entry:?}");
        spans.push(entry.line..=entry.last_line);
        passes &= !matches!(entry.kind, EntryKind::Unread(_) | EntryKind::Invalid(_));
        Continue(())
    });
    // Other bytes may be another encoding, another line end or a colour code.
    let is_plain = text.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    if read.is_ok() && passes && is_plain {
        for (line, text) in (1..).zip(text.split(|&byte| byte == b'\n')) {
            let is_covered = spans.iter().any(|span| span.contains(&line));
            assert!(is_covered || !text.iter().any(u8::is_ascii_digit), "line {line}");
        }
    }
});
