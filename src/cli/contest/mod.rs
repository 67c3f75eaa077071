//! Many games between computer players: what `match` and `tournament` have in common.
//!
//! The first seat is worth a lot, so games come in pairs: the same start, with the seats swapped.

mod game;
mod records;
mod tally;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::{iter, thread};

pub use game::{ContestGame, Entrant};
pub use records::Records;
pub use tally::Tally;

use super::Stop;
use super::computer::on_interrupt;
use super::console::{progress, remark};
use super::settings::{GameWords, MoveLimits, SeedOption};
use crate::game::{ByPlayer, Game, Player};
use crate::record::{Move, Record, Setup};
use crate::seed::Seed;

/// The options that say what is played.
#[derive(clap::Args)]
pub struct ContestOptions {
    #[command(flatten)]
    game: GameWords,

    /// Games between two players, in pairs on the same board with the seats swapped
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Random moves that open each game, the same for both games of a pair
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    opening: usize,

    #[command(flatten)]
    seed_option: SeedOption,

    #[command(flatten)]
    limits: MoveLimits,
}

/// A round robin that is ready to be played.
pub struct Contest {
    /// The seed of the first pair of games.
    pub seed: Seed,
    options: ContestOptions,
    setup: Setup,
    entrants: Vec<Entrant>,
}

impl Contest {
    /// Reads the options under which every entrant will play every other.
    pub fn new(options: ContestOptions, entrants: Vec<Entrant>) -> Result<Contest, Stop> {
        Ok(Contest {
            seed: options.seed_option.seed()?,
            setup: options.game.setup()?,
            options,
            entrants,
        })
    }

    /// Plays `jobs` games at a time, and returns each entrant with its results.
    pub fn play(
        &self,
        jobs: NonZeroUsize,
        mut records: Option<Records>,
    ) -> Result<Vec<(&Entrant, Tally)>, Stop> {
        on_interrupt(|| ()).map_err(Stop::because)?;
        let games = self.pairings().count() as u64 * u64::from(self.options.games);
        let bar = progress(games, "{wide_bar} {pos}/{len} games, {eta} left");

        let mut tallies: Vec<_> = self.entrants.iter().map(|who| (who, Tally::default())).collect();
        self.play_in_order(jobs, |number, game| {
            for player in Player::BOTH {
                tallies[game.seats[player]].1.count(&game, player);
            }
            if let Some(forfeit) = game.forfeit_notice(&self.entrants) {
                bar.suspend(|| remark(format!("game {number}: {forfeit}\n  {}", game.record)));
            }
            bar.inc(1);
            records.as_mut().map_or(Ok(()), |records| records.add(number, &game, &self.entrants))
        })?;
        Ok(tallies)
    }

    /// Hands `finished` the games in the order of the schedule, whichever thread ends first.
    fn play_in_order(
        &self,
        jobs: NonZeroUsize,
        mut finished: impl FnMut(u64, ContestGame) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let schedule = Mutex::new((1..).zip(self.schedule()));
        let next = || schedule.lock().ok()?.next();
        thread::scope(|scope| {
            let (sender, played) = mpsc::sync_channel(jobs.get());
            for sender in iter::repeat_n(sender, jobs.get()) {
                thread::Builder::new().spawn_scoped(scope, move || {
                    iter::from_fn(next).try_for_each(|(number, mut game)| {
                        game.play(&self.entrants, self.options.limits);
                        sender.send((number, game)).ok()
                    })
                })?;
            }
            let (mut early, mut due) = (BTreeMap::new(), 1);
            for (number, game) in played {
                early.insert(number, game);
                while let Some(game) = early.remove(&due) {
                    finished(due, game)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    /// Every game, board by board, so that all entrants meet on the same boards.
    fn schedule(&self) -> impl Iterator<Item = ContestGame> {
        let seeds = iter::successors(Some(self.seed), |seed| Some(seed.next()));
        let games_left = (1..=self.options.games).rev().step_by(2);
        seeds.zip(games_left).flat_map(move |(seed, games_left)| {
            let start = self.opening(seed);
            self.pairings()
                .flat_map(move |seats| {
                    [seats, seats.swapped()].into_iter().take(games_left as usize)
                })
                .map(move |seats| ContestGame { seats, seed, record: start.clone(), forfeit: None })
        })
    }

    /// Each two entrants, by their places in the list.
    fn pairings(&self) -> impl Iterator<Item = ByPlayer<usize>> {
        let count = self.entrants.len();
        (0..count).flat_map(move |one| (one + 1..count).map(move |two| ByPlayer([one, two])))
    }

    fn opening(&self, seed: Seed) -> Record {
        let (mut record, mut dice) = (self.setup.start(seed), seed.dice("opening"));
        for _ in 0..self.options.opening {
            let Some(choice) = dice.pick(&record.legal_moves().collect::<Vec<Move>>()) else {
                break;
            };
            record.play(choice).expect("it was picked from the legal moves");
        }
        record
    }
}

/// Reads the number of games to play at once.
pub fn jobs(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 256;
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST);
    jobs.ok_or(format!("from 1 to {MOST} games can be played at once"))
}
