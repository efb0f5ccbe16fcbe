//! Places every log in time, and finds where each host's logs end.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;

use super::Options;
use super::calendars::{Calendars, Zone};
use super::hosts::Hosts;
use super::reach::{Reach, doubt_lone_end};
use super::stream::Scanned;
use crate::correlate::{ClockId, Host, Moment};
use crate::input::Note;
use crate::record::{Calendar, Context, Stamp};
use crate::report::GuessedZone;
use crate::time::{Period, Time};

/// No two zones are further apart, so a guess is never more wrong than this.
const WIDEST_ZONE_GAP: Period = Period::minutes(26 * 60);
/// A log that ends this close to the others is in the zone that was guessed for it, since no other zone is as close.
const SAME_END: Period = Period::minutes(10);

pub struct Timeline {
    /// By [`Scanned::number`].
    logs: Vec<LogTimes>,
    /// How far each host's own logs reach.
    pub horizons: BTreeMap<Host, Time>,
    pub first: Option<Time>,
    pub last: Option<Time>,
    pub guessed_zone: Option<GuessedZone>,
}

pub struct LogTimes {
    pub name: Arc<str>,
    /// Its place among the logs by name.
    pub rank: u32,
    pub first: Option<Time>,
    pub last: Option<Time>,
    /// How far it reaches for each host that it holds.
    pub ends: Vec<(Host, Time)>,
    /// Guessed only beside logs where it is known. The times of the two kinds must not be measured against each other.
    pub zone: Zone,
    /// The node among whose files it lies.
    node: Host,
    calendar: Calendar,
    /// Times that are wrong, each with the end of the log that it stands in.
    strays: Vec<(Time, Time)>,
    /// Stands in for the time of a message that has none.
    instant: Time,
    /// What the stamps count from, in a log that counts from the boot.
    boot: Moment,
}

impl LogTimes {
    pub fn moment(&self, stamp: Option<Stamp>) -> Moment {
        match (stamp, self.boot) {
            (Some(Stamp::Uptime(uptime)), Moment::Logged(boot)) => Moment::Logged(boot + uptime),
            (Some(Stamp::Uptime(uptime)), Moment::Assumed(boot)) => Moment::Assumed(boot + uptime),
            _ => self.time(stamp).map_or(Moment::Assumed(self.instant), Moment::Logged),
        }
    }

    /// The host of a message in this log.
    pub fn host(&self, hosts: &Hosts, context: &Context) -> Host {
        hosts.of(context).or_else(|| self.node.clone())
    }

    /// In replay, time passes for a host as far as its own logs reach, so each host has a clock of its own. It has a
    /// second for the logs whose zone is guessed.
    pub fn clock_id(&self, host: &Host) -> ClockId {
        clock_id(host, self.zone)
    }

    fn time(&self, stamp: Option<Stamp>) -> Option<Time> {
        let time = self.calendar.time(stamp?)?;
        Some(self.strays.iter().find(|(stray, _)| *stray == time).map_or(time, |(_, end)| *end))
    }

    fn new(each: &Scanned, rank: u32, calendars: &Calendars, hosts: &Hosts) -> Self {
        let (calendar, zone) = calendars.of(each);
        let node = hosts.of_file(&each.log.name);
        let written_by = each.log.modified.unwrap_or(Time::MAX).min(Time::now()) + WIDEST_ZONE_GAP;
        let boot = each.extent.boot.and_then(|(stamp, uptime)| Some(calendar.time(stamp)? - uptime));
        let (mut first, mut ends, mut strays) = (None, BTreeMap::new(), Vec::new());
        let mut reaches = Vec::new();
        for span in &each.extent.spans {
            let since_boot = || {
                let [start, end] = [span.earliest, span.latest[1]].map(|stamp| Some(boot? + stamp.uptime()?));
                Some(Reach { start: start?, end: end?, end_of_others: end, stray: None })
            };
            reaches.extend(Reach::of(span, &calendar, written_by).or_else(since_boot).map(|reach| (span, reach)));
        }
        doubt_lone_end(&mut Vec::from_iter(reaches.iter_mut().map(|(_, reach)| reach)), each.lines);
        for (span, reach) in reaches {
            first = first.into_iter().chain([reach.start]).min();
            extend(&mut ends, hosts.of_owner(&span.owner).or_else(|| node.clone()), reach.end);
            strays.extend(reach.stray.map(|stray| (stray, reach.end)));
        }
        Self {
            name: each.log.name.as_str().into(),
            rank,
            first,
            last: ends.values().max().copied(),
            ends: ends.into_iter().collect(),
            zone,
            node,
            calendar,
            strays,
            instant: Time::default(),
            boot: boot.map_or(Moment::Assumed(Time::default()), Moment::Logged),
        }
    }
}

impl Timeline {
    /// `logs` are in order of name.
    pub fn new(logs: &[Scanned], notes: &[Note], hosts: &Hosts, options: &Options) -> Self {
        let calendars = Calendars::new(logs, notes, hosts, options);
        let mut placed: Vec<_> =
            (0..).zip(logs).map(|(rank, each)| LogTimes::new(each, rank, &calendars, hosts)).collect();
        confirm_guesses(&mut placed);
        let guessed = placed.iter().filter(|times| times.zone == Zone::Guessed);
        let sources: Vec<String> = guessed.map(|times| times.name.to_string()).collect();
        let first = placed.iter().filter_map(|times| times.first).min();
        let last = placed.iter().filter_map(|log| log.last).max();
        let mut horizons = BTreeMap::new();
        placed.iter().flat_map(|times| &times.ends).for_each(|(host, end)| extend(&mut horizons, host.clone(), *end));
        let mut known = BTreeMap::new();
        let known_ends = placed.iter().filter(|times| times.zone == Zone::Known).flat_map(|times| &times.ends);
        known_ends.for_each(|(host, end)| extend(&mut known, host.clone(), *end));
        // What has no time of its own is put at the end, where it is most likely from and no silence follows it.
        let end = last.unwrap_or_default();
        for (times, each) in placed.iter_mut().zip(logs) {
            // In one log, only the lines before its first stamp have none. Of several joined, a whole one may not.
            let own = if each.extent.has_sections { times.last } else { times.time(each.extent.first) };
            times.instant = own.unwrap_or(end);
            let counted = each.extent.spans.iter().filter_map(|span| Some((span.latest[1].uptime()?, &span.owner)));
            if let (Some((uptime, owner)), Moment::Assumed(_)) = (counted.max_by_key(|(uptime, _)| *uptime), times.boot)
            {
                let host = hosts.of_owner(owner).or_else(|| times.node.clone());
                let horizon = *horizons.entry(host.clone()).or_insert(end);
                let until = times.last.or(known.get(&host).copied()).unwrap_or(horizon);
                if times.last.is_none() && !known.contains_key(&host) {
                    // It is placed by a guess, and so shares the clock of the logs that it is placed by.
                    times.zone = Zone::Guessed;
                }
                times.boot = Moment::Assumed(until - uptime);
                times.ends.push((host, until));
            }
        }
        if known.is_empty() {
            // All are then wrong by as much, and can be measured against each other.
            placed.iter_mut().for_each(|times| times.zone = Zone::Known);
        }
        let zone = calendars.guess.iana_name().map(str::to_owned);
        let zone = zone.unwrap_or_else(|| calendars.guess.to_offset(end.timestamp()).to_string());
        let guessed_zone = (!sources.is_empty()).then_some(GuessedZone { zone, sources });
        placed.sort_by_key(|times| logs[times.rank as usize].number);
        Self { logs: placed, horizons, first, last, guessed_zone }
    }

    pub fn logs(&self) -> &[LogTimes] {
        &self.logs
    }

    pub fn log(&self, number: u32) -> &LogTimes {
        &self.logs[number as usize]
    }
}

/// How far each clock of these logs gets. Across a guessed zone, only what no wrong guess could explain counts.
pub fn horizons<'a>(logs: impl IntoIterator<Item = &'a LogTimes>, until: Time) -> HashMap<ClockId, Time> {
    let mut horizons = HashMap::<ClockId, Time>::default();
    for log in logs {
        for ((host, end), zone) in log.ends.iter().flat_map(|end| [(end, Zone::Known), (end, Zone::Guessed)]) {
            let end = until.min(if zone == log.zone { *end } else { *end - WIDEST_ZONE_GAP });
            horizons.entry(clock_id(host, zone)).and_modify(|horizon| *horizon = end.max(*horizon)).or_insert(end);
        }
    }
    horizons
}

fn clock_id(host: &Host, zone: Zone) -> ClockId {
    let of_host = host.as_ref().map_or(0, |name| xxhash_rust::xxh3::xxh3_64(name.as_bytes()));
    ClockId(if zone == Zone::Guessed { !of_host } else { of_host })
}

fn extend(ends: &mut BTreeMap<Host, Time>, host: Host, time: Time) {
    ends.entry(host).and_modify(|end| *end = time.max(*end)).or_insert(time);
}

/// The logs of a bundle end when it is collected. If one with a guessed zone does so too, the guess is right, and so
/// it is for the other logs of its hosts.
fn confirm_guesses(logs: &mut [LogTimes]) {
    let Some(end) = logs.iter().filter(|log| log.zone == Zone::Known).filter_map(|log| log.last).max() else { return };
    let guessed = logs.iter().filter(|log| log.zone == Zone::Guessed).flat_map(|log| &log.ends);
    let mut ends = BTreeMap::new();
    guessed.for_each(|(host, time)| extend(&mut ends, host.clone(), *time));
    let fits = |host: &Host| ends.get(host).is_some_and(|time| (end - SAME_END..=end + SAME_END).contains(time));
    for log in logs.iter_mut().filter(|log| log.ends.iter().any(|(host, _)| fits(host))) {
        log.zone = Zone::Known;
    }
}
