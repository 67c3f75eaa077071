//! A position as a game in its own right, for code that learns which game only when it runs.

use super::{Kind, Move, Position};
use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::notation::{NotationError, Size};

/// Why some text can't be played as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// It is not a move at all.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The rules refuse it here.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Position {
    /// Which game this is.
    pub fn kind(&self) -> Kind {
        Kind::named(self.game().name()).expect("a position has the name of one of its variants")
    }

    /// The size in squares or boxes.
    pub fn size(&self) -> Size {
        self.game().size()
    }

    /// The same board before the first move.
    pub fn cleared(&self) -> Position {
        self.game().cleared()
    }

    /// Reads a move in this game's notation, legal or not.
    pub fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        self.game().read_move(text)
    }
}

impl Game for Position {
    type Move = Move;

    fn turn(&self) -> Option<Player> {
        self.game().turn()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.game().legal_moves().into_iter()
    }

    fn scores(&self) -> ByPlayer<i32> {
        self.game().scores()
    }

    fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        *self = self.game().after(choice)?;
        Ok(())
    }
}
