//! Binary journals, read through `journalctl` in its export format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::process::{Command, Stdio};

const COMPLAINT_BYTES: u64 = 1024;

/// Hands `read` the entries of a journal file, or with none, those of this host's journal.
pub fn export(file: Option<File>, read: impl FnOnce(&mut dyn Read) -> io::Result<()>) -> io::Result<()> {
    // A file rather than a pipe, which would stall journalctl once it was full.
    let mut complaints = tempfile::tempfile()?;
    let mut command = Command::new("journalctl");
    command.args(["--output=export", "--no-pager"]).stdout(Stdio::piped()).stderr(complaints.try_clone()?);
    match file {
        // By descriptor, because journalctl takes a name for a glob.
        Some(file) => command.arg("--file=-").stdin(file),
        None => command.stdin(Stdio::null()),
    };
    let mut child = command.spawn().map_err(cannot_start)?;
    let mut entries = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
    let is_empty = entries.fill_buf().is_ok_and(<[u8]>::is_empty);
    let outcome = if is_empty { Ok(()) } else { read(&mut entries) };
    drop(entries);
    let status = child.wait()?;
    outcome?;

    let mut said = Vec::new();
    complaints.rewind()?;
    complaints.take(COMPLAINT_BYTES).read_to_end(&mut said)?;
    let said = one_line(&said);
    match (status.success(), said.is_empty()) {
        (false, true) => Err(io::Error::other(format!("journalctl failed ({status})"))),
        (false, false) => Err(io::Error::other(format!("journalctl failed: {said}"))),
        (true, false) if is_empty => Err(io::Error::other(format!("journalctl read nothing: {said}"))),
        (true, _) => Ok(()),
    }
}

/// Fails if this host has no journal, or one that can be read only in part. `--output=export` silences the warnings
/// that say so, and so `journalctl` is asked again in another format.
pub fn check_host_journal() -> io::Result<()> {
    let mut command = Command::new("journalctl");
    command.args(["--output=short", "--lines=0", "--no-pager"]).stdin(Stdio::null()).stdout(Stdio::null());
    let warnings = command.output().map_err(cannot_start)?.stderr;
    match one_line(&warnings[..warnings.len().min(COMPLAINT_BYTES as usize)]).as_str() {
        "" => Ok(()),
        said => {
            Err(io::Error::other(format!("the journal is missing or only partly readable; journalctl says: {said}")))
        }
    }
}

fn one_line(text: &[u8]) -> String {
    String::from_utf8_lossy(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn cannot_start(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        io::ErrorKind::NotFound => "a journal is read with journalctl, which is not on the PATH; install systemd, \
            or replay what `journalctl --output=export` prints on another machine"
            .to_owned(),
        _ => format!("cannot start journalctl: {error}"),
    })
}
