//! What stands in for the journal on a node that has none, such as one that runs Talos or Alpine.

use std::path::{Path, PathBuf};

const PROGRAM_FOLDERS: [&str; 4] = ["usr/bin", "bin", "usr/local/bin", "run/current-system/sw/bin"];

/// How a `journal` source is read.
#[derive(Clone, Debug, PartialEq)]
pub enum Backend {
    /// With the command that runs it.
    Journalctl(Vec<String>),
    Kmsg(PathBuf),
}

impl Backend {
    /// A node has no journal only if it has neither journald nor `journalctl`. If one of them is missing, or if the
    /// command is the operator's own, a failure to run it is a fault.
    pub fn for_command(command: &[String]) -> Self {
        let default = ["journalctl".to_owned()];
        let command = if command.is_empty() { &default } else { command };
        let (root, folders): (&Path, Vec<PathBuf>) = match command {
            [program, ..] if program == "journalctl" => {
                ("/".as_ref(), std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect())
            }
            [chroot, root, program, ..] if chroot == "chroot" && program == "journalctl" => {
                (root.as_ref(), PROGRAM_FOLDERS.iter().map(|folder| Path::new(root).join(folder)).collect())
            }
            _ => return Self::Journalctl(command.to_vec()),
        };
        let mut signs =
            folders.iter().map(|folder| folder.join("journalctl")).chain([root.join("run/systemd/journal")]);
        if signs.any(|path| path.symlink_metadata().is_ok()) || !root.join("dev").is_dir() {
            return Self::Journalctl(command.to_vec());
        }
        Self::Kmsg(root.join("dev/kmsg"))
    }

    /// Talos copies `/dev/kmsg` to a file, which takes no privilege to read and outlasts a reboot.
    pub fn copy_in_file(&self) -> Option<PathBuf> {
        let Self::Kmsg(device) = self else { return None };
        Some(device.parent()?.parent()?.join("var/log/kernel.log")).filter(|path| path.is_file())
    }
}
