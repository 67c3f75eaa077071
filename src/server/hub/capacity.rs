//! The limit on the number of rooms, which is what bounds the database.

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

    /// Counts a room that is about to be made, or says that there is no place for it.
    pub fn reserve(&self) -> bool {
        let add = |used| (used < self.limit).then(|| used + 1);
        let before = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add);
        before.inspect(|before| self.warn_if_full(before + 1)).is_ok()
    }

    /// Gives back the place of a room that was not made after all.
    pub fn release(&self) {
        let take = |used: u64| used.checked_sub(1);
        let _ = self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
    }

    fn warn_if_full(&self, rooms: u64) {
        if rooms >= self.limit {
            tracing::warn!(rooms, "new rooms are refused: raise --max-rooms or lower --keep-days");
        }
    }
}
