//! Any built-in computer player: an algorithm, or a rung of the ladder.

use std::fmt;
use std::time::Duration;

use super::{Choice, Level, Rung, Solver};
use crate::record::{Move, Record};
use crate::seed::Seed;

/// A computer player, as a setting names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// `random`, `greedy`, `minimax` or `solver`.
    Algorithm(Level),
    /// `level1` to `level10`.
    Ladder(Rung),
}

impl Opponent {
    /// The algorithms and then the ladder, each weakest first.
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.map(Opponent::Algorithm).into_iter().chain(Rung::ALL.map(Opponent::Ladder))
    }

    /// The opponent called `word`, in any letter case.
    pub fn named(word: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.to_string().eq_ignore_ascii_case(word.trim()))
    }

    /// Whether its moves follow from the seed and the record alone. Those of `solver` don't.
    pub fn is_repeatable(self) -> bool {
        self != Opponent::Algorithm(Level::Solver)
    }

    /// Every opponent's name, for a message.
    #[cfg(any(feature = "cli", target_arch = "wasm32"))]
    pub(crate) fn choices() -> String {
        let [first, .., last] = Rung::ALL;
        format!("{}, {first}…{last}", Level::ALL.map(Level::name).join(", "))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Algorithm(level) => f.write_str(level.name()),
            Opponent::Ladder(rung) => rung.fmt(f),
        }
    }
}

/// The move that `opponent` makes after `record`, on any device and in any release.
///
/// It is `None` once the game is over, and for an opponent that is not
/// [repeatable](Opponent::is_repeatable).
///
/// ```
/// use gridplay::Seed;
/// use gridplay::engine::{Opponent, repeatable_move};
///
/// let opponent = Opponent::named("level7").unwrap();
/// let record = "dots 2x1 b1 a2 b3".parse()?;
///
/// assert_eq!(repeatable_move(opponent, &record, Seed(1)), Some("c2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repeatable_move(opponent: Opponent, record: &Record, seed: Seed) -> Option<Move> {
    if !opponent.is_repeatable() {
        return None;
    }
    // The others need neither tables nor a clock.
    let mut solver = Solver::new(0, || Duration::ZERO);
    solver.finish(Choice::by(record, opponent, seed, Duration::ZERO)).analysis().best
}
