//! The span of time and the hosts that a log has covered so far, and what it has told of its year and zone.
//!
//! Most lines are never decoded. Everything here depends only on lines that the [plan](crate::search::Plan) always
//! chooses: for each host and kind of stamp, the first, the earliest, the two latest and the last two.

use std::collections::HashMap;

use compact_str::CompactString;

use super::calendar::Anchor;
use super::context::Context;
use super::stamp::{Stamp, StampKind};
use crate::time::Period;

/// Hosts and pods past this many in one log still get findings, but their last time is not known.
const MAX_SPANS: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extent {
    /// Lines and joined messages that were longer than the limit.
    pub cut: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// The first stamp with a year.
    pub anchor: Option<Anchor>,
    /// The year and zone of the log's own stamps, from the first line that has a second, fuller one.
    pub calibration: Option<Anchor>,
    /// A time of day, and how long after the boot it was.
    pub boot: Option<(Stamp, Period)>,
    /// Whether the log is several, each under a heading.
    pub has_sections: bool,
    pub spans: Vec<Span>,
    places: HashMap<(Owner, StampKind), usize, foldhash::fast::FixedState>,
    latest_place: usize,
}

/// Whose lines a span covers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Owner {
    /// The host that the lines themselves name, which may not be the one that the path does.
    pub stated_host: Option<CompactString>,
    pub host: Option<CompactString>,
    pub namespace: Option<CompactString>,
    pub pod: Option<CompactString>,
}

/// The stamps of one kind on one owner's lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub owner: Owner,
    pub first: Stamp,
    pub earliest: Stamp,
    /// By their value, and by their place in the log. In each pair the later comes second. Two of each are kept so
    /// that one wrong stamp can be told from the rest.
    pub latest: [Stamp; 2],
    pub last: [Stamp; 2],
    /// Whether there is only one stamp.
    pub is_single: bool,
}

impl Extent {
    pub(super) fn note(&mut self, stamp: Stamp) {
        self.first.get_or_insert(stamp);
        self.last = Some(stamp);
        self.offer_anchor(stamp);
    }

    pub(super) fn offer_anchor(&mut self, stamp: Stamp) {
        self.anchor = self.anchor.or(Anchor::of(stamp));
    }

    pub(super) fn cover(&mut self, stamp: Stamp, uptime: Option<Period>, context: &Context, stated_host: Option<&str>) {
        let is_same = |Span { owner, first, .. }: &&mut Span| {
            (owner.stated_host.as_deref(), &owner.host, &owner.namespace, &owner.pod, first.kind())
                == (stated_host, &context.host, &context.namespace, &context.pod, stamp.kind())
        };
        if let Some(span) = self.spans.get_mut(self.latest_place).filter(is_same) {
            return span.extend(stamp);
        }
        let Context { host, namespace, pod, .. } = context.clone();
        let key = (Owner { stated_host: stated_host.map(Into::into), host, namespace, pod }, stamp.kind());
        if let Some(&place) = self.places.get(&key) {
            self.latest_place = place;
            self.spans[place].extend(stamp);
        } else if self.spans.len() < MAX_SPANS {
            let (owner, pair) = (key.0.clone(), [stamp; 2]);
            self.latest_place = self.spans.len();
            self.places.insert(key, self.latest_place);
            self.spans.push(Span { owner, first: stamp, earliest: stamp, latest: pair, last: pair, is_single: true });
            self.boot = self.boot.or(Some(stamp).filter(|stamp| stamp.uptime().is_none()).zip(uptime));
        }
    }
}

impl Span {
    fn extend(&mut self, stamp: Stamp) {
        self.last = [self.last[1], stamp];
        if stamp.value() < self.earliest.value() {
            self.earliest = stamp;
        }
        if stamp.value() >= self.latest[1].value() {
            self.latest = [self.latest[1], stamp];
        } else if self.is_single || stamp.value() >= self.latest[0].value() {
            self.latest[0] = stamp;
        }
        self.is_single = false;
    }
}
