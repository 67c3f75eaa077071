//! A web written down in 192 bits, so that webs of the same shape are written alike.
//!
//! The joints are numbered by their surroundings rather than by their place on the board. Mirror
//! images, and many positions that look nothing alike, then share a key. Now and then two joints
//! can't be told apart and one shape gets two keys, which only costs time. Two shapes never get
//! one key: it is the whole web, not a hash of it.

use std::hint::select_unpredictable;

use crate::engine::dots::web::{GROUND, Link, NO_LINK, Web, mix};

/// A value for each joint, and in the last two places for [`GROUND`] and for [`NO_LINK`].
type ByJoint = [u32; 32];
/// No web with more joints would fit in a key.
const MOST_JOINTS: usize = 20;

/// The shape of a web.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key([u64; 3]);

impl Key {
    /// The key of `web`, unless that is too large to write down, or has no joint to search.
    pub fn of(web: &Web) -> Option<Key> {
        let count = web.joints.len();
        if count == 0 || count > MOST_JOINTS {
            return None;
        }
        let numbers = numbers(web);
        let (mut by_number, mut lengths) = ([0; 32], 0);
        for (joint, links) in web.joints.iter().enumerate() {
            by_number[numbers[joint] as usize % 32] = joint as u8;
            lengths |= links[0].coins | links[1].coins | links[2].coins | links[3].coins;
        }
        let length_width = width(lengths.into());

        let mut writer = Writer::default();
        writer.push(count as u64 | u64::from(length_width) << 5, 9);
        // Each link is written once, at its end with the higher number. A reader who starts from
        // the highest joint thus always knows how many of a joint's links are still to come.
        for number in (1..=count as u32).rev() {
            let links = &web.joints[usize::from(by_number[number as usize])];
            let mut written = 0;
            let mut field = |link: Link| {
                let to = numbers[place(link.to)];
                written += u32::from(to <= number);
                select_unpredictable(to <= number, to << length_width | u32::from(link.coins), 0)
            };
            let [a, b, c, d] =
                descending(field(links[0]), field(links[1]), field(links[2]), field(links[3]));
            let step = width(number) + length_width;
            let fields = ((d << step | c) << step | b) << step | a;
            writer.push(fields << 1 | u64::from(links[3] == NO_LINK), written * step + 1);
        }
        writer.push(u64::from(web.lone.short >> 1), 2);
        writer.list(&web.lone.chains);
        writer.list(&web.lone.loops);

        let [a, b, c, ..] = writer.words;
        (writer.length <= 192).then_some(Key([a, b, c]))
    }

    /// Well-mixed bits that choose the key's place in a table.
    pub fn hash(self) -> u64 {
        let [a, b, c] = self.0;
        mix(mix(a) ^ mix(b ^ mix(c)).rotate_left(21))
    }
}

/// Numbers the joints from 1, and the ground 0.
fn numbers(web: &Web) -> ByJoint {
    // A joint's colour mixes the lengths of its links with the colours at their far ends, so with
    // every round it describes more of the web (the Weisfeiler-Leman method).
    const FIRST_COLOURS: ByJoint = {
        let mut colours = [0x2545_f491; 32];
        (colours[place(GROUND)], colours[place(NO_LINK.to)]) = (0x6c07_8965, 0);
        colours
    };
    let (mut colours, mut spare) = (FIRST_COLOURS, FIRST_COLOURS);
    recolour(web, &FIRST_COLOURS, &mut colours);
    recolour(web, &colours, &mut spare);
    recolour(web, &spare, &mut colours);

    let mut numbers = [1; 32];
    (numbers[place(GROUND)], numbers[place(NO_LINK.to)]) = (0, 31);
    for joint in 1..web.joints.len().min(MOST_JOINTS) {
        let mut number = 1;
        for earlier in 0..joint {
            let is_below = colours[earlier] <= colours[joint];
            number += u32::from(is_below);
            numbers[earlier] += u32::from(!is_below);
        }
        numbers[joint] = number;
    }
    numbers
}

fn recolour(web: &Web, old: &ByJoint, new: &mut ByJoint) {
    for (colour, [a, b, c, d]) in new.iter_mut().zip(&web.joints) {
        let seen = |link: &Link| old[place(link.to)].rotate_left(link.coins.into());
        let sum = seen(a).wrapping_add(seen(b)).wrapping_add(seen(c)).wrapping_add(seen(d));
        *colour = (sum ^ sum >> 15).wrapping_mul(0x9e37_79b1);
    }
}

const fn place(joint: u16) -> usize {
    joint as usize % 32
}

/// How many bits `number` needs.
fn width(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}

/// Sorts without a branch, since a processor could not predict one.
fn descending(a: u32, b: u32, c: u32, d: u32) -> [u64; 4] {
    let (a, b, c, d) = (a.max(b), a.min(b), c.max(d), c.min(d));
    let (a, c, b, d) = (a.max(c), a.min(c), b.max(d), b.min(d));
    [a.into(), b.max(c).into(), b.min(c).into(), d.into()]
}

/// Packs bits, lowest first. What overflows a key lands in the spare words.
#[derive(Default)]
struct Writer {
    words: [u64; 5],
    length: u32,
}

impl Writer {
    fn push(&mut self, bits: u64, width: u32) {
        let (word, shift) = ((self.length as usize / 64).min(3), self.length % 64);
        self.words[word] |= bits << shift;
        self.words[word + 1] |= bits >> 1 >> (63 - shift);
        self.length += width;
    }

    /// Writes lengths that descend, each in as many bits as the one before it needed, then a 0.
    fn list(&mut self, lengths: &[u16]) {
        self.push(u64::from(!lengths.is_empty()), 1);
        let mut room = 9;
        for &coins in lengths {
            self.push(coins.into(), room);
            room = width(coins.into());
        }
        self.length += if lengths.is_empty() { 0 } else { room };
    }
}
