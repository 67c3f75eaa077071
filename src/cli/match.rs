//! `gridplay match`: many games between two computer players.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::Stop;
use super::computer::Bot;
use super::contest::{BotErrors, Contest, ContestOptions, Format, Progress, Tally, jobs};

const EXAMPLES: &str = "\
The last line is WINS, DRAWS, LOSSES and MEAN MARGIN for --p1, separated by tabs.
A forfeit is a loss, and is left out of the margin.
What a bot prints to standard error is shown, after the game's number and the bot's name.

Examples:
  gridplay match maxit --p1 minimax --p2 greedy --games 200
  gridplay match dots 4x4 --p1 'cmd:python3 bot.py' --p2 greedy --records games.csv
  gridplay match dots --p1 solver --p2 minimax --time 0.1 --opening 6 --seed 1";

/// Plays many games between two computer players
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The player whose results are shown: random, greedy, minimax, solver, level1…level10 or cmd:COMMAND
    #[arg(long, value_name = "PLAYER")]
    p1: Bot,

    /// Its opponent
    #[arg(long, value_name = "PLAYER", default_value = "random")]
    p2: Bot,

    #[command(flatten)]
    contest: ContestOptions,

    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = jobs)]
    jobs: NonZeroUsize,

    /// Keeps every game in this CSV file, in place of what it held
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,

    /// What becomes of the bots' standard error
    #[arg(long, value_name = "WHAT", default_value = "show")]
    stderr: BotErrors,
}

pub fn run(options: Options) -> Result<(), Stop> {
    let entrants = vec![options.p1.into(), options.p2.into()];
    let contest = Contest::new(options.contest, entrants, Format::RoundRobin)?;
    let mut progress = Progress::new(&contest, None, options.records.as_deref())?;
    match progress.play(options.jobs, options.stderr) {
        Ok(()) => Ok(print_summary(&contest, progress.tallies())?),
        Err(Stop::Interrupted) if progress.played() > 0 => {
            // The terminal may have closed.
            let _ = print_summary(&contest, progress.tallies());
            Err(Stop::Interrupted)
        }
        Err(stop) => Err(stop),
    }
}

fn print_summary(contest: &Contest, tallies: &[Tally]) -> io::Result<()> {
    let ([one, two], [tally, other]) = (&*contest.entrants, tallies) else {
        unreachable!("two were entered")
    };

    let (low, high) = tally.score_interval().into_inner();
    let doubt = match tally.margin_interval().map(RangeInclusive::into_inner) {
        Some((low, high)) => format!(" (95% interval {low:.2} to {high:.2})"),
        None if tally.forfeits + other.forfeits == tally.games() => {
            " (no game was played out)".to_owned()
        }
        None => String::new(),
    };
    let mut out = io::stdout().lock();
    writeln!(out, "{} against {}, seed {}", one.name, two.name, contest.seed)?;
    writeln!(out, "score: {:.1}% (95% interval {low:.1}% to {high:.1}%)", tally.score())?;
    writeln!(out, "margin: {:.2}{doubt}", tally.margin())?;
    writeln!(out, "forfeits: {} of the losses, {} of the wins", tally.forfeits, other.forfeits)?;
    writeln!(out, "{}\t{}\t{}\t{:.2}", tally.wins, tally.draws, tally.losses, tally.margin())
}
