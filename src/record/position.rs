//! Any of the games behind one type, for code that learns which only when it runs.

use std::fmt;
use std::str::FromStr;

use crate::dots::{Dots, Line};
use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::maxit::{MaxIt, Square};
use crate::notation::{DASHES, NotationError, Size};

/// Which game is played: the first word of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Every game.
    pub const ALL: [Kind; 3] = [Kind::MaxIt, Kind::Classic, Kind::Dots];

    /// The game's name in a record.
    pub fn name(self) -> &'static str {
        match self {
            Kind::MaxIt => "maxit",
            Kind::Classic => "maxit-classic",
            Kind::Dots => "dots",
        }
    }

    /// The game called `word`, in any letter case and with any kind of hyphen.
    pub fn named(word: &str) -> Option<Kind> {
        let plain = |c: char| if DASHES.contains(&c) { '-' } else { c.to_ascii_lowercase() };
        Kind::ALL.into_iter().find(|kind| word.chars().map(plain).eq(kind.name().chars()))
    }

    /// The games' names for a sentence that lists them: all but the last, and the last.
    pub(crate) fn listed() -> (String, &'static str) {
        let [others @ .., last] = Kind::ALL.map(Kind::name);
        (others.join(", "), last)
    }

    /// The size of the board when none is asked for.
    pub fn default_size(self) -> Size {
        match self {
            Kind::MaxIt | Kind::Dots => Size::new(5, 5),
            Kind::Classic => Size::new(8, 8),
        }
    }
}

/// A position in any of the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// MaxIt or classic MaxIt.
    MaxIt(MaxIt),
    /// Dots.
    Dots(Dots),
}

/// A move in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Take this square.
    Square(Square),
    /// Draw this line.
    Line(Line),
}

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
        match self {
            Position::MaxIt(game) if game.is_classic() => Kind::Classic,
            Position::MaxIt(_) => Kind::MaxIt,
            Position::Dots(_) => Kind::Dots,
        }
    }

    /// The size in squares or boxes.
    pub fn size(&self) -> Size {
        match self {
            Position::MaxIt(game) => game.board().size(),
            Position::Dots(game) => game.size(),
        }
    }

    /// The same board before the first move.
    pub fn cleared(&self) -> Position {
        match self {
            Position::MaxIt(game) => Position::MaxIt(MaxIt::new(game.board().clone())),
            Position::Dots(game) => Position::Dots(game.cleared()),
        }
    }

    /// Reads a move in this game's notation, legal or not.
    pub fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        match self {
            Position::MaxIt(_) => text.parse().map(Move::Square),
            Position::Dots(_) => text.parse().map(Move::Line),
        }
    }
}

impl Game for Position {
    type Move = Move;

    fn turn(&self) -> Option<Player> {
        match self {
            Position::MaxIt(game) => game.turn(),
            Position::Dots(game) => game.turn(),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let moves: Vec<Move> = match self {
            Position::MaxIt(game) => game.legal_moves().map(Move::Square).collect(),
            Position::Dots(game) => game.legal_moves().map(Move::Line).collect(),
        };
        moves.into_iter()
    }

    fn scores(&self) -> ByPlayer<i32> {
        match self {
            Position::MaxIt(game) => game.scores(),
            Position::Dots(game) => game.scores(),
        }
    }

    fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        match (self, choice) {
            (Position::MaxIt(game), Move::Square(square)) => game.play(square),
            (Position::Dots(game), Move::Line(line)) => game.play(line),
            _ => Err(IllegalMove::OtherGame),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Square(square) => square.fmt(f),
            Move::Line(line) => line.fmt(f),
        }
    }
}

/// A line starts with a letter, and a square with a digit.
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
