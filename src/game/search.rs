//! What the solver asks of each game's search.

use std::num::NonZero;
use std::time::Duration;

use super::Game;

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    /// The best move found; `None` once the game is over.
    pub best: Option<M>,
    /// The mover's margin over the points still on the board.
    pub value: i32,
    /// Whether `value` is proved, and `best` is proved to reach it.
    pub exact: bool,
    /// Positions looked at.
    pub nodes: u64,
}

/// A search that can be paused at any moment and taken up again, so that a page never freezes.
pub trait Search {
    /// The game that it searches.
    type Game: Game;

    /// A search that never holds more than `memory` bytes.
    fn new(memory: usize) -> Self;

    /// The same, sharing its proofs among `threads` if it knows how.
    fn with_threads(memory: usize, _threads: NonZero<usize>) -> Self
    where
        Self: Sized,
    {
        Self::new(memory)
    }

    /// Turns to a new position, keeping whatever it has learned that still holds. Returns at once.
    fn begin(&mut self, game: &Self::Game);

    /// Works until it has a proof or `timer` says to pause.
    fn advance(&mut self, timer: &Timer);

    /// The best that is known so far. It has a legal move from the moment of `begin`.
    fn analysis(&self) -> Analysis<<Self::Game as Game>::Move>;

    /// Whether the move is sure to be best, as a free box is, though its value may not be proved.
    fn is_decided(&self) -> bool {
        self.analysis().exact
    }
}

/// Tells a search when to pause, and how much of its time for the whole position is gone.
pub struct Timer<'a> {
    /// The time spent on this position so far, over all slices.
    pub spent: &'a dyn Fn() -> Duration,
    /// The value of `spent` at which this slice ends.
    pub pause_at: Duration,
    /// The time for the whole position, or `None` to search until there is a proof.
    pub limit: Option<Duration>,
}

impl Timer<'_> {
    /// Reads the clock, so a search asks only every few hundred microseconds.
    pub fn must_pause(&self) -> bool {
        (self.spent)() >= self.pause_at
    }
}
