//! Which signals stop a run, and how the process then ends.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use signal_hook::consts::signal::*;
use signal_hook::flag;

/// Stores the number of a signal that asks the run to stop. One that was inherited as ignored, as
/// under `nohup` or in the background of a script, stays so.
pub fn watch(received: &Arc<AtomicUsize>) -> io::Result<()> {
    let ignored = ignored();
    let mut wanted = vec![SIGINT, SIGTERM];
    // Where the system does not tell, a handler could undo `nohup`.
    #[cfg(unix)]
    wanted.extend(ignored.and(Some(SIGHUP)));
    wanted.retain(|signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0);
    for signal in wanted {
        flag::register_usize(signal, Arc::clone(received), signal as usize)?;
    }
    // A write past `ulimit -f` then fails like one on a full disk, and does not kill the process.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// A bit for each signal, from 1. Only Linux tells.
fn ignored() -> Option<u128> {
    let status = std::fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    u128::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16)
        .ok()
}

/// A shell leaves its loop only if the command died by SIGINT, and not if it exited with 130.
pub fn pass_on(signal: u8) {
    if cfg!(unix) && c_int::from(signal) == SIGINT {
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

/// Makes an abort end the process with this exit code, and with no core dump.
pub fn exit_on_abort(code: u8) {
    let _ = flag::register_conditional_shutdown(SIGABRT, code.into(), Arc::new(true.into()));
}
