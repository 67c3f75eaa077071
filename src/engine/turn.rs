//! Looking one move ahead, in a game where the turn doesn't always pass.

use crate::game::Game;
use crate::record::{Move, Position};

/// The position after a legal move, and the points that the move scores.
pub(super) fn played(position: &Position, choice: Move) -> (Position, i32) {
    let total = |position: &Position| position.scores().0.iter().sum::<i32>();
    let after = position.game().after(choice).expect("the engines try only legal moves");
    let points = total(&after) - total(position);
    (after, points)
}
