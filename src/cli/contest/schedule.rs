//! The games of a contest, round by round. They follow from the settings and the results alone.

use std::iter;

use super::{Contest, ContestGame, Tally};
use crate::game::{ByPlayer, Game};
use crate::pairing::{self, Round};
use crate::record::{Move, Record};
use crate::seed::Seed;

/// Who meets whom. Two who meet play `--games` games.
#[derive(Clone, Copy, Debug)]
pub enum Format {
    /// Everyone meets everyone, in one round.
    RoundRobin,
    /// In each round, those with like scores meet.
    Swiss { rounds: usize },
    /// The last few entrants meet all the others, in one round.
    Gauntlet { opponents: usize },
}

impl Format {
    /// How many rounds there are.
    pub fn rounds(self) -> usize {
        match self {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin | Format::Gauntlet { .. } => 1,
        }
    }

    /// How many meetings there are in all the rounds.
    pub fn meetings(self, entrants: usize) -> usize {
        match self {
            Format::RoundRobin => entrants * (entrants - 1) / 2,
            Format::Swiss { rounds } => rounds * (entrants / 2),
            Format::Gauntlet { opponents } => opponents * (entrants - opponents),
        }
    }
}

/// The rounds that have been paired. The last is the current one.
pub struct Schedule<'a> {
    contest: &'a Contest,
    rounds: Vec<Round>,
}

impl<'a> Schedule<'a> {
    /// A schedule at its first round.
    pub fn new(contest: &'a Contest, tallies: &[Tally]) -> Schedule<'a> {
        let mut schedule = Schedule { contest, rounds: Vec::new() };
        schedule.next_round(tallies);
        schedule
    }

    /// Pairs another round from the results of all the earlier ones, unless that was the last.
    pub fn next_round(&mut self, tallies: &[Tally]) -> bool {
        if self.rounds.len() == self.contest.format.rounds() {
            return false;
        }
        let (count, without_bye) = (tallies.len(), |pairs| Round { pairs, bye: None });
        self.rounds.push(match self.contest.format {
            Format::RoundRobin => without_bye(pairing::round_robin(count).collect()),
            Format::Gauntlet { opponents } => {
                let players = count - opponents;
                without_bye(pairing::gauntlet(0..players, players..count).collect())
            }
            Format::Swiss { .. } => {
                let purpose = format!("round {}", self.rounds.len() + 1);
                pairing::swiss(&self.histories(tallies), &mut self.contest.seed.dice(&purpose))
            }
        });
        true
    }

    /// The games of the current round, board by board, so that all entrants meet on the same boards.
    pub fn games(&self) -> impl Iterator<Item = ContestGame> {
        let (round, games) = (self.rounds.len(), self.contest.options.games as usize);
        let meetings = &self.rounds[round - 1].pairs;
        let seeds = iter::successors(Some(self.contest.seed), |seed| Some(seed.next()));
        let seeds = seeds.skip((round - 1) * games.div_ceil(2));
        let pairs = seeds.zip((1..=games).rev().step_by(2)).flat_map(move |(seed, games_left)| {
            let start = self.opening(seed);
            meetings.iter().flat_map(move |&seats| {
                let (seats, start) = (ByPlayer(seats), start.clone());
                let pair = [(0, seats), (1, seats.swapped())].into_iter().take(games_left);
                pair.map(move |(place, seats)| (place, seats, seed, start.clone()))
            })
        });
        let first = 1 + ((round - 1) * meetings.len()) as u64 * games as u64;
        (first..).zip(pairs).map(move |(number, (place, seats, seed, record))| ContestGame {
            number,
            pair: number - place,
            round,
            seats,
            seed,
            record,
            forfeit: None,
        })
    }

    /// What Swiss pairing needs to know. Its points are the score, on which a bye has no effect.
    fn histories(&self, tallies: &[Tally]) -> Vec<pairing::Entrant> {
        let score = |tally: &Tally| if tally.games() == 0 { 50.0 } else { tally.score() };
        let with_points = |tally| pairing::Entrant {
            half_points: (2.0 * score(tally)).round() as u32,
            ..pairing::Entrant::default()
        };
        let mut entrants: Vec<_> = tallies.iter().map(with_points).collect();
        let odd_game = i32::from(self.contest.options.games % 2 == 1);
        for round in &self.rounds {
            for &[first, second] in &round.pairs {
                entrants[first].met.push(second);
                entrants[second].met.push(first);
                entrants[first].extra_first_moves += odd_game;
                entrants[second].extra_first_moves -= odd_game;
            }
            if let Some(odd_one) = round.bye {
                entrants[odd_one].byes += 1;
            }
        }
        entrants
    }

    fn opening(&self, seed: Seed) -> Record {
        let (mut record, mut dice) = (self.contest.setup.start(seed), seed.dice("opening"));
        for _ in 0..self.contest.options.opening {
            let Some(choice) = dice.pick(&record.legal_moves().collect::<Vec<Move>>()) else {
                break;
            };
            record.play(choice).expect("it was picked from the legal moves");
        }
        record
    }
}
