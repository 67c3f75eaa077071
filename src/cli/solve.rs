//! `gridplay solve`: the value and the best move of each position.

use std::num::NonZero;
use std::time::{Duration, Instant};

use super::Stop;
use super::console::{answer_each_line, progress};
use super::settings::{Memory, seconds};
use crate::engine::Analysis;
use crate::record::Record;

const EXAMPLES: &str = "\
Each line of output is RECORD, VALUE, MOVE, exact or estimate, NODES and MILLISECONDS, separated
by tabs. VALUE is the mover's margin over the points still on the board, with best play.

Examples:
  echo 'dots 3x3' | gridplay solve
  echo 'dots 4x4' | gridplay solve --threads 2
  gridplay solve --time 2 < positions.txt";

/// Finds the value and the best move of each record on standard input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Seconds for each record, after which an estimate is given [default: until it is proved]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,

    /// Threads that share each proof, and the memory
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,

    #[command(flatten)]
    memory: Memory,
}

pub fn run(options: Options) -> Result<(), Stop> {
    let threads = NonZero::new(options.threads.into()).unwrap_or(NonZero::<usize>::MIN);
    answer_each_line(|line| {
        let record = line.parse::<Record>().map_err(|cause| cause.to_string())?;
        let _spinner = progress(0, "{spinner} searching, for {elapsed} so far");
        let start = Instant::now();
        // A new solver, so that no line's answer or figures depend on the lines before it.
        let mut solver = options.memory.solver().with_threads(threads);
        let Analysis { best, value, exact, nodes } = solver.solve(record.position(), options.time);

        let milliseconds = start.elapsed().as_millis();
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        let certainty = if exact { "exact" } else { "estimate" };
        Ok(format!("{record}\t{value}\t{best}\t{certainty}\t{nodes}\t{milliseconds}"))
    })
}
