//! What `status`, `alerts`, `resolve` and `silence` share: finding the running daemon and asking it.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::Failure;
use crate::daemon::Invocation;
use crate::daemon::control::{self, Reply, Request};

#[derive(clap::Args)]
pub struct DaemonArgs {
    /// The daemon's state folder [default: as for `run`, else /var/lib/sigtail]
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
    /// The daemon's config file, for its state folder
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl DaemonArgs {
    pub fn ask(&self, request: &Request) -> Result<Reply, Failure> {
        let invocation =
            Invocation { config_file: self.config.clone(), state_dir: self.state_dir.clone(), ..Invocation::default() };
        let folders = invocation.config()?.state_folders();
        for folder in &folders {
            let advice = |error: &std::io::Error| {
                if error.kind() == ErrorKind::PermissionDenied { "; run this as root or as its user" } else { "" }
            };
            match control::ask(folder, request) {
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ConnectionRefused) => {}
                Err(error) => {
                    return Err(Failure::new(format_args!(
                        "cannot ask the daemon in {}: {error}{}",
                        folder.display(),
                        advice(&error)
                    )));
                }
                Ok(reply) => return Ok(reply),
            }
        }
        let places: Vec<_> = folders.iter().map(|folder| folder.display().to_string()).collect();
        Err(Failure::new(format_args!(
            "no daemon is running in {}; start it, or name its --state-dir",
            places.join(" or ")
        )))
    }
}

pub fn unexpected() -> Failure {
    Failure::new("the daemon gave an answer to another question; restart it after an upgrade")
}
