//! Feeds the merged observations to the correlator, and gathers the report.

use std::io;
use std::sync::{Arc, PoisonError};

use foldhash::HashMap;

use super::copies::Copies;
use super::findings::{Resolved, ranked};
use super::frame::LatestContext;
use super::hosts::{Hosts, clock_id};
use super::stream::{Scan, Scanned};
use super::timeline::{LogTimes, Timeline};
use super::{Options, merge};
use crate::alert::FORMAT_VERSION;
use crate::correlate::{ClockId, Correlator, Host, Moment, PlacedHit};
use crate::input::Note;
use crate::record::{Context, Reboot, Stamp};
use crate::report::{Inputs, Report, Skipped};
use crate::search::{Hit, Observed};
use crate::time::Time;

const MAX_TRACKS: usize = 10_000;

pub fn diagnose(scan: Scan, notes: Vec<Note>) -> io::Result<Report> {
    let stored = scan.spill.into_inner().unwrap_or_else(PoisonError::into_inner).finish()?;
    let mut logs = scan.logs.into_inner().unwrap_or_else(PoisonError::into_inner);
    logs.sort_by(|one, other| (&one.log.name, one.bytes).cmp(&(&other.log.name, other.bytes)));
    let hosts = Hosts::new(&logs, &notes);
    let timeline = Timeline::new(&logs, &hosts, scan.options);

    let until = scan.options.until.unwrap_or(Time::MAX);
    let mut correlation = Correlation {
        correlator: Correlator::new(scan.searcher.catalogue().clone(), MAX_TRACKS),
        options: scan.options,
        horizons: timeline.horizons.iter().map(|(host, horizon)| (clock_id(host), until.min(*horizon))).collect(),
        hosts: &hosts,
        latest_origin: Default::default(),
        copies: (logs.len() > 1).then(Copies::default),
        resolved: Resolved::default(),
        since_advance: 0,
    };
    correlation.correlator.keep_near_misses();
    if scan.options.inspector.is_some() {
        correlation.correlator.start_trace();
    }
    let mut context = LatestContext::default();
    merge::in_order(stored, &timeline, |frame| {
        context.decode(&frame).map(|observed| correlation.take(timeline.log(frame.log), frame.stamp, observed))
    })?;
    Ok(correlation.report(inputs(&logs, notes, &timeline)))
}

struct Correlation<'a> {
    correlator: Correlator,
    options: &'a Options<'a>,
    horizons: HashMap<ClockId, Time>,
    hosts: &'a Hosts,
    /// Most hits come from where the one before did.
    latest_origin: (Arc<Context>, Host, ClockId),
    /// `None` where there is only one log.
    copies: Option<Copies>,
    resolved: Resolved,
    since_advance: usize,
}

impl Correlation<'_> {
    fn take(&mut self, log: &LogTimes, stamp: Option<Stamp>, observed: Observed) {
        let at = log.moment(stamp);
        let outside = |limit: Option<Time>, beyond: fn(&Time, &Time) -> bool| {
            at.logged().zip(limit).is_some_and(|(time, limit)| beyond(&time, &limit))
        };
        match observed {
            _ if outside(self.options.until, Time::gt) => return,
            // Where a log that counts from the boot lies in time is a guess, which must not end other alerts.
            Observed::Reboot(_) if matches!(stamp, Some(Stamp::Uptime(_))) => return,
            Observed::Reboot(Reboot { host, after }) => {
                let host = host.map(|name| self.hosts.full_name(&name));
                self.correlator.reboot(&host, at, log.moment(after).logged());
            }
            Observed::Hit { .. } if outside(self.options.since, Time::lt) => return,
            Observed::Hit { signature, hit } => self.observe(log, at, signature, hit),
        }
        // This only frees room. It takes a pass over every track, so the more there are the rarer it is.
        self.since_advance += 1;
        if self.since_advance > 256 + self.correlator.tracks() / 4 {
            self.since_advance = 0;
            self.correlator.advance(|clock_id| self.horizons.get(&clock_id).map(|horizon| at.time().min(*horizon)));
        }
        self.collect();
    }

    fn observe(&mut self, log: &LogTimes, at: Moment, signature: usize, hit: Hit) {
        if !Arc::ptr_eq(&self.latest_origin.0, &hit.context) {
            let host = self.hosts.of(&hit.context);
            self.latest_origin = (hit.context.clone(), host.clone(), clock_id(&host));
        }
        let (_, host, clock_id) = &self.latest_origin;
        if let Some(time) = at.logged() {
            // A host that only inner envelopes name, or a log out of order, reaches further than was thought.
            self.horizons.entry(*clock_id).and_modify(|horizon| *horizon = time.max(*horizon)).or_insert(time);
            if self
                .copies
                .as_mut()
                .is_some_and(|copies| copies.is_copy(time, log.rank, (*clock_id, signature, &hit.text)))
            {
                return;
            }
        }
        self.correlator.observe(signature, PlacedHit::new(at, *clock_id, host.clone(), log.name.clone(), hit));
    }

    fn collect(&mut self) {
        for alert in self.correlator.take_alerts() {
            self.resolved.keep(alert);
        }
        if let Some(inspector) = self.options.inspector {
            self.correlator.take_trace().into_iter().for_each(|decision| inspector.decision(decision));
        }
    }

    fn report(mut self, inputs: Inputs) -> Report {
        self.correlator.finish(|clock_id| self.horizons.get(&clock_id).copied());
        self.collect();
        let overflow = self.correlator.overflow() + self.resolved.dropped;
        Report {
            version: FORMAT_VERSION,
            findings: ranked(self.resolved.by_id.into_values().chain(self.correlator.open_alerts())),
            near_misses: ranked(self.correlator.near_misses()),
            inputs: Inputs { duplicates: self.copies.map_or(0, |copies| copies.count), overflow, ..inputs },
            ..Report::default()
        }
    }
}

fn inputs(logs: &[Scanned], notes: Vec<Note>, timeline: &Timeline) -> Inputs {
    let mut inputs = Inputs {
        files: logs.len() as u64,
        bytes: logs.iter().map(|each| each.bytes).sum(),
        lines: logs.iter().map(|each| each.lines).sum(),
        cut_lines: logs.iter().map(|each| each.extent.cut).sum(),
        first_time: timeline.first,
        last_time: timeline.last,
        hosts: timeline.horizons.keys().flatten().map(ToString::to_string).collect(),
        ..Inputs::default()
    };
    for note in notes {
        match note {
            Note::Skipped { source, reason } => inputs.skipped.push(Skipped { source, reason }),
            Note::Failed { source, reason } => inputs.errors.push(Skipped { source, reason }),
            Note::Placed { .. } => {}
        }
    }
    inputs.skipped.extend(inputs.errors.iter().cloned());
    inputs.skipped.sort();
    inputs.errors.sort();
    inputs
}
