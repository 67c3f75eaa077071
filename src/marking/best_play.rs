//! Marks a puzzle: the goal is reached, and no move of the solver's lost anything.

use std::collections::HashMap;
use std::time::Duration;

use super::Verdict;
use crate::engine::{Analysis, Job, Question, Solver};
use crate::game::{Game, Player};
use crate::record::{Move, Record};

/// Several times what the page allows a puzzle, so that a slower computer can mark it.
const TIME_TO_PROVE: Duration = Duration::from_secs(60);

/// What best play gives in each position that students have reached from one puzzle.
///
/// The positions form a tree, so one that many students pass through is solved once.
pub struct BestPlay {
    student: Player,
    /// How many moves the puzzle's own record has.
    given: usize,
    /// The student's final margin from each position, the puzzle first. `None` if it is unproved.
    margins: Vec<Option<i32>>,
    /// The place in `margins` that a move leads to from another.
    branches: HashMap<(usize, Move), usize>,
    /// The position that will be the next in `margins`.
    asking: Option<Question>,
}

impl BestPlay {
    pub fn new(puzzle: &Record) -> BestPlay {
        BestPlay {
            student: puzzle.turn().unwrap_or(Player::One),
            given: puzzle.plies().len(),
            margins: Vec::new(),
            branches: HashMap::new(),
            asking: None,
        }
    }

    /// Works on a finished `game` of this puzzle. Until there is a verdict, ask again about it.
    pub fn step(
        &mut self,
        game: &Record,
        solver: &mut Solver,
        pause_at: Duration,
    ) -> Option<Verdict> {
        if self.margins.is_empty() {
            self.solve(&game.truncated(self.given), solver, pause_at)?;
        }
        let Some(goal) = self.margins[0] else { return Some(Verdict::Unproved) };
        let margin = game.scores().margin(self.student);
        if margin < goal {
            return Some(Verdict::Missed { margin, goal });
        }

        let mut place = 0;
        for (number, ply) in (1..).zip(game.plies()).skip(self.given) {
            let Some(&next) = self.branches.get(&(place, ply.choice)) else {
                let next = self.solve(&game.truncated(number), solver, pause_at)?;
                self.branches.insert((place, ply.choice), next);
                return None;
            };
            if self.margins[next].is_none() {
                return Some(Verdict::Unproved);
            }
            // No move of the student's can raise the margin that best play gives them.
            if self.margins[next] > self.margins[place] {
                return Some(Verdict::WrongMove { round: 1, number });
            }
            place = next;
        }
        Some(Verdict::Done)
    }

    /// Gives up the search that is under way, and keeps what has been proved.
    #[cfg(feature = "server")]
    pub fn abandon(&mut self) {
        self.asking = None;
    }

    /// Searches the position after `game`, and once that is over gives its place in `margins`.
    fn solve(&mut self, game: &Record, solver: &mut Solver, pause_at: Duration) -> Option<usize> {
        let ask = || Question::new(game.position().clone(), Some(TIME_TO_PROVE));
        let question = self.asking.get_or_insert_with(ask);
        if !question.step(solver, pause_at) {
            return None;
        }
        let Analysis { value, exact, .. } = question.analysis();
        let to_come = if game.turn() == Some(self.student) { value } else { -value };
        self.margins.push(exact.then_some(game.scores().margin(self.student) + to_come));
        self.asking = None;
        Some(self.margins.len() - 1)
    }
}

#[cfg(all(test, feature = "server"))]
mod tests {
    use super::*;
    use crate::engine::system_clock;

    #[test]
    fn a_search_that_was_given_up_is_not_taken_for_that_of_the_next_game() {
        let perfect: Record = "maxit 9,8/1,2 1,1 1,2 2,2 2,1".parse().unwrap();
        let mut marking = BestPlay::new(&perfect.truncated(0));
        marking.asking = Some(Question::new(perfect.position().clone(), None));

        marking.abandon();
        let mut solver = Solver::new(1 << 20, system_clock);
        let verdict = std::iter::repeat_with(|| marking.step(&perfect, &mut solver, Duration::MAX));
        assert_eq!(verdict.flatten().next(), Some(Verdict::Done));
    }
}
