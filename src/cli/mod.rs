//! The `gridplay` command: one module for each subcommand, and below them what they share.

mod bot;
mod check;
mod mark;
mod r#match;
mod play;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod tournament;

mod computer;
mod console;
mod contest;
mod failure;
mod files;
mod output_file;
mod program_check;
mod settings;
mod signals;
mod stop;

use std::env;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;
use stop::Stop;

const EXAMPLES: &str = "\
Examples:
  gridplay play                                 MaxIt against the computer
  gridplay play dots 4x3 --p2 human             Dots for two people
  gridplay check hand-ins/ > games.csv          replay a class's games
  gridplay mark --tasks look-behind hand-ins/   mark a class's homework
  echo 'dots 2x2' | gridplay solve              the value of a position, and its best move
  gridplay match dots --p1 minimax --p2 greedy  which player is stronger?

Each command has examples of its own: gridplay play --help";

/// MaxIt and Dots (dots and boxes)
#[derive(Parser)]
#[command(name = "gridplay", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Options),
    Check(check::Options),
    Mark(mark::Options),
    Solve(solve::Options),
    Bot(bot::Options),
    Match(r#match::Options),
    Tournament(tournament::Options),
    #[cfg(feature = "server")]
    Serve(serve::Options),
    #[cfg(unix)]
    #[command(hide = true)]
    Supervise(computer::supervisor::Options),
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let ending = match Arguments::parse_from(env::args_os().map(settings::escape_board)).command {
        Command::Play(options) => play::run(options),
        Command::Check(options) => check::run(options),
        Command::Mark(options) => mark::run(options),
        Command::Solve(options) => solve::run(options),
        Command::Bot(options) => bot::run(options),
        Command::Match(options) => r#match::run(options),
        Command::Tournament(options) => tournament::run(options),
        #[cfg(feature = "server")]
        Command::Serve(options) => serve::run(options).map_err(Stop::Failed),
        #[cfg(unix)]
        Command::Supervise(options) => computer::supervisor::run(options),
    };
    match ending {
        Ok(()) | Err(Stop::OutputClosed) => ExitCode::SUCCESS,
        Err(Stop::Interrupted) => ExitCode::from(stop::INTERRUPTED),
        Err(Stop::Failed(Failure(message))) => {
            console::remark(format!("gridplay: {message}"));
            ExitCode::FAILURE
        }
    }
}
