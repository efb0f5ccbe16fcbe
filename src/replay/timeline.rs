//! Gives every log a calendar, from its own stamps, the other logs' or its file, and finds where each host's logs end.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::Options;
use super::hosts::Hosts;
use super::stream::Scanned;
use crate::correlate::{Host, Moment};
use crate::record::{Anchor, Calendar, Extent, Stamp};
use crate::time::{Period, Time};

/// How far a stamp may lie outside its log's first and last, as in logs that were joined together.
const DISORDER: Period = Period::days(30);
const YEAR_LESS_DISORDER: Period = Period::days(335);

pub struct Timeline {
    /// By [`Scanned::number`].
    logs: Vec<LogTimes>,
    /// How far each host's own logs reach.
    pub horizons: BTreeMap<Host, Time>,
    pub first: Option<Time>,
    pub last: Option<Time>,
}

pub struct LogTimes {
    pub name: Arc<str>,
    /// Its place among the logs by name.
    pub rank: u32,
    pub first: Option<Time>,
    /// How far it reaches for each host that it holds.
    pub ends: Vec<(Host, Time)>,
    calendar: Calendar,
    /// Stands in for the time of a message that has none.
    instant: Time,
    /// Stands in for the time of the boot, in a log that counts from there.
    boot: Time,
}

impl LogTimes {
    pub fn moment(&self, stamp: Option<Stamp>) -> Moment {
        match stamp {
            Some(Stamp::Uptime(uptime)) => Moment::Assumed(self.boot + uptime),
            _ => self.time(stamp).map_or(Moment::Assumed(self.instant), Moment::Logged),
        }
    }

    fn time(&self, stamp: Option<Stamp>) -> Option<Time> {
        self.calendar.time(stamp?)
    }
}

impl Timeline {
    /// `logs` are in order of name.
    pub fn new(logs: &[Scanned], hosts: &Hosts, options: &Options) -> Self {
        let hints = Hints::new(logs, options);
        let mut timeline = Self { logs: Vec::new(), horizons: BTreeMap::new(), first: None, last: None };
        let times = |(rank, each): (u32, &Scanned)| {
            let (instant, boot) = Default::default();
            LogTimes {
                name: each.log.name.as_str().into(),
                rank,
                first: None,
                ends: Vec::new(),
                calendar: hints.calendar(each),
                instant,
                boot,
            }
        };
        let mut placed: Vec<_> = (0..).zip(logs).map(times).zip(logs).collect();
        for (times, each) in &mut placed {
            timeline.cover(times, each, hosts);
        }
        // What has no time of its own is put at the end, where it is most likely from and no silence follows it.
        let end = timeline.last.unwrap_or_default();
        for (times, each) in &mut placed {
            times.instant = times.time(each.extent.first).unwrap_or(end);
            times.boot = times.time(each.extent.last).unwrap_or(end);
            if let Some(Stamp::Uptime(last)) = each.extent.last {
                let host = hosts.of(&each.log.context);
                times.boot = *timeline.horizons.entry(host.clone()).or_insert(end) - last;
                times.ends.push((host, times.boot + last));
            }
        }
        placed.sort_by_key(|(_, each)| each.number);
        timeline.logs = placed.into_iter().map(|(times, _)| times).collect();
        timeline
    }

    pub fn log(&self, number: u32) -> &LogTimes {
        &self.logs[number as usize]
    }

    fn cover(&mut self, times: &mut LogTimes, each: &Scanned, hosts: &Hosts) {
        let Extent { first, last_by_host, last_with_no_host, .. } = &each.extent;
        let context = &each.log.context;
        let own = hosts.of(context);
        // The path's host, or a pod's node, outranks whatever the lines say.
        let named = |name| if own.is_some() || context.is_pod() { own.clone() } else { Some(hosts.full_name(name)) };
        let ends = last_by_host.iter().map(|(name, last)| (named(name), Some(*last)));
        for (host, stamp) in ends.chain([(own.clone(), *last_with_no_host)]) {
            let Some(time) = times.time(stamp) else { continue };
            times.first = times.time(*first);
            times.ends.push((host.clone(), time));
            self.horizons.entry(host).and_modify(|horizon| *horizon = time.max(*horizon)).or_insert(time);
            let ends = [time, times.time(*first).unwrap_or(time)];
            self.first = ends.into_iter().chain(self.first).min();
            self.last = ends.into_iter().chain(self.last).max();
        }
    }
}

/// What the input as a whole says about year and zone.
struct Hints {
    given_zone: Option<TimeZone>,
    usual_zone: TimeZone,
    /// With `--year`: when the earliest log begins.
    given_start: Option<Time>,
    middle: Option<Time>,
}

impl Hints {
    fn new(logs: &[Scanned], options: &Options) -> Self {
        let anchors: Vec<Anchor> = logs.iter().filter_map(|each| each.extent.anchor).collect();
        let zoned = median(anchors.iter().filter(|anchor| anchor.offset.is_some()).collect(), |anchor| anchor.offset);
        Self {
            given_zone: options.zone.clone(),
            usual_zone: zoned.and_then(|anchor| anchor.zone()).unwrap_or_else(TimeZone::system),
            given_start: options.year.and_then(|year| earliest_start(logs, year)),
            middle: median(anchors, |anchor| anchor.time).map(|anchor| anchor.time),
        }
    }

    fn calendar(&self, each: &Scanned) -> Calendar {
        let Extent { anchor, last, .. } = each.extent;
        let zone = self.given_zone.clone().or_else(|| anchor?.zone()).unwrap_or_else(|| self.usual_zone.clone());
        if let Some(start) = self.given_start {
            return Calendar::starting(start - DISORDER, zone);
        }
        let rough = match anchor.map(|anchor| anchor.time).or(self.middle) {
            Some(middle) => Calendar::around(middle, zone.clone()),
            None => Calendar::ending(each.log.modified.unwrap_or_else(Time::now), zone.clone()),
        };
        // The rough calendar only dates the last line. The others lie before that, wherever the year was cut.
        let end = last.filter(|last| matches!(last, Stamp::Yearless(_))).and_then(|last| rough.time(last));
        end.map_or(rough, |end| Calendar::starting(end - YEAR_LESS_DISORDER, zone))
    }
}

fn median<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.sort_by_key(key);
    let middle = items.len() / 2;
    items.into_iter().nth(middle)
}

/// When the earliest log begins, if it begins in `year`. Logs may span New Year, so January need not come first: the
/// logs' first days are placed on a circle of one year, and the earliest is the one after the longest gap.
fn earliest_start(logs: &[Scanned], year: i16) -> Option<Time> {
    let new_year = TimeZone::UTC.to_timestamp(jiff::civil::Date::new(year, 1, 1).ok()?.into()).ok()?.into();
    let calendar = Calendar::starting(new_year, TimeZone::UTC);
    let firsts = logs.iter().filter_map(|each| each.extent.first).filter(|first| matches!(first, Stamp::Yearless(_)));
    let mut starts: Vec<Time> = firsts.filter_map(|first| calendar.time(first)).collect();
    starts.sort();
    let Some(&latest) = starts.last() else { return Some(new_year + DISORDER) };
    let before = std::iter::once(latest - Period::days(365)).chain(starts.iter().copied());
    starts.iter().zip(before).max_by_key(|(start, before)| **start - *before).map(|(start, _)| *start)
}
