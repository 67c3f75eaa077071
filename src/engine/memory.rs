//! The memory that a table may still take: within its limit, and while the system has any to give.

use std::hint::black_box;

/// What is left to the rest of the program when the system runs short.
const SPARE: usize = if cfg!(target_arch = "wasm32") { 0 } else { 4 << 20 };
/// So much may be taken in small amounts before the system is asked again.
const UNASKED: usize = 64 << 10;

/// Counts down the bytes that one table takes.
pub struct Allowance {
    left: usize,
    /// How many more the system was last seen to have.
    seen: usize,
}

impl Allowance {
    /// An allowance of `limit` bytes.
    pub fn new(limit: usize) -> Allowance {
        Allowance { left: limit, seen: 0 }
    }

    /// Whether `bytes` more may be allocated. After one no, the table makes do with what it has.
    pub fn take(&mut self, bytes: usize) -> bool {
        if bytes > self.seen && bytes <= self.left && has_room(bytes) {
            self.seen = bytes.max(UNASKED);
        }
        let is_granted = bytes <= self.left.min(self.seen);
        (self.left, self.seen) =
            if is_granted { (self.left - bytes, self.seen - bytes) } else { (0, 0) };
        is_granted
    }
}

/// How many of the `wanted` things, of so many `bytes` each, the system has room for.
pub fn affordable(mut wanted: usize, bytes: usize) -> usize {
    while wanted > 0 && !has_room(wanted.saturating_mul(bytes)) {
        wanted = wanted * 3 / 4;
    }
    wanted
}

/// Whether the system would give `bytes`, and still have some to spare.
pub fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_given = trial.try_reserve_exact(bytes.saturating_add(SPARE)).is_ok();
    // The compiler would leave out an allocation that is never used.
    black_box(&mut trial);
    // Once glibc has been handed back a large block, it keeps the next ones from the system.
    trial.shrink_to(1);
    is_given
}
