//! A game looked back on: who was ahead under best play, and what each move cost.

use std::time::Duration;

use super::question::Question;
use super::{Analysis, Job, Solver};
use crate::game::{Game, Player};
use crate::record::{Move, Position, Record};

/// How the game stood at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Player 1's final margin if both play their best from here.
    pub lead: i32,
    /// Whether `lead` and `best` are proved.
    pub exact: bool,
    /// A best move: the one that was played, if none is better. `None` once the game is over.
    pub best: Option<Move>,
}

/// Points of final margin given away, compared with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// Never negative.
    pub points: i32,
    /// Whether `points` is proved.
    pub exact: bool,
}

/// The [`Job`] of judging every move of a game.
///
/// It works from the end backwards: the last positions are the quickest to prove, and what the
/// solver learns from each helps with the one before.
///
/// ```
/// use std::time::Duration;
/// use gridplay::Player;
/// use gridplay::engine::{Review, Solver, system_clock};
///
/// let record = "maxit 9,8,1 1,3 1,1 1,2".parse()?;
/// let mut solver = Solver::new(Solver::DEFAULT_MEMORY, system_clock);
/// let review = solver.finish(Review::new(&record, Duration::MAX));
///
/// assert_eq!(review.lost(Player::One).points, 2);
/// assert_eq!(review.decisive(), Some(0));
/// # Ok::<(), gridplay::RecordError>(())
/// ```
pub struct Review {
    record: Record,
    time_per_move: Duration,
    /// One for the start, and one after each move.
    standings: Vec<Option<Standing>>,
    asking: Option<Question>,
}

impl Review {
    /// The review of `record`, which need not be finished.
    pub fn new(record: &Record, time_per_move: Duration) -> Review {
        let standings = vec![None; record.plies().len() + 1];
        Review { record: record.clone(), time_per_move, standings, asking: None }
    }

    /// Goes on from where `earlier` had got to, if that had the same game and time.
    pub fn resume(&mut self, earlier: &Review) {
        if self.record == earlier.record && self.time_per_move == earlier.time_per_move {
            // Its open question is asked afresh, since the time for that has been running out.
            (self.standings, self.asking) = (earlier.standings.clone(), None);
        }
    }

    /// The standing at the start, which is par, and after each move; `None` where it is yet to come.
    pub fn standings(&self) -> &[Option<Standing>] {
        &self.standings
    }

    /// What the move at `index`, counted from 0, cost its player.
    pub fn cost(&self, index: usize) -> Option<Cost> {
        let ply = self.record.plies().get(index)?;
        let (before, after) = (self.standings[index]?, self.standings[index + 1]?);
        if before.best == Some(ply.choice) {
            return Some(Cost { points: 0, exact: before.exact });
        }
        let points = (sign(ply.player) * (before.lead - after.lead)).max(0);
        Some(Cost { points, exact: before.exact && after.exact })
    }

    /// What all the moves of `player` cost.
    pub fn lost(&self, player: Player) -> Cost {
        let plies = self.record.plies().iter().enumerate();
        let mut total = Cost { points: 0, exact: true };
        for (index, _) in plies.filter(|(_, ply)| ply.player == player) {
            let cost = self.cost(index).unwrap_or(Cost { points: 0, exact: false });
            total = Cost { points: total.points + cost.points, exact: total.exact && cost.exact };
        }
        total
    }

    /// The index of the move that decided the game: the last mistake that changed who would win.
    pub fn decisive(&self) -> Option<usize> {
        let winner = |index: usize| self.standings[index].map(|standing| standing.lead.signum());
        (0..self.record.plies().len()).rfind(|&index| {
            self.cost(index).is_some_and(|cost| cost.points > 0)
                && winner(index) != winner(index + 1)
        })
    }

    /// Joins the solver's view of a position to what is known of the move that was played there.
    fn standing(&self, index: usize, position: &Position, answer: Analysis<Move>) -> Standing {
        let sign = position.turn().map_or(0, sign);
        let lead = position.scores().margin(Player::One) + sign * answer.value;
        let found = Standing { lead, exact: answer.exact, best: answer.best };
        let (Some(ply), Some(&Some(next))) =
            (self.record.plies().get(index), self.standings.get(index + 1))
        else {
            return found;
        };

        let played = Some(ply.choice);
        if found.exact {
            let is_as_good = next.exact && next.lead == lead;
            Standing { best: if is_as_good { played } else { found.best }, ..found }
        } else if found.best == played || sign * next.lead >= sign * lead {
            // The later estimate saw further down the line that was played.
            Standing { lead: next.lead, exact: false, best: played }
        } else {
            found
        }
    }
}

impl Job for Review {
    fn step(&mut self, solver: &mut Solver, pause_at: Duration) -> bool {
        let Some(index) = self.standings.iter().rposition(Option::is_none) else { return true };
        let mut question = self.asking.take().unwrap_or_else(|| {
            Question::new(self.record.truncated(index).position().clone(), Some(self.time_per_move))
        });
        if question.step(solver, pause_at) {
            self.standings[index] = Some(self.standing(index, &question.position, question.answer));
        } else {
            self.asking = Some(question);
        }
        false
    }
}

/// Turns a margin for `player` into a margin for Player 1, and back.
fn sign(player: Player) -> i32 {
    match player {
        Player::One => 1,
        Player::Two => -1,
    }
}
