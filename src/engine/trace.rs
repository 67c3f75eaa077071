//! The search of `minimax`, written down so that it can be shown step by step.

use std::time::Duration;

use super::minimax::{self, Observer, Switches};
use super::ranking::{Ranking, Rating};
use super::turn::played;
use super::{Job, Solver};
use crate::game::{Game, Player};
use crate::record::{Move, Position, Record};
use crate::seed::Seed;

/// A finished search.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct GameTree {
    /// All that the search did, in order. There is nothing to do once the game is over.
    pub steps: Vec<SearchStep>,
    /// The depth that was asked for, or else the deepest that fits.
    pub depth: u32,
    /// The depth to which the `minimax` player searches this position.
    pub player_depth: u32,
    /// The positions that a search of this depth looks at without pruning, in any order.
    pub plain: u32,
    /// Those that it looks at with pruning.
    pub pruned: u32,
    /// Those that it looks at with pruning and ordering.
    pub ordered: u32,
}

/// One thing that a search does. Moves are written as in a record.
///
/// A value is the margin of the player who moves at the root, with the points already scored.
/// `i32::MIN` and `i32::MAX` stand for the infinities.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(tag = "kind", rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum SearchStep {
    /// It goes down the move `choice` with `alpha` and `beta`, to a position where it is `turn`.
    Tries { choice: String, turn: Option<Player>, alpha: i32, beta: i32 },
    /// It comes back up with that move's `value`, and has this `alpha` and `beta` now.
    Learns { value: i32, alpha: i32, beta: i32 },
    /// It leaves the move `choice` untried.
    Prunes { choice: String },
}

impl Observer for Vec<SearchStep> {
    fn tries(&mut self, choice: Move, after: &Position, alpha: i32, beta: i32) {
        let (choice, turn) = (choice.to_string(), after.turn());
        self.push(SearchStep::Tries { choice, turn, alpha, beta });
    }

    fn learns(&mut self, value: i32, alpha: i32, beta: i32) {
        self.push(SearchStep::Learns { value, alpha, beta });
    }

    fn prunes(&mut self, moves: &[Move]) {
        for choice in moves {
            self.push(SearchStep::Prunes { choice: choice.to_string() });
        }
    }
}

/// The [`Job`] of finding a [`GameTree`].
///
/// ```
/// use gridplay::engine::{Solver, Switches, Trace, system_clock};
///
/// let trace = Trace::new(&"maxit 4,9/7,1".parse()?, 2, Switches::PLAYER);
/// let trace = Solver::new(0, system_clock).finish(trace);
///
/// assert_eq!(trace.found().unwrap().plain, 12);
/// # Ok::<(), gridplay::RecordError>(())
/// ```
pub struct Trace {
    tree: GameTree,
    /// The search that is written down, and then two that are only counted.
    searches: [Ranking; 3],
    is_done: bool,
}

impl Trace {
    /// The most positions that a tree may have below its root, before it is pruned.
    pub const MOST_POSITIONS: u32 = 20_000;
    /// The greatest depth.
    pub const DEEPEST: u32 = 8;

    /// The search after `record`, from 1 to `depth` moves deep: as deep as the limits allow.
    pub fn new(record: &Record, depth: u32, switches: Switches) -> Trace {
        let position = record.position();
        let mut tree = GameTree { player_depth: minimax::depth(position), ..GameTree::default() };
        for deeper in 1..=depth.clamp(1, Trace::DEEPEST) {
            let plain = positions_below(position, deeper, 0);
            if plain > Trace::MOST_POSITIONS {
                break;
            }
            (tree.depth, tree.plain) = (deeper, plain);
        }
        // The seed only picks among equal moves, and the tree shows them all.
        let search =
            |switches| Ranking::with(record, Rating::Minimax, Seed(0), tree.depth, switches);
        let both = Switches { pruning: true, ordering: true };
        let searches = [search(switches), search(Switches::PLAYER), search(both)];
        Trace { tree, searches, is_done: false }
    }

    /// The tree, once the job is done.
    pub fn found(&self) -> Option<&GameTree> {
        self.is_done.then_some(&self.tree)
    }
}

impl Job for Trace {
    fn step(&mut self, _: &mut Solver, _: Duration) -> bool {
        let (tree, [written, pruned, ordered]) = (&mut self.tree, &mut self.searches);
        self.is_done =
            written.step(&mut tree.steps) && pruned.step(&mut ()) && ordered.step(&mut ());
        tree.pruned = pruned.analysis().nodes as u32;
        tree.ordered = ordered.analysis().nodes as u32;
        self.is_done
    }
}

/// Adds the positions of the whole tree below `position` to `count`, giving up once past the limit.
fn positions_below(position: &Position, depth: u32, mut count: u32) -> u32 {
    for choice in position.legal_moves() {
        count += 1;
        if depth > 1 && count <= Trace::MOST_POSITIONS {
            count = positions_below(&played(position, choice).0, depth - 1, count);
        }
    }
    count
}
