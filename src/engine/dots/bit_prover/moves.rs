//! The moves of a position held as bits: the same that its web has.

use super::layout::{Coins, Layout, Strings, bits};
use crate::engine::dots::offer::Offer;

/// A chain to open, or a single string to cut.
#[derive(Clone, Copy)]
pub struct Opening {
    /// What is gone once the offer is taken.
    pub strings: Strings,
    pub offer: Offer,
    /// Whether it touches no joint.
    pub is_lone: bool,
}

/// Fills `found` with every move that may be best, where nothing can be taken.
pub fn find_openings(layout: Layout, strings: Strings, found: &mut Vec<Opening>) {
    found.clear();
    let joints = layout.joints(strings);
    let beads = layout.held_by(strings) & !joints;
    for safe in bits(strings & !layout.around(beads) & !layout.twins(strings)) {
        found.push(Opening { strings: 1 << safe, offer: Offer::default(), is_lone: false });
    }

    // Of the lone short chains, long chains and loops, only the shortest of each is worth opening.
    let mut shortest: [Option<Opening>; 3] = [None; 3];
    let mut unseen = beads;
    while unseen != 0 {
        let mut chain = spread(layout, strings, beads, 1 << unseen.trailing_zeros());
        unseen &= !chain;
        let ends = layout.held_by(strings & layout.around(chain)) & joints;
        if (strings & layout.around(ends) & !layout.around(chain)).is_power_of_two() {
            // The chain is a loop on a stem, so its joint and the stem fall too.
            chain = spread(layout, strings, beads, chain | ends);
        }

        let (cut, coins) = (strings & layout.around(chain), chain.count_ones());
        let is_loop = ends == 0 && cut.count_ones() == coins;
        let offer = if is_loop { Offer::of_loop(coins as i16) } else { Offer::chain(coins as i16) };
        let opening = Opening { strings: cut, offer, is_lone: ends == 0 };
        let of_its_kind = &mut shortest[offer.hand_back as usize / 2];
        if !opening.is_lone {
            found.push(opening);
        } else if of_its_kind.is_none_or(|other| offer.coins < other.offer.coins) {
            *of_its_kind = Some(opening);
        }
    }
    found.extend(shortest.into_iter().flatten());
}

/// Grows `chain` along its strings, through as many of the `beads` as it reaches.
fn spread(layout: Layout, strings: Strings, beads: Coins, mut chain: Coins) -> Coins {
    loop {
        let reached = layout.held_by(strings & layout.around(chain)) & beads & !chain;
        if reached == 0 {
            return chain;
        }
        chain |= reached;
    }
}
