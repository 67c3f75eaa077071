//! Plays several games at once, and sees that no bot loses one for the machine's faults.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, panic, process, thread};

use indicatif::ProgressBar;

use super::workers::{BotErrors, Event, Workers};
use super::{Contest, ContestGame};
use crate::cli::computer::Bot;
use crate::cli::console::remark;
use crate::cli::signals::on_stop;
use crate::cli::stop::{INTERRUPTED, Stop};

/// Built-in players may finish a game in microseconds, so theirs wait ready in a queue.
const QUEUED_GAMES: usize = 64;

/// After Ctrl-C, how long the results may wait for an output that nobody is reading.
const STOP_TIMEOUT: Duration = Duration::from_secs(30);

/// A game that is being played.
struct Running {
    /// As it was at the start, in case it has to be played again.
    start: ContestGame,
    /// The most games that have been running at one time, this one among them.
    most_at_once: usize,
}

/// Hands games to the workers, and decides which of their results count.
pub struct Referee<'a> {
    workers: Workers,
    events: Receiver<Event>,
    /// The most games that the workers may hold.
    jobs: usize,
    bar: &'a ProgressBar,
}

impl<'a> Referee<'a> {
    /// A referee for up to `jobs` games at once. From now on, Ctrl-C comes to it.
    pub fn new(
        contest: &Contest,
        jobs: NonZeroUsize,
        errors: BotErrors,
        bar: &'a ProgressBar,
    ) -> Result<Referee<'a>, Stop> {
        let (sender, events) = mpsc::channel();
        let interrupter = sender.clone();
        on_stop(move || {
            let _ = interrupter.send(Event::Interrupted);
            thread::sleep(STOP_TIMEOUT);
            process::exit(INTERRUPTED.into());
        })
        .map_err(|error| match error {
            ctrlc::Error::System(cause) => {
                Stop::because(format!("the referee could not start: {cause}"))
            }
            other => Stop::because(other),
        })?;
        let workers = Workers::start(contest, jobs, errors, &sender).map_err(|error| {
            Stop::because(format!("the referee could not start --jobs {jobs}: {error}"))
        })?;
        let has_programs = contest.entrants.iter().any(|who| matches!(who.bot, Bot::Command(_)));
        let jobs = jobs.get() + if has_programs { 0 } else { QUEUED_GAMES };
        Ok(Referee { workers, events, jobs, bar })
    }

    /// Hands `finished` each game as it ends. After an error, others may still be running.
    pub fn play(
        &mut self,
        mut games: impl Iterator<Item = ContestGame>,
        mut finished: impl FnMut(ContestGame) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (mut running, mut again) = (BTreeMap::new(), Vec::new());
        loop {
            while running.len() < self.jobs
                && let Some(start) = again.pop().or_else(|| games.next())
            {
                self.workers.play(start.clone());
                running.insert(start.number, Running { start, most_at_once: 0 });
            }
            let now = running.len();
            if now == 0 {
                return Ok(());
            }
            running.values_mut().for_each(|game| game.most_at_once = game.most_at_once.max(now));

            match self.events.recv().expect("the handler of Ctrl-C holds a sender") {
                Event::Interrupted => return Err(Stop::Interrupted),
                Event::Printed(line) => self.bar.suspend(|| remark(line)),
                Event::Ended { number, result } => {
                    let result = result.unwrap_or_else(|bug| panic::resume_unwind(bug));
                    let game = running.remove(&number).expect("a game ends once");
                    match self.judge(result, &game)? {
                        Some(played) => finished(played)?,
                        None => again.push(game.start),
                    }
                }
            }
        }
    }

    /// The game if it counts, or `None` if it is to be played again beside fewer others.
    fn judge(
        &mut self,
        result: io::Result<ContestGame>,
        Running { start, most_at_once }: &Running,
    ) -> Result<Option<ContestGame>, Stop> {
        let game = match result {
            Ok(game) => game,
            Err(error) => {
                let problem = format!("the referee could not run game {}: {error}", start.number);
                if *most_at_once == 1 {
                    return Err(Stop::because(problem));
                }
                self.lower_jobs(most_at_once / 2, &problem);
                return Ok(None);
            }
        };
        if !game.forfeit.as_ref().is_some_and(|forfeit| forfeit.may_be_from_shortage) {
            return Ok(Some(game));
        }
        let cores = cores().get();
        if *most_at_once > cores {
            let problem = format!("game {} was forfeited with more games than cores", game.number);
            self.lower_jobs(cores, &problem);
        }
        Ok((*most_at_once <= self.jobs).then_some(game))
    }

    fn lower_jobs(&mut self, jobs: usize, problem: &str) {
        if jobs < self.jobs {
            self.jobs = jobs;
            let notice = format!("gridplay: {problem}; playing it again with --jobs {jobs}");
            self.bar.suspend(|| remark(notice));
        }
    }
}

/// How many games can each have a core.
pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Reads the number of games to play at once.
pub fn jobs(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 256;
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MOST);
    jobs.ok_or(format!("from 1 to {MOST} games can be played at once"))
}
