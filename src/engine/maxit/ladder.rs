//! MaxIt in a form that is quick to copy, for the ladder to look ahead in.
//!
//! The ladder's choices must never change, so this shares nothing with the solver's search.

use crate::engine::ladder::look_ahead;
use crate::game::rung::Rung;
use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::maxit::{MaxIt, Square};
use crate::seed::Dice;

/// The square that `rung` takes, or `None` once the game is over.
pub fn choose(game: &MaxIt, rung: Rung, dice: &mut Dice) -> Option<Square> {
    let board = game.board();
    let bit = |square| board.index(square).map_or(0, |place| 1_u128 << place);
    let (mut rows, mut columns) = ([0; SIDE], [0; SIDE]);
    for square in board.squares() {
        rows[square.row - 1] |= bit(square);
        columns[square.column - 1] |= bit(square);
    }
    let cell = |square: Square| {
        let (row, column) = (rows[square.row - 1], columns[square.column - 1]);
        let reach = if game.is_classic() { [row, column] } else { [row | column; 2] };
        Cell { value: board.value(square).map_or(0, i32::from), reach: ByPlayer(reach) }
    };
    let sketch = Sketch {
        cells: &board.squares().map(cell).collect::<Vec<Cell>>(),
        free: board.squares().filter(|&square| game.is_free(square)).map(bit).sum(),
        legal: game.legal_moves().map(bit).sum(),
        mover: game.turn()?,
        scores: game.scores(),
    };
    board.squares().nth(look_ahead(&sketch, board.size().area(), deepest(game), rung, dice)?)
}

/// In the classic game a guess after three to five moves plays worse than a guess after two.
fn deepest(game: &MaxIt) -> u32 {
    if game.is_classic() { 2 } else { u32::MAX }
}

const SIDE: usize = crate::maxit::Board::LONGEST_SIDE;

struct Cell {
    value: i32,
    /// The squares that each player may move to from here.
    reach: ByPlayer<u128>,
}

/// A square is its place in reading order, and a set of squares has a bit for each.
#[derive(Clone)]
struct Sketch<'a> {
    cells: &'a [Cell],
    free: u128,
    legal: u128,
    mover: Player,
    scores: ByPlayer<i32>,
}

impl Game for Sketch<'_> {
    type Move = usize;

    fn turn(&self) -> Option<Player> {
        (self.legal != 0).then_some(self.mover)
    }

    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let mut left = self.legal;
        std::iter::from_fn(move || {
            let place = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some(place)
        })
    }

    fn scores(&self) -> ByPlayer<i32> {
        self.scores
    }

    /// Trusts that the move is legal.
    fn play(&mut self, place: usize) -> Result<(), IllegalMove> {
        self.scores[self.mover] += self.cells[place].value;
        self.mover = self.mover.opponent();
        self.free &= !(1 << place);
        self.legal = self.free & self.cells[place].reach[self.mover];
        Ok(())
    }
}

#[test]
fn the_quick_form_chooses_as_the_plain_rules_do() {
    use crate::{Position, Seed, Setup};

    for setting in ["maxit 4x3", "maxit 10x10", "maxit-classic 3x5", "maxit-classic"] {
        let record = setting.parse::<Setup>().unwrap().start(Seed(1));
        let Position::MaxIt(mut game) = record.position().clone() else { unreachable!() };
        for rung in Rung::ALL.into_iter().cycle().take(30) {
            let dice = || Seed(1).dice(&game.scores()[Player::One].to_string());
            let plain =
                look_ahead(&game, game.board().size().area(), deepest(&game), rung, &mut dice());
            assert_eq!(choose(&game, rung, &mut dice()), plain);
            plain.into_iter().for_each(|square| game.play(square).unwrap());
        }
    }
}
