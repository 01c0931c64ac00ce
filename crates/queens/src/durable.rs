//! Putting files on the disk, as far as the file system can. The command shares it, outside the
//! stable API.

use std::fs::File;
use std::io;
use std::path::Path;

/// Makes the file outlive a power cut. A file system that offers no sync is no failure.
pub fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Does the same for the folder's list of names, on the systems that offer that.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(Path::new(".").join(folder)).and_then(|folder| folder.sync_all());
}

/// macOS asks for a full sync, which a share answers with one of the last two.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use libc::{EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP};
    error
        .raw_os_error()
        .is_some_and(|code| [EINVAL, ENOSYS, EOPNOTSUPP, ENOTSUP, ENOTTY].contains(&code))
}

/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED` of Windows.
#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(1 | 50))
}
