//! The formats in which no result changes who meets whom.

use std::ops::Range;

/// Each two of `count` entrants.
pub fn round_robin(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
}

/// Each of `players` against each of `opponents`, and nobody against their own side.
pub fn gauntlet(
    players: Range<usize>,
    opponents: Range<usize>,
) -> impl Iterator<Item = [usize; 2]> {
    players.flat_map(move |player| opponents.clone().map(move |opponent| [player, opponent]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_round_robin_each_two_meet_once() {
        assert_eq!(round_robin(1).count(), 0);
        let pairs: Vec<_> = round_robin(4).collect();
        assert_eq!(pairs, [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]);
    }

    #[test]
    fn in_a_gauntlet_all_meet_the_same_opponents() {
        assert_eq!(gauntlet(0..2, 2..4).collect::<Vec<_>>(), [[0, 2], [0, 3], [1, 2], [1, 3]]);
    }
}
