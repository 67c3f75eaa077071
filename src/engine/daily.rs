//! The daily puzzle: the first good one among the positions that a date deals.
//!
//! The positions come from the ladder, whose choices are fixed, and are judged by proved values
//! alone. So a date has the same puzzle on every device, however the solver is tuned.

use std::time::Duration;

use super::ladder::ladder_move;
use super::{Date, Job, MoveValue, Rung, Solver, Values, greedy_moves};
use crate::game::Game;
use crate::record::{Deal, Kind, Record};
use crate::seed::Seed;

/// Plays the moves before the puzzle: sensibly, but not so well that the game is already decided.
const OPENER: Rung = Rung::ALL[6];

/// The most first moves that may reach the goal. A corner box has two lines that are alike.
const MOST_ANSWERS: usize = 2;

/// There are at least this many legal moves for each that reaches the goal.
const MOVES_AN_ANSWER: usize = 4;

/// So long that every value is proved.
const NO_HURRY: Duration = Duration::from_secs(1 << 30);

/// A position that the mover wins with best play, but not after any move of `greedy`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyPuzzle {
    /// The game so far.
    pub record: Record,
    /// The final margin that the mover reaches with best play.
    pub goal: i32,
}

/// The [`Job`] of finding the puzzle of one game on one date.
pub struct Daily {
    kind: Kind,
    /// The seed of `candidate`.
    seed: Seed,
    candidate: Record,
    values: Values,
    found: Option<DailyPuzzle>,
}

impl Daily {
    /// The search for the puzzle of `kind` on `date`.
    pub fn new(kind: Kind, date: Date) -> Daily {
        // `below` is as wide as the platform's numbers, so its bound must fit the narrowest.
        let seed = Seed(0).dice(&format!("daily {date}")).below(u32::MAX as usize);
        Daily::trying(kind, Seed(seed as u64))
    }

    /// The puzzle, once the job is done.
    pub fn found(&self) -> Option<&DailyPuzzle> {
        self.found.as_ref()
    }

    fn trying(kind: Kind, seed: Seed) -> Daily {
        let candidate = candidate(kind, seed);
        let values = Values::new(candidate.position(), NO_HURRY);
        Daily { kind, seed, candidate, values, found: None }
    }
}

impl Job for Daily {
    fn step(&mut self, solver: &mut Solver, pause_at: Duration) -> bool {
        if self.found.is_none() && self.values.step(solver, pause_at) {
            match goal(&self.candidate, self.values.found()) {
                Some(goal) => {
                    self.found = Some(DailyPuzzle { record: self.candidate.clone(), goal })
                }
                None => *self = Daily::trying(self.kind, self.seed.next()),
            }
        }
        self.found.is_some()
    }
}

fn candidate(kind: Kind, seed: Seed) -> Record {
    let variant = kind.variant();
    let deal = Deal::new(kind, variant.daily_size).expect("a game allows its own puzzle's size");
    let (mut record, moves) = (deal.start(seed), variant.daily_moves);
    for _ in 0..moves.start + seed.dice("daily moves").below(moves.len()) {
        let Some(choice) = ladder_move(&record, OPENER, seed) else { break };
        record.play(choice).expect("the ladder plays legal moves");
    }
    record
}

/// The margin to reach, if `record`, whose moves have these `values`, makes a good puzzle.
fn goal(record: &Record, values: &[MoveValue]) -> Option<i32> {
    let lead = record.scores().margin(record.turn()?);
    let best = values.iter().map(|found| found.value).max()?;
    let answers = values.iter().filter(|found| found.value == best).count();
    let are_few = answers <= MOST_ANSWERS && answers * MOVES_AN_ANSWER <= values.len();

    let obvious = greedy_moves(record.position());
    let mut wins = values.iter().filter(|found| lead + found.value > 0);
    let is_obvious = wins.any(|found| obvious.contains(&found.choice));
    (lead + best > 0 && are_few && !is_obvious).then_some(lead + best)
}
