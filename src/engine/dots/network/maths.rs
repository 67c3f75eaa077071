//! Rows of 32 numbers, and the few things that the network does with them.
//!
//! All of it is in integers, so every processor gets the same result. The `wide` crate does many
//! at once, with whatever vector instructions the target has.

use std::array::from_fn;
use std::ops::Add;

use wide::bytemuck::cast;
use wide::{i16x8, i16x16, i32x8};

/// The numbers in a row.
pub const WIDTH: usize = 32;
/// A row holds 1 as this.
pub const ONE: i32 = 256;
/// A stored weight holds 1 as two to this power.
const WEIGHT_BITS: u32 = 6;

/// A row of weights as it is stored: a signed byte each.
pub type Stored = [u8; WIDTH];

/// What the network knows of a joint, a link or the whole web.
#[derive(Clone, Copy, Default)]
pub struct Row([i16x16; 2]);

impl Row {
    /// The row with these weights.
    pub fn new(stored: &Stored) -> Row {
        Row(cast(stored.map(|weight| i16::from(weight as i8) * (ONE >> WEIGHT_BITS) as i16)))
    }

    /// Zero in place of each negative number (ReLU). Without it, all the layers would add up to one.
    #[inline(always)]
    pub fn positive(self) -> Row {
        let [low, high] = self.0;
        Row([low.max(i16x16::ZERO), high.max(i16x16::ZERO)])
    }

    /// An eighth of each number, rounded, so that a sum over all the joints still fits.
    #[inline(always)]
    pub fn eighth(self) -> Row {
        let [low, high] = (self + Row([i16x16::splat(4); 2])).0;
        Row([low >> 3, high >> 3])
    }

    /// The sum of the products, in which 1 is [`ONE`].
    #[inline(always)]
    pub fn dot(self, weights: Row) -> i32 {
        (self.0[0].dot(weights.0[0]) + self.0[1].dot(weights.0[1])).reduce_add() / ONE
    }
}

impl Add for Row {
    type Output = Row;

    #[inline(always)]
    fn add(self, other: Row) -> Row {
        Row([self.0[0].saturating_add(other.0[0]), self.0[1].saturating_add(other.0[1])])
    }
}

/// Weights that turn one row into another. Those for two inputs alternate, since the vector
/// instruction multiplies two pairs and adds them.
pub struct Matrix([[i16x16; 4]; WIDTH / 2]);

impl Matrix {
    /// The matrix with one stored row for each input.
    pub fn new(stored: [&Stored; WIDTH]) -> Matrix {
        let weight = |n: usize| stored[n / (2 * WIDTH) * 2 + n % 2][n / 2 % WIDTH];
        Matrix(cast(from_fn::<_, { WIDTH * WIDTH }, _>(|n| i16::from(weight(n) as i8))))
    }

    /// The product with `row`, rounded.
    pub fn times(&self, row: Row) -> Row {
        let [mut a, mut b, mut c, mut d] = [i32x8::splat(1 << (WEIGHT_BITS - 1)); 4];
        for (weights, &pair) in self.0.iter().zip(&cast::<_, [i32; WIDTH / 2]>(row.0)) {
            let pair: i16x16 = cast(i32x8::splat(pair));
            a += pair.dot(weights[0]);
            b += pair.dot(weights[1]);
            c += pair.dot(weights[2]);
            d += pair.dot(weights[3]);
        }
        Row(cast([narrow(a), narrow(b), narrow(c), narrow(d)]))
    }
}

#[inline(always)]
fn narrow(sums: i32x8) -> i16x8 {
    i16x8::from_i32x8_saturate(sums >> WEIGHT_BITS)
}
