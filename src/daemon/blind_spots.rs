//! Tells the correlator when lines may have gone unseen, so that `absent` does not blame their writer for it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use super::config::{Config, SourceConfig};
use super::intake::Intake;
use crate::follow::SourceHealth;
use crate::time::Period;

/// Polls are at most a second apart. After a longer pause the process was stopped or starved, and what was written
/// meanwhile may still be on its way.
const STALLED_AFTER: Duration = Duration::from_secs(3);
/// Longer than any window.
const UNKNOWN_TIME: Period = Period::days(36_500);

pub struct BlindSpots {
    polled_at: Instant,
    /// Whether what was written while sigtail was down is still being read.
    is_catching_up: bool,
    /// How many losses each source had at the last look.
    losses: BTreeMap<String, u64>,
}

impl BlindSpots {
    pub fn after_downtime(down_for: Period, intake: &mut Intake) -> Self {
        excuse_all(down_for, intake);
        Self { polled_at: Instant::now(), is_catching_up: true, losses: BTreeMap::new() }
    }

    pub fn before_reading(&mut self, intake: &mut Intake) {
        let pause = std::mem::replace(&mut self.polled_at, Instant::now()).elapsed();
        if pause >= STALLED_AFTER {
            excuse_all(pause.into(), intake);
        }
    }

    /// A source that is unreadable or has lost lines starts the waits on it afresh, and leaves those on others alone.
    pub fn after_reading<'a>(
        &mut self,
        sources: impl Iterator<Item = &'a SourceHealth>,
        config: &Config,
        intake: &mut Intake,
    ) {
        if self.is_catching_up && intake.clocks.have_caught_up() {
            self.is_catching_up = false;
            intake.correlator.limit_excuses(|clock| intake.clocks.running(clock));
        }
        let mut blind = Vec::new();
        for SourceHealth { status, .. } in sources {
            let has_lost = status.lost > self.losses.get(&status.name).copied().unwrap_or(0);
            if has_lost {
                self.losses.insert(status.name.clone(), status.lost);
            }
            blind.extend((has_lost || status.fault.is_some()).then_some(&status.name));
        }
        if blind.is_empty() {
            return;
        }
        let sound: Vec<_> = config.named_sources().filter(|(name, _)| !blind.contains(&name)).collect();
        let is_seen = |origin: &str| {
            sound.iter().any(|(name, source)| match source {
                SourceConfig::File { paths, .. } => paths.iter().any(|glob| glob.0.matches(Path::new(origin))),
                _ => name == origin,
            })
        };
        let Intake { correlator, clocks, .. } = intake;
        correlator.excuse_absence(UNKNOWN_TIME, |last| (!is_seen(&last.source)).then(|| clocks.running(last.clock_id)));
    }
}

fn excuse_all(unseen_for: Period, Intake { correlator, clocks, .. }: &mut Intake) {
    correlator.excuse_absence(unseen_for, |last| Some(clocks.running(last.clock_id)));
}
