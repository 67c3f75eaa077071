//! Marks a win over the computer: each of its moves is the one that it makes with that seed.

use std::time::Duration;

use super::Verdict;
use crate::engine::{Choice, Job, Opponent, Solver};
use crate::game::{Game, Player};
use crate::homework::Attempt;
use crate::record::Record;

/// An attempt being played again, move by move.
pub struct Replay {
    opponent: Opponent,
    start: Record,
    /// Counted from 0, which is also the student's place in [`Player::BOTH`].
    round: usize,
    /// The moves of this round that have passed.
    game: Record,
    choosing: Option<Choice>,
}

impl Replay {
    pub fn new(opponent: Opponent, start: Record) -> Replay {
        Replay { opponent, game: start.clone(), start, round: 0, choosing: None }
    }

    /// Works on one move of `attempt`. Until there is a verdict, ask again about it.
    pub fn step(
        &mut self,
        attempt: &Attempt,
        solver: &mut Solver,
        pause_at: Duration,
    ) -> Option<Verdict> {
        let Some(round) = attempt.rounds.get(self.round) else { return Some(Verdict::Done) };
        let passed = self.game.plies().len();
        let Some(ply) = round.plies().get(passed) else {
            (self.round, self.game) = (self.round + 1, self.start.clone());
            return None;
        };
        if ply.player != Player::BOTH[self.round] {
            let choose = || Choice::by(&self.game, self.opponent, attempt.seed, Duration::ZERO);
            if !self.choosing.get_or_insert_with(choose).step(solver, pause_at) {
                return None;
            }
            if self.choosing.take()?.analysis().best != Some(ply.choice) {
                return Some(Verdict::WrongMove { round: self.round + 1, number: passed + 1 });
            }
        }
        self.game.play(ply.choice).expect("a move that was legal once is legal in its replay");
        None
    }
}
