//! The record: a whole game as one line of text, its name, its board and its moves.
//!
//! ```text
//! maxit 11,2,18/19,16,1/2,5,2 2,3 2,1
//! maxit-classic 4,-2,0/7,*,15/-9,3,1 2,3 1,3
//! dots 3x2 b1 a2 c2 b3 d1
//! dots 3x3/b1/d1/a2 c4 e4
//! ```
//!
//! Links, saved games, rooms and bots all hold records, so undo, reloading and catching up with a
//! server are one operation: replay. A record holds the board itself and never a seed.

pub(crate) mod any_game;
mod games;
mod kind;
mod position;
mod read;
mod seating;
mod setup;

use std::fmt;

pub use games::{Kind, Move, Position};
pub use position::MoveError;
pub use read::{LONGEST_RECORD, RecordError};
pub use seating::{SeatCountError, Seating};
pub use setup::{Deal, Setup};

use crate::game::{ByPlayer, Game, IllegalMove, Player};

/// A game of any kind, with every move that led to its position.
///
/// It reads what people type, and writes the one standard form:
///
/// ```
/// let record: gridplay::Record = "Dots 2×1  1. a1-c1  2. A2".parse()?;
/// assert_eq!(record.to_string(), "dots 2x1 b1 a2");
/// # Ok::<(), gridplay::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    position: Position,
    plies: Vec<Ply>,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who made it.
    pub player: Player,
    /// The square taken or the line drawn.
    pub choice: Move,
    /// What it scored.
    pub points: i32,
}

impl Record {
    /// A game about to start on the board of `position`.
    pub fn new(position: &Position) -> Record {
        Record { position: position.cleared(), plies: Vec::new() }
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, oldest first.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The game as it stood after its first `plies` moves.
    pub fn truncated(&self, plies: usize) -> Record {
        let mut earlier = Record::new(&self.position);
        for ply in self.plies.iter().take(plies) {
            earlier.play(ply.choice).expect("a move that was legal once is legal in its replay");
        }
        earlier
    }

    /// Whether this is `earlier`, or the same game with more moves.
    pub fn continues(&self, earlier: &Record) -> bool {
        self.truncated(earlier.plies.len()) == *earlier
    }

    /// Reads a move in this game's notation and plays it, or leaves the game as it was.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        let choice = self.position.read_move(text)?;
        self.play(choice)?;
        Ok(choice)
    }
}

impl Game for Record {
    type Move = Move;

    fn turn(&self) -> Option<Player> {
        self.position.turn()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.position.legal_moves()
    }

    fn scores(&self) -> ByPlayer<i32> {
        self.position.scores()
    }

    fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let player = self.turn().ok_or(IllegalMove::GameOver)?;
        let before = self.scores()[player];
        self.position.play(choice)?;
        self.plies.push(Ply { player, choice, points: self.scores()[player] - before });
        Ok(())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.position.game();
        write!(f, "{} {}", game.name(), game.board_text())?;
        self.plies.iter().try_for_each(|ply| write!(f, " {}", ply.choice))
    }
}
