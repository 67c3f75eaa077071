//! The bounds that have been proved on a small board, in eight bytes a position.
//!
//! A lookup waits for memory far longer than it computes. So it reads one cache line and takes no
//! branch on what it finds, which lets the processor wait for all of a position's moves at once.

use std::hint::select_unpredictable;

use crate::engine::dots::offer::Bounds;

/// The buckets in a page, which gets its memory when it is first written to.
const BUCKETS: usize = 4096;

/// From the top: a key of 40 bits, then a byte each for the work saved, the high and the low bound.
/// A blank entry is true as well: no string, and a value of 0.
#[derive(Clone, Copy, Default)]
struct Entry(u64);

impl Entry {
    fn new(key: u64, work: u8, Bounds { low, high }: Bounds) -> Entry {
        Entry(key << 24 | u64::from(u32::from_le_bytes([low as u8, high as u8, work, 0])))
    }

    fn key(self) -> u64 {
        self.0 >> 24
    }

    fn work(self) -> u8 {
        (self.0 >> 16) as u8
    }

    fn bounds(self) -> Bounds {
        Bounds { low: (self.0 as i8).into(), high: ((self.0 >> 8) as i8).into() }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

/// A cache: it may forget a position, but never mistakes one for another.
pub struct Table {
    pages: Vec<Vec<Bucket>>,
    most_pages: usize,
}

impl Table {
    /// An empty table that will hold `memory` bytes at most.
    pub fn new(memory: usize) -> Table {
        let page = BUCKETS * size_of::<Bucket>() + size_of::<Vec<Bucket>>();
        Table { pages: Vec::new(), most_pages: memory / page }
    }

    /// Starts afresh in a larger table, if this one is too small for a proof with so many `strings`.
    pub fn make_room(&mut self, strings: u32) {
        // Three more strings make a proof about four times larger.
        let pages = self.most_pages.min(1 << (strings.saturating_sub(19) / 3 * 2));
        if pages > self.pages.len() {
            self.pages = vec![Vec::new(); pages];
        }
    }

    /// What has been proved of the position with this key, or else `otherwise`.
    pub fn get(&self, key: u64, otherwise: Bounds) -> Bounds {
        let (page, bucket) = self.place(key);
        let Some(bucket) = self.pages.get(page).and_then(|page| page.get(bucket)) else {
            return otherwise;
        };
        let choose = |other, entry: Entry| select_unpredictable(entry.key() == key, entry, other);
        bucket.0.into_iter().fold(Entry::new(0, 0, otherwise), choose).bounds()
    }

    /// Notes `bounds`, which took `nodes` positions to prove, in place of the entry that saves least.
    pub fn put(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        let new = Entry::new(key, (nodes + 2).ilog2() as u8, bounds.and(self.get(key, bounds)));
        let (page, bucket) = self.place(key);
        let Some(page) = self.pages.get_mut(page) else { return };
        page.resize(BUCKETS, Bucket::default());
        let entries = page[bucket].0.iter_mut();
        if let Some(entry) = entries.min_by_key(|entry| (entry.key() != key, entry.work())) {
            *entry = new;
        }
    }

    /// Keys that differ only in their last ten bits, all of outer strings, are looked up at about
    /// the same time. They get places within the same 4 KB, which the processor finds sooner.
    fn place(&self, key: u64) -> (usize, usize) {
        let share = |key: u64, of: usize| {
            (((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * of as u64) >> 32) as usize
        };
        let bucket = share(key >> 10, self.pages.len() * BUCKETS) ^ share(key, 128);
        (bucket / BUCKETS, bucket % BUCKETS)
    }
}
