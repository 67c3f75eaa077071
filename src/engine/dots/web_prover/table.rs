//! The bounds that have been proved, by the shape of the web.
//!
//! The table grows one small page at a time (Litwin's linear hashing), so an easy position costs
//! little memory, and no slice of the search ever waits for a large allocation.

use super::key::Key;
use crate::engine::dots::offer::Bounds;
use crate::engine::memory::Allowance;
use crate::engine::threads::Parts;

/// The entries in a bucket.
const WAYS: usize = 8;
/// The buckets in a page.
const BUCKETS: usize = 512;
/// The memory that a page takes.
const PAGE_BYTES: usize = BUCKETS * WAYS * (size_of::<Entry>() + 1) + 2 * size_of::<Page>();

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    key: Key,
    bounds: Bounds,
    /// The entry with the least is replaced first. It grows with the work that the entry saves,
    /// and with the time at which it was stored.
    worth: u32,
}

struct Page {
    /// One byte of each entry's hash, or 0 where there is no entry. The tags are small enough to
    /// stay in the processor's cache, so looking for a missing key seldom waits for memory.
    tags: Vec<[u8; WAYS]>,
    entries: Vec<[Entry; WAYS]>,
}

/// Where a key belongs.
struct Place {
    page: usize,
    bucket: usize,
    tag: u8,
}

/// A cache: it may forget a web, but never mistakes one for another.
pub struct Table(Parts<Part>);

struct Part {
    pages: Vec<Page>,
    allowance: Allowance,
    /// How many new keys have been stored.
    stored: u64,
}

impl Table {
    /// An empty table for so many `threads`, which will grow to `memory` bytes at most.
    pub fn new(memory: usize, threads: usize) -> Table {
        let part =
            |memory| Part { pages: Vec::new(), allowance: Allowance::new(memory), stored: 0 };
        Table(Parts::new(memory, threads, part))
    }

    /// What has been proved of the web with this key.
    pub fn get(&self, key: Key) -> Option<Bounds> {
        self.0.of((key.hash() >> 8) as u16).get(key)
    }

    /// Notes `bounds`, which took `nodes` positions to prove.
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        self.0.of((key.hash() >> 8) as u16).put(key, bounds, nodes);
    }
}

impl Part {
    fn get(&self, key: Key) -> Option<Bounds> {
        let place = self.place(key);
        let page = self.pages.get(place.page)?;
        page.find(&place, key).map(|way| page.entries[place.bucket][way].bounds)
    }

    fn put(&mut self, key: Key, bounds: Bounds, nodes: u64) {
        let room = (self.pages.len() * BUCKETS * WAYS) as u64;
        if self.stored * 5 >= room * 2 && self.allowance.take(PAGE_BYTES) {
            self.grow();
        }
        let place = self.place(key);
        let Some(page) = self.pages.get_mut(place.page) else { return };
        let worth = (self.stored / room.max(1)) as u32 + (nodes + 1).ilog2();

        let found = page.find(&place, key);
        let (tags, entries) = (&mut page.tags[place.bucket], &mut page.entries[place.bucket]);
        if let Some(old) = found.map(|way| &mut entries[way]) {
            *old = Entry { key, bounds: bounds.and(old.bounds), worth: worth.max(old.worth) };
        } else {
            let free = tags.iter().position(|&tag| tag == 0);
            let way = free.or_else(|| (0..WAYS).min_by_key(|&way| entries[way].worth)).unwrap_or(0);
            (tags[way], entries[way]) = (place.tag, Entry { key, bounds, worth });
            self.stored += 1;
        }
    }

    fn place(&self, key: Key) -> Place {
        let hash = key.hash();
        let span = self.pages.len().next_power_of_two();
        let page = ((hash >> 32) as usize / BUCKETS) & (span - 1);
        Place {
            // A page that does not exist yet is still part of the one that it will be split from.
            page: if page < self.pages.len() { page } else { page - span / 2 },
            bucket: (hash >> 32) as usize % BUCKETS,
            tag: ((hash >> 24) as u8).max(1),
        }
    }

    /// Adds a page, and moves into it the entries that now belong there.
    fn grow(&mut self) {
        let new = self.pages.len();
        let entries = vec![[Entry::default(); WAYS]; BUCKETS];
        self.pages.push(Page { tags: vec![[0; WAYS]; BUCKETS], entries });
        let Some(old) = new.checked_ilog2().map(|power| new - (1 << power)) else { return };
        for bucket in 0..BUCKETS {
            for way in 0..WAYS {
                let entry = self.pages[old].entries[bucket][way];
                if self.pages[old].tags[bucket][way] != 0 && self.place(entry.key).page == new {
                    let tag = std::mem::take(&mut self.pages[old].tags[bucket][way]);
                    self.pages[new].tags[bucket][way] = tag;
                    self.pages[new].entries[bucket][way] = entry;
                }
            }
        }
    }
}

impl Page {
    fn find(&self, place: &Place, key: Key) -> Option<usize> {
        let (tags, entries) = (&self.tags[place.bucket], &self.entries[place.bucket]);
        (0..WAYS).find(|&way| tags[way] == place.tag && entries[way].key == key)
    }
}
