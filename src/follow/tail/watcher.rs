//! When to look at the files: at once on an inotify event, and now and then regardless, since events can be lost.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use foldhash::HashSet;
use notify::event::{ModifyKind, RenameMode};
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Pattern;
use super::opener::{Opened, Watches};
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
    watches: Option<Arc<Mutex<Watches>>>,
    /// How many new files may be held open until the next listing.
    max_opened: usize,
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
    opened: Vec<Opened>,
}

impl ChangeWatcher {
    pub fn new(wake: Option<Wake>, max_opened: usize) -> Self {
        let now = Instant::now();
        let (watches, is_partial, inbox, listing_wanted) = Default::default();
        Self {
            wake,
            watches,
            max_opened,
            is_partial,
            inbox,
            checked_at: now,
            listed_at: now,
            no_listing_before: now,
            listing_wanted,
        }
    }

    /// Watches these folders and no others, and opens the new files in them that match. True if one of the folders was
    /// not watched before.
    pub fn watch_only<'a>(&mut self, folders: &BTreeSet<PathBuf>, patterns: impl Iterator<Item = &'a Pattern>) -> bool {
        let outcome = self.try_watch_only(folders, patterns.cloned().collect());
        if let (Err(error), false) = (&outcome, self.is_partial || self.wake.is_none()) {
            tracing::warn!("inotify is not available ({error}), so files are polled; raise the fs.inotify limits");
        }
        self.is_partial = outcome.is_err();
        outcome.unwrap_or(false)
    }

    fn try_watch_only(&mut self, folders: &BTreeSet<PathBuf>, patterns: Vec<Pattern>) -> notify::Result<bool> {
        let watches = match &mut self.watches {
            Some(watches) => watches,
            None if folders.is_empty() => return Ok(false),
            none => {
                let wake = self.wake.clone().ok_or(notify::Error::generic("turned off"))?;
                none.insert(start(self.inbox.clone(), wake, self.max_opened)?)
            }
        };
        let Watches { inotify, folders: watched, patterns: in_use } = &mut *lock(watches);
        *in_use = patterns;
        let (removed, lost_events, is_outdated) = {
            let mut inbox = lock(&self.inbox);
            (std::mem::take(&mut inbox.removed), std::mem::take(&mut inbox.lost_events), inbox.changes.listing)
        };
        // Events name a folder by the path that was watched, and files are known by their real one.
        let mut wanted = BTreeMap::new();
        for path in folders {
            let Ok(real) = (if watched.contains_key(path) { Ok(path.clone()) } else { path.canonicalize() }) else {
                continue;
            };
            // A folder behind a link is listed under both paths, and the glob knows only the link.
            if real != *path || !wanted.contains_key(&real) {
                wanted.insert(real, path.clone());
            }
        }
        // If something has happened since the listing, the opener may be watching a folder that the listing lacks.
        let is_stale =
            |path: &PathBuf| lost_events || removed.contains(path) || !(is_outdated || wanted.contains_key(path));
        for (stale, _) in watched.extract_if(.., |path, _| is_stale(path)) {
            // It fails for a folder that is gone, whose watch is gone too.
            let _ = inotify.unwatch(&stale);
        }
        wanted.retain(|real, _| !watched.contains_key(real));
        let mut outcome = Ok(!wanted.is_empty());
        for (real, as_globbed) in wanted {
            match inotify.watch(&real, RecursiveMode::NonRecursive) {
                Ok(()) => _ = watched.insert(real, as_globbed),
                Err(_) if !real.exists() => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    pub fn take_opened(&mut self) -> Vec<Opened> {
        std::mem::take(&mut lock(&self.inbox).opened)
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

fn start(inbox: Arc<Mutex<Inbox>>, wake: Wake, max_opened: usize) -> notify::Result<Arc<Mutex<Watches>>> {
    /// While this thread pauses, the kernel merges one file's writes into a single event.
    const PAUSE: Duration = Duration::from_millis(4);
    let (announce, new_paths) = crossbeam_channel::bounded::<PathBuf>(MAX_WRITTEN);
    let (events_inbox, events_wake, mut previous) = (inbox.clone(), wake.clone(), Vec::new());
    let handler = move |event: notify::Result<Event>| {
        let new_path = match &event {
            Ok(Event {
                kind: EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(RenameMode::To)),
                paths,
                ..
            }) => paths.first().cloned(),
            _ => None,
        };
        let written = lock(&events_inbox).take(event);
        // A path that finds no room is left to the listing.
        let _ = new_path.map(|path| announce.try_send(path));
        events_wake();
        if !written.is_empty() && written == previous {
            std::thread::sleep(PAUSE);
        }
        previous = written;
    };
    let inotify = RecommendedWatcher::new(handler, Config::default().with_event_kinds(EventKindMask::CORE))?;
    let watches = Arc::new(Mutex::new(Watches { inotify, folders: BTreeMap::new(), patterns: Vec::new() }));
    // The handler cannot do this itself, since adding a watch waits for the thread that calls the handler.
    let shared = Arc::downgrade(&watches);
    std::thread::Builder::new().name("opener".into()).spawn(move || {
        while let Some((path, watches)) = new_paths.recv().ok().zip(shared.upgrade()) {
            let room = max_opened.saturating_sub(lock(&inbox).opened.len());
            let opened = lock(&watches).open_new(&path, room);
            if !opened.is_empty() {
                let mut inbox = lock(&inbox);
                inbox.opened.extend(opened);
                inbox.changes.listing = true;
                wake();
            }
        }
    })?;
    Ok(watches)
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
