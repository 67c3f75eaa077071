//! What the search remembers of positions that it has met.

use super::layout::Rank;
use crate::engine::memory::affordable;
use crate::engine::threads::Parts;

/// More than any margin: a hundred squares of 99.
pub const UNBOUNDED: i32 = 10_000;

/// What is known of one position.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The mover's margin is at least this…
    pub floor: i32,
    /// …and at most this…
    pub ceiling: i32,
    /// …when looking this many moves ahead.
    pub depth: u32,
    /// The move that reaches `floor` or, while there is no floor, one that is worth trying first.
    pub best: Rank,
}

/// Two words of key and one of [`Entry`]. Plain words, because the system hands over zeroed memory
/// without touching it. The key is kept whole, so one position is never taken for another.
type Slot = [u64; 3];

/// A hash table that forgets shallow work to keep deep work, and grows while it may.
pub struct Table(Parts<Part>);

struct Part {
    slots: Vec<Slot>,
    most_slots: usize,
    /// How many positions have been added since the table last grew.
    added: usize,
}

impl Table {
    /// A table for so many `threads`. It never holds more than `memory` bytes, or its first two slots.
    pub fn new(memory: usize, threads: usize) -> Table {
        Table(Parts::new(memory, threads, Part::new))
    }

    /// Makes room for `positions`, as far as memory allows.
    pub fn reserve(&self, positions: usize) {
        self.0.each(|part, parts| part.reserve(positions / parts));
    }

    pub fn get(&self, key: u128) -> Option<Entry> {
        self.0.of((hash(key) >> 16) as u16).get(key)
    }

    pub fn put(&self, key: u128, entry: Entry) {
        self.0.of((hash(key) >> 16) as u16).put(key, entry);
    }
}

impl Part {
    fn new(memory: usize) -> Part {
        Part { slots: vec![[0; 3]; 2], most_slots: (memory / size_of::<Slot>()).max(2), added: 0 }
    }

    /// Growing forgets everything. To copy would freeze a page and need both tables at once.
    fn reserve(&mut self, positions: usize) {
        let (had, wanted) = (self.slots.len(), positions.min(self.most_slots));
        if wanted > had {
            self.slots = Vec::new();
            self.slots = vec![[0; 3]; affordable(wanted, size_of::<Slot>()).max(had)];
            self.added = 0;
            if self.slots.len() < wanted {
                self.most_slots = self.slots.len();
            }
        }
    }

    fn get(&self, key: u128) -> Option<Entry> {
        self.places(key)
            .into_iter()
            .map(|place| self.slots[place])
            .find(|slot| holds(slot, key))
            .map(unpack)
    }

    fn put(&mut self, key: u128, entry: Entry) {
        if self.added > self.slots.len() {
            self.reserve(self.slots.len().saturating_mul(4));
        }
        let [first, second] = self.places(key);
        let place = [first, second].into_iter().find(|&place| holds(&self.slots[place], key));
        let place = place.unwrap_or_else(|| {
            self.added = self.added.saturating_add(1);
            let depth = |place: usize| unpack(self.slots[place]).depth;
            if depth(first) <= depth(second) { first } else { second }
        });
        self.slots[place] = pack(key, entry);
    }

    /// The two neighbouring slots in which `key` may be.
    fn places(&self, key: u128) -> [usize; 2] {
        let first = (((hash(key) >> 32) * (self.slots.len() as u64 - 1)) >> 32) as usize;
        [first, first + 1]
    }
}

/// Well-mixed bits that choose a key's place.
pub fn hash(key: u128) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(GOLDEN);
    (folded ^ folded >> 29).wrapping_mul(GOLDEN)
}

/// No key is 0, for a position with no free square is never looked up.
fn holds(slot: &Slot, key: u128) -> bool {
    slot[0] == key as u64 && slot[1] == (key >> 64) as u64
}

fn pack(key: u128, Entry { floor, ceiling, depth, best }: Entry) -> Slot {
    let fields = [floor as u16, ceiling as u16, depth as u16, best as u16];
    let entry = fields.into_iter().rfold(0, |word, field| word << 16 | u64::from(field));
    [key as u64, (key >> 64) as u64, entry]
}

fn unpack(slot: Slot) -> Entry {
    let field = |place: u32| (slot[2] >> (16 * place)) as i16;
    Entry {
        floor: field(0).into(),
        ceiling: field(1).into(),
        depth: field(2) as u32,
        best: field(3) as Rank,
    }
}
