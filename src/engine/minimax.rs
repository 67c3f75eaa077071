//! Minimax with alpha-beta pruning, for any of the games.
//!
//! To judge a move, imagine every reply to it, every reply to those, and so on for a few moves.
//! Suppose that we always pick what is best for us (the *max*imum) and the opponent what is worst
//! for us (the *min*imum). Where we stop looking, guess.
//!
//! Alpha-beta finds the same answer with far less work. Once one reply shows a move to be worse
//! than another that we already have, the remaining replies can't matter, and are skipped.
//!
//! The first moves are tried in `ranking.rs`, and `trace.rs` writes a search down for the page.

use super::turn::played;
use crate::game::{Game, Player};
use crate::record::{Move, Position};

/// Two ways to save work. Neither changes the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    /// Skip the moves that can't matter. Without this the search is plain minimax.
    pub pruning: bool,
    /// Try the moves that `greedy` likes first. The sooner a good one is found, the more is pruned.
    pub ordering: bool,
}

impl Switches {
    /// How the `minimax` player searches.
    pub const PLAYER: Switches = Switches { pruning: true, ordering: false };
}

/// One player's look ahead.
pub(super) struct Minimax {
    /// The player for whom every value is a margin: higher is better.
    pub us: Player,
    pub switches: Switches,
    /// Positions looked at.
    pub nodes: u64,
}

impl Minimax {
    /// Our margin after `depth` more moves of best play by both sides.
    ///
    /// By choosing differently earlier we can already be sure of `alpha`, and the opponent can hold
    /// us to `beta`. Play will never reach a position worth less than the one or more than the
    /// other, so for such a position the answer is only a bound: it may be further out still.
    pub fn value(
        &mut self,
        position: &Position,
        depth: u32,
        mut alpha: i32,
        mut beta: i32,
        observer: &mut impl Observer,
    ) -> i32 {
        self.nodes += 1;
        let margin = position.scores().margin(self.us);
        let Some(mover) = position.turn() else { return margin };

        // Ask whose turn it is and never assume: in Dots a player may move twice in a row.
        let our_turn = mover == self.us;
        if depth == 0 {
            let estimate = position.game().estimate();
            return if our_turn { margin + estimate } else { margin - estimate };
        }

        let mut best = if our_turn { i32::MIN } else { i32::MAX };
        let moves = self.moves(position);
        for (index, &choice) in moves.iter().enumerate() {
            let (after, _) = played(position, choice);
            observer.tries(choice, &after, alpha, beta);
            let value = self.value(&after, depth - 1, alpha, beta, observer);
            if our_turn {
                best = best.max(value);
                alpha = alpha.max(value);
            } else {
                best = best.min(value);
                beta = beta.min(value);
            }
            observer.learns(value, alpha, beta);
            if self.switches.pruning && alpha >= beta {
                observer.prunes(&moves[index + 1..]);
                break;
            }
        }
        best
    }

    /// The legal moves, in reading order or else with the greatest gain first.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let game = position.game();
        if !self.switches.ordering {
            return game.legal_moves();
        }
        let mut moves = Vec::new();
        for choice in game.legal_moves() {
            let gain = game.gain(choice);
            moves.insert(moves.partition_point(|&other| game.gain(other) >= gain), choice);
        }
        moves
    }
}

/// Is told what a search does, and can't change it.
pub(super) trait Observer {
    /// The search goes down a move, to the position `after`.
    fn tries(&mut self, _choice: Move, _after: &Position, _alpha: i32, _beta: i32) {}
    /// It comes back up with that move's value, which may have changed alpha or beta.
    fn learns(&mut self, _value: i32, _alpha: i32, _beta: i32) {}
    /// It leaves the remaining moves untried.
    fn prunes(&mut self, _moves: &[Move]) {}
}

/// No observer, as in play. These calls compile to nothing.
impl Observer for () {}

/// How many moves to look ahead: four, or fewer where a large board would keep a person waiting.
///
/// It counts work and not seconds, so that every computer chooses the same move.
pub(super) fn depth(position: &Position) -> u32 {
    const DEEPEST: u32 = 4;
    const MOST_WORK: u64 = 10_000_000;
    let (legal_moves, area) = (position.legal_moves().count(), position.size().area());
    let work = |depth| (legal_moves as u64).pow(depth) * area as u64;
    (1..=DEEPEST).rfind(|&depth| work(depth) <= MOST_WORK).unwrap_or(1)
}
