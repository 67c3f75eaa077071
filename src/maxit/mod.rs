//! The rules of MaxIt.
//!
//! Players in turn take a free square in the row or column of the square taken last, and score its
//! number. In classic MaxIt the board is dealt with a marker, Player 1 keeps to its row and
//! Player 2 to its column. Either game ends when the player to move has nothing to take.

mod board;
pub(crate) mod playable;
mod square;
pub(crate) mod terminal;
#[cfg(target_arch = "wasm32")]
mod view;

pub use board::Board;
pub use square::Square;

use crate::game::{ByPlayer, Game, IllegalMove, Player};

/// A position in MaxIt or classic MaxIt.
///
/// ```
/// use gridplay::maxit::{MaxIt, Square};
/// use gridplay::{Game, Player};
///
/// let mut game = MaxIt::new("4,9/7,1".parse()?);
/// game.play(Square { row: 1, column: 2 })?;
///
/// assert_eq!(game.scores()[Player::One], 9);
/// assert_eq!(game.legal_moves().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaxIt {
    board: Board,
    takers: Vec<Option<Player>>,
    marker: Option<Square>,
    mover: Player,
    scores: ByPlayer<i32>,
}

/// Where the next square may come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The first move of MaxIt.
    Anywhere,
    /// Every later move: the row or the column of this square.
    RowOrColumn(Square),
    /// Player 1's moves in the classic game.
    Row(usize),
    /// Player 2's moves in the classic game.
    Column(usize),
}

impl Reach {
    fn check(self, square: Square) -> Result<(), IllegalMove> {
        match self {
            Reach::RowOrColumn(Square { row, column })
                if square.row != row && square.column != column =>
            {
                Err(IllegalMove::NotInRowOrColumn { row, column })
            }
            Reach::Row(row) if square.row != row => Err(IllegalMove::NotInRow(row)),
            Reach::Column(column) if square.column != column => {
                Err(IllegalMove::NotInColumn(column))
            }
            _ => Ok(()),
        }
    }
}

impl MaxIt {
    /// The start of a game on `board`: the classic game if the board has a marker.
    pub fn new(board: Board) -> MaxIt {
        MaxIt {
            takers: vec![None; board.size().area()],
            marker: board.marker(),
            mover: Player::One,
            scores: ByPlayer::default(),
            board,
        }
    }

    /// The board as it was dealt.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether this is classic MaxIt.
    pub fn is_classic(&self) -> bool {
        self.board.marker().is_some()
    }

    /// The square taken last or, before the first move of the classic game, the one dealt the marker.
    pub fn marker(&self) -> Option<Square> {
        self.marker
    }

    /// Who took `square`, if anyone has.
    pub fn taker(&self, square: Square) -> Option<Player> {
        self.takers[self.board.index(square)?]
    }

    /// Whether `square` still holds its number.
    pub fn is_free(&self, square: Square) -> bool {
        self.board.value(square).is_some() && self.taker(square).is_none()
    }

    /// Where the next square may come from.
    pub fn reach(&self) -> Reach {
        match (self.marker, self.is_classic(), self.mover) {
            (None, _, _) => Reach::Anywhere,
            (Some(marker), false, _) => Reach::RowOrColumn(marker),
            (Some(marker), true, Player::One) => Reach::Row(marker.row),
            (Some(marker), true, Player::Two) => Reach::Column(marker.column),
        }
    }
}

impl Game for MaxIt {
    type Move = Square;

    fn turn(&self) -> Option<Player> {
        self.legal_moves().next().map(|_| self.mover)
    }

    fn legal_moves(&self) -> impl Iterator<Item = Square> {
        let reach = self.reach();
        self.board
            .squares()
            .filter(move |&square| reach.check(square).is_ok() && self.is_free(square))
    }

    fn scores(&self) -> ByPlayer<i32> {
        self.scores
    }

    fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let mover = self.turn().ok_or(IllegalMove::GameOver)?;
        let index = self.board.index(square).ok_or(IllegalMove::OffBoard)?;
        let value = self.board.value(square).filter(|_| self.is_free(square));
        let value = value.ok_or(IllegalMove::AlreadyTaken)?;
        self.reach().check(square)?;

        self.takers[index] = Some(mover);
        self.scores[mover] += i32::from(value);
        self.marker = Some(square);
        self.mover = mover.opponent();
        Ok(())
    }
}
