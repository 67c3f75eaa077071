//! The computer players that are named for their algorithms.

use crate::game::Game;
use crate::record::{Move, Record};
use crate::seed::Seed;

/// A computer player, named for its algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"), tsify(rename = "LevelName"))]
pub enum Level {
    /// Any legal move, each as likely as the others.
    Random,
    /// The move that gains most, or gives away least, right now.
    Greedy,
    /// Alpha-beta search, a few moves deep.
    Minimax,
    /// The strongest play within the time allowed.
    Solver,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 4] = [Level::Random, Level::Greedy, Level::Minimax, Level::Solver];

    /// The level's name in a setting.
    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Greedy => "greedy",
            Level::Minimax => "minimax",
            Level::Solver => "solver",
        }
    }

    /// How the level plays, in one line.
    pub fn explanation(self) -> &'static str {
        match self {
            Level::Random => "Plays any legal move, each as likely as the others.",
            Level::Greedy => "Takes the most it can right now, or else gives away the least.",
            Level::Minimax => "Looks up to four moves ahead, and expects your best replies.",
            Level::Solver => {
                "Searches to the end of the game when time allows, and is then perfect."
            }
        }
    }

    /// The level called `word`, in any letter case.
    pub fn named(word: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word.trim()))
    }
}

/// The move of `random`, or `None` once the game is over.
///
/// It depends on the seed and the record alone, so neither undo nor a reload changes it.
pub fn random_move(record: &Record, seed: Seed) -> Option<Move> {
    let moves: Vec<Move> = record.legal_moves().collect();
    seed.dice(&record.to_string()).pick(&moves)
}
