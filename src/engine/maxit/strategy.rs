//! What MaxIt gives the computer players.

use super::{MaxItSearch, ladder};
use crate::game::Game;
use crate::game::rung::Rung;
use crate::game::strategy::Strategy;
use crate::maxit::{MaxIt, Square};
use crate::seed::Dice;

impl Strategy for MaxIt {
    type Search = MaxItSearch;

    /// The number on the square.
    fn gain(&self, square: Square) -> i32 {
        self.board().value(square).map_or(0, i32::from)
    }

    /// Half of the largest number in reach, because the reply will win some of it back.
    fn estimate(&self) -> i32 {
        self.legal_moves().map(|square| self.gain(square)).max().unwrap_or(0) / 2
    }

    fn ladder_move(&self, rung: Rung, dice: &mut Dice) -> Option<Square> {
        ladder::choose(self, rung, dice)
    }
}
