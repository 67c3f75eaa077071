//! The pairs that cost least, among those after which another round without repeats is possible.
//!
//! Six entrants can play five rounds without a repeat. But after a careless third round, those who
//! have yet to meet are two groups of three, and a group of three can't be paired.

use std::collections::VecDeque;

use integer_blossom::min_weight_perfect_matching;

use super::MET_BEFORE;

/// How many rounds are tried in the search for one that leaves a next.
const MOST_TRIES: usize = 64;

/// Two places, the smaller first.
type Pair = [usize; 2];

/// What each pair of an even number of places costs.
pub struct Costs {
    places: usize,
    /// A square, row by row.
    table: Vec<i64>,
}

impl Costs {
    /// `cost` is asked about each pair, with the smaller place first.
    pub fn new(places: usize, cost: impl Fn(usize, usize) -> i64) -> Costs {
        let cells = (0..places).flat_map(|row| (0..places).map(move |column| (row, column)));
        let table = cells.map(|(row, column)| if row < column { cost(row, column) } else { 0 });
        Costs { places, table: table.collect() }
    }

    /// Every place in one pair, in the order of the smaller places.
    pub fn best_pairs(&self) -> Vec<Pair> {
        self.with_a_next_round().unwrap_or_else(|| self.cheapest(&[]))
    }

    /// Tries the cheapest round, then the cheapest without one of its pairs, and so on.
    fn with_a_next_round(&self) -> Option<Vec<Pair>> {
        if self.is_next_round_certain() {
            return None;
        }
        let mut to_try = VecDeque::from([Vec::new()]);
        for _ in 0..MOST_TRIES {
            let barred = to_try.pop_front()?;
            let Some(pairs) = self.without_repeats(&barred) else { continue };
            if self.without_repeats(&pairs).is_some() {
                return Some(pairs);
            }
            to_try.extend(pairs.iter().map(|&pair| [&barred[..], &[pair]].concat()));
        }
        None
    }

    /// By Dirac's theorem, all can be paired while each has yet to meet half of the places.
    fn is_next_round_certain(&self) -> bool {
        (0..self.places).all(|one| {
            let pairs = (0..self.places).map(|other| [one.min(other), one.max(other)]);
            pairs.filter(|&pair| self.is_repeat(pair)).count() + 2 <= self.places / 2
        })
    }

    fn without_repeats(&self, barred: &[Pair]) -> Option<Vec<Pair>> {
        let pairs = self.cheapest(barred);
        pairs.iter().all(|pair| !self.is_repeat(*pair) && !barred.contains(pair)).then_some(pairs)
    }

    /// The `barred` pairs cost as much as if they had met.
    fn cheapest(&self, barred: &[Pair]) -> Vec<Pair> {
        let mut table = self.table.clone();
        barred.iter().for_each(|&[row, column]| table[row * self.places + column] += MET_BEFORE);
        let partners = min_weight_perfect_matching(&table, self.places).into_iter().enumerate();
        partners.filter(|(place, partner)| place < partner).map(Pair::from).collect()
    }

    fn is_repeat(&self, [row, column]: Pair) -> bool {
        self.table[row * self.places + column] >= MET_BEFORE
    }
}
