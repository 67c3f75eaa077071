//! A contest from its start, or from its saved games, to its end.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::Path;

use indicatif::ProgressBar;

use super::records::{RecordsFile, RowWriter, SavedGames};
use super::referee::Referee;
use super::schedule::Schedule;
use super::{BotErrors, Contest, ContestGame, Tally};
use crate::cli::Stop;
use crate::cli::computer::end_all_programs;
use crate::cli::console::{progress, remark};
use crate::game::Player;

/// How far a contest has come.
pub struct Progress<'a> {
    contest: &'a Contest,
    schedule: Schedule<'a>,
    tallies: Vec<Tally>,
    /// The numbers of the games that an earlier run played.
    restored: BTreeSet<u64>,
    rows: RowWriter<'a>,
    records: Option<RecordsFile>,
}

impl<'a> Progress<'a> {
    /// Counts the `saved` games. Only if they all belong to `contest` is the file at `path` changed.
    pub fn new(
        contest: &'a Contest,
        saved: Option<SavedGames>,
        path: Option<&Path>,
    ) -> Result<Progress<'a>, Stop> {
        let tallies = vec![Tally::default(); contest.entrants.len()];
        let (schedule, rows) = (Schedule::new(contest, &tallies), RowWriter::new(contest));
        let mut progress =
            Progress { contest, schedule, tallies, restored: BTreeSet::new(), rows, records: None };
        let lines = saved.map(|saved| progress.restore(saved)).transpose()?.unwrap_or_default();
        progress.records = path.map(|path| RecordsFile::create(path, &lines)).transpose()?;
        Ok(progress)
    }

    /// The results so far, for each entrant.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// How many games have been played.
    pub fn played(&self) -> u64 {
        self.tallies.iter().map(Tally::games).sum::<u64>() / 2
    }

    /// Plays the rest, `jobs` games at a time. However it ends, no bot runs on and no game is lost.
    pub fn play(&mut self, jobs: NonZeroUsize, errors: BotErrors) -> Result<(), Stop> {
        let bar = progress(self.contest.games(), "{wide_bar} {pos}/{len} games, {eta} left");
        bar.set_position(self.played());
        bar.reset_eta();
        let mut referee = Referee::new(self.contest, jobs, errors, &bar)?;
        let mut ending = self.play_round(&mut referee, &bar);
        while ending.is_ok() && self.schedule.next_round(&self.tallies) {
            ending = self.play_round(&mut referee, &bar);
        }
        end_all_programs();
        bar.finish_and_clear();
        if let Some(records) = self.records.take() {
            records.close();
        }
        if ending.is_err() {
            remark(format!("Stopped after {} of {} games.", self.played(), self.contest.games()));
        }
        ending
    }

    fn play_round(&mut self, referee: &mut Referee, bar: &ProgressBar) -> Result<(), Stop> {
        let games = self.schedule.games().filter(|game| !self.restored.contains(&game.number));
        referee.play(games, |game| {
            if let Some(records) = &mut self.records {
                records.add(game.number, &self.rows.line(&game))?;
            }
            count(&mut self.tallies, &game);
            if let Some(forfeit) = &game.forfeit {
                let notice = format!("game {}: {}\n  {}", game.number, forfeit.notice, game.record);
                bar.suspend(|| remark(notice));
            }
            bar.inc(1);
            Ok(())
        })
    }

    /// Follows the schedule as far as `saved` goes, and returns those games with their lines.
    fn restore(&mut self, mut saved: SavedGames) -> Result<Vec<(u64, String)>, Stop> {
        saved.check_settings(&self.rows)?;
        let mut lines = Vec::new();
        loop {
            let mut missing = None;
            for game in self.schedule.games() {
                let number = game.number;
                if let Some(game) = saved.take(game, &self.rows)? {
                    count(&mut self.tallies, &game);
                    self.restored.insert(number);
                    lines.push((number, self.rows.line(&game)));
                } else {
                    missing.get_or_insert(number);
                    if saved.is_empty() {
                        break;
                    }
                }
            }
            if missing.is_some() || !self.schedule.next_round(&self.tallies) {
                saved.finish(self.contest.games(), missing)?;
                return Ok(lines);
            }
        }
    }
}

fn count(tallies: &mut [Tally], game: &ContestGame) {
    for player in Player::BOTH {
        tallies[game.seats[player]].count(game, player);
    }
}
