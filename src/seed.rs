//! Chance that can be repeated: the same seed gives the same game on every platform and release.
//!
//! The generator is a named one and its raw output is reduced here, because `rand` leaves itself
//! free to change both its default generators and its ranges.

use std::fmt;
use std::str::FromStr;

use rand::rngs::{SysError, SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

use crate::notation::quoted;

/// The number that fixes a game's deal and its computer players' choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed from the system's or the browser's randomness.
    pub fn fresh() -> Result<Seed, SysError> {
        SysRng.try_next_u64().map(Seed)
    }

    /// The seed of the game after this one.
    pub fn next(self) -> Seed {
        Seed(self.dice("next game").0.next_u64())
    }

    /// Dice that depend on this seed and `purpose` alone, so no earlier roll can disturb them.
    pub fn dice(self, purpose: &str) -> Dice {
        // FNV-1a, over the seed and then the purpose.
        let bytes = self.0.to_le_bytes().into_iter().chain(purpose.bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Dice(Xoshiro256PlusPlus::seed_from_u64(hash))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text given for a seed is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a whole number from 0 to {}", quoted(.0), u64::MAX)]
pub struct NotASeed(pub(crate) String);

impl FromStr for Seed {
    type Err = NotASeed;

    fn from_str(text: &str) -> Result<Seed, NotASeed> {
        text.trim().parse().map(Seed).map_err(|_| NotASeed(text.to_owned()))
    }
}

/// A stream of repeatable random choices.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // Scaling 64 random bits is uneven by at most bound / 2⁶⁴, which no game can show.
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, each as likely as the others.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
