//! Which move a proof should try first.
//!
//! Any move that reaches the target will do, so the aim is a small proof: shrink the web fast, and
//! keep to moves that have worked before, since they lead to webs that are already in the table.
//! In a large web, where a wrong first try costs most, the network's opinion is added.

use crate::engine::dots::network::Opinion;
use crate::engine::dots::web::{Cut, NO_LINK, Web};

/// Joints are told apart by their names up to here; the last name stands for the ground.
const NAMES: usize = 32;
/// Each new result makes up 1/64 of a success rate.
const AVERAGE_OVER: u16 = 64;
/// What a unit of the network's merit adds to a rating. A move that always works has 2,048.
const RATING_PER_MERIT: f32 = 600.0;

/// A move, with how well it is expected to do.
#[derive(Clone, Copy)]
pub struct RatedMove {
    pub cut: Cut,
    pub rating: i16,
    /// Where its successes are counted.
    slot: u16,
}

impl RatedMove {
    /// Adds what the network thinks of it.
    pub fn advise(&mut self, opinion: &Opinion) {
        self.rating =
            self.rating.saturating_add((RATING_PER_MERIT * opinion.merit(self.cut)) as i16);
    }
}

/// How often each kind of move has reached its target lately, out of 2¹⁶ (the history heuristic).
#[derive(Clone, Default)]
pub struct History(Vec<u16>);

impl History {
    /// Forgets everything, since names mean nothing in another position.
    pub fn clear(&mut self) {
        self.0.clear();
        self.0.resize(NAMES * NAMES * 32, u16::MAX / 2);
    }

    /// Rates a move that opens a chain of `coins`, for the player on `side` 0 or 1.
    pub fn rate(&self, web: &Web, cut: Cut, coins: i16, side: usize) -> RatedMove {
        let (mut ends, mut dissolved) = ([NAMES - 1; 2], 0);
        if let Cut::Link { joint, place } = cut {
            let far = web.joints[usize::from(joint)][usize::from(place)].to;
            for (end, joint) in ends.iter_mut().zip([usize::from(joint), usize::from(far)]) {
                if let Some(links) = web.joints.get(joint) {
                    *end = usize::from(web.names[joint]) % NAMES;
                    dissolved += usize::from(links[3] == NO_LINK);
                }
            }
        }
        let (inner, outer) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let coins = coins.min(3) as usize;
        let slot = (((inner * NAMES + outer) * 4 + coins) * 4 + dissolved) * 2 + side;

        let merits = usize::from(self.0[slot] / 32) + 120 * dissolved;
        let faults = 250 * coins + 40 * inner + 15 * outer;
        RatedMove { cut, rating: merits as i16 - faults as i16, slot: slot as u16 }
    }

    /// Counts one search of a move.
    pub fn learn(&mut self, rated: RatedMove, has_worked: bool) {
        let rate = &mut self.0[usize::from(rated.slot)];
        *rate = *rate - *rate / AVERAGE_OVER + u16::from(has_worked) * (u16::MAX / AVERAGE_OVER);
    }
}

/// Removes the most promising move. Sorting would be wasted, as the first few are often enough.
pub fn take_best(rated_moves: &mut Vec<RatedMove>) -> Option<RatedMove> {
    // With the index in its low bits, one plain maximum finds both.
    let ranks = rated_moves.iter().zip(0..).map(|(one, index)| i32::from(one.rating) << 16 | index);
    let best = ranks.max()?;
    Some(rated_moves.swap_remove(usize::from(best as u16)))
}
