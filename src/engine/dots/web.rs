//! The position that the searches play on: joints, and the chains between them.
//!
//! A coin with two strings is just a bead in a chain, and wherever a chain is cut, all of it
//! falls. So only the *joints*, the coins with three or four strings, are kept, and each chain is
//! one *link* that knows its length. A web has no geometry and no coin to take.

use super::endgame::Endgame;
use super::offer::{Bounds, Offer};

/// A chain, as seen from the joint at one of its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    /// The joint at the other end, or [`GROUND`].
    pub to: u16,
    /// The coins in between; 0 for a single string.
    pub coins: u16,
}

/// Where a link ends that runs off the board.
pub const GROUND: u16 = u16::MAX - 1;
/// Fills the last place of a joint that has three links.
pub const NO_LINK: Link = Link { to: u16::MAX, coins: 0 };

/// The links of a joint. One that returns to the same joint is there twice.
pub type Joint = [Link; 4];

/// A move: which chain to open. They are ordered as [`Web::each_cut`] visits them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    /// A link, by one of its ends.
    Link { joint: u16, place: u8 },
    /// The shortest lone chain of one or two coins.
    Short,
    /// The shortest lone chain of three or more.
    Chain,
    /// The shortest loop.
    Loop,
}

/// A position in which nothing can be taken.
#[derive(Clone, Default)]
pub struct Web {
    pub joints: Vec<Joint>,
    /// For each joint, a number that stays with it as others go. The most central has the least.
    pub names: Vec<u16>,
    pub lone: Endgame,
    /// The coins in all of it.
    pub coins: i16,
}

impl Web {
    /// Becomes a copy of `other` without allocating.
    pub fn copy(&mut self, other: &Web) {
        self.joints.clone_from(&other.joints);
        self.names.clone_from(&other.names);
        self.lone.copy(&other.lone);
        self.coins = other.coins;
    }

    /// What is known of the mover's margin without a search.
    pub fn bounds(&self) -> Bounds {
        if self.joints.is_empty() {
            Bounds::exactly(self.lone.value())
        } else {
            Bounds::within(self.coins)
        }
    }

    /// Calls `visit` with every move that may be best, and what it gives away.
    pub fn each_cut(&self, mut visit: impl FnMut(Cut, Offer)) {
        for (joint, links) in (0..).zip(&self.joints) {
            for (place, link) in links.iter().enumerate() {
                if *link != NO_LINK && link.to >= joint && !links[..place].contains(link) {
                    visit(Cut::Link { joint, place: place as u8 }, self.offer(joint, *link));
                }
            }
        }
        // One more coin in a lone chain changes a value by one at most, so of two lone chains of
        // a kind it never pays to give away the longer.
        if let Some(coins) = self.lone.shortest() {
            visit(Cut::Short, Offer::chain(coins as i16));
        }
        if let Some(&coins) = self.lone.chains.last() {
            visit(Cut::Chain, Offer::chain(coins as i16));
        }
        if let Some(&coins) = self.lone.loops.last() {
            visit(Cut::Loop, Offer::of_loop(coins as i16));
        }
    }

    /// Opens a chain and removes all that falls, which it returns.
    pub fn cut(&mut self, cut: Cut) -> Offer {
        let offer = match cut {
            Cut::Link { joint, place } => Offer::chain(self.cut_link(joint, place.into()) as i16),
            Cut::Short => {
                let coins = self.lone.shortest().unwrap_or(0);
                self.lone.short &= !(1 << coins);
                Offer::chain(coins as i16)
            }
            Cut::Chain => Offer::chain(self.lone.chains.pop().unwrap_or(0) as i16),
            Cut::Loop => Offer::of_loop(self.lone.loops.pop().unwrap_or(0) as i16),
        };
        self.coins -= offer.coins;
        offer
    }

    /// Adds a chain that runs from the ground to the ground.
    pub fn add_chain(&mut self, coins: u16) {
        self.coins -= self.lone.add_chain(coins) as i16;
    }

    /// A number that webs of one shape share, and that others almost never do.
    pub fn shape(&self) -> u64 {
        // With every round, a joint's colour describes more of the web around it.
        let mut colours = vec![1; self.joints.len()];
        for _ in 0..4 {
            let seen = |link: &Link| {
                let far = colours.get(usize::from(link.to)).copied().unwrap_or(link.to.into());
                mix(mix(far) ^ u64::from(link.coins))
            };
            let colour = |links: &Joint| links.iter().map(seen).fold(0, u64::wrapping_add);
            colours = self.joints.iter().map(colour).collect();
        }
        let short = mix(u64::from(self.lone.short) + 1);
        let joints = colours.into_iter().map(mix).fold(short, u64::wrapping_add);
        let lone = self.lone.chains.iter().chain(&[0]).chain(&self.lone.loops);
        lone.fold(joints, |shape, &coins| mix(shape) ^ u64::from(coins))
    }

    /// What falls when `link`, which leaves `joint`, is cut.
    fn offer(&self, joint: u16, link: Link) -> Offer {
        let [a, b, c, fourth] = self.joints[usize::from(joint)];
        // A loop on a stem takes the joint and the stem with it.
        let is_on_a_stem = link.to == joint && fourth == NO_LINK;
        let coins =
            if is_on_a_stem { a.coins + b.coins + c.coins + 1 - link.coins } else { link.coins };
        Offer::chain(coins as i16)
    }

    fn cut_link(&mut self, joint: u16, place: usize) -> u16 {
        let link = self.unlink(joint, place);
        let (mut coins, mut far) = (link.coins, link.to);
        if far == joint && self.joints[usize::from(joint)][1] == NO_LINK {
            // The link was a loop on a stem, so the joint and the stem fall too.
            let stem = self.unlink(joint, 0);
            (coins, far) = (coins + 1 + stem.coins, stem.to);
        }
        // Removing a joint renumbers only the last one, so the later joint goes first.
        if far != GROUND && far != joint {
            self.dissolve(far.max(joint));
        }
        self.dissolve(far.min(joint));
        coins
    }

    /// Removes a link from both its ends.
    fn unlink(&mut self, joint: u16, place: usize) -> Link {
        let link = self.joints[usize::from(joint)][place];
        close_gap(&mut self.joints[usize::from(joint)], place);
        if let Some(far) = self.joints.get_mut(usize::from(link.to)) {
            close_gap(far, place_of(far, Link { to: joint, ..link }));
        }
        link
    }

    /// Removes `joint` if it has fewer than three links, and makes one chain of two.
    fn dissolve(&mut self, joint: u16) {
        let [a, b, third, _] = self.joints[usize::from(joint)];
        if third != NO_LINK {
            return;
        }
        let coins = a.coins + 1 + b.coins;
        if a.to == joint {
            self.lone.add_loop(a.coins + 1);
        } else if a.to == GROUND && b.to == GROUND {
            self.add_chain(coins);
        } else if a != NO_LINK {
            self.redirect(joint, a, Link { to: b.to, coins });
            self.redirect(joint, b, Link { to: a.to, coins });
        }

        let last = self.joints.len() as u16 - 1;
        if joint != last {
            let rename = |to| if to == last { joint } else { to };
            let links = self.joints[usize::from(last)];
            self.joints[usize::from(joint)] =
                links.map(|link| Link { to: rename(link.to), ..link });
            for link in links.into_iter().filter(|link| link.to != last) {
                self.redirect(last, link, Link { to: joint, ..link });
            }
        }
        self.joints.pop();
        self.names.swap_remove(joint.into());
    }

    /// Replaces the far end of `link`, which leaves `joint`.
    fn redirect(&mut self, joint: u16, link: Link, new: Link) {
        if let Some(far) = self.joints.get_mut(usize::from(link.to)) {
            far[place_of(far, Link { to: joint, ..link })] = new;
        }
    }
}

/// Spreads each bit of `word` over many, as a hash needs.
pub fn mix(word: u64) -> u64 {
    (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn place_of(links: &Joint, link: Link) -> usize {
    links[..3].iter().position(|&other| other == link).unwrap_or(3)
}

fn close_gap(links: &mut Joint, place: usize) {
    for place in place..3 {
        links[place] = links[place + 1];
    }
    links[3] = NO_LINK;
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn different_endgames_have_different_shapes() {
        let lists =
            || (0..64).map(|set| (3..9).rev().filter(|n| set >> (n - 3) & 1 == 1).collect());
        let mut shapes = HashSet::new();
        for short in [0, 2, 4, 6] {
            for (chains, loops) in
                lists().flat_map(|one: Vec<u16>| lists().map(move |other| (one.clone(), other)))
            {
                shapes.insert(
                    Web { lone: Endgame { short, chains, loops }, ..Web::default() }.shape(),
                );
            }
        }
        assert_eq!(shapes.len(), 4 * 64 * 64);
    }
}
