//! systemd as PID 1 of a container on a throw-away copy of the Debian root, with a network of its own.
//!
//! The container has no cgroup controllers, so `MemoryMax` and its kin are accepted but not enforced.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::container::{Cgroups, child, enter};
use super::{Process, rootfs, run, scratch, succeeds};

const BOOT: &str = r#"
    mount -t tmpfs tmpfs /run
    mount -t cgroup2 cgroup2 /sys/fs/cgroup
    mount -t tmpfs tmpfs layer
    mkdir layer/upper layer/work layer/root
    mount -t overlay overlay -o "lowerdir=$0,upperdir=$PWD/layer/upper,workdir=$PWD/layer/work" layer/root
    exec systemd-nspawn --directory layer/root --machine lab --boot --private-network --register=no --keep-unit \
        --link-journal=no --resolv-conf=off --console=read-only --bind "$PWD/stage:/stage""#;

pub struct Systemd {
    outer: Process,
    nspawn: String,
    init: String,
    _cgroups: Cgroups,
    dir: TempDir,
}

impl Systemd {
    pub fn boot() -> Self {
        let dir = scratch();
        for folder in ["layer", "stage"] {
            fs::create_dir(dir.path().join(folder)).unwrap();
        }
        let cgroups = Cgroups::create(dir.path(), "cgroup2");
        let mut command = cgroups.unshare();
        command.args(["sh", "-ec", BOOT]).arg(rootfs()).current_dir(&dir);
        let mut outer = Process::spawn(&mut command, &dir.path().join("nspawn.log"));

        let (parent, mut nspawn, mut init) = (outer.id().to_string(), String::new(), String::new());
        outer.wait_until("the end of the boot", || {
            nspawn = child(&parent, "systemd-nspawn");
            init = child(&nspawn, "systemd");
            let state = enter(&init, "systemctl").arg("is-system-running").output().unwrap().stdout;
            matches!(state.trim_ascii(), b"running" | b"degraded")
        });
        Self { outer, nspawn, init, _cgroups: cgroups, dir }
    }

    /// A folder that the container sees, and may write to, as `/stage`.
    pub fn stage(&self) -> PathBuf {
        self.dir.path().join("stage")
    }

    /// A command inside the container.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        enter(&self.init, program)
    }

    /// Runs a script that must succeed inside the container, and returns its standard output.
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        run(self.command("sh").args(["-ec", script]))
    }
}

impl Drop for Systemd {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let journal = self.command("journalctl").args(["--no-pager", "--lines", "40"]).output();
            eprintln!(
                "--- the container's journal\n{}",
                String::from_utf8_lossy(&journal.map(|it| it.stdout).unwrap_or_default())
            );
        } else if succeeds(Command::new("kill").arg(&self.nspawn)) {
            // nspawn turns SIGTERM into an orderly shutdown.
            self.outer.wait();
        }
    }
}
