//! A MaxIt board in the form that is quickest to search.

use crate::game::Player;
use crate::maxit::{Board, MaxIt, Square};

/// A square's place in the order from the largest number to the smallest.
pub type Rank = usize;

/// A set of squares, one bit for each [`Rank`], so that its lowest bit is its largest number.
pub type Squares = u128;

/// Room for every rank, and for the 128 that [`largest`] gives for no square at all.
const RANKS: usize = Squares::BITS as usize + 1;

/// The marker's rank before the first move, from where every square is in reach.
const NOWHERE: Rank = Board::LONGEST_SIDE * Board::LONGEST_SIDE;

/// All that decides the rest of a game. The scores so far don't.
#[derive(Clone, Copy)]
pub struct State {
    pub free: Squares,
    pub marker: Rank,
    pub mover: Player,
}

impl State {
    /// The state after the mover takes `square`.
    pub fn take(self, square: Rank) -> State {
        State { free: self.free ^ 1 << square, marker: square, mover: self.mover.opponent() }
    }
}

/// What never changes during a game.
#[derive(Clone)]
pub struct Layout {
    pub board: Board,
    squares: Vec<Square>,
    values: [i32; RANKS],
    /// For each player and each place of the marker, the squares that may be taken if free.
    reach: [[Squares; RANKS]; 2],
}

impl Layout {
    pub fn new(board: &Board) -> Layout {
        let value = |square| i32::from(board.value(square).unwrap_or(0));
        let mut squares: Vec<Square> = Vec::new();
        for square in board.squares() {
            squares.insert(squares.partition_point(|&other| value(other) >= value(square)), square);
        }

        let (mut values, mut reach) = ([0; RANKS], [[0; RANKS]; 2]);
        for (rank, &square) in squares.iter().enumerate() {
            let row = set_of(&squares, &|other| other.row == square.row);
            let column = set_of(&squares, &|other| other.column == square.column);
            values[rank] = value(square);
            [reach[0][rank], reach[1][rank]] =
                if board.marker().is_some() { [row, column] } else { [row | column; 2] };
        }
        reach[0][NOWHERE] = Squares::MAX;
        Layout { board: board.clone(), squares, values, reach }
    }

    /// The state of a game on this board.
    pub fn state(&self, game: &MaxIt) -> State {
        let marker = self.squares.iter().position(|&square| Some(square) == game.marker());
        let taken = set_of(&self.squares, &|square| game.taker(square).is_some());
        State {
            free: set_of(&self.squares, &|square| game.is_free(square)),
            marker: marker.unwrap_or(NOWHERE),
            mover: Player::BOTH[taken.count_ones() as usize % 2],
        }
    }

    pub fn is_classic(&self) -> bool {
        self.board.marker().is_some()
    }

    pub fn square(&self, rank: Rank) -> Option<Square> {
        self.squares.get(rank).copied()
    }

    pub fn value(&self, rank: Rank) -> i32 {
        self.values[rank]
    }

    /// The squares that `player` may take, if they are free, with the marker on `marker`.
    pub fn reach(&self, player: Player, marker: Rank) -> Squares {
        self.reach[player as usize][marker]
    }

    pub fn moves(&self, state: State) -> Squares {
        state.free & self.reach(state.mover, state.marker)
    }

    /// A number that two states share only if the rest of their games is the same.
    pub fn key(&self, state: State) -> u128 {
        // A classic game enters and leaves a row or column by turns, so the squares that are gone
        // say in which one it stands.
        let marker = if self.is_classic() { 0 } else { state.marker };
        state.free | (marker as u128) << NOWHERE
    }
}

/// The square with the largest number. Of no squares it is a rank whose value is 0.
pub fn largest(squares: Squares) -> Rank {
    squares.trailing_zeros() as Rank
}

/// The squares of a set, largest number first.
pub fn each(mut squares: Squares) -> impl Iterator<Item = Rank> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| largest(squares))?;
        squares &= squares - 1;
        Some(square)
    })
}

fn set_of(squares: &[Square], belongs: &dyn Fn(Square) -> bool) -> Squares {
    squares.iter().rfold(0, |set, &square| set << 1 | Squares::from(belongs(square)))
}
