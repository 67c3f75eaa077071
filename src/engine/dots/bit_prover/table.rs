//! The bounds that have been proved on a small board, in eight bytes a position.
//!
//! A lookup waits for memory far longer than it computes. So it reads one cache line, and those
//! for all of a position's moves are fetched at once. An entry is read and written as one word,
//! key and all, so threads need no lock: at worst one overwrites what another has just noted.

use std::hint::{black_box, select_unpredictable};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::engine::dots::offer::Bounds;
use crate::engine::memory::{affordable, has_room};

/// The buckets in a page, which gets its memory when it is first written to.
const BUCKETS: usize = 4096;
/// Those of the 4x4 board.
const MOST_STRINGS: usize = 40;
const PAGE_BYTES: usize = BUCKETS * size_of::<Bucket>() + size_of::<Page>();
static BLANK: Bucket = Bucket([const { AtomicU64::new(0) }; 4]);

type Page = OnceLock<Box<[Bucket]>>;

/// From the top: a key of 40 bits, then a byte each for the work saved, the high and the low bound.
/// A blank entry is true as well: no string, and a value of 0.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(key: u64, work: u8, Bounds { low, high }: Bounds) -> Entry {
        Entry(key << 24 | u64::from(u32::from_le_bytes([low as u8, high as u8, work, 0])))
    }

    fn read(word: &AtomicU64) -> Entry {
        Entry(word.load(Relaxed))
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

/// The entries among which one key may be.
#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; 4]);

impl Bucket {
    /// What has been proved of the position with this key, or else `otherwise`.
    pub fn get(&self, key: u64, otherwise: Bounds) -> Bounds {
        let choose = |other, entry: Entry| select_unpredictable(entry.key() == key, entry, other);
        self.0.iter().map(Entry::read).fold(Entry::new(0, 0, otherwise), choose).bounds()
    }
}

/// A cache: it may forget a position, but never mistakes one for another.
pub struct Table {
    pages: Vec<Page>,
    most_pages: usize,
}

impl Table {
    /// An empty table that will hold `memory` bytes at most.
    pub fn new(memory: usize) -> Table {
        Table { pages: Vec::new(), most_pages: memory / PAGE_BYTES }
    }

    /// Starts afresh in a larger table, if this one is too small for a proof with so many `strings`.
    pub fn make_room(&mut self, strings: u32) {
        // Three more strings make a proof about four times larger.
        let wanted = self.most_pages.min(1 << (strings.saturating_sub(19) / 3 * 2));
        if wanted > self.pages.len() {
            self.pages.clear();
            self.pages.resize_with(affordable(wanted, PAGE_BYTES), Page::new);
            if self.pages.len() < wanted {
                self.most_pages = self.pages.len();
            }
        }
    }

    /// The bucket for this key.
    pub fn bucket(&self, key: u64) -> &Bucket {
        let (page, bucket) = self.place(key);
        self.pages.get(page).and_then(|page| page.get()?.get(bucket)).unwrap_or(&BLANK)
    }

    /// The buckets for the keys of one position's moves, and then blank ones.
    pub fn buckets(&self, keys: impl ExactSizeIterator<Item = u64>) -> [&Bucket; MOST_STRINGS] {
        let (mut buckets, count) = ([&BLANK; MOST_STRINGS], keys.len());
        buckets.iter_mut().zip(keys).for_each(|(bucket, key)| *bucket = self.bucket(key));
        // Read in a loop that does nothing else, they all come from memory together.
        black_box(buckets[..count].iter().fold(0, |sum, bucket| sum ^ bucket.0[0].load(Relaxed)));
        buckets
    }

    /// Notes `bounds`, which took `nodes` positions to prove, in place of the entry that saves least.
    pub fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        let known = bounds.and(self.bucket(key).get(key, bounds));
        let new = Entry::new(key, (nodes + 2).ilog2() as u8, known);
        let (page, bucket) = self.place(key);
        let is_usable = |page: &&Page| page.get().is_some() || has_room(PAGE_BYTES);
        let Some(page) = self.pages.get(page).filter(is_usable) else { return };
        let page = page.get_or_init(|| (0..BUCKETS).map(|_| Bucket::default()).collect());
        let worth = |entry: Entry| (entry.key() != key, entry.work());
        if let Some(word) = page[bucket].0.iter().min_by_key(|word| worth(Entry::read(word))) {
            word.store(new.0, Relaxed);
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
