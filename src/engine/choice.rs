//! A computer player's choice of a move.

use std::time::Duration;

use super::ladder::ladder_move;
use super::question::Question;
use super::ranking::{Ranking, Rating};
use super::trap::Trap;
use super::{Analysis, Job, Level, Opponent, Solver, random_move};
use crate::game::Game;
use crate::record::{Move, Record};
use crate::seed::Seed;

/// The longest that `solver` spends once it is sure of a best move: too short to feel like a wait.
const A_MOMENT: Duration = Duration::from_millis(100);

/// The [`Job`] of choosing a move at some [`Level`].
///
/// ```
/// use std::time::Duration;
/// use gridplay::Seed;
/// use gridplay::engine::{Choice, Level, Solver, system_clock};
///
/// let choice = Choice::new(&"maxit 4,9/7,1".parse()?, Level::Greedy, Seed(1), Duration::ZERO);
/// let mut solver = Solver::new(Solver::DEFAULT_MEMORY, system_clock);
///
/// assert_eq!(solver.finish(choice).analysis().best, Some("1,2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Choice(Stage);

enum Stage {
    Chosen(Option<Move>),
    Ranking(Ranking),
    Solving(Question, Duration),
    Trapping(Box<Trap>),
}

impl Choice {
    /// The choice of `level` after `record`. Only `solver` heeds `time`, and only the others `seed`.
    pub fn new(record: &Record, level: Level, seed: Seed, time: Duration) -> Choice {
        Choice(match level {
            Level::Random => Stage::Chosen(random_move(record, seed)),
            Level::Greedy => Stage::Ranking(Ranking::new(record, Rating::Greedy, seed)),
            Level::Minimax => Stage::Ranking(Ranking::new(record, Rating::Minimax, seed)),
            Level::Solver => {
                Stage::Solving(Question::new(record.position().clone(), Some(time)), time)
            }
        })
    }

    /// The same for any opponent, the ladder's included.
    pub fn by(record: &Record, opponent: Opponent, seed: Seed, time: Duration) -> Choice {
        match opponent {
            Opponent::Algorithm(level) => Choice::new(record, level, seed, time),
            Opponent::Ladder(rung) => Choice(Stage::Chosen(ladder_move(record, rung, seed))),
        }
    }

    /// The move chosen so far, and what its player thinks that it is worth.
    pub fn analysis(&self) -> Analysis<Move> {
        match &self.0 {
            Stage::Chosen(best) => Analysis { best: *best, value: 0, exact: false, nodes: 0 },
            Stage::Ranking(ranking) => ranking.analysis(),
            Stage::Solving(question, _) => question.answer,
            Stage::Trapping(trap) => trap.analysis(),
        }
    }
}

impl Job for Choice {
    fn step(&mut self, solver: &mut Solver, pause_at: Duration) -> bool {
        match &mut self.0 {
            Stage::Chosen(_) => true,
            Stage::Ranking(ranking) => ranking.step(&mut ()),
            Stage::Trapping(trap) => trap.step(solver, pause_at),
            Stage::Solving(question, time) => {
                let moment = A_MOMENT.min(*time / 10);
                let is_done = question.step(solver, pause_at.min(solver.now() + moment));
                let (now, spent) = (solver.now(), question.spent(solver.now()));
                if !question.answer.exact {
                    // A sure move gets a moment, in which a hint can often prove its value too.
                    let is_sure =
                        solver.is_decided() || question.position.legal_moves().count() == 1;
                    return is_done || (is_sure && spent >= moment);
                }
                let time = time.saturating_sub(spent).min(moment);
                let trap = Trap::new(&question.position, question.answer, now, time);
                self.0 = Stage::Trapping(Box::new(trap));
                false
            }
        }
    }
}

impl Solver {
    /// Makes a [`Choice`] in one call.
    pub fn choose(
        &mut self,
        record: &Record,
        level: Level,
        seed: Seed,
        time: Duration,
    ) -> Analysis<Move> {
        self.finish(Choice::new(record, level, seed, time)).analysis()
    }
}
