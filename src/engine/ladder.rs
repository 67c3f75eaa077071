//! The ladder of any game that has none of its own: look a few moves ahead, and misjudge a little.
//!
//! Homework is marked by replaying these choices, so they must never change. That is why this
//! file uses the rules alone, and none of the other players' code.

use super::Rung;
use crate::game::{Game, Player};
use crate::record::{Move, Position, Record};
use crate::seed::{Dice, Seed};

/// How well a rung plays.
struct Skill {
    /// How many moves it looks ahead, its own first one included.
    depth: u32,
    /// The most by which it overrates a move, as a percentage of the gap between the moves that
    /// score most and least. It may so miss a slightly better move, but not a far better one.
    error: usize,
}

const SKILLS: [Skill; 10] = [
    Skill { depth: 1, error: 500 },
    Skill { depth: 1, error: 220 },
    Skill { depth: 1, error: 140 },
    Skill { depth: 1, error: 95 },
    Skill { depth: 1, error: 60 },
    Skill { depth: 1, error: 25 },
    Skill { depth: 2, error: 45 },
    Skill { depth: 2, error: 15 },
    Skill { depth: 4, error: 15 },
    Skill { depth: 6, error: 0 },
];

/// The work for one move: positions looked at, times the area of the board.
const MOST_WORK: usize = 150_000;

/// More than any margin.
const UNBOUNDED: i32 = 1 << 20;

/// The move of `rung`, or `None` once the game is over.
pub(super) fn ladder_move(record: &Record, rung: Rung, seed: Seed) -> Option<Move> {
    let (position, mut dice) = (record.position(), seed.dice(&format!("{rung} {record}")));
    let own_move = position.game().ladder_move(rung, &mut dice);
    own_move.or_else(|| look_ahead(position, rung.row(&SKILLS), &mut dice))
}

fn look_ahead(position: &Position, skill: &Skill, dice: &mut Dice) -> Option<Move> {
    let us = position.turn()?;
    let mut candidates = candidates(position, us);
    let gap = candidates.first()?.margin.abs_diff(candidates.last()?.margin) as usize;
    for candidate in &mut candidates {
        candidate.error = dice.below(gap * skill.error / 100 + 1) as i32;
    }

    // Two moves deeper each time, so that both sides have had as many, while the work allows.
    let mut search = LookAhead { positions_left: MOST_WORK / position.size().area() };
    for depth in (1..=skill.depth).filter(|depth| depth % 2 == 0 || *depth == skill.depth) {
        let Some(best) = search.best_of(&candidates, us, depth) else { break };
        candidates[..=best].rotate_right(1);
    }
    Some(candidates[0].choice)
}

/// A move that the mover could make.
struct Candidate {
    choice: Move,
    after: Position,
    /// The mover's margin right after it.
    margin: i32,
    /// By how much it is overrated.
    error: i32,
}

/// The moves of `mover`: those that score most first, and otherwise in reading order.
fn candidates(position: &Position, mover: Player) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for choice in position.legal_moves() {
        let after = position.game().after(choice).expect("the move is legal");
        let margin = after.scores().margin(mover);
        let place = candidates.partition_point(|other| other.margin >= margin);
        candidates.insert(place, Candidate { choice, after, margin, error: 0 });
    }
    candidates
}

/// Alpha-beta, as `minimax.rs` explains it. Each answer is `None` if the work ran out first.
struct LookAhead {
    positions_left: usize,
}

impl LookAhead {
    /// The place of the first of the candidates that seem best.
    fn best_of(&mut self, candidates: &[Candidate], us: Player, depth: u32) -> Option<usize> {
        let (mut best, mut most) = (0, -UNBOUNDED);
        for (place, Candidate { after, error, .. }) in candidates.iter().enumerate() {
            let value = error + self.value(after, us, depth - 1, most - error, UNBOUNDED)?;
            if value > most {
                (best, most) = (place, value);
            }
        }
        Some(best)
    }

    /// The margin of `us` after `depth` more moves, if it is between `alpha` and `beta`.
    fn value(
        &mut self,
        position: &Position,
        us: Player,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mover = if depth == 0 { None } else { position.turn() };
        let Some(mover) = mover else { return Some(position.scores().margin(us)) };
        if mover != us {
            return self.value(position, mover, depth, -beta, -alpha).map(|value| -value);
        }

        let candidates = candidates(position, us);
        self.positions_left = self.positions_left.checked_sub(candidates.len())?;
        for candidate in &candidates {
            alpha = alpha.max(self.value(&candidate.after, us, depth - 1, alpha, beta)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
