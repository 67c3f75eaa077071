//! `gridplay play`: a game in the terminal.

mod dialogue;
#[cfg(test)]
mod tests;

use std::env;
use std::io::{self, IsTerminal};
use std::str::FromStr;
use std::sync::{Arc, Mutex};

use anstream::AutoStream;

use super::Stop;
use super::computer::{Bot, Errors, on_interrupt};
use super::console::{LineReader, remark, remark_to_person};
use super::settings::{GameWords, MoveLimits, SeedOption};
use crate::game::{ByPlayer, Game};
use crate::record::Record;
use crate::seed::Seed;
use dialogue::Dialogue;

const EXAMPLES: &str = "\
Examples:
  gridplay play                             MaxIt against the random player
  gridplay play maxit-classic --p2 human    two people at one keyboard
  gridplay play dots 4x3 --p2 solver        Dots on 4 by 3 boxes, against the solver
  gridplay play dots 3x2 b1 a2 c2           carry on from a record
  gridplay play --p2 'cmd:python3 bot.py'   against your own program

A MaxIt move is a row and a column, like 2 5. A Dots move is a line, like b1.
Type quit to leave: the command that resumes the game is printed.";

/// Plays a game in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    game: GameWords,

    /// Who moves first: human, random, greedy, minimax, solver, level1…level10 or cmd:COMMAND
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    p1: PlayerOption,

    /// Who moves second
    #[arg(long, value_name = "PLAYER", default_value = "random")]
    p2: PlayerOption,

    #[command(flatten)]
    seed_option: SeedOption,

    #[command(flatten)]
    limits: MoveLimits,
}

/// Who sits in a seat: a bot, or else a person.
#[derive(Clone)]
struct PlayerOption(Option<Bot>);

impl FromStr for PlayerOption {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerOption, String> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(PlayerOption(None));
        }
        text.parse().map(Some).map(PlayerOption).map_err(|choices| choices + "; a person is human")
    }
}

pub fn run(options: Options) -> Result<(), Stop> {
    let seed = options.seed_option.seed()?;
    let mut record = options.game.setup()?.start(seed);
    let seat = |bot: &Bot| bot.seat(seed, options.limits, Errors::Shown);
    let computers = ByPlayer([&options.p1, &options.p2].map(|who| who.0.as_ref().map(seat)));

    let resume = Arc::new(Mutex::new(options.resume_command(&record, seed)));
    let say_how_to_resume = {
        let resume = Arc::clone(&resume);
        move || {
            remark_to_person("\nTo resume this game:");
            resume.lock().iter().for_each(remark);
        }
    };
    on_interrupt(say_how_to_resume.clone()).map_err(Stop::because)?;

    let (input, output) = (LineReader::new(io::stdin().lock()), AutoStream::always(io::stdout()));
    let mut dialogue = Dialogue { input, output, computers, bold: shows_bold() };
    let ending = dialogue.play(&mut record, |record| {
        if let Ok(mut resume) = resume.lock() {
            *resume = options.resume_command(record, seed);
        }
    });
    if record.turn().is_some() {
        say_how_to_resume();
    } else if record.position().kind().variant().prints_record {
        remark_to_person("\nThe record of this game:");
        remark(&record);
    }
    ending
}

impl Options {
    /// The command line, quoted for a shell, that carries on from `record` with the same players.
    fn resume_command(&self, record: &Record, seed: Seed) -> String {
        let program = env::args_os().next().and_then(|program| program.into_string().ok());
        let program = program.unwrap_or("gridplay".to_owned());
        let mut words = vec![program, "play".to_owned(), record.to_string()];
        for (option, PlayerOption(bot)) in [("--p1", &self.p1), ("--p2", &self.p2)] {
            words.push(option.to_owned());
            words.push(bot.as_ref().map_or("human".to_owned(), Bot::to_string));
        }
        words.extend(["--seed".to_owned(), seed.to_string()]);
        words.extend(self.limits.words());
        shlex::try_join(words.iter().map(String::as_str)).expect("no argument can hold a NUL")
    }
}

fn shows_bold() -> bool {
    let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let unable = env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    io::stdout().is_terminal() && !declined && !unable
}
