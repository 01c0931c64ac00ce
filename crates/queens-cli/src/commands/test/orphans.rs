//! Processes that have left the program's group, as a daemon does. Only Linux lets a parent claim them.

#[cfg(target_os = "linux")]
pub use linux::Orphans;

#[cfg(not(target_os = "linux"))]
pub struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    pub fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Holds the children that this process had before, as after a shell's `exec`, which are left alone.
    pub struct Orphans(Vec<Pid>);

    impl Orphans {
        /// From now on, a descendant whose parent has ended becomes a child of this process.
        pub fn adopt() -> Self {
            _ = process::set_child_subreaper(Some(process::getpid()));
            Self(children())
        }

        /// Kills them, and so in turn their own children.
        pub fn kill(&self) {
            loop {
                let mut orphans = children();
                orphans.retain(|&orphan| {
                    !self.0.contains(&orphan) && process::kill_process(orphan, Signal::KILL).is_ok()
                });
                if orphans.is_empty() {
                    return;
                }
                orphans
                    .iter()
                    .for_each(|&orphan| _ = process::waitpid(Some(orphan), WaitOptions::empty()));
            }
        }
    }

    fn children() -> Vec<Pid> {
        let own = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The parent is the second field after the name, which may hold anything.
            let status = fs::read(entry.path().join("stat")).ok()?;
            let fields = status.rsplit(|&byte| byte == b')').next()?;
            (fields.split(|&byte| byte == b' ').nth(2)? == own.as_bytes()).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
