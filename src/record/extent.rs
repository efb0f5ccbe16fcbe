//! The span of time and the hosts that a log has covered so far.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::{Anchor, Stamp};

/// Hosts past this many in one stream still get findings, but their last time is not known.
const MAX_HOSTS: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extent {
    /// Lines and joined messages that were longer than the limit.
    pub cut: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// The first stamp with a year.
    pub anchor: Option<Anchor>,
    /// The last stamp of each host that an outermost envelope named.
    pub last_by_host: BTreeMap<CompactString, Stamp>,
    pub last_with_no_host: Option<Stamp>,
}

impl Extent {
    pub(super) fn note(&mut self, stamp: Stamp, host: Option<&str>) {
        self.first.get_or_insert(stamp);
        self.last = Some(stamp);
        self.offer_anchor(stamp);
        let Some(host) = host else {
            self.last_with_no_host = Some(stamp);
            return;
        };
        if let Some(last) = self.last_by_host.get_mut(host) {
            *last = stamp;
        } else if self.last_by_host.len() < MAX_HOSTS {
            self.last_by_host.insert(host.into(), stamp);
        }
    }

    pub(super) fn offer_anchor(&mut self, stamp: Stamp) {
        self.anchor = self.anchor.or(Anchor::of(stamp));
    }
}
