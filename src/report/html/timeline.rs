//! Where each episode lies on a chart with a row for each host.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::alert::{Alert, State};
use crate::report::digest::Digest;
use crate::severity::Severity;
use crate::time::Time;
use crate::words;

const MAX_BARS: usize = 3000;
/// Bars that overlap lie under each other, up to this many.
const MAX_LANES: usize = 8;
/// In percent, like all positions: the room that even an instant takes.
const LEAST_WIDTH: f64 = 1.2;
const MAX_TICKS: i64 = 7;
const MINUTE: i64 = 60;
const DAY: i64 = 1440 * MINUTE;
const STEPS: [i64; 18] = [
    1,
    5,
    15,
    30,
    MINUTE,
    2 * MINUTE,
    300,
    600,
    900,
    1800,
    3600,
    7200,
    DAY / 6,
    DAY / 2,
    DAY,
    2 * DAY,
    7 * DAY,
    30 * DAY,
];

#[derive(Serialize)]
pub struct Timeline<'a> {
    span: Option<String>,
    ticks: Vec<(f64, String)>,
    rows: Vec<Row<'a>>,
    left_out: usize,
}

#[derive(Serialize)]
struct Row<'a> {
    host: Option<&'a str>,
    lanes: usize,
    bars: Vec<Bar>,
}

#[derive(Serialize)]
struct Bar {
    /// The index of its problem.
    problem: usize,
    severity: Severity,
    state: State,
    label: String,
    left: f64,
    width: f64,
    lane: usize,
}

/// The times at the chart's two edges, in seconds.
struct Axis(i64, i64);

impl<'a> Timeline<'a> {
    /// `None` if no finding has a time.
    pub fn new(digest: &Digest<'a>) -> Option<Self> {
        let problems = digest.problems.iter().enumerate();
        let episodes =
            problems.flat_map(|(index, problem)| problem.episodes().map(move |(episode, _)| (index, episode)));
        let mut episodes: Vec<_> = episodes.filter(|(_, episode)| episode.first_seen.is_some()).collect();
        let left_out = episodes.len().saturating_sub(MAX_BARS);
        episodes.truncate(MAX_BARS);
        episodes.sort_by_key(|(_, episode)| episode.first_seen);
        let first = episodes.first()?.1.first_seen?;
        let last = episodes.iter().filter_map(|(_, episode)| episode.last_seen).fold(first, Time::max);
        let axis = Axis::around(first, last);

        let mut by_host: BTreeMap<Option<&str>, Vec<_>> = BTreeMap::new();
        for (index, episode) in episodes {
            by_host.entry(episode.host.as_deref()).or_default().push((index, episode));
        }
        let rows = by_host.into_iter().map(|(host, episodes)| row(host, &episodes, &axis)).collect();
        Some(Self { span: words::span(Some(first), Some(last)), ticks: axis.ticks(), rows, left_out })
    }
}

fn row<'a>(host: Option<&'a str>, episodes: &[(usize, &Alert)], axis: &Axis) -> Row<'a> {
    let mut lane_ends: Vec<f64> = Vec::new();
    let bar = |&(problem, episode): &(usize, &Alert)| {
        let left = axis.place(episode.first_seen?.timestamp().as_second());
        let right = axis.place(episode.last_seen?.timestamp().as_second());
        let free = lane_ends.iter().position(|&end| end <= left);
        let lane = free.unwrap_or(lane_ends.len()).min(MAX_LANES - 1);
        lane_ends.resize(lane_ends.len().max(lane + 1), 0.0);
        lane_ends[lane] = lane_ends[lane].max(right.max(left + LEAST_WIDTH));
        let span = words::span(episode.first_seen, episode.last_seen)?;
        let label = format!("{}: {span}, {}", episode.title, episode.state.as_str());
        Some(Bar { problem, severity: episode.severity, state: episode.state, label, left, width: right - left, lane })
    };
    let bars = episodes.iter().filter_map(bar).collect();
    Row { host, lanes: lane_ends.len(), bars }
}

impl Axis {
    fn around(first: Time, last: Time) -> Self {
        let (first, last) = (first.timestamp().as_second(), last.timestamp().as_second());
        let margin = ((last - first) / 25).max(2);
        Self(first - margin, last + margin)
    }

    fn place(&self, second: i64) -> f64 {
        ((second - self.0) as f64 * 1e4 / (self.1 - self.0) as f64).round() / 100.0
    }

    fn ticks(&self) -> Vec<(f64, String)> {
        let least = (self.1 - self.0) / MAX_TICKS;
        let step = STEPS.into_iter().find(|&step| step > least).unwrap_or(least / DAY * DAY + DAY);
        let format = match step {
            ..MINUTE => "%H:%M:%S",
            _ if self.1 - self.0 < DAY => "%H:%M",
            MINUTE..DAY => "%b %d %H:%M",
            _ => "%Y-%m-%d",
        };
        let seconds = (self.0.div_euclid(step) + 1..=self.1.div_euclid(step)).map(|number| number * step);
        let label = |second: i64| Time::from_micros(second * 1_000_000).timestamp().strftime(format).to_string();
        seconds.map(|second| (self.place(second), label(second))).collect()
    }
}
