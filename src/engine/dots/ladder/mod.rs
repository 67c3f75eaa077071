//! The ladder in Dots: each rung has more of the skills that a person learns, in the same order.
//!
//! Homework is marked by replaying these choices, so they must never change. That is why this
//! folder uses the rules alone, and none of the solver's code.

mod chains;
mod foresight;
mod sketch;

use crate::dots::{Dots, Line};
use crate::game::rung::Rung;
use crate::seed::Dice;
use foresight::Foresight;
use sketch::Sketch;

/// How well a rung plays.
struct Skill {
    /// How often it notices that there is a box to take, in percent.
    sees_box: usize,
    /// How many lines it compares, to draw the one that gives away least. With few, it overlooks
    /// the last safe lines and opens the wrong chain.
    compares: usize,
    /// How often it thinks of handing back the last boxes of a chain, in percent.
    sees_hand_back: usize,
    /// With at most this many safe lines left, it works out who will have to open the chains.
    foresight: Option<usize>,
}

const ALL: usize = usize::MAX;

const SKILLS: [Skill; 10] = [
    Skill { sees_box: 65, compares: 1, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 80, compares: 1, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 93, compares: 1, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 95, compares: 2, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 100, compares: 3, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 100, compares: 8, sees_hand_back: 0, foresight: None },
    Skill { sees_box: 100, compares: ALL, sees_hand_back: 60, foresight: None },
    Skill { sees_box: 100, compares: ALL, sees_hand_back: 85, foresight: Some(1) },
    Skill { sees_box: 100, compares: ALL, sees_hand_back: 100, foresight: Some(4) },
    Skill { sees_box: 100, compares: ALL, sees_hand_back: 100, foresight: Some(14) },
];

/// The line that `rung` draws, or `None` once the game is over.
pub fn choose(game: &Dots, rung: Rung, dice: &mut Dice) -> Option<Line> {
    let (mut sketch, skill) = (Sketch::new(game), rung.row(&SKILLS));
    let mut lines: Vec<usize> = sketch.open_lines().collect();
    for last in (1..lines.len()).rev() {
        lines.swap(last, dice.below(last + 1));
    }
    let (captures, others): (Vec<usize>, Vec<usize>) =
        lines.iter().partition(|&&line| sketch.closes_a_box(line));

    let line = if !captures.is_empty() && (dice.below(100) < skill.sees_box || others.is_empty()) {
        if dice.below(100) < skill.sees_hand_back {
            take_or_hand_back(&mut sketch, &captures, skill)
        } else {
            captures[0]
        }
    } else if captures.is_empty() && skill.foresees(&sketch) {
        Foresight::new(&sketch).best_line(&mut sketch, &others)?
    } else {
        others.into_iter().take(skill.compares).min_by_key(|&line| sketch.cost(line))?
    };
    Some(sketch.name(line))
}

impl Skill {
    fn foresees(&self, sketch: &Sketch) -> bool {
        self.foresight.is_some_and(|most| sketch.safe_lines().count() <= most)
    }
}

/// Takes every box but the last two of a chain or four of a loop, and those too unless it is
/// worth losing them to make the opponent open the next chain.
fn take_or_hand_back(sketch: &mut Sketch, captures: &[usize], skill: &Skill) -> usize {
    // The hand-back that costs least is kept for last.
    let price = |line| chains::hand_back(sketch, line).map_or(i32::MAX, |(_, boxes)| boxes);
    let capture = captures.iter().copied().max_by_key(|&line| price(line)).unwrap_or(captures[0]);
    let Some((hand_back, boxes)) = chains::hand_back(sketch, capture) else { return capture };

    let mark = sketch.mark();
    sketch.draw_and_take(capture);
    let is_last = !sketch.open_lines().any(|line| sketch.closes_a_box(line));
    let can_judge = is_last && (skill.foresees(sketch) || sketch.safe_lines().next().is_none());
    let rest = if can_judge { Foresight::new(sketch).value(sketch) } else { None };
    sketch.undo_to(mark);

    // Whoever takes these boxes moves first in the rest.
    if rest.is_some_and(|rest| boxes + rest < 0) { hand_back } else { capture }
}
