//! Reading a record file that another host may be appending to.

use std::io::{self, Read};
use std::ops::ControlFlow::{Break, Continue};
use std::thread;
use std::time::Duration;

use super::record::{BadLine, ParsedLine, RecordCodec};

/// How often a line is read again while it holds zeros, and the pause before each try.
const TRIES_FOR_ZEROS: u32 = 5;
const PAUSE: Duration = Duration::from_millis(if cfg!(fuzzing) { 0 } else { 100 });

/// Visits each line once, with its number.
///
/// NFS may show a torn line, or zeros where a write has yet to arrive, and brings its cache up to
/// date when a file is opened. So a line is bad only if it stays so when the file is opened again.
pub(super) fn read<R: Read>(
    codec: RecordCodec,
    mut open: impl FnMut() -> io::Result<R>,
    mut visit: impl FnMut(u64, ParsedLine),
) -> io::Result<()> {
    let (mut suspect, mut tries) = (0, 0);
    loop {
        let (from, mut is_damaged) = (suspect, false);
        let ending = codec.read_until(open()?, |line, parsed| {
            if line < from {
                return Continue(());
            }
            if let (Err(cause), false) = (parsed, is_damaged) {
                (suspect, tries) = (line, if line == suspect { tries + 1 } else { 0 });
                if tries < if cause == BadLine::Zeros { TRIES_FOR_ZEROS } else { 1 } {
                    return Break(cause);
                }
                is_damaged = true;
            }
            visit(line, parsed);
            Continue(())
        })?;
        match ending {
            Continue(()) => return Ok(()),
            Break(BadLine::Zeros) => thread::sleep(PAUSE),
            Break(_) => {}
        }
    }
}
