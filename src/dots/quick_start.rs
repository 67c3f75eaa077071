//! A board with the dull opening already drawn.

use super::chains::chain_through;
use super::{Dots, Line, Point};
use crate::seed::Dice;

/// The game is a fight over the number of chains this long or longer, so none is drawn.
const LONG_CHAIN: usize = 3;

/// Draws a third of the lines of an empty board. The safe lines run out at about a half.
///
/// Which seat wants an odd number of long chains changes with every line drawn, so a coin decides
/// whether there is one line fewer. The lines are not symmetric, or Player 2 could copy each move.
pub fn deal(mut game: Dots, dice: &mut Dice) -> Dots {
    let mut untried: Vec<Line> = game.lines().collect();
    let mut wanted = (untried.len() / 3 - dice.below(2)).max(1);
    while wanted > 0 && !untried.is_empty() {
        let line = untried.swap_remove(dice.below(untried.len()));
        let mut after = game.clone();
        after.give(line);
        if after.boxes_beside(line).all(|centre| is_undecided(&after, centre)) {
            game = after;
            wanted -= 1;
        }
    }
    game
}

/// Whether the box can't be taken, and is in no long chain or loop.
fn is_undecided(game: &Dots, centre: Point) -> bool {
    match game.open_sides(centre).count() {
        0 | 1 => false,
        2 => chain_through(game, centre).boxes.len() < LONG_CHAIN,
        _ => true,
    }
}
