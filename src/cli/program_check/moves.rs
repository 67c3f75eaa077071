//! What to type: moves that must be refused, and legal ones that lead to each kind of ending.

use std::cmp::Ordering;

use super::report::Rule;
use crate::game::{Game, IllegalMove, Outcome, Player};
use crate::maxit::{MaxIt, Reach, Square};
use crate::seed::Dice;

/// With so few free squares, every way that the game can go on is looked at.
const ENDGAME: usize = 9;

/// A square as the assignment has it typed.
pub fn as_typed(square: Square) -> String {
    format!("{} {}", square.row, square.column)
}

/// One move of each illegal kind that `game` has, with the rule that refuses it and why.
///
/// Each is wrong in one way only, so that a check that the program lacks isn't hidden by another.
pub fn illegal(game: &MaxIt, dice: &mut Dice) -> Vec<(Rule, Square, IllegalMove)> {
    let size = game.board().size();
    let with_border =
        (0..=size.height + 1).flat_map(|row| (0..=size.width + 1).map(move |it| (row, it)));
    let classify = |square: Square| {
        let cause = game.clone().play(square).err()?;
        let is_in_line = match game.reach() {
            Reach::RowOrColumn(last) => square.row == last.row || square.column == last.column,
            _ => true,
        };
        let rule = match cause {
            IllegalMove::AlreadyTaken if is_in_line => Rule::Taken,
            IllegalMove::OffBoard if is_in_line => Rule::OffBoard,
            IllegalMove::NotInRowOrColumn { .. } => Rule::OutOfLine,
            _ => return None,
        };
        Some((rule, square, cause))
    };
    let all: Vec<_> =
        with_border.filter_map(|(row, column)| classify(Square { row, column })).collect();
    let pick = |rule| {
        let of_kind: Vec<_> = all.iter().copied().filter(|&(kind, ..)| kind == rule).collect();
        dice.pick(&of_kind)
    };
    [Rule::Taken, Rule::OutOfLine, Rule::OffBoard].into_iter().filter_map(pick).collect()
}

/// The legal moves, first those that are likeliest to end the game in `aim`. Without one, any order.
pub fn legal(game: &MaxIt, aim: Option<Outcome>, dice: &mut Dice) -> Vec<Square> {
    let mut moves: Vec<Square> = game.legal_moves().collect();
    let first = dice.below(moves.len());
    moves.rotate_left(first);
    let Some(aim) = aim else { return moves };

    let is_endgame = free_values(game).len() <= ENDGAME;
    let promise = |square| {
        let next = after(game, square);
        (if is_endgame { chance(&next, aim) } else { 0.0 }, closeness(&next, aim))
    };
    let mut moves: Vec<_> = moves.into_iter().map(|square| (promise(square), square)).collect();
    moves.sort_by(|(one, _), (other, _)| other.partial_cmp(one).unwrap_or(Ordering::Equal));
    moves.into_iter().map(|(_, square)| square).collect()
}

/// How well the margin suits `aim`, once the computer has taken an average square.
fn closeness(game: &MaxIt, aim: Outcome) -> i32 {
    let free = free_values(game);
    let average = free.iter().sum::<i32>() / free.len().max(1) as i32;
    match aim {
        Outcome::Win(player) => game.scores().margin(player),
        Outcome::Draw => -(game.scores().margin(Player::One) - average).abs(),
    }
}

/// The chance of ending in `aim`, if we play for it and the computer plays at random.
fn chance(game: &MaxIt, aim: Outcome) -> f64 {
    let chances: Vec<f64> = game.legal_moves().map(|it| chance(&after(game, it), aim)).collect();
    match game.turn() {
        None => f64::from(game.outcome() == Some(aim)),
        Some(Player::One) => chances.into_iter().fold(0.0, f64::max),
        Some(Player::Two) => chances.iter().sum::<f64>() / chances.len() as f64,
    }
}

/// The position after one of the legal moves.
pub fn after(game: &MaxIt, legal: Square) -> MaxIt {
    let mut next = game.clone();
    next.play(legal).expect("the move is one of the legal ones");
    next
}

fn free_values(game: &MaxIt) -> Vec<i32> {
    let free = game.board().squares().filter(|&square| game.is_free(square));
    free.filter_map(|square| game.board().value(square)).map(i32::from).collect()
}
