//! Several threads on one question.
//!
//! Each walks the same tree, and all share one table. A thread _claims_ the positions that it is
//! searching, and the others put off the moves that lead there. Only the order of the work changes,
//! and never an answer.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::layout::State;
use super::table::hash;
use super::tree::{Bound, Tree};
use crate::engine::Timer;
use crate::engine::threads::{HAS_THREADS, first_answer, helpers};

/// A position that is searched less deeply than this is done too soon to be worth a claim…
const LEAST_TO_CLAIM: u32 = 10;
/// …and a question, to be worth a thread.
const LEAST_TO_SHARE: u32 = 14;
const PLACES: usize = 1024;

/// The hashes of the positions being searched, or nothing while there is one thread.
#[derive(Clone, Default)]
pub struct Claims(Option<Arc<[AtomicU64; PLACES]>>);

impl Claims {
    pub fn claim(&self, key: u128, depth: u32) {
        self.place(key, depth).inspect(|place| place.store(hash(key), Relaxed));
    }

    pub fn release(&self, key: u128, depth: u32) {
        self.place(key, depth).inspect(|place| place.store(0, Relaxed));
    }

    /// Makes the last of `moves` one that leads to no claimed `key`, if there is one.
    pub fn put_off_claimed<M>(&self, moves: &mut [M], key: impl Fn(&M) -> u128, depth: u32) {
        if !HAS_THREADS || self.0.is_none() {
            return;
        }
        let is_free =
            |key| self.place(key, depth).is_none_or(|place| place.load(Relaxed) != hash(key));
        if let Some(free) = moves.iter().map(key).rposition(is_free) {
            moves[free..].rotate_left(1);
        }
    }

    fn place(&self, key: u128, depth: u32) -> Option<&AtomicU64> {
        let places = self.0.as_ref().filter(|_| HAS_THREADS && depth >= LEAST_TO_CLAIM)?;
        Some(&places[(hash(key) >> 32) as usize % PLACES])
    }
}

/// [`Tree::test`], in so many `threads`.
pub fn test_together(
    tree: &mut Tree,
    threads: usize,
    (state, target, depth): (State, i32, u32),
    timer: &Timer,
) -> Option<Bound> {
    let test = |tree: &mut Tree, timer: &Timer| tree.test(state, target, depth, timer);
    if !HAS_THREADS || threads == 1 || depth < LEAST_TO_SHARE {
        return test(tree, timer);
    }
    tree.claims = Claims(Some(Arc::new([const { AtomicU64::new(0) }; PLACES])));
    let (mut helpers, before) = (vec![tree.clone(); helpers(threads)], tree.nodes);
    let bound = first_answer(tree, &mut helpers, timer, test);
    tree.nodes += helpers.iter().map(|helper| helper.nodes - before).sum::<u64>();
    bound
}
