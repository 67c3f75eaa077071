//! The strings of a small board as the bits of one word, so that a few shifts ask a question of
//! every coin at once.
//!
//! A coin has the bit of the dot at its top left. The string above it has the same bit, and the
//! string on its left has that bit in the word's upper half.

use crate::dots::Point;
use crate::notation::Size;

/// A set of strings.
pub type Strings = u64;
/// A set of coins.
pub type Coins = u64;

const HALF: u32 = 32;

/// Where the coins and strings of one size of board lie.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The dots in a row.
    stride: u32,
    coins: Coins,
}

impl Layout {
    /// The layout of a board with at most 32 dots.
    pub fn new(size: Size) -> Layout {
        let stride = size.width as u32 + 1;
        let row: Coins = (1 << size.width) - 1;
        Layout { stride, coins: (0..size.height as u32).map(|y| row << (y * stride)).sum() }
    }

    /// The number of the bit for the line whose middle is at `point`.
    pub fn bit(self, Point { x, y }: Point) -> usize {
        y % 2 * HALF as usize + y / 2 * self.stride as usize + x / 2
    }

    /// Every string that `coins` began with.
    pub fn around(self, coins: Coins) -> Strings {
        coins | coins << self.stride | (coins | coins << 1) << HALF
    }

    /// The coins that any of `strings` holds.
    pub fn held_by(self, strings: Strings) -> Coins {
        let [up, down, left, right] = self.by_direction(strings);
        up | down | left | right
    }

    /// The coins that three or four of `strings` hold.
    pub fn joints(self, strings: Strings) -> Coins {
        let [up, down, left, right] = self.by_direction(strings);
        up & down & (left | right) | left & right & (up | down)
    }

    /// One of the two outer strings of each corner that has both. To cut it is to cut the other.
    pub fn twins(self, strings: Strings) -> Strings {
        let [up, down, left, right] = self.by_direction(strings);
        let Layout { coins, stride } = self;
        let tied_outside = up & !(coins << stride) | down & !(coins >> stride);
        let (left, right) = (left & !(coins << 1), right & !(coins >> 1));
        (tied_outside & left | (tied_outside & right) << 1) << HALF
    }

    fn by_direction(self, strings: Strings) -> [Coins; 4] {
        let (lower, upper) = (strings & Strings::from(u32::MAX), strings >> HALF);
        [lower, lower >> self.stride, upper, upper >> 1].map(|bits| bits & self.coins)
    }
}

/// The numbers of the bits in `set`, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
