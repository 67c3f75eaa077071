//! `gridplay check --run`: plays against someone's own MaxIt program, and marks each rule.
//!
//! | module | job |
//! | --- | --- |
//! | `terminal` | Runs the program, types to it, and notices when it waits. |
//! | `answer`, `shown_board` | Read what it printed, in the assignment's format or near it. |
//! | `moves` | Chooses what to type, legal and not. |
//! | `referee` | Plays our side of one game. |
//! | `opening`, `reply`, `display` | Compare the deal, the program's side and what it shows with our rules. |
//! | `report` | The verdict on each rule. |

mod answer;
mod display;
mod moves;
mod opening;
mod referee;
mod reply;
mod report;
mod shown_board;
mod terminal;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Stop;
use super::computer::on_interrupt;
use super::console::progress;
use super::output_file::OutputFile;
use super::settings::seconds;
use crate::seed::Seed;
use report::Report;
use terminal::{Terminal, Transcript};

/// After this long, nothing more is typed.
const LONGEST_CHECK: Duration = Duration::from_secs(120);
/// Each game in which the program hangs costs a whole `--wait`.
const MOST_HANGS: u32 = 2;

/// The options of `check` that are about a program.
#[derive(clap::Args)]
#[command(next_help_heading = "Marking a MaxIt program")]
pub struct RunOptions {
    /// Plays against the MaxIt program that this shell command starts, and marks each rule
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["paths", "excel", "review", "time"])]
    pub run: Option<String>,

    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 20, requires = "run")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
    games: u32,

    /// Seconds that the program may take to start, or to answer
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "run")]
    #[arg(value_parser = seconds)]
    wait: Duration,

    /// Keeps all that the terminal showed, whose lines the report counts
    #[arg(long, value_name = "FILE", requires = "run")]
    transcript: Option<PathBuf>,
}

/// How far a game got.
enum GameEnd {
    /// To its end.
    Whole,
    /// To a fault after which our rules can't follow it, or to the time limit.
    Abandoned,
    /// To where the program stopped answering.
    Hung,
    /// Not to a first move, so another game would show nothing more.
    NeverBegan,
}

pub fn run(command: &str, options: &RunOptions) -> Result<(), Stop> {
    let transcript_file = options.transcript.as_deref().map(OutputFile::open).transpose()?;
    on_interrupt(|| {}).map_err(Stop::because)?;

    let (mut report, mut transcript) = (Report::default(), Transcript::default());
    let whole_games = play_games(command, options, &mut report, &mut transcript)?;
    if let Some(file) = transcript_file {
        file.write(&transcript.to_string())?;
    }
    let printed = write!(io::stdout(), "{}", report.text(&transcript, whole_games));
    match (report.broken_rules(), whole_games) {
        (0, 0) => Err(Stop::because("no game was played to its end")),
        (0, _) => Ok(printed?),
        (1, _) => Err(Stop::because("1 rule is broken")),
        (broken, _) => Err(Stop::because(format!("{broken} rules are broken"))),
    }
}

/// Starts the program anew for each game, and returns how many were played to their end.
fn play_games(
    command: &str,
    options: &RunOptions,
    report: &mut Report,
    transcript: &mut Transcript,
) -> Result<u32, Stop> {
    let bar = progress(options.games.into(), "{wide_bar} {pos}/{len} games");
    let deadline = Instant::now() + LONGEST_CHECK;
    let (mut whole_games, mut hangs) = (0, 0);
    for number in 0..options.games {
        let terminal = Terminal::start(command, options.wait, transcript)
            .map_err(|error| Stop::because(format!("the program can't be started: {error}")))?;
        match referee::play(terminal, report, Seed(number.into()), deadline) {
            GameEnd::Whole => whole_games += 1,
            GameEnd::Abandoned => {}
            GameEnd::Hung => hangs += 1,
            GameEnd::NeverBegan => break,
        }
        if hangs == MOST_HANGS || Instant::now() > deadline {
            break;
        }
        bar.inc(1);
    }
    Ok(whole_games)
}
