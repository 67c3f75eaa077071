//! `gridplay bot`: a built-in player that speaks the bot protocol.

use super::Stop;
use super::computer::{BuiltIn, level};
use super::console::answer_each_line;
use super::settings::{MoveLimits, SeedOption};
use crate::engine::Opponent;
use crate::game::IllegalMove;
use crate::record::Record;

const EXAMPLES: &str = "\
Each line of input is a record, with or without a tab and the legal moves after it.
The answer is one line: the move.

Examples:
  echo 'dots 2x2 b1 a2 b3' | gridplay bot greedy
  gridplay play --p2 'cmd:gridplay bot minimax --seed 7'";

/// Answers each record on standard input with a built-in player's move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("startup", |startup| startup.hide(true)))]
#[command(mut_arg("time", |time| time.help("Seconds that solver may take for a move")))]
pub struct Options {
    /// random, greedy, minimax, solver, or level1 to level10
    #[arg(value_parser = level)]
    level: Opponent,

    #[command(flatten)]
    seed_option: SeedOption,

    #[command(flatten)]
    limits: MoveLimits,
}

pub fn run(options: Options) -> Result<(), Stop> {
    let mut player = BuiltIn::new(options.level, options.seed_option.seed()?, options.limits);
    answer_each_line(|line| {
        let record = line.trim_start().split('\t').next().unwrap_or_default();
        let record = record.parse::<Record>().map_err(|cause| cause.to_string())?;
        let choice = player.reply(&record).ok_or(IllegalMove::GameOver.to_string())?;
        Ok(choice.to_string())
    })
}
