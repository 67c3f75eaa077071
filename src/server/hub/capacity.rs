//! The limit on the number of rooms, which is what bounds the database. A class counts as one.

use std::sync::atomic::{AtomicU64, Ordering};

/// How many rooms there may be, and how many there are. Counting a large table is slow, so between
/// counts this knows only of the rooms that this server makes.
pub struct Capacity {
    limit: u64,
    used: AtomicU64,
}

impl Capacity {
    /// A `limit` of 0 is none.
    pub fn new(limit: u64) -> Capacity {
        Capacity { limit: if limit == 0 { u64::MAX } else { limit }, used: AtomicU64::new(0) }
    }

    /// Takes in a count of the rooms.
    pub fn set_used(&self, rooms: u64) {
        self.used.store(rooms, Ordering::Relaxed);
        self.warn_if_full(rooms);
    }

    /// Counts rooms that are about to be made, unless there is no place for all of them.
    pub fn reserve(&self, rooms: u64) -> Option<Places<'_>> {
        let add = |used: u64| used.checked_add(rooms).filter(|&sum| sum <= self.limit);
        let before = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).ok()?;
        self.warn_if_full(before + rooms);
        Some(Places { capacity: self, rooms })
    }

    /// Gives back the places of rooms that are gone.
    pub fn release(&self, rooms: u64) {
        let take = |used: u64| Some(used.saturating_sub(rooms));
        let _ = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
    }

    fn warn_if_full(&self, rooms: u64) {
        if rooms >= self.limit {
            tracing::warn!(rooms, "new rooms are refused: raise --max-rooms or lower --keep-days");
        }
    }
}

/// Places that are given back unless they are kept.
pub struct Places<'capacity> {
    capacity: &'capacity Capacity,
    rooms: u64,
}

impl Places<'_> {
    /// Says that the rooms have been made.
    pub fn keep(mut self) {
        self.rooms = 0;
    }
}

impl Drop for Places<'_> {
    fn drop(&mut self) {
        self.capacity.release(self.rooms);
    }
}
