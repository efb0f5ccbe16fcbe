//! When to look at the files: at once on an inotify event, and now and then regardless, since events can be lost.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use foldhash::HashSet;
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::follow::Wake;
use crate::sync::lock;

/// With more written files than this between two polls, all are checked.
const MAX_WRITTEN: usize = 4096;

struct Intervals {
    check: Duration,
    listing: Duration,
}

const WITH_EVENTS: Intervals = Intervals { check: Duration::from_secs(2), listing: Duration::from_secs(60) };
const WITHOUT_EVENTS: Intervals = Intervals { check: Duration::from_millis(250), listing: Duration::from_secs(1) };

#[derive(Default)]
pub struct Changes {
    pub written: HashSet<OsString>,
    /// Compare every file's size and time.
    pub check_all: bool,
    /// List the folders again.
    pub listing: bool,
}

pub struct ChangeWatcher {
    wake: Option<Wake>,
    watcher: Option<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    /// Some folder could not be watched, so the files are polled more often.
    is_partial: bool,
    inbox: Arc<Mutex<Inbox>>,
    checked_at: Instant,
    listed_at: Instant,
    /// Listings take at most a tenth of the time, however many events there are.
    no_listing_before: Instant,
    listing_wanted: bool,
}

#[derive(Default)]
struct Inbox {
    changes: Changes,
    /// Deleted or renamed paths. A folder's watch ends with it, so a new folder of the same name needs a new watch.
    removed: BTreeSet<PathBuf>,
    lost_events: bool,
}

impl ChangeWatcher {
    pub fn new(wake: Option<Wake>) -> Self {
        let now = Instant::now();
        let (watcher, watched, is_partial, inbox, listing_wanted) = Default::default();
        Self {
            wake,
            watcher,
            watched,
            is_partial,
            inbox,
            checked_at: now,
            listed_at: now,
            no_listing_before: now,
            listing_wanted,
        }
    }

    /// Watches these folders and no others. True if one of them was not watched before.
    pub fn watch_only(&mut self, folders: &BTreeSet<PathBuf>) -> bool {
        let outcome = self.try_watch_only(folders);
        if let (Err(error), false) = (&outcome, self.is_partial || self.wake.is_none()) {
            tracing::warn!("inotify is not available ({error}), so files are polled; raise the fs.inotify limits");
        }
        self.is_partial = outcome.is_err();
        outcome.unwrap_or(false)
    }

    fn try_watch_only(&mut self, folders: &BTreeSet<PathBuf>) -> notify::Result<bool> {
        let (removed, lost_events) = {
            let mut inbox = lock(&self.inbox);
            (std::mem::take(&mut inbox.removed), std::mem::take(&mut inbox.lost_events))
        };
        let watcher = match &mut self.watcher {
            Some(watcher) => watcher,
            None if folders.is_empty() => return Ok(false),
            none => {
                none.insert(start(self.inbox.clone(), self.wake.clone().ok_or(notify::Error::generic("turned off"))?)?)
            }
        };
        // Events name a folder by the path that was watched, and files are known by their real one.
        let folders: BTreeSet<PathBuf> = folders
            .iter()
            .flat_map(|path| if self.watched.contains(path) { Ok(path.clone()) } else { path.canonicalize() })
            .collect();
        for stale in
            self.watched.extract_if(.., |path| lost_events || removed.contains(path) || !folders.contains(path))
        {
            // It fails for a folder that is gone, whose watch is gone too.
            let _ = watcher.unwatch(&stale);
        }
        let fresh: Vec<_> = folders.difference(&self.watched).cloned().collect();
        let mut outcome = Ok(!fresh.is_empty());
        for folder in fresh {
            match watcher.watch(&folder, RecursiveMode::NonRecursive) {
                Ok(()) => _ = self.watched.insert(folder),
                Err(_) if !folder.exists() => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    pub fn take_changes(&mut self) -> Changes {
        let mut changes = std::mem::take(&mut lock(&self.inbox).changes);
        let now = Instant::now();
        self.listing_wanted |= changes.listing;
        changes.listing = now >= self.next_listing();
        self.listing_wanted &= !changes.listing;
        changes.check_all |= now >= self.checked_at + self.intervals().check;
        if changes.check_all {
            self.checked_at = now;
        }
        changes
    }

    pub fn listed(&mut self, began: Instant) {
        self.listed_at = Instant::now();
        self.no_listing_before = self.listed_at + (began.elapsed() * 10).min(Duration::from_secs(1));
    }

    pub fn request_listing(&mut self) {
        self.listing_wanted = true;
    }

    pub fn force_listing(&mut self) {
        (self.listing_wanted, self.no_listing_before) = (true, Instant::now());
        lock(&self.inbox).changes.check_all = true;
    }

    pub fn max_wait(&self) -> Duration {
        self.next_listing().min(self.checked_at + self.intervals().check).saturating_duration_since(Instant::now())
    }

    fn next_listing(&self) -> Instant {
        if self.listing_wanted { self.no_listing_before } else { self.listed_at + self.intervals().listing }
    }

    fn intervals(&self) -> Intervals {
        if self.is_partial { WITHOUT_EVENTS } else { WITH_EVENTS }
    }
}

fn start(inbox: Arc<Mutex<Inbox>>, wake: Wake) -> notify::Result<RecommendedWatcher> {
    /// While this thread pauses, the kernel merges one file's writes into a single event.
    const PAUSE: Duration = Duration::from_millis(4);
    let mut previous = Vec::new();
    let handler = move |event: notify::Result<Event>| {
        let written = lock(&inbox).take(event);
        wake();
        if !written.is_empty() && written == previous {
            std::thread::sleep(PAUSE);
        }
        previous = written;
    };
    RecommendedWatcher::new(handler, Config::default().with_event_kinds(EventKindMask::CORE))
}

impl Inbox {
    /// Returns the paths of an event that was a write.
    fn take(&mut self, event: notify::Result<Event>) -> Vec<PathBuf> {
        match event.ok().filter(|event| !event.need_rescan()) {
            Some(Event { kind: EventKind::Modify(ModifyKind::Data(_)), paths, .. }) => {
                self.changes.check_all |= self.changes.written.len() >= MAX_WRITTEN;
                if !self.changes.check_all {
                    self.changes.written.extend(paths.iter().map(|path| path.as_os_str().to_owned()));
                }
                return paths;
            }
            Some(Event { kind: EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)), paths, .. }) => {
                self.lost_events |= self.removed.len() >= MAX_WRITTEN;
                self.removed.extend(paths.into_iter().filter(|_| !self.lost_events));
            }
            Some(_) => {}
            None => (self.lost_events, self.changes.check_all) = (true, true),
        }
        self.changes.listing = true;
        Vec::new()
    }
}
