//! The Unix socket through which `status` and the other commands reach the daemon: one JSON line each way.

use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};

use super::handle::Handle;
pub use super::handle::{Reply, Request};

const SOCKET: &str = "control.sock";
const MAX_REQUEST_BYTES: u64 = 8192;
const PATIENCE: Duration = Duration::from_secs(15);

/// A socket's path may be only about 100 bytes long, so it is reached through its open folder.
fn with_socket<T>(folder: &Path, action: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let folder = File::open(folder)?;
    action(&PathBuf::from(format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd())))
}

/// The caller holds the folder's lock, so a socket that is there is a dead daemon's.
pub fn bind(folder: &Path) -> io::Result<UnixListener> {
    unbind(folder);
    with_socket(folder, |path| {
        let listener = UnixListener::bind(path)?;
        std::fs::set_permissions(path, Permissions::from_mode(0o600))?;
        Ok(listener)
    })
}

pub fn unbind(folder: &Path) {
    // One that stays is harmless, and a fault that matters shows when binding.
    let _ = std::fs::remove_file(folder.join(SOCKET));
}

/// The folder may be unusable at first, as on a full disk. Once the state is being saved there, its lock is held.
async fn bind_when_possible(folder: &Path, service: &Handle) -> UnixListener {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let is_saving = service.status().await.is_some_and(|status| status.state_fault.is_none());
        if is_saving && let Ok(listener) = bind(folder) {
            return listener;
        }
    }
}

pub async fn serve(listener: Option<UnixListener>, folder: PathBuf, service: Handle) {
    let listener = match listener {
        Some(listener) => listener,
        None => bind_when_possible(&folder, &service).await,
    };
    loop {
        let Ok((client, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        // The file's mode says the same, but not in the instant after binding.
        if client.peer_cred().is_ok_and(|peer| [0, rustix::process::geteuid().as_raw()].contains(&peer.uid())) {
            tokio::spawn(tokio::time::timeout(PATIENCE, answer(client, service.clone())));
        }
    }
}

async fn answer(mut client: UnixStream, service: Handle) -> io::Result<()> {
    let mut line = String::new();
    BufReader::new((&mut client).take(MAX_REQUEST_BYTES)).read_line(&mut line).await?;
    let reply = service.ask(serde_json::from_str(&line)?).await.ok_or(io::ErrorKind::TimedOut)?;
    client.write_all(&serde_json::to_vec(&reply)?).await
}

/// Asks the daemon whose state is in `folder`.
pub fn ask(folder: &Path, request: &Request) -> io::Result<Reply> {
    let mut daemon = with_socket(folder, |path| std::os::unix::net::UnixStream::connect(path))?;
    daemon.set_read_timeout(Some(PATIENCE))?;
    writeln!(daemon, "{}", serde_json::to_string(request)?)?;
    serde_json::from_reader(io::BufReader::new(daemon))
        .map_err(|_| io::Error::new(io::ErrorKind::TimedOut, "it does not answer"))
}
