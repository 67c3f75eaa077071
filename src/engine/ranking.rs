//! How `greedy` and `minimax` choose: rate every move, and let the seed pick among the best.

use super::Analysis;
use super::minimax::{self, Minimax, Observer, Switches};
use super::turn::played;
use crate::game::{Game, Player};
use crate::record::{Move, Position, Record};
use crate::seed::{Dice, Seed};

/// How a move is rated.
#[derive(Clone, Copy)]
pub(super) enum Rating {
    Greedy,
    Minimax,
}

/// The legal moves, rated one at a time so that the work can be paused between them.
pub(super) struct Ranking {
    position: Position,
    rating: Rating,
    depth: u32,
    /// The next to be rated is at the end.
    unrated: Vec<Move>,
    /// The latest comes first. Which of them a seed picks depends on that order.
    best: Vec<Move>,
    /// The rating of the moves in `best`.
    value: Option<i32>,
    minimax: Minimax,
    dice: Dice,
}

impl Ranking {
    pub fn new(record: &Record, rating: Rating, seed: Seed) -> Ranking {
        let depth = minimax::depth(record.position());
        Ranking::with(record, rating, seed, depth, Switches::PLAYER)
    }

    /// The same, with another depth and switches than the `minimax` player's.
    pub fn with(
        record: &Record,
        rating: Rating,
        seed: Seed,
        depth: u32,
        switches: Switches,
    ) -> Ranking {
        let position = record.position().clone();
        let minimax = Minimax { us: position.turn().unwrap_or(Player::One), switches, nodes: 0 };
        let mut unrated = minimax.moves(&position);
        unrated.reverse();
        Ranking {
            depth,
            minimax,
            dice: seed.dice(&record.to_string()),
            best: Vec::new(),
            value: None,
            position,
            rating,
            unrated,
        }
    }

    /// Rates one move, and says whether all are rated.
    pub fn step(&mut self, observer: &mut impl Observer) -> bool {
        let Some(choice) = self.unrated.pop() else { return true };
        let value = Some(self.rate(choice, observer));
        if value > self.value {
            self.value = value;
            self.best.clear();
        }
        if value == self.value {
            self.best.insert(0, choice);
        }
        false
    }

    pub fn analysis(&self) -> Analysis<Move> {
        Analysis {
            best: self.dice.clone().pick(&self.best).or(self.unrated.last().copied()),
            value: self.value.unwrap_or(0),
            exact: false,
            nodes: self.minimax.nodes,
        }
    }

    fn rate(&mut self, choice: Move, observer: &mut impl Observer) -> i32 {
        match self.rating {
            Rating::Greedy => {
                self.minimax.nodes += 1;
                self.position.game().gain(choice)
            }
            Rating::Minimax => {
                let margin = self.position.scores().margin(self.minimax.us);
                // One below the best so far, so that an equal move is told from a worse one.
                let alpha = self.value.map_or(i32::MIN, |value| margin + value - 1);
                let (after, _) = played(&self.position, choice);
                observer.tries(choice, &after, alpha, i32::MAX);
                let value = self.minimax.value(&after, self.depth - 1, alpha, i32::MAX, observer);
                observer.learns(value, alpha.max(value), i32::MAX);
                value - margin
            }
        }
    }
}
