//! Who plays whom, for classes and for bots. It knows no game: an entrant is an index.

mod fixed;
mod swiss;

pub use fixed::{gauntlet, round_robin};
pub use swiss::{Entrant, swiss};

/// The games of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// In each pair, the one who moves first comes first.
    pub pairs: Vec<[usize; 2]>,
    /// The odd one out.
    pub bye: Option<usize>,
}
