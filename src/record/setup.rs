//! The `game` setting: a record, or only the kind and size of a board that is still to be dealt.

use std::fmt;

use super::{Kind, Position, Record};
use crate::notation::{NotationError, Size};
use crate::seed::Seed;

/// How a game starts.
///
/// ```
/// use gridplay::{Seed, Setup};
///
/// let setup: Setup = "maxit 3x2".parse()?;
/// assert_eq!(setup.start(Seed(7)), setup.start(Seed(7)));
/// # Ok::<(), gridplay::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// On a new board: `maxit`, `maxit 6x4`, `dots 4x3`.
    Deal(Deal),
    /// From a given board and moves.
    Record(Record),
}

impl Setup {
    /// The game that this setting and `seed` begin with.
    pub fn start(&self, seed: Seed) -> Record {
        match self {
            Setup::Deal(deal) => deal.start(seed),
            Setup::Record(record) => record.clone(),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Setup::Deal(Deal { kind, size }) => write!(f, "{} {size}", kind.name()),
            Setup::Record(record) => record.fmt(f),
        }
    }
}

/// A game and a size that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    kind: Kind,
    size: Size,
}

impl Deal {
    /// Refuses a size beyond the game's limits.
    pub fn new(kind: Kind, size: Size) -> Result<Deal, NotationError> {
        let variant = kind.variant();
        if !size.fits(variant.longest_side) {
            return Err((variant.size_error)(variant.longest_side));
        }
        Ok(Deal { kind, size })
    }

    /// The same game and size as `position`.
    pub fn like(position: &Position) -> Deal {
        Deal { kind: position.kind(), size: position.size() }
    }

    /// Deals the board. The order of the rolls is fixed for good: shared seeds depend on it.
    pub fn start(self, seed: Seed) -> Record {
        let position = (self.kind.variant().deal)(self.size, &mut seed.dice("deal"));
        Record::new(&position.expect("a deal's size was checked when it was made"))
    }

    /// Deals a board with its opening already played out, if the game has such a start.
    pub fn quick_start(self, seed: Seed) -> Option<Record> {
        let position = self.kind.variant().quick_start?(self.size, &mut seed.dice("quick start"));
        Some(Record::new(&position.expect("a deal's size was checked when it was made")))
    }
}
