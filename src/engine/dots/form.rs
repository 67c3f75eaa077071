//! What a proof needs of the form in which it holds positions.
//!
//! There are two. A web is dear to handle, but many positions share one, which pays on all but
//! the smallest boards. On those, a position as one word of bits is faster.

use super::board::{Board, Side};
use super::offer::{Bounds, Offer};
use super::web::Web;

/// The position that a move leaves once all that it offers is taken, for either form to read.
pub struct Rest<'a> {
    pub web: Web,
    /// The board before the move.
    pub board: &'a Board,
    pub cut: Side,
}

/// A way to hold positions, with a table of what has been proved of them. A clone shares the table.
pub trait Form: Clone + Send {
    type Position: Clone + Default + Send;
    type Move: Copy + Send;
    /// Positions with one key have one value. The default stands for no key.
    type Key: Copy + Default + PartialEq + Send;
    /// The steps of a proof between two looks at the clock: about a tenth of a millisecond.
    const STEPS: usize;

    /// How many coins `position` has.
    fn coins(position: &Self::Position) -> i16;

    /// The key of `rest`.
    fn key(&self, rest: &Rest) -> Self::Key;

    /// Writes `rest` into `position`, where a proof is about to start.
    fn enter(&mut self, rest: &Rest, position: &mut Self::Position);

    /// Tells `question` of each move, for the player on `side` 0 or 1, and may stop at one that
    /// reaches the target. Returns how many positions it looked at.
    fn list_moves(&mut self, question: &mut Question<Self>, side: usize) -> u64;

    /// Writes what `choice` leaves of `position` into `rest`.
    fn play(&self, position: &Self::Position, choice: Self::Move, rest: &mut Self::Position);

    /// What has been proved of the positions with this key, or else `otherwise`.
    fn get(&self, key: Self::Key, otherwise: Bounds) -> Bounds;

    /// Notes `bounds`, which took `nodes` positions to prove.
    fn put(&self, key: Self::Key, bounds: Bounds, nodes: u64);

    /// Hears whether a move that was searched reached its target.
    fn learn(&mut self, _choice: Self::Move, _has_worked: bool) {}

    /// Forgets what it has learned of moves.
    fn restart(&mut self) {}
}

/// A move, and what is known of the position that it leaves.
pub struct Branch<F: Form> {
    pub choice: F::Move,
    pub offer: Offer,
    pub key: F::Key,
    pub rest: Bounds,
}

/// Whether the mover in `position` gets `target` or more.
pub struct Question<F: Form> {
    pub position: F::Position,
    pub target: i16,
    /// The moves that may yet reach the target. The last is searched first.
    pub open: Vec<Branch<F>>,
    /// The bounds of the best of the other moves.
    pub best: Bounds,
}

impl<F: Form> Default for Question<F> {
    fn default() -> Question<F> {
        let (position, best) = Default::default();
        Question { position, target: 0, open: Vec::new(), best }
    }
}

impl<F: Form> Question<F> {
    /// Starts again, with no move listed.
    pub fn reset(&mut self, target: i16) {
        self.target = target;
        self.open.clear();
        self.best = Bounds::exactly(-F::coins(&self.position));
    }

    /// The bounds of the position, once a move has reached the target or none is open.
    pub fn answer(&self) -> Bounds {
        // After a yes, a move that was never tried may be better still.
        let is_yes = self.best.low >= self.target;
        Bounds { high: if is_yes { F::coins(&self.position) } else { self.best.high }, ..self.best }
    }
}
