//! The bookkeeping of one queue whose older entries are on disk and whose newer ones may not be. No I/O.
//!
//! Entries are numbered consecutively. Progress is kept here and not in the store, so a store that cannot delete
//! causes no second delivery.

use std::collections::{BTreeSet, VecDeque};

use crate::outbox::{Body, Entry};
use crate::time::Time;

/// How much may wait in memory while the store cannot be written.
const MAX_UNSAVED_BYTES: usize = 8 << 20;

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
    /// Resumes from stored entries, each with whether it is still held. New numbers start above `floor`.
    pub fn resume(entries: &[(i64, bool)], floor: i64) -> Self {
        let last = entries.last().map_or(floor, |&(number, _)| number.max(floor));
        let done = entries.first().map_or(last, |&(number, _)| number - 1);
        let taken = entries.iter().find(|&&(_, held)| held).map_or(last, |&(number, _)| number - 1);
        let absent = |number: &i64| entries.binary_search_by_key(number, |&(number, _)| number).is_err();
        let gaps = (done + 1..=last).filter(absent).collect();
        Self { done, taken, saved: last, released: last, last, gaps, ..Self::default() }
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
        self.last += 1;
        self.unsaved.push_back(Entry { number: self.last, held_since, body });
        self.last
    }

    /// Takes an entry back, unless the receiver may have seen it.
    pub fn withdraw(&mut self, number: i64) -> bool {
        if self.is_taken(number) {
            return false;
        }
        match self.unsaved.binary_search_by_key(&number, |entry| entry.number) {
            Ok(index) => drop(self.unsaved.remove(index)),
            Err(_) => self.stale_rows.push(number),
        }
        self.gaps.insert(number);
        self.finish(self.done);
        true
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

    /// Drops the oldest entries past `limit`, and returns how many. Gaps count as entries, so there are never more than `limit` of them.
    pub fn shorten(&mut self, limit: u64) -> u64 {
        let before = self.len();
        self.finish(self.last.saturating_sub_unsigned(limit));
        before - self.len()
    }

    /// Lets the new entries be sent, and returns how many unsaved ones there was no room for.
    pub fn release(&mut self) -> u64 {
        self.released = self.last;
        let before = self.len();
        let mut bytes: usize = self.unsaved.iter().map(|entry| entry.body.as_str().len()).sum();
        while bytes > MAX_UNSAVED_BYTES
            && let Some(oldest) = self.unsaved.pop_front()
        {
            bytes -= oldest.body.as_str().len();
            self.gaps.insert(oldest.number);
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
        self.done = self.done.max(through);
        while let Some(&gap) = self.gaps.first().filter(|&&gap| gap <= self.done + 1) {
            self.gaps.pop_first();
            self.done = self.done.max(gap);
        }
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
        backlog.release();
        assert_eq!(in_memory(&backlog), [1, 2]);
    }

    #[test]
    fn the_oldest_entries_go_when_a_bound_is_passed() {
        let mut backlog = filled(5, 1);
        backlog.release();
        assert_eq!((backlog.shorten(3), in_memory(&backlog)), (2, vec![3, 4, 5]));
        let mut backlog = filled(5, MAX_UNSAVED_BYTES / 2);
        assert_eq!((backlog.release(), in_memory(&backlog)), (3, vec![4, 5]));
    }

    #[test]
    fn only_what_the_receiver_cannot_have_seen_is_withdrawn() {
        let mut backlog = Backlog::resume(&[(4, false), (6, true), (7, true)], 0);
        assert_eq!(backlog.len(), 3);
        assert!(!backlog.withdraw(4));
        assert!(backlog.withdraw(6));
        backlog.finish(4);
        assert_eq!((backlog.done(), backlog.len(), backlog.unsaved().1), (6, 1, vec![6]));
    }
}
