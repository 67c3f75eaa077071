//! What a game gives the computer players.

use super::Game;
use super::rung::Rung;
use super::search::Search;
use crate::seed::Dice;

/// All that the engines need to know of a game. `random`, hints and review need nothing more.
pub trait Strategy: Game {
    /// For `solver`: finds the best move and its value.
    type Search: Search<Game = Self>;

    /// For `greedy`: what a legal move wins at once, or minus what it gives away.
    fn gain(&self, choice: Self::Move) -> i32;

    /// For `minimax`, where it stops looking: by how much the mover is about to outscore the other.
    fn estimate(&self) -> i32;

    /// For `level1` to `level10`, if the game has mistakes of its own for them to make, or a
    /// quicker form. With `None` they look ahead and misjudge, which works in any game.
    fn ladder_move(&self, _rung: Rung, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }
}
