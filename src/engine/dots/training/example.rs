//! A position with the values that the network should learn, and how `train.py` gets it.

use std::io::{self, Write};

use crate::engine::dots::network::features::{CLASSES, Features, NO_JOINT};
use crate::engine::dots::offer::Offer;
use crate::engine::dots::web::Cut;

/// Written in place of a value where there is no move.
const NO_MOVE: i16 = i16::MIN;

/// A move with its value.
pub struct StudiedMove {
    pub cut: Cut,
    pub offer: Offer,
    pub value: f32,
    /// How readily a good player would choose it, compared with the others.
    pub weight: f32,
}

/// One position to learn from.
pub struct Example {
    pub features: Features,
    pub joints: usize,
    /// The mover's margin: as it should be judged, and as the weights so far do judge it.
    pub value: f32,
    pub guess: f32,
    pub moves: Vec<StudiedMove>,
}

impl Example {
    /// Writes lines of 13 numbers, of two bytes each, with values in 256ths.
    ///
    /// The first line has -1, the value, the guess, the values of the three lone moves and the
    /// seven counts. Each joint has a line with its number, and then its links' far ends, their
    /// classes and the values of cutting them.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let scaled = |value: f32| (value * 256.0).round() as i16;
        let value_of = |cut| {
            let found = self.moves.iter().find(|one| one.cut == cut);
            found.map_or(NO_MOVE, |one| scaled(one.value))
        };
        let mut numbers = vec![-1, scaled(self.value), scaled(self.guess)];
        numbers.extend([Cut::Short, Cut::Chain, Cut::Loop].map(value_of));
        numbers.extend(self.features.counts.map(|row| row as i16));
        for joint in 0..self.joints as u16 {
            let ends = [0, 1, 2, 3].map(|place| self.features.ends(joint.into()).get(place));
            numbers.push(joint as i16);
            numbers.extend(ends.map(|end| end.map_or(NO_JOINT as i16, |end| end.far.into())));
            numbers.extend(ends.map(|end| end.map_or(CLASSES as i16, |end| end.class.into())));
            numbers.extend([0, 1, 2, 3].map(|place| value_of(Cut::Link { joint, place })));
        }
        numbers.iter().try_for_each(|number| output.write_all(&number.to_le_bytes()))
    }
}
