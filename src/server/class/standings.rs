//! Points and ranks. A win or a bye is 1 point, and a draw is a half.

use super::{Class, Table};
use crate::server::room::MatchResult;

/// How one pupil has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// From 1. Equal points share a rank.
    pub rank: usize,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    /// For each round, or `None` if they had no match in it, or it is not decided yet.
    half_points_by_round: Vec<Option<u8>>,
}

impl Standing {
    pub(super) fn half_points(&self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }

    /// The points from all rounds.
    pub fn points(&self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }

    /// The points from each round that has given them a result.
    pub fn points_by_round(&self) -> impl Iterator<Item = Option<f64>> {
        self.half_points_by_round.iter().map(|half| half.map(|half| f64::from(half) / 2.0))
    }

    fn add_match(&mut self, round: usize, half_points: u8) {
        self.half_points_by_round[round] = Some(half_points);
        match half_points {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
    }
}

impl Class {
    /// One for each pupil, in their order. `so_far` gives the results in the open round.
    pub(super) fn standings(
        &self,
        so_far: impl Fn(&Table) -> Option<MatchResult>,
    ) -> Vec<Standing> {
        let half_points_by_round = vec![None; self.rounds.len()];
        let unplayed = Standing { half_points_by_round, ..Standing::default() };
        let mut standings = vec![unplayed; self.pupils.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            if let Some(place) = round.bye.and_then(|id| self.place_of(id)) {
                standings[place].byes += 1;
                standings[place].half_points_by_round[index] = Some(2);
            }
            for table in &round.tables {
                let shares = match if round.is_open { so_far(table) } else { table.result } {
                    Some(MatchResult::First) => [2, 0],
                    Some(MatchResult::Second) => [0, 2],
                    Some(MatchResult::Draw) => [1, 1],
                    None => continue,
                };
                for (id, half_points) in table.pupils.into_iter().zip(shares) {
                    if let Some(place) = self.place_of(id) {
                        standings[place].add_match(index, half_points);
                    }
                }
            }
        }

        let mut points: Vec<u32> = standings.iter().map(Standing::half_points).collect();
        points.sort_unstable_by(|a, b| b.cmp(a));
        for standing in &mut standings {
            standing.rank = 1 + points.partition_point(|&other| other > standing.half_points());
        }
        standings
    }
}
