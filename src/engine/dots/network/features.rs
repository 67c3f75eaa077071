//! What the network is told of a web: a class for each link, and a few counts for the whole.

use crate::engine::dots::web::{GROUND, Joint, Link, NO_LINK, Web};

/// The most coins in a web that has features: a set of its joints must fit in a word.
pub const MOST_COINS: usize = 64;
/// Stands for the ground among the joints.
pub const NO_JOINT: usize = MOST_COINS;
/// The classes of links: 0 to 12 run to the ground, 13 to 16 return to their joint, 17 to 19 are on
/// a ring of four coins, and the rest join two joints. Within each kind they go by length.
pub const CLASSES: usize = 32;
/// How many values each count has.
const COUNT_VALUES: [usize; 7] = [16, 5, 5, 4, 4, 32, MOST_COINS / 4 + 1];
/// The values of all the counts together.
pub const COUNT_ROWS: usize = {
    let [a, b, c, d, e, f, g] = COUNT_VALUES;
    a + b + c + d + e + f + g
};

/// A link as the network sees it.
#[derive(Clone, Copy, Default)]
pub struct End {
    /// The joint at the other end, or [`NO_JOINT`].
    pub far: u8,
    pub class: u8,
}

/// All that the network sees.
pub struct Features {
    ends: [[End; 4]; MOST_COINS],
    degrees: [u8; MOST_COINS],
    /// Each count's value, numbered on from those of the count before.
    pub counts: [usize; COUNT_VALUES.len()],
}

impl Features {
    /// The features of `web`, which has [`MOST_COINS`] at most.
    pub fn of(web: &Web) -> Features {
        let (mut ends, mut degrees) = ([[End::default(); 4]; MOST_COINS], [0; MOST_COINS]);
        let neighbours = Neighbours::of(web);
        for (joint, links) in web.joints.iter().enumerate() {
            for (end, &link) in ends[joint].iter_mut().zip(links) {
                if link == NO_LINK {
                    break;
                }
                let class = match usize::from(link.to) {
                    _ if link.to == GROUND => link.coins.min(12),
                    // A loop has an even number of coins, and its joint is one of them.
                    far if far == joint => 13 + (link.coins / 2).clamp(1, 4) - 1,
                    _ if neighbours.is_on_a_square(joint, links, link) => 17 + link.coins,
                    _ => 20 + link.coins.min(11),
                };
                *end = End { far: link.to.min(NO_JOINT as u16) as u8, class: class as u8 };
                degrees[joint] += 1;
            }
        }
        Features { ends, degrees, counts: counts(web) }
    }

    /// The three or four links of `joint`, in the web's order.
    pub fn ends(&self, joint: usize) -> &[End] {
        &self.ends[joint][..self.degrees[joint].into()]
    }
}

fn counts(web: &Web) -> [usize; COUNT_VALUES.len()] {
    let (chains, loops, coins) = (&web.lone.chains, &web.lone.loops, web.coins as usize);
    let threes = chains.iter().filter(|&&coins| coins == 3).count();
    let fours = loops.iter().filter(|&&coins| coins == 4).count();
    // What they bring to a player who hands back in each.
    let lone_coins: u16 = chains.iter().chain(loops).sum();
    let kept = (usize::from(lone_coins) + 8).saturating_sub(4 * chains.len() + 8 * loops.len());
    let values = [
        // Four bits: the two short chains, and whether the moves and the coins are odd.
        usize::from(web.lone.short >> 1) * 4 + moves_left(web) % 2 * 2 + coins % 2,
        threes,
        chains.len() - threes,
        fours,
        loops.len() - fours,
        kept,
        coins / 4,
    ];
    let mut first = 0;
    std::array::from_fn(|count| {
        first += COUNT_VALUES[count];
        first - COUNT_VALUES[count] + values[count].min(COUNT_VALUES[count] - 1)
    })
}

/// The moves until only long chains and loops are left, plus one for each long chain still to
/// form. Whether that is odd tells each player which number of long chains to fight for.
fn moves_left(web: &Web) -> usize {
    let ends = web.joints.as_flattened().iter().filter(|&&link| link != NO_LINK);
    let links = ends.map(|link| if link.to == GROUND { 2 } else { 1 }).sum::<usize>() / 2;
    links - web.joints.len() + web.lone.short.count_ones() as usize
}

/// For each joint, the sets of joints that are one, two and three strings away along one link.
struct Neighbours([[u64; 3]; MOST_COINS]);

impl Neighbours {
    fn of(web: &Web) -> Neighbours {
        let mut sets = [[0; 3]; MOST_COINS];
        for (sets, links) in sets.iter_mut().zip(&web.joints) {
            for link in links.iter().filter(|link| link.coins < 3 && link.to < GROUND) {
                sets[usize::from(link.coins)] |= 1 << link.to;
            }
        }
        Neighbours(sets)
    }

    /// Whether `link`, one of the `links` of `joint`, is part of a ring of four coins. Such a ring
    /// may become a loop in place of a chain, and a joint can't learn of it from its neighbours.
    fn is_on_a_square(&self, joint: usize, links: &Joint, link: Link) -> bool {
        let (near, far) = (self.0[joint], self.0[usize::from(link.to)]);
        match link.coins {
            0 => {
                let beside_far = far[0] & !(1 << joint);
                let is_corner = |other: &Link| {
                    let is_beside = other.coins == 0 && other.to < GROUND && other.to != link.to;
                    is_beside && self.0[usize::from(other.to)][0] & beside_far != 0
                };
                // The other two coins are both beads, or one is a joint, or both are.
                let with_beads =
                    (near[2] & (1 << link.to)) | (near[0] & far[1]) | (near[1] & far[0]);
                with_beads != 0 || links.iter().any(is_corner)
            }
            1 => near[0] & far[0] != 0 || links.iter().filter(|&&other| other == link).count() > 1,
            2 => near[0] & 1 << link.to != 0,
            _ => false,
        }
    }
}
