//! What a game gives the computer players.

use super::Game;
use super::search::Search;

/// All that the engines need to know of a game. `random`, hints and review need nothing more.
pub trait Strategy: Game {
    /// For `solver`: finds the best move and its value.
    type Search: Search<Game = Self>;

    /// For `greedy`: what a legal move wins at once, or minus what it gives away.
    fn gain(&self, choice: Self::Move) -> i32;

    /// For `minimax`, where it stops looking: by how much the mover is about to outscore the other.
    fn estimate(&self) -> i32;
}
