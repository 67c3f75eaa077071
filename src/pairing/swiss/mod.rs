//! Swiss pairing: each round, those with like points meet.
//!
//! Pairing from the top down can leave the last two having met already. So every possible pair is
//! given a cost, and a library finds the round that costs least as a whole.

mod matching;

use std::cmp::Reverse;

use matching::Costs;

use super::Round;
use crate::seed::Dice;

// What spoils a pair, worst first.
const MET_BEFORE: i64 = 1 << 44;
const THIRD_EXTRA_TURN_IN_ONE_SEAT: i64 = 1 << 32;
const HALF_POINT_APART: i64 = 4;
const DUE_THE_SAME_SEAT: i64 = 1;

/// What the earlier rounds say of one entrant.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    /// Two for a win, and one for a draw.
    pub half_points: u32,
    /// The index of the opponent at each earlier meeting.
    pub met: Vec<usize>,
    /// The games in which they moved first, less those in which they moved second.
    pub extra_first_moves: i32,
    /// The rounds in which they were the odd one out.
    pub byes: u32,
}

/// The next round, with the leaders' game first. `dice` choose among rounds that are as good.
pub fn swiss(entrants: &[Entrant], dice: &mut Dice) -> Round {
    let ranked = ranked(entrants, dice);
    // With an odd number there is one more place, and whoever is paired with it has the bye.
    let places = ranked.len().next_multiple_of(2);
    let costs = Costs::new(places, |place, lower| match ranked.get(lower) {
        Some(&other) => cost_of_pair(entrants, ranked[place], other),
        None => cost_of_bye(&entrants[ranked[place]]),
    });

    let mut round = Round::default();
    for [place, lower] in costs.best_pairs() {
        let one = ranked[place];
        match ranked.get(lower) {
            Some(&other) => round.pairs.push(seated(entrants, [one, other], dice)),
            None => round.bye = Some(one),
        }
    }
    round
}

/// The entrants' indexes, most points first, and equals in random order.
fn ranked(entrants: &[Entrant], dice: &mut Dice) -> Vec<usize> {
    let mut ranked: Vec<usize> = (0..entrants.len()).collect();
    ranked.sort_by_cached_key(|&one| (Reverse(entrants[one].half_points), dice.below(1 << 30)));
    ranked
}

fn cost_of_pair(entrants: &[Entrant], one: usize, other: usize) -> i64 {
    let meetings = entrants[one].met.iter().filter(|&&met| met == other).count();
    let [one, other] = [&entrants[one], &entrants[other]];
    let (a, b) = (one.extra_first_moves, other.extra_first_moves);
    let seats = match (a.signum() == b.signum(), a.abs().min(b.abs())) {
        (false, _) | (true, 0) => 0,
        (true, 1) => DUE_THE_SAME_SEAT,
        (true, _) => THIRD_EXTRA_TURN_IN_ONE_SEAT,
    };
    cost_of_repeat(meetings) + seats + cost_of_gap(one.half_points.abs_diff(other.half_points))
}

/// A bye is like a game against someone with no points.
fn cost_of_bye(entrant: &Entrant) -> i64 {
    cost_of_repeat(entrant.byes as usize) + cost_of_gap(entrant.half_points)
}

// Squares make two small faults cheaper than one large one. The caps keep the sums in range.

fn cost_of_repeat(earlier: usize) -> i64 {
    MET_BEFORE * (earlier.min(64) as i64).pow(2)
}

fn cost_of_gap(half_points: u32) -> i64 {
    HALF_POINT_APART * i64::from(half_points.min(1000)).pow(2)
}

/// Whoever has moved first less often does so now.
fn seated(entrants: &[Entrant], mut pair: [usize; 2], dice: &mut Dice) -> [usize; 2] {
    pair.rotate_left(dice.below(2));
    pair.sort_by_key(|&one| entrants[one].extra_first_moves);
    pair
}

#[cfg(test)]
mod tests;
