//! The bookkeeping of one queue whose older entries are on disk and whose newer ones may not be. No I/O.
//!
//! Entries are numbered consecutively. Progress is kept here and not in the store, so a store that cannot delete
//! causes no second delivery.

use std::collections::{BTreeSet, VecDeque};

use crate::outbox::{Body, Entry, SavedEntry};
use crate::time::Time;

#[derive(Default)]
pub struct Backlog {
    /// Entries up to this one are delivered, refused or dropped.
    done: i64,
    /// Entries up to this one may have reached the receiver.
    taken: i64,
    /// Entries up to this one are in the store.
    saved: i64,
    /// Entries up to this one may be sent: their commit has been tried.
    released: i64,
    last: i64,
    /// The size of each entry above `done`; 0 for a gap.
    sizes: VecDeque<u32>,
    /// The sum of `sizes`.
    bytes: u64,
    unsaved: VecDeque<Entry>,
    /// Numbers above `done` whose entries were withdrawn or dropped.
    gaps: BTreeSet<i64>,
    /// The gaps that the store still holds a row for.
    stale_rows: Vec<i64>,
}

/// Where the next entries are.
pub enum Head {
    Memory(Vec<Entry>),
    Store { after: i64, through: i64 },
}

impl Backlog {
    /// Resumes from stored entries, of which some are still held. New numbers start above `floor`.
    pub fn resume(entries: &[SavedEntry], is_held: impl Fn(&SavedEntry) -> bool, floor: i64) -> Self {
        let last = entries.last().map_or(floor, |entry| entry.number.max(floor));
        let done = entries.first().map_or(last, |entry| entry.number - 1);
        let taken = entries.iter().find(|entry| is_held(entry)).map_or(last, |entry| entry.number - 1);
        let size = |number: i64| Some(entries[entries.binary_search_by_key(&number, |entry| entry.number).ok()?].bytes);
        let gaps = (done + 1..=last).filter(|number| size(*number).is_none()).collect();
        let sizes = (done + 1..=last).map(|number| size(number).unwrap_or(0)).collect();
        let bytes = entries.iter().map(|entry| u64::from(entry.bytes)).sum();
        Self { done, taken, saved: last, released: last, last, sizes, bytes, gaps, ..Self::default() }
    }

    pub fn len(&self) -> u64 {
        (self.last - self.done).unsigned_abs() - self.gaps.len() as u64
    }

    pub fn done(&self) -> i64 {
        self.done
    }

    fn is_released(&self, number: i64) -> bool {
        number <= self.released
    }

    pub fn is_taken(&self, number: i64) -> bool {
        number <= self.taken
    }

    pub fn push(&mut self, body: Body, held_since: Option<Time>) -> i64 {
        let size = u32::try_from(body.as_str().len()).unwrap_or(u32::MAX);
        self.sizes.push_back(size);
        self.bytes += u64::from(size);
        self.last += 1;
        self.unsaved.push_back(Entry { number: self.last, held_since, body });
        self.last
    }

    /// Takes an entry back, unless the receiver may have seen it.
    pub fn withdraw(&mut self, number: i64) -> bool {
        let is_unseen = !self.is_taken(number);
        if is_unseen {
            self.remove(number);
        }
        is_unseen
    }

    /// Takes an entry out of the middle of the queue.
    pub fn remove(&mut self, number: i64) {
        match self.unsaved.binary_search_by_key(&number, |entry| entry.number) {
            Ok(index) => drop(self.unsaved.remove(index)),
            Err(_) => self.stale_rows.push(number),
        }
        self.leave_gap(number);
        self.finish(self.done);
    }

    fn leave_gap(&mut self, number: i64) {
        if let Some(size) = usize::try_from(number - self.done - 1).ok().and_then(|index| self.sizes.get_mut(index)) {
            self.bytes -= u64::from(std::mem::take(size));
            self.gaps.insert(number);
        }
    }

    /// The entries to add to the store, and the numbers to delete from it.
    pub fn unsaved(&self) -> (Vec<Entry>, Vec<i64>) {
        (self.unsaved.iter().cloned().collect(), self.stale_rows.clone())
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.last;
        self.unsaved = VecDeque::new();
        self.stale_rows = Vec::new();
    }

    /// Drops the oldest entries past either limit, and returns how many. Gaps count as entries, so there are never too many of them.
    pub fn shorten(&mut self, max_entries: u64, max_bytes: u64) -> u64 {
        let before = self.len();
        self.finish(self.last.saturating_sub_unsigned(max_entries));
        while self.bytes > max_bytes {
            self.finish(self.done + 1);
        }
        before - self.len()
    }

    /// Lets the new entries be sent, and returns how many unsaved ones there was no room for.
    pub fn release(&mut self, max_unsaved_bytes: usize) -> u64 {
        self.released = self.last;
        let before = self.len();
        let mut bytes: usize = self.unsaved.iter().map(|entry| entry.body.as_str().len()).sum();
        while bytes > max_unsaved_bytes
            && let Some(oldest) = self.unsaved.pop_front()
        {
            bytes -= oldest.body.as_str().len();
            self.leave_gap(oldest.number);
        }
        self.finish(self.done);
        before - self.len()
    }

    pub fn head(&self, limit: usize) -> Head {
        if self.done < self.saved {
            return Head::Store { after: self.done, through: self.saved };
        }
        let released = self.unsaved.iter().take_while(|entry| self.is_released(entry.number));
        Head::Memory(released.take(limit).cloned().collect())
    }

    /// Whether an entry that was read a moment ago is still to be sent.
    pub fn wants(&self, number: i64) -> bool {
        number > self.done && self.is_released(number) && !self.gaps.contains(&number)
    }

    pub fn take(&mut self, through: i64) {
        self.taken = self.taken.max(through);
    }

    /// Moves past the entries up to `through`, and the gaps right behind them.
    pub fn finish(&mut self, through: i64) {
        let before = self.done;
        self.done = self.done.max(through);
        while let Some(&gap) = self.gaps.first().filter(|&&gap| gap <= self.done + 1) {
            self.gaps.pop_first();
            self.done = self.done.max(gap);
        }
        self.bytes -= (before..self.done).filter_map(|_| self.sizes.pop_front()).map(u64::from).sum::<u64>();
        while self.unsaved.pop_front_if(|entry| entry.number <= self.done).is_some() {}
        self.take(self.done);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(count: usize, bytes: usize) -> Backlog {
        let mut backlog = Backlog::default();
        let body = Body::from("x".repeat(bytes));
        for _ in 0..count {
            backlog.push(body.clone(), None);
        }
        backlog
    }

    fn in_memory(backlog: &Backlog) -> Vec<i64> {
        let Head::Memory(entries) = backlog.head(99) else { panic!("the head is in the store") };
        entries.iter().map(|entry| entry.number).collect()
    }

    #[test]
    fn nothing_is_sent_before_its_commit_was_tried() {
        let mut backlog = filled(2, 1);
        assert!(in_memory(&backlog).is_empty());
        backlog.release(99);
        assert_eq!(in_memory(&backlog), [1, 2]);
    }

    #[test]
    fn the_oldest_entries_go_when_a_bound_is_passed() {
        let mut backlog = filled(5, 1);
        backlog.release(99);
        assert_eq!((backlog.shorten(3, 99), in_memory(&backlog)), (2, vec![3, 4, 5]));
        backlog.remove(4);
        assert_eq!((backlog.shorten(3, 2), backlog.shorten(3, 1), in_memory(&backlog)), (0, 1, vec![5]));
        let mut backlog = filled(5, 10);
        assert_eq!((backlog.release(20), in_memory(&backlog)), (3, vec![4, 5]));
    }

    #[test]
    fn only_what_the_receiver_cannot_have_seen_is_withdrawn() {
        let entries = [4, 6, 7].map(|number| SavedEntry { number, held_since: None, bytes: 1 });
        let mut backlog = Backlog::resume(&entries, |entry| entry.number > 4, 0);
        assert_eq!(backlog.len(), 3);
        assert!(!backlog.withdraw(4));
        assert!(backlog.withdraw(6));
        backlog.finish(4);
        assert_eq!((backlog.done(), backlog.len(), backlog.unsaved().1), (6, 1, vec![6]));
    }
}
