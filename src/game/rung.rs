//! The ten levels of the ladder, by name.

use std::fmt;

/// One of the levels `level1` to `level10`, which err as people do. Their choices never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    /// Every rung, weakest first.
    pub const ALL: [Rung; 10] =
        [Rung(1), Rung(2), Rung(3), Rung(4), Rung(5), Rung(6), Rung(7), Rung(8), Rung(9), Rung(10)];

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// This rung's row of a table that has one for each, weakest first.
    pub(crate) fn row<T>(self, table: &[T; Rung::ALL.len()]) -> &T {
        &table[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level{}", self.0)
    }
}
