//! What a search needs to share one question among threads: a table in parts, and a way to start.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use super::Timer;
use super::memory::affordable;

/// Whether the platform has threads. A page has none, and so holds no code for them.
pub const HAS_THREADS: bool = !cfg!(target_arch = "wasm32");
/// The addresses that a thread may reserve, for its stack and for a heap of its own.
const THREAD_BYTES: usize = 132 << 20;
/// With this many parts for each further thread, two seldom want the same part at once.
const PARTS_PER_THREAD: usize = 32;
/// A part is not worth having with less memory than this.
const SMALLEST_PART: usize = 1 << 20;

/// A table in parts, each of which one thread at a time may use.
pub struct Parts<T>(Vec<Part<T>>);

/// No two share a cache line, which the threads would take from each other.
#[repr(align(64))]
struct Part<T>(Mutex<T>);

impl<T> Parts<T> {
    /// Enough parts for `threads`, each of which is made with its share of `memory`.
    pub fn new(memory: usize, threads: usize, make: fn(usize) -> T) -> Parts<T> {
        let count = (PARTS_PER_THREAD * helpers(threads)).min(memory / SMALLEST_PART).max(1);
        Parts((0..count).map(|_| Part(Mutex::new(make(memory / count)))).collect())
    }

    /// The part for a key with this `hash`.
    pub fn of(&self, hash: u16) -> MutexGuard<'_, T> {
        let Part(part) = &self.0[(usize::from(hash) * self.0.len()) >> u16::BITS];
        part.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `visit` with each part, and how many there are.
    pub fn each(&self, visit: impl Fn(&mut T, usize)) {
        for Part(part) in &self.0 {
            visit(&mut part.lock().unwrap_or_else(PoisonError::into_inner), self.0.len());
        }
    }
}

/// How many of `threads` can help the first, as far as the system has room for them now.
pub fn helpers(threads: usize) -> usize {
    if HAS_THREADS { affordable(threads - 1, THREAD_BYTES) } else { 0 }
}

/// Has `leader` and each of the `helpers` do the same `work`, each in a thread of its own, until
/// one has the answer or `timer` says to pause. The timer that `work` gets says both.
pub fn first_answer<W: Send, A: Send + Sync>(
    leader: &mut W,
    helpers: &mut [W],
    timer: &Timer,
    work: impl Fn(&mut W, &Timer) -> Option<A> + Sync,
) -> Option<A> {
    // The first to return fills this, if only with the `None` of a pause, and that stops the rest.
    let result = OnceLock::new();
    let run = |worker: &mut W, must_pause: &dyn Fn() -> bool| {
        let is_over = || result.get().is_some() || must_pause();
        // A worker's clock stands still, and jumps to the end when it should stop.
        let spent = || if is_over() { Duration::MAX } else { Duration::ZERO };
        let answer = work(worker, &Timer { spent: &spent, pause_at: Duration::MAX, limit: None });
        result.get_or_init(|| answer);
    };
    thread::scope(|scope| {
        for helper in helpers {
            // If the system refuses a thread, the others do its share.
            drop(thread::Builder::new().spawn_scoped(scope, || run(helper, &|| false)));
        }
        run(leader, &|| timer.must_pause());
    });
    result.into_inner().flatten()
}
