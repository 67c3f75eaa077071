//! `gridplay tournament`: every player against every other, and the table.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::error::ErrorKind;

use super::Stop;
use super::computer::Bot;
use super::console::remark;
use super::contest::{Contest, ContestOptions, Entrant, Records, Tally, jobs};
use crate::handin::csv_line;

const EXAMPLES: &str = "\
Players are ranked by score (the percentage of games won, a draw as half), then by mean margin.
Each has its 95% interval, from low to high. A forfeit is a loss, and is left out of the margin.
Bots are not sandboxed: they can do whatever you can.

Examples:
  gridplay tournament dots 4x4 --players random greedy minimax
  gridplay tournament maxit --games 20 --seed 1 --csv table.csv \\
      --players greedy 'first=cmd:python3 first/bot.py' 'second=cmd:java -cp second Bot'";

const HEADER: [&str; 13] = [
    "rank",
    "player",
    "games",
    "wins",
    "draws",
    "losses",
    "forfeits",
    "score",
    "score_low",
    "score_high",
    "margin",
    "margin_low",
    "margin_high",
];

/// Plays a round robin between computer players, and prints the table
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Two or more of random, greedy, minimax, solver, level1…level10 and cmd:COMMAND; NAME= before one names it
    #[arg(long, alias = "player", value_name = "PLAYER", num_args = 1.., required = true)]
    #[arg(value_parser = entrant)]
    players: Vec<Entrant>,

    #[command(flatten)]
    contest: ContestOptions,

    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = jobs)]
    jobs: Option<NonZeroUsize>,

    /// Keeps every game in this CSV file, in place of what it held [default: a new tournament-N.csv]
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,

    /// Also writes the table to this CSV file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

fn entrant(text: &str) -> Result<Entrant, String> {
    match text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.starts_with("cmd:")) {
        Some((name, bot)) => Ok(Entrant { name: name.to_owned(), bot: bot.parse()? }),
        None => text.parse::<Bot>().map(Entrant::from),
    }
}

pub fn run(options: Options) -> Result<(), Stop> {
    if let Err(problem) = check_players(&options.players) {
        clap::Error::raw(ErrorKind::ValueValidation, problem + "\n").exit();
    }
    let contest = Contest::new(options.contest, options.players)?;
    // Both files are opened first, so that a bad path doesn't cost a long tournament.
    let csv = options.csv.as_deref().map(|path| (path, File::create(path)));
    let csv = csv.map(|(path, file)| file.map_err(Stop::in_file(path))).transpose()?;
    let path = options.records.unwrap_or_else(unused_path);
    let records = Records::create(path.clone())?;
    remark(format!("The seed is {}, and the games are kept in {}.", contest.seed, path.display()));

    let jobs = options.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let table = table(contest.play(jobs, Some(records))?);
    if let Some(mut csv) = csv {
        table.iter().try_for_each(|row| csv.write_all(csv_line(row).as_bytes()))?;
    }
    Ok(io::stdout().write_all(aligned(&table).as_bytes())?)
}

fn check_players(players: &[Entrant]) -> Result<(), String> {
    let namesakes = |one: &Entrant| players.iter().filter(|other| other.name == one.name).count();
    match players.iter().find(|player| namesakes(player) > 1) {
        Some(Entrant { name, .. }) => {
            Err(format!("two players are called {name}: tell them apart with NAME=PLAYER"))
        }
        None if players.len() < 2 => Err("a tournament needs two or more --players".to_owned()),
        None => Ok(()),
    }
}

fn unused_path() -> PathBuf {
    let mut paths = (1_u64..).map(|number| PathBuf::from(format!("tournament-{number}.csv")));
    paths.find(|path| !path.exists()).expect("a folder holds only so many files")
}

/// The header, and a row for each player, the best first. Players who are level share a rank.
fn table(mut results: Vec<(&Entrant, Tally)>) -> Vec<Vec<String>> {
    let merit = |tally: &Tally| (tally.score(), tally.margin());
    results.sort_by(|(_, a), (_, b)| merit(b).partial_cmp(&merit(a)).expect("all have played"));
    let rows = results.iter().map(|(entrant, tally)| {
        let rank = 1 + results.partition_point(|(_, other)| merit(other) > merit(tally));
        let counts = [tally.games(), tally.wins, tally.draws, tally.losses, tally.forfeits];
        let (low, high) = tally.score_interval().into_inner();
        let (least, most) = tally.margin_interval().map(|range| range.into_inner()).unzip();
        let points = |margin: Option<f64>| margin.map(|m| format!("{m:.2}")).unwrap_or_default();

        let mut row = vec![rank.to_string(), entrant.name.clone()];
        row.extend(counts.map(|count| count.to_string()));
        row.extend([tally.score(), low, high].map(|percent| format!("{percent:.1}")));
        row.extend([Some(tally.margin()), least, most].map(points));
        row
    });
    [HEADER.map(String::from).to_vec()].into_iter().chain(rows).collect()
}

/// Names line up on the left, and numbers on the right.
fn aligned(table: &[Vec<String>]) -> String {
    let pad = |(column, cell): (usize, &String)| {
        let width = table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        if HEADER[column] == "player" {
            format!("{cell:<width$}")
        } else {
            format!("{cell:>width$}")
        }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ");
    table.iter().map(|row| format!("{}\n", line(row).trim_end())).collect()
}
