//! Finds the zone and the year of each log's stamps, from whatever the input states or implies.

use foldhash::HashMap;
use jiff::tz::TimeZone;

use super::Options;
use super::hosts::Hosts;
use super::stream::Scanned;
use crate::correlate::Host;
use crate::input::Note;
use crate::record::{Anchor, Calendar, Stamp};
use crate::time::{Period, Time};

/// How far a stamp may lie outside its log's first and last, as in logs that were joined together.
const DISORDER: Period = Period::days(30);
const YEAR_LESS_DISORDER: Period = Period::days(335);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Given, stated, implied, or of no account because every stamp has its own.
    Known,
    Guessed,
}

/// What the input as a whole says about year and zone.
pub struct Calendars<'a> {
    hosts: &'a Hosts,
    given_zone: Option<TimeZone>,
    /// What nodes say of their own clocks, by their folder. A zone with a name comes before a bare offset.
    stated: Vec<(&'a str, Option<&'a TimeZone>, Option<Time>)>,
    /// What other logs show of each host's zone, and of every host's if they all agree.
    shown: HashMap<Host, Anchor>,
    shown_by_all: Option<Anchor>,
    /// The zone that most stamps with one are in, or else this machine's.
    pub guess: TimeZone,
    /// With `--year`: when the earliest log begins.
    given_start: Option<Time>,
    middle: Option<Time>,
}

impl<'a> Calendars<'a> {
    pub fn new(logs: &[Scanned], notes: &'a [Note], hosts: &'a Hosts, options: &Options) -> Self {
        let clock = |note: &'a Note| match note {
            Note::Clock { folder, zone, day } => Some((folder.as_str(), zone.as_ref(), *day)),
            _ => None,
        };
        let mut stated: Vec<_> = notes.iter().filter_map(clock).collect();
        stated.sort_by_key(|&(folder, zone, day)| (folder, zone.and_then(TimeZone::iana_name).is_none(), day));
        let mut shown = HashMap::default();
        let mut offsets = Vec::new();
        for each in logs {
            let Some(anchor) = hosts_zone(each) else { continue };
            offsets.push(anchor);
            for host in hosts_of(each, hosts) {
                shown.entry(host).or_insert(anchor);
            }
        }
        let anchors: Vec<Anchor> =
            logs.iter().filter_map(|each| each.extent.anchor.or(each.extent.calibration)).collect();
        let zoned = median(anchors.iter().filter(|anchor| anchor.offset.is_some()).collect(), |anchor| anchor.offset);
        Self {
            hosts,
            given_zone: options.zone.clone(),
            stated,
            shown,
            shown_by_all: offsets.first().filter(|first| offsets.iter().all(|it| it.offset == first.offset)).copied(),
            guess: zoned.and_then(|anchor| anchor.zone()).unwrap_or_else(TimeZone::system),
            given_start: options.year.and_then(|year| earliest_start(logs, year)),
            middle: median(anchors, |anchor| anchor.time).map(|anchor| anchor.time),
        }
    }

    pub fn of(&self, each: &Scanned) -> (Calendar, Zone) {
        let needs_zone =
            each.extent.spans.iter().any(|span| matches!(span.first, Stamp::Local(_) | Stamp::Yearless(_)));
        match self.given_zone.clone().or_else(|| self.zone(each)) {
            Some(zone) => (self.calendar(each, zone), Zone::Known),
            None => (self.calendar(each, self.guess.clone()), if needs_zone { Zone::Guessed } else { Zone::Known }),
        }
    }

    fn stated(&self, each: &Scanned) -> impl Iterator<Item = (Option<&TimeZone>, Option<Time>)> {
        let of_its_node = self.stated.iter().filter(|(folder, ..)| each.log.name.starts_with(folder));
        of_its_node.map(|&(_, zone, day)| (zone, day))
    }

    fn zone(&self, each: &Scanned) -> Option<TimeZone> {
        let extent = &each.extent;
        let stated = self.stated(each).find_map(|(zone, _)| zone).cloned();
        // An offset holds only until summer time begins or ends, so a whole zone that agrees with it is better.
        let around = |anchor: Anchor| {
            let agrees = |zone: &TimeZone| Some(zone.to_offset(anchor.time.timestamp()).seconds()) == anchor.offset;
            stated.clone().filter(agrees).or_else(|| anchor.zone())
        };
        // A container has no zone of its own unless someone has given it one.
        let of_pods = each.log.context.is_pod() || extent.spans.iter().any(|span| span.owner.pod.is_some());
        let of_host = || hosts_of(each, self.hosts).find_map(|host| self.shown.get(&host)).copied();
        (extent.calibration.and_then(around))
            .or_else(|| of_pods.then_some(TimeZone::UTC))
            .or_else(|| extent.anchor.and_then(around))
            .or_else(|| stated.clone())
            .or_else(|| of_host().or(self.shown_by_all)?.zone())
    }

    fn calendar(&self, each: &Scanned, zone: TimeZone) -> Calendar {
        if let Some(start) = self.given_start {
            return Calendar::starting(start - DISORDER, zone);
        }
        let extent = &each.extent;
        let own = extent.calibration.or(extent.anchor).map(|anchor| anchor.time);
        let rough = match (own, self.stated(each).find_map(|(_, day)| day), self.middle) {
            (None, Some(collected), _) => Calendar::ending(collected, zone.clone()),
            (Some(middle), ..) | (None, None, Some(middle)) => Calendar::around(middle, zone.clone()),
            (None, None, None) => Calendar::ending(each.log.modified.unwrap_or_else(Time::now), zone.clone()),
        };
        // The rough calendar only dates the last lines. The others lie before those, wherever the year was cut.
        let last = extent.spans.iter().filter(|span| Some(span.last[1]) == extent.last).flat_map(|span| span.last);
        let end = last.filter(|last| matches!(last, Stamp::Yearless(_))).filter_map(|last| rough.time(last)).max();
        end.map_or(rough, |end| Calendar::starting(end - YEAR_LESS_DISORDER, zone))
    }
}

/// What a log shows of its host's own zone. A stamp in UTC shows nothing, since many programs write those anywhere.
fn hosts_zone(each: &Scanned) -> Option<Anchor> {
    let is_hosts = |anchor: &Anchor| anchor.offset.is_some_and(|offset| offset != 0);
    let shown =
        each.extent.calibration.filter(|anchor| anchor.offset.is_some()).or(each.extent.anchor.filter(is_hosts));
    shown.filter(|_| !each.log.context.is_pod())
}

fn hosts_of(each: &Scanned, hosts: &Hosts) -> impl Iterator<Item = Host> {
    let named = each.extent.spans.iter().map(|span| hosts.of_owner(&span.owner));
    named.chain([hosts.of_file(&each.log.name)]).filter(Option::is_some)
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
