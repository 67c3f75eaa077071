//! The walk through the tree of moves, which answers one question: can the mover reach a target?
//!
//! This is alpha-beta with no room between alpha and beta, which prunes the most.

use std::sync::Arc;

use super::layout::{Layout, Rank, State, each, largest};
use super::pairing::ceiling;
use super::table::{Entry, Table, UNBOUNDED};
use super::team::Claims;
use crate::engine::Timer;

/// The clock is read once in this many positions, so even a search with no time looks at as many.
const NODES_PER_READING: u64 = 256;

/// A bound on the mover's margin: a floor if it reaches the target, and otherwise a ceiling.
#[derive(Clone, Copy)]
pub struct Bound {
    pub value: i32,
    /// For a floor, the move that reaches it.
    pub best: Rank,
}

/// The search of one board. A clone shares the table and the claims.
#[derive(Clone)]
pub struct Tree {
    pub layout: Layout,
    pub table: Arc<Table>,
    pub claims: Claims,
    pub nodes: u64,
    /// The moves still to be tried along the current line, each with its priority.
    untried: Vec<(i32, Rank)>,
}

impl Tree {
    pub fn new(layout: Layout, table: Table) -> Tree {
        Tree {
            layout,
            table: Arc::new(table),
            claims: Claims::default(),
            nodes: 0,
            untried: Vec::new(),
        }
    }

    /// Whether the mover's margin reaches `target`, looking `depth` moves ahead. That is a proof
    /// when `depth` is the number of free squares, and it must not be more.
    ///
    /// `None` means that it had to pause. The table then lets it pick up close to where it was.
    pub fn test(&mut self, state: State, target: i32, depth: u32, timer: &Timer) -> Option<Bound> {
        self.nodes += 1;
        let key = self.layout.key(state);
        let known = self.table.get(key);
        let mut entry = Entry { floor: -UNBOUNDED, ceiling: UNBOUNDED, depth, best: Rank::MAX };
        match known {
            Some(known) if known.depth >= depth => entry = known,
            Some(known) => entry.best = known.best,
            None => {}
        }
        if entry.floor >= target {
            return Some(Bound { value: entry.floor, best: entry.best });
        }
        if entry.ceiling < target {
            return Some(Bound { value: entry.ceiling, best: entry.best });
        }

        let start = self.untried.len();
        let list_moves = self.list_moves(state, target, depth, entry.best);
        self.claims.claim(key, depth);
        let bound = self.try_moves(state, target, depth, list_moves, start, timer);
        self.claims.release(key, depth);
        self.untried.truncate(start);
        let bound = bound?;

        // A shallower look must never pass for a deeper one, least of all for a proof.
        if entry.depth == depth {
            if bound.value >= target {
                (entry.floor, entry.best) = (bound.value, bound.best);
            } else {
                entry.ceiling = bound.value;
            }
            self.table.put(key, entry);
        }
        Some(bound)
    }

    /// Settles the moves that need no search, and adds the others to `untried`, the best last.
    fn list_moves(&mut self, state: State, target: i32, depth: u32, hint: Rank) -> Bound {
        let start = self.untried.len();
        let mut bound = Bound { value: -UNBOUNDED, best: hint };
        for square in each(self.layout.moves(state)) {
            match self.settle(state, square, target, depth) {
                Some(value) if value >= target => return Bound { value, best: square },
                Some(value) => bound.value = bound.value.max(value),
                None => {
                    let priority =
                        if square == hint { i32::MAX } else { self.priority(state, square) };
                    let worse = self.untried[start..].iter().filter(|other| other.0 < priority);
                    self.untried.insert(start + worse.count(), (priority, square));
                }
            }
        }
        bound
    }

    /// A floor or a ceiling for taking `square`, if one is plain that says how it meets `target`.
    fn settle(&self, state: State, square: Rank, target: i32, depth: u32) -> Option<i32> {
        let layout = &self.layout;
        let (points, after) = (layout.value(square), state.take(square));
        let replies = layout.moves(after);
        let reply = largest(replies);
        if replies == 0 || depth == 1 {
            // The guess at the horizon: about half of the next number is won back afterwards.
            return Some(points - layout.value(reply) / 2);
        }
        let gain = points - layout.value(reply);
        if gain < target {
            Some(gain + ceiling(layout, after.take(reply), target - 1 - gain)?)
        } else {
            Some(points - ceiling(layout, after, points - target)?)
        }
    }

    /// How early to try a move: a large number, small replies, and few of them to refute.
    fn priority(&self, state: State, square: Rank) -> i32 {
        let layout = &self.layout;
        let replies = layout.moves(state.take(square));
        let (first, second) = (largest(replies), largest(replies & (replies - 1)));
        let threat = (3 * layout.value(first) + layout.value(second)) / 4;
        layout.value(square) - threat - replies.count_ones() as i32
    }

    fn try_moves(
        &mut self,
        state: State,
        target: i32,
        depth: u32,
        mut bound: Bound,
        start: usize,
        timer: &Timer,
    ) -> Option<Bound> {
        let end = self.untried.len();
        for place in (start..end).rev() {
            if bound.value >= target {
                break;
            }
            if self.nodes.is_multiple_of(NODES_PER_READING) && timer.must_pause() {
                return None;
            }
            // Until one move has failed, the first may well be the only one that is needed.
            if place + 1 < end {
                let key = |&(_, square): &(i32, Rank)| self.layout.key(state.take(square));
                self.claims.put_off_claimed(&mut self.untried[start..=place], key, depth - 1);
            }
            let square = self.untried[place].1;
            let points = self.layout.value(square);
            // We reach the target unless the opponent makes more than `points - target`.
            let reply = self.test(state.take(square), points - target + 1, depth - 1, timer)?;
            if points - reply.value > bound.value {
                bound = Bound { value: points - reply.value, best: square };
            }
        }
        Some(bound)
    }
}
