//! One key for a position and all its mirror images.
//!
//! Each string has a weight, and the sum of the weights spells out the position. The two outer
//! strings of a corner have the same weight, since it can't matter which of them is cut. A position
//! keeps the sum for each of its images, and the least is its key.

use super::layout::{Layout, Strings, bits};
use crate::dots::{Dots, Line, Point};

/// A sum for each way to flip and turn a square.
pub type Images = [u64; 8];

/// What each string adds to each image.
#[derive(Clone)]
pub struct Mirrors([Images; 64]);

impl Mirrors {
    /// The weights for the board of `game`.
    pub fn new(layout: Layout, game: &Dots) -> Mirrors {
        let (right, bottom) = (2 * game.size().width, 2 * game.size().height);
        let weights = weights(layout, game);
        let mut mirrors = Mirrors([Images::default(); 64]);
        for point @ Point { x, y } in game.lines().map(Line::middle) {
            mirrors.0[layout.bit(point)] = std::array::from_fn(|image| {
                let x = if image & 1 == 0 { x } else { right - x };
                let y = if image & 2 == 0 { y } else { bottom - y };
                let is_turned = image & 4 != 0 && right == bottom;
                weights[layout.bit(if is_turned { Point { x: y, y: x } } else { Point { x, y } })]
            });
        }
        mirrors
    }

    /// The images of a position that has `strings`.
    pub fn images(&self, strings: Strings) -> Images {
        std::array::from_fn(|image| bits(strings).map(|bit| self.0[bit][image]).sum())
    }

    /// The `images` once `strings` are cut.
    pub fn without(&self, mut images: Images, strings: Strings) -> Images {
        for bit in bits(strings) {
            images = std::array::from_fn(|image| images[image] - self.0[bit][image]);
        }
        images
    }
}

/// The key that all the `images` share. It has as many bits as the board has lines.
pub fn key(images: Images) -> u64 {
    images.into_iter().fold(u64::MAX, u64::min)
}

/// A binary digit for each string, and two for each corner's pair, which count from 0 to 2.
/// The corners get the lowest digits and the other outer strings the next, as the table expects.
fn weights(layout: Layout, game: &Dots) -> [u64; 64] {
    let (mut weights, mut next) = ([0; 64], 1);
    let mut weigh = |lines: &[Line]| {
        lines.iter().for_each(|line| weights[layout.bit(line.middle())] = next);
        next <<= lines.len();
    };
    let is_outer = |&line: &Line| game.boxes_beside(line).count() == 1;
    for count in [2, 1] {
        for centre in game.boxes() {
            let sides = centre.neighbours().flat_map(Line::try_from);
            let outer: Vec<Line> = sides.filter(is_outer).collect();
            if outer.len() == count {
                weigh(&outer);
            }
        }
    }
    game.lines().filter(|line| !is_outer(line)).for_each(|line| weigh(&[line]));
    weights
}
