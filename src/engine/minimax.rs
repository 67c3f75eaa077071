//! Minimax with alpha-beta pruning, for any of the games.
//!
//! To judge a move, imagine every reply to it, every reply to those, and so on for a few moves.
//! Suppose that we always pick what is best for us (the *max*imum) and the opponent what is worst
//! for us (the *min*imum). Where we stop looking, guess.
//!
//! Alpha-beta finds the same answer with far less work. Once one reply shows a move to be worse
//! than another that we already have, the remaining replies can't matter, and are skipped.

use super::turn::played;
use crate::game::{Game, Player};
use crate::record::Position;

/// One player's look ahead.
pub(super) struct Minimax {
    /// The player for whom every value is a margin: higher is better.
    pub us: Player,
    /// Positions looked at.
    pub nodes: u64,
}

impl Minimax {
    /// Our margin after `depth` more moves of best play by both sides.
    ///
    /// By choosing differently earlier we can already be sure of `alpha`, and the opponent can hold
    /// us to `beta`. Play will never reach a position worth less than the one or more than the
    /// other, so for such a position the answer only says on which side it falls.
    pub fn value(&mut self, position: &Position, depth: u32, mut alpha: i32, mut beta: i32) -> i32 {
        self.nodes += 1;
        let margin = position.scores().margin(self.us);
        let Some(mover) = position.turn() else { return margin };

        // Ask whose turn it is and never assume: in Dots a player may move twice in a row.
        let our_turn = mover == self.us;
        if depth == 0 {
            let estimate = position.game().estimate();
            return if our_turn { margin + estimate } else { margin - estimate };
        }

        for choice in position.legal_moves() {
            let (after, _) = played(position, choice);
            let value = self.value(&after, depth - 1, alpha, beta);
            if our_turn {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        if our_turn { alpha } else { beta }
    }
}

/// How many moves to look ahead: four, or fewer where a large board would keep a person waiting.
///
/// It counts work and not seconds, so that every computer chooses the same move.
pub(super) fn depth(legal_moves: usize, area: usize) -> u32 {
    const DEEPEST: u32 = 4;
    const MOST_WORK: u64 = 10_000_000;
    let work = |depth| (legal_moves as u64).pow(depth) * area as u64;
    (1..=DEEPEST).rfind(|&depth| work(depth) <= MOST_WORK).unwrap_or(1)
}
