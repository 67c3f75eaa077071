//! What Dots gives the computer players.

use super::{DotsSearch, ladder};
use crate::dots::{Dots, Line, Point};
use crate::game::Game;
use crate::game::rung::Rung;
use crate::game::strategy::Strategy;
use crate::seed::Dice;

impl Strategy for Dots {
    type Search = DotsSearch;

    /// The boxes that the line closes or, if it closes none, minus those that it lets the opponent take.
    fn gain(&self, line: Line) -> i32 {
        let closed = self.boxes_beside(line).filter(|&centre| last_side(self, centre).is_some());
        match closed.count() {
            0 => {
                let mut after = self.clone();
                after.play(line).expect("the engines try only legal moves");
                -boxes_on_offer(&after, after.boxes_beside(line).collect())
            }
            boxes => boxes as i32,
        }
    }

    /// The boxes that are there for the taking. A search that stopped without counting them would
    /// think it free to open a chain with its last move.
    fn estimate(&self) -> i32 {
        boxes_on_offer(self, self.boxes().collect())
    }

    fn ladder_move(&self, rung: Rung, dice: &mut Dice) -> Option<Line> {
        ladder::choose(self, rung, dice)
    }
}

/// How many boxes the mover can take in a row, starting from any of the boxes `to_visit`.
fn boxes_on_offer(game: &Dots, mut to_visit: Vec<Point>) -> i32 {
    let Some(mover) = game.turn() else { return 0 };
    let mut after = game.clone();
    while let Some(centre) = to_visit.pop() {
        if let Some(line) = last_side(&after, centre)
            && after.play(line).is_ok()
        {
            // The same line may be the third side of the box next door.
            to_visit.extend(after.boxes_beside(line));
        }
    }
    after.scores()[mover] - game.scores()[mover]
}

fn last_side(game: &Dots, centre: Point) -> Option<Line> {
    let mut sides = game.open_sides(centre);
    sides.next().filter(|_| sides.next().is_none())
}
