//! Timing whole processes.

use std::fmt;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Outcome;

/// A peer that takes longer than this is run only once.
const SLOW: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    pub cpu: f64,
    pub mebibytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:9.3} s {:9.3} CPU-s {:7.1} MiB", self.wall, self.cpu, self.mebibytes)
    }
}

/// Runs the commands in turn, `runs` times over, and prints and returns the medians of each. `between` runs after each round.
pub fn in_turn<const N: usize>(
    runs: usize,
    output: &Path,
    mut commands: [(&str, Command); N],
    mut between: impl FnMut() -> Outcome,
) -> Outcome<[Cost; N]> {
    let mut costs = [const { Vec::<Cost>::new() }; N];
    for _ in 0..runs {
        for (index, ((_, command), costs)) in commands.iter_mut().zip(&mut costs).enumerate() {
            if costs.first().is_none_or(|first| first.wall < SLOW.as_secs_f64()) {
                costs.push(once(command, &output.with_extension(index.to_string()))?);
            }
        }
        between()?;
    }
    let medians = costs.map(|costs| {
        let of = |part: fn(&Cost) -> f64| percentile(costs.iter().map(part).collect(), 50);
        Cost { wall: of(|cost| cost.wall), cpu: of(|cost| cost.cpu), mebibytes: of(|cost| cost.mebibytes) }
    });
    commands.iter().zip(medians).for_each(|((name, _), cost)| println!("  {name:44}{cost}"));
    Ok(medians)
}

fn once(command: &mut Command, output: &Path) -> Outcome<Cost> {
    command.stdin(Stdio::null());
    // A decompressor must not pay for storing what it writes. grep stops early when it sees /dev/null.
    let is_filter = ["xz", "gzip", "journalctl"].iter().any(|name| command.get_program() == *name);
    command.stdout(if is_filter { Stdio::null() } else { File::create(output)?.into() });
    let began = Instant::now();
    let ended = command.spawn()?.wait4()?;
    let wall = began.elapsed().as_secs_f64();
    if !ended.status.success() {
        return Err(format!("{command:?}: {}", ended.status).into());
    }
    let usage = ended.rusage;
    Ok(Cost {
        wall,
        cpu: (usage.utime + usage.stime).as_secs_f64(),
        mebibytes: usage.maxrss as f64 / f64::from(1 << 20),
    })
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() * percent / 100).copied().unwrap_or(f64::NAN)
}

/// Says so if a peer is missing, so that no row is left out silently.
pub fn is_installed(peer: &str) -> bool {
    let found = Path::new(peer).is_file()
        || std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(peer).is_file());
    if !found {
        println!("  {peer} is not installed, and is left out");
    }
    found
}

pub fn command<S: AsRef<std::ffi::OsStr>>(
    program: impl AsRef<std::ffi::OsStr>,
    arguments: impl IntoIterator<Item = S>,
) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    output.status.success().then_some(()).ok_or(format!("{command:?}: {}", output.status))?;
    Ok(String::from_utf8(output.stdout)?)
}

pub fn agree(peer: &str, theirs: u64, ours: u64) -> Outcome {
    println!("  matches: sigtail {ours}, {peer} {theirs}");
    if theirs == ours { Ok(()) } else { Err(format!("sigtail and {peer} disagree").into()) }
}
