//! What the analyst has found.
//!
//! A value is the mover's margin over the points still on the board. A lead is Player 1's at the end.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::{self, Analysis, GameTree};
use crate::record::Move;

/// The result so far of the `Job` of the same kind.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum Report<'a> {
    Choose { found: Choice },
    Solve { found: Choice },
    Values { found: Vec<MoveValue> },
    Review { found: Review },
    Daily { found: Option<DailyPuzzle> },
    Trace { found: Option<&'a GameTree> },
}

#[derive(Serialize, Tsify)]
pub struct DailyPuzzle {
    record: String,
    /// The final margin that the mover reaches with best play.
    goal: i32,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Choice {
    #[serde(rename = "move")]
    best: Option<String>,
    value: i32,
    exact: bool,
    nodes: u64,
}

#[derive(Serialize, Tsify)]
pub struct MoveValue {
    #[serde(rename = "move")]
    choice: String,
    value: i32,
    exact: bool,
}

/// Whatever is not known yet is null.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Review {
    /// One for the start, and one after each move.
    positions: Vec<Option<Standing>>,
    moves: Vec<Option<Cost>>,
    /// The index of the move that decided the game.
    decisive: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Standing {
    lead: i32,
    exact: bool,
    best: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Cost {
    cost: i32,
    exact: bool,
}

impl From<Analysis<Move>> for Choice {
    fn from(Analysis { best, value, exact, nodes }: Analysis<Move>) -> Choice {
        Choice { best: best.map(|best| best.to_string()), value, exact, nodes }
    }
}

impl From<&engine::MoveValue> for MoveValue {
    fn from(found: &engine::MoveValue) -> MoveValue {
        MoveValue { choice: found.choice.to_string(), value: found.value, exact: found.exact }
    }
}

impl From<&engine::DailyPuzzle> for DailyPuzzle {
    fn from(puzzle: &engine::DailyPuzzle) -> DailyPuzzle {
        DailyPuzzle { record: puzzle.record.to_string(), goal: puzzle.goal }
    }
}

impl From<&engine::Review> for Review {
    fn from(review: &engine::Review) -> Review {
        let standing = |engine::Standing { lead, exact, best }| Standing {
            lead,
            exact,
            best: best.map(|best| best.to_string()),
        };
        let cost = |engine::Cost { points, exact }| Cost { cost: points, exact };
        let standings = review.standings();
        Review {
            positions: standings.iter().map(|found| found.map(standing)).collect(),
            moves: (0..standings.len() - 1).map(|index| review.cost(index).map(cost)).collect(),
            decisive: review.decisive(),
        }
    }
}
