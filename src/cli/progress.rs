//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;
use indicatif::{DecimalBytes, ProgressBar, ProgressStyle};

use crate::cluster::Steps;
use crate::input::{BytesRead, Input};

/// A replay that is over by the first tick shows nothing.
const TICK: Duration = Duration::from_millis(200);

/// Shows how much of these inputs has been read, for as long as it is kept.
pub struct Progress(Option<(crossbeam_channel::Sender<()>, thread::JoinHandle<()>)>);

impl Progress {
    /// A cluster's size is not known beforehand, so its bar counts `steps`.
    pub fn start(inputs: &[Input], steps: Option<Arc<Steps>>) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let total: Option<u64> = inputs.iter().map(Input::size).sum();
        let counts: Vec<BytesRead> = inputs.iter().map(Input::progress).collect();
        let (running, stopped) = crossbeam_channel::bounded(0);
        let drawer = thread::Builder::new().spawn(move || {
            let bar = bar(total, steps.is_some());
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let done: u64 = counts.iter().map(BytesRead::get).sum();
                if let Some((steps_done, all)) = steps.as_deref().map(Steps::get) {
                    bar.set_length(all.max(1));
                    bar.set_position(steps_done);
                    bar.set_message(DecimalBytes(done).to_string());
                    continue;
                }
                bar.set_message(if total.is_some_and(|total| done >= total) { "Diagnosing" } else { "Reading" });
                bar.set_position(done.min(total.unwrap_or(done)));
            }
            bar.finish_and_clear();
        });
        Self(drawer.ok().map(|drawer| (running, drawer)))
    }
}

impl Drop for Progress {
    /// Waits until the bar is off the screen.
    fn drop(&mut self) {
        if let Some((running, drawer)) = self.0.take() {
            drop(running);
            let _ = drawer.join();
        }
    }
}

fn bar(total: Option<u64>, counts_steps: bool) -> ProgressBar {
    let (bar, template) = match total {
        _ if counts_steps => {
            (ProgressBar::new(1), "Reading the cluster {bar:30} {pos} of {len} lists and logs, {msg}, {elapsed}")
        }
        Some(total) => (ProgressBar::new(total), "{msg} {bar:30} {decimal_bytes} of {decimal_total_bytes}, {elapsed}"),
        None => (ProgressBar::no_length(), "{msg} {decimal_bytes}, {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
