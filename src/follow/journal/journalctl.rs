//! One run of `journalctl`: finding the place to resume from, and passing on what it prints.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossbeam_channel::Sender;

use super::{CHUNK_BYTES, Message, Output, Position, Visibility};
use crate::follow::Wake;
use crate::sync::lock;
use crate::time::Time;

const NO_JOURNAL: &str = "No journal files were found";
/// Room for `journalctl` to go on writing while its reader pauses.
const PIPE_BYTES: usize = 1 << 20;
/// Ways to follow across boots. Most versions take the first, RHEL 9 the second, and the oldest need no flag.
const ACROSS_BOOTS: [&[&str]; 3] = [&["--merge"], &["--boot=all", "--merge"], &[]];

/// One attempt, on a thread of its own.
#[derive(Clone)]
pub struct Journalctl {
    pub command: Arc<[String]>,
    pub child: Arc<Mutex<Option<Child>>>,
    pub sender: Sender<Message>,
    pub wake: Wake,
}

type LastErrorLine = std::thread::JoinHandle<String>;

impl Journalctl {
    /// Returns why `journalctl` ended.
    pub fn follow(&self, position: Position) -> io::Result<String> {
        let (position, from) = self.locate(position)?;
        self.send(Message::Output(Output::Started(position)))?;
        let (mut reason, mut buffer) = (String::new(), vec![0; CHUNK_BYTES]);
        for flags in ACROSS_BOOTS {
            let arguments = [&["--follow", "--no-tail"], flags, from.as_deref().as_slice()].concat();
            let (mut output, error_line) = self.spawn(&arguments)?;
            let mut has_output = false;
            while let Some(chunk) = read_chunk(&mut output, &mut buffer)? {
                has_output = true;
                self.send(Message::Output(Output::Bytes(chunk)))?;
            }
            let (status, said) = self.finish(error_line);
            reason = format!("journalctl ended ({status}){}{said}", if said.is_empty() { "" } else { ": " });
            let flag_refused = !has_output && ["merge", "boot", "option"].iter().any(|word| said.contains(word));
            if !flag_refused {
                break;
            }
        }
        Ok(reason)
    }

    /// Checks the position, since `journalctl` goes silently wrong on a cursor that its journal does not hold.
    fn locate(&self, position: Position) -> io::Result<(Position, Option<String>)> {
        let newest = || self.first_cursor("--lines=1");
        let after = |cursor: String, read_at| {
            (Position::After { cursor: cursor.clone(), read_at }, Some(format!("--cursor={cursor}")))
        };
        let (cursor, read_at) = match position {
            Position::Beginning => return Ok((Position::Beginning, None)),
            Position::End => {
                return Ok(newest()?.map_or((Position::Beginning, None), |cursor| after(cursor, Time::now())));
            }
            Position::After { cursor, read_at } => (cursor, read_at),
        };
        if let Ok(Some(found)) = self.first_cursor(&format!("--cursor={cursor}")) {
            if found != cursor {
                self.send(Message::Gap(
                    "the journal no longer holds the last entry that was read, so some after it may be lost".into(),
                ))?;
            }
            return Ok(after(cursor, read_at));
        }
        // If this fails too, the fault is not the cursor's.
        newest()?;
        self.send(Message::Gap(
            "the saved journal cursor is unusable, so reading goes on by time; entries may be missed or repeated"
                .into(),
        ))?;
        let since = if read_at <= Time::now() { read_at } else { crate::host::boot_time() };
        Ok((Position::After { cursor, read_at }, Some(format!("--since=@{}", since.timestamp().as_second()))))
    }

    fn first_cursor(&self, selection: &str) -> io::Result<Option<String>> {
        let (output, error_line) = self.spawn(&["--merge", selection])?;
        let mut line = Vec::new();
        BufReader::new(output.take(4096)).read_until(b'\n', &mut line)?;
        let cursor =
            line.strip_prefix(b"__CURSOR=").map(|cursor| String::from_utf8_lossy(cursor.trim_ascii()).into_owned());
        match (cursor, self.finish(error_line)) {
            (None, (status, said)) if !said.is_empty() && !said.contains(NO_JOURNAL) => {
                Err(io::Error::other(format!("journalctl ended ({status}): {said}")))
            }
            (cursor, _) => Ok(cursor),
        }
    }

    fn spawn(&self, arguments: &[&str]) -> io::Result<(ChildStdout, LastErrorLine)> {
        let (program, leading) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command
            .args(leading)
            .args(["--output=export", "--no-pager"])
            .args(arguments)
            .env("LC_ALL", "C")
            .env_remove("NOTIFY_SOCKET");
        let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| {
            io::Error::other(format!("cannot start {program}: {error}; install it or set the source's `command`"))
        })?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        *lock(&self.child) = Some(child);
        let (output, errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // If this is refused, `journalctl` only has to wait more often.
        let _ = rustix::pipe::fcntl_setpipe_size(&output, PIPE_BYTES);
        let (journalctl, follows) = (self.clone(), arguments.contains(&"--follow"));
        Ok((output, std::thread::Builder::new().spawn(move || journalctl.read_errors(errors, follows))?))
    }

    /// Returns the last thing that `journalctl` said on standard error.
    fn read_errors(&self, errors: impl Read, follows: bool) -> String {
        let (mut errors, mut last) = (BufReader::new(errors), String::new());
        let mut line = Vec::new();
        while errors.by_ref().take(1024).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
            last = String::from_utf8_lossy(std::mem::take(&mut line).trim_ascii()).into_owned();
            let signs = [
                (NO_JOURNAL, Visibility::NoJournalYet),
                ("No journal files", Visibility::Partial),
                ("not seeing messages", Visibility::Partial),
            ];
            if let Some((_, visibility)) = signs.into_iter().find(|(sign, _)| follows && last.contains(sign)) {
                // Sending fails only when the source has been dropped, which also stops the child.
                let _ = self.send(Message::Warning(visibility, format!("journalctl says: {last}")));
            }
        }
        last
    }

    fn finish(&self, error_line: LastErrorLine) -> (String, String) {
        let status = stop(&self.child).map_or_else(|| "stopped".to_owned(), |status| status.to_string());
        (status, error_line.join().unwrap_or_default())
    }

    pub fn send(&self, message: Message) -> io::Result<()> {
        let sent = self.sender.send(message);
        (self.wake)();
        sent.map_err(|_| {
            stop(&self.child);
            io::ErrorKind::BrokenPipe.into()
        })
    }
}

/// `journalctl` writes each entry by itself, so a short read is followed by a pause in which the next ones gather.
fn read_chunk(output: &mut ChildStdout, buffer: &mut [u8]) -> io::Result<Option<Vec<u8>>> {
    let length = output.read(buffer)?;
    if length < buffer.len() / 2 {
        std::thread::sleep(Duration::from_micros(500));
    }
    Ok((length > 0).then(|| buffer[..length].to_vec()))
}

pub fn stop(child: &Mutex<Option<Child>>) -> Option<std::process::ExitStatus> {
    let mut child = lock(child).take()?;
    // It fails only if the child has already ended.
    let _ = child.kill();
    child.wait().ok()
}
