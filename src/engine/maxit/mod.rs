//! The search for MaxIt and classic MaxIt.
//!
//! It takes a quick look ahead for a first guess, and then tries for a proof. If that is out of
//! reach, or has had its share of the time, it looks one move deeper again and again.

mod bracket;
mod ladder;
mod layout;
mod pairing;
mod strategy;
mod table;
mod team;
mod tree;

use std::num::NonZero;
use std::time::Duration;

use bracket::Bracket;
use layout::{Layout, Rank, State, largest};
use table::Table;
use team::test_together;
use tree::Tree;

use super::{Analysis, Search, Timer};
use crate::maxit::{MaxIt, Square};

/// How far the first guess looks ahead.
const FIRST_DEPTH: u32 = 4;

/// With more free squares than this a proof takes minutes, so a limited time all goes to looking
/// deeper. Given long enough, that ends in a proof too.
const MOST_TO_PROVE: u32 = 48;

/// Finds the value of MaxIt positions, and remembers its work for as long as the board is the same.
pub struct MaxItSearch {
    memory: usize,
    threads: usize,
    work: Option<Work>,
}

/// The work on one position.
struct Work {
    tree: Tree,
    threads: usize,
    state: State,
    /// The value and the best move by the deepest look that is finished.
    estimate: (i32, Rank),
    /// The next look, one move deeper.
    look: Bracket,
    /// The look to the end of the game.
    proof: Bracket,
}

impl Search for MaxItSearch {
    type Game = MaxIt;

    fn new(memory: usize) -> MaxItSearch {
        MaxItSearch::with_threads(memory, NonZero::<usize>::MIN)
    }

    fn with_threads(memory: usize, threads: NonZero<usize>) -> MaxItSearch {
        MaxItSearch { memory, threads: threads.get(), work: None }
    }

    fn begin(&mut self, game: &MaxIt) {
        let tree = self.work.take().map(|work| work.tree);
        let tree = tree.filter(|tree| tree.layout.board == *game.board());
        let table = || Table::new(self.memory, self.threads);
        let tree = tree.unwrap_or_else(|| Tree::new(Layout::new(game.board()), table()));
        self.work = Some(Work::new(tree, self.threads, game));
    }

    fn advance(&mut self, timer: &Timer) {
        if let Some(work) = &mut self.work {
            while !work.proof.is_closed() && work.test(timer).is_some() {}
        }
    }

    fn analysis(&self) -> Analysis<Square> {
        let unknown = Analysis { best: None, value: 0, exact: false, nodes: 0 };
        self.work.as_ref().map_or(unknown, Work::analysis)
    }
}

impl Work {
    fn new(mut tree: Tree, threads: usize, game: &MaxIt) -> Work {
        let state = tree.layout.state(game);
        let (moves, free) = (tree.layout.moves(state), state.free.count_ones());
        let guess = tree.layout.value(largest(moves)) / 2;
        let mut proof = Bracket::new(free, guess);
        if moves == 0 {
            (proof.floor, proof.ceiling) = (0, 0);
        }
        tree.nodes = 0;
        // About what a proof needs, up to a size that costs next to nothing.
        tree.table.reserve(1 << (free * 2 / 3).min(16));
        Work {
            tree,
            threads,
            state,
            estimate: (guess, largest(moves)),
            look: Bracket::new(1, guess),
            proof,
        }
    }

    /// Asks the tree one question, unless it has to pause first.
    fn test(&mut self, timer: &Timer) -> Option<()> {
        let Some(pause_at) = self.proving_until(timer) else { return self.look_deeper(timer) };
        let share = Timer { pause_at, ..*timer };
        let question = (self.state, self.proof.target(), self.proof.depth);
        match test_together(&mut self.tree, self.threads, question, &share) {
            Some(bound) => self.proof.narrow(bound),
            None if timer.must_pause() => return None,
            None => {}
        }
        Some(())
    }

    /// When the proof must next pause, if it is the proof's turn.
    fn proving_until(&self, timer: &Timer) -> Option<Duration> {
        if self.look.depth >= self.proof.depth {
            return Some(timer.pause_at);
        }
        let Some(limit) = timer.limit else {
            return (self.look.depth > FIRST_DEPTH).then_some(timer.pause_at);
        };
        let share = limit / 3 * 2;
        let is_worth_trying = self.look.depth > FIRST_DEPTH && self.proof.depth <= MOST_TO_PROVE;
        (is_worth_trying && (timer.spent)() < share).then_some(share.min(timer.pause_at))
    }

    fn look_deeper(&mut self, timer: &Timer) -> Option<()> {
        let question = (self.state, self.look.target(), self.look.depth);
        let bound = test_together(&mut self.tree, self.threads, question, timer)?;
        self.look.narrow(bound);
        if let (true, Some(best)) = (self.look.is_closed(), self.look.best) {
            self.estimate = (self.look.floor, best);
            self.look = Bracket::new(self.look.depth + 1, self.look.floor);
            if self.look.depth <= FIRST_DEPTH + 1 {
                self.proof = Bracket::new(self.proof.depth, self.estimate.0);
            }
        }
        Some(())
    }

    fn analysis(&self) -> Analysis<Square> {
        let (value, best) = self.estimate;
        // Half a proof outranks an estimate that promises no more.
        let proved =
            self.proof.best.filter(|_| self.proof.is_closed() || self.proof.floor >= value);
        Analysis {
            best: self.tree.layout.square(proved.unwrap_or(best)),
            value: value.min(self.proof.ceiling).max(self.proof.floor),
            exact: self.proof.is_closed(),
            nodes: self.tree.nodes,
        }
    }
}
