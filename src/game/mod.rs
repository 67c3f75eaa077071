//! What every game has: two players, their scores, and moves that are legal or not.

pub(crate) mod playable;
pub(crate) mod rung;
pub(crate) mod search;
pub(crate) mod strategy;
#[cfg(target_arch = "wasm32")]
pub(crate) mod view;

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A two-player game in which the higher score wins.
pub trait Game: Clone {
    /// One move, which reads and writes itself in the record's notation.
    type Move: Copy + Eq + fmt::Display + FromStr;

    /// Who moves next, or `None` once the game is over. A player may move twice in a row.
    fn turn(&self) -> Option<Player>;

    /// The moves that [`play`](Game::play) accepts, in reading order: by row, then from the left.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The points scored so far.
    fn scores(&self) -> ByPlayer<i32>;

    /// Plays a move, or leaves the game as it was.
    fn play(&mut self, choice: Self::Move) -> Result<(), IllegalMove>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then(|| Outcome::from(self.scores()))
    }
}

/// One of the two seats. Player 1 moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// Both players, in the order that they move.
    pub const BOTH: [Player; 2] = [Player::One, Player::Two];

    /// The other player.
    pub fn opponent(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.number())
    }
}

/// One value for each player, Player 1's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    /// The same two values with the seats exchanged.
    pub fn swapped(self) -> Self {
        let [one, two] = self.0;
        ByPlayer([two, one])
    }
}

impl ByPlayer<i32> {
    /// How far `player` is ahead; negative when behind.
    pub fn margin(self, player: Player) -> i32 {
        self[player] - self[player.opponent()]
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// The scores are level.
    Draw,
}

impl From<ByPlayer<i32>> for Outcome {
    fn from(scores: ByPlayer<i32>) -> Outcome {
        match scores.margin(Player::One).cmp(&0) {
            Ordering::Greater => Outcome::Win(Player::One),
            Ordering::Less => Outcome::Win(Player::Two),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("that is off the board")]
    OffBoard,
    #[error("that is a move of another game")]
    OtherGame,
    #[error("that line is already drawn")]
    AlreadyDrawn,
    #[error("that square is already taken")]
    AlreadyTaken,
    #[error("that square is not in row {row} or column {column}")]
    NotInRowOrColumn { row: usize, column: usize },
    #[error("that square is not in row {0}")]
    NotInRow(usize),
    #[error("that square is not in column {0}")]
    NotInColumn(usize),
}
