//! The list of games: the one place where shared code names them.
//!
//! A game is a variant of each enum here, and an arm of each `match`.

use std::str::FromStr;

use derive_more::{Display, From, TryInto};
use strum::VariantArray;

use super::any_game::AnyGame;
use crate::game::playable::Variant;
use crate::notation::NotationError;

/// Which game is played: the first word of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Kind {
    /// `maxit`
    MaxIt,
    /// `maxit-classic`
    #[cfg_attr(target_arch = "wasm32", serde(rename = "maxit-classic"))]
    Classic,
    /// `dots`
    Dots,
}

impl Kind {
    pub(crate) fn variant(self) -> Variant<Position> {
        match self {
            Kind::MaxIt => crate::maxit::playable::variant(),
            Kind::Classic => crate::maxit::playable::classic_variant(),
            Kind::Dots => crate::dots::playable::variant(),
        }
    }
}

/// A position in any of the games.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Position {
    /// MaxIt or classic MaxIt.
    MaxIt(crate::maxit::MaxIt),
    /// Dots.
    Dots(crate::dots::Dots),
}

impl Position {
    pub(crate) fn game(&self) -> &dyn AnyGame {
        match self {
            Position::MaxIt(game) => game,
            Position::Dots(game) => game,
        }
    }
}

/// A move in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, From, TryInto)]
pub enum Move {
    /// Take this square.
    Square(crate::maxit::Square),
    /// Draw this line.
    Line(crate::dots::Line),
}

/// A line starts with a letter, and a square with a digit.
///
/// Two games may write their moves alike, so where the game is known use [`Position::read_move`].
impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        if text.trim_start().starts_with(|c: char| c.is_ascii_alphabetic()) {
            text.parse().map(Move::Line)
        } else {
            text.parse().map(Move::Square)
        }
    }
}
