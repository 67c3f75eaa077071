//! Greedy play: judge a move by what it wins or gives away at once.
//!
//! Each game says what that is, in its `strategy.rs`.

use crate::game::Game;
use crate::record::{Move, Position};

/// Every move that `greedy` might play here, in reading order. The seed picks one of them.
pub fn greedy_moves(position: &Position) -> Vec<Move> {
    let gain = |choice| position.game().gain(choice);
    let most = position.legal_moves().map(gain).max();
    position.legal_moves().filter(|&choice| Some(gain(choice)) == most).collect()
}
