//! How fast the MaxIt search proves full 5×5 boards, against a plain search of every subset.
//!
//! `cargo bench --bench maxit` takes about half a minute, and the plain search 1.7 GB.

use std::time::{Duration, Instant};

use gridplay::engine::{Solver, system_clock};
use gridplay::maxit::Board;
use gridplay::{Position, Record, Seed, Setup};

const OPENINGS: &str = include_str!("../tests/data/maxit-openings.tsv");

/// The plain search does the same work on every board, so a few boards are enough to time it.
const PLAIN_RUNS: usize = 3;

fn main() {
    let openings = OPENINGS.lines().skip(1).filter_map(|row| row.split('\t').next());
    let openings: Vec<Record> = openings.map(|text| text.parse().expect("a record")).collect();

    println!(
        "{:<28}{:>8}{:>14}{:>12}{:>12}",
        "proof", "boards", "median nodes", "median ms", "worst ms"
    );
    let ours = report("5x5 openings", &openings);
    for (setting, boards) in [("maxit 5x5", 200), ("maxit-classic 6x6", 20), ("maxit 6x5", 10)] {
        let setup: Setup = setting.parse().expect("a setting");
        report(setting, &(0..boards).map(|seed| setup.start(Seed(seed))).collect::<Vec<_>>());
    }

    let plain = median(openings[..PLAIN_RUNS].iter().map(time_plain_search).collect());
    println!("\nplain subset search of a 5x5 opening: {:.0} ms", milliseconds(plain));
    println!("ratio: {:.0}×", plain.div_duration_f64(ours));
}

/// Proves each record with a new solver, prints a row, and returns the median time.
fn report(name: &str, records: &[Record]) -> Duration {
    let (nodes, times): (Vec<u64>, Vec<Duration>) = records
        .iter()
        .map(|record| {
            let start = Instant::now();
            let analysis = solver().solve(record.position(), None);
            (analysis.nodes, start.elapsed())
        })
        .unzip();
    let worst = milliseconds(times.iter().copied().max().unwrap_or_default());
    let (boards, nodes, time) = (records.len(), median(nodes), median(times));
    println!("{name:<28}{boards:>8}{nodes:>14}{:>12.1}{worst:>12.1}", milliseconds(time));
    time
}

fn time_plain_search(record: &Record) -> Duration {
    let Position::MaxIt(game) = record.position() else { panic!("{record} is not MaxIt") };
    let start = Instant::now();
    let value = plain_value(game.board());
    let time = start.elapsed();
    assert_eq!(value, solver().solve(record.position(), None).value, "{record}");
    time
}

/// The first player's margin, from a table of what taking each square gains in every set of free
/// squares. Smaller sets come first, so each entry needs only entries that are already there.
fn plain_value(board: &Board) -> i32 {
    let squares: Vec<_> = board.squares().collect();
    let count = squares.len();
    let numbers: Vec<i16> =
        squares.iter().filter_map(|&at| board.value(at)).map(i16::from).collect();
    let in_line = |from: usize, to: usize| {
        squares[from].row == squares[to].row || squares[from].column == squares[to].column
    };
    let cross = |from| (0..count).filter(|&to| in_line(from, to)).map(|to| 1 << to).sum();
    let crosses: Vec<usize> = (0..count).map(cross).collect();

    let mut gains = vec![0_i16; count << count];
    for free in 1_usize..1 << count {
        for square in members(free) {
            let rest = free ^ 1 << square;
            let reply =
                members(rest & crosses[square]).map(|next| gains[rest * count + next]).max();
            gains[free * count + square] = numbers[square] - reply.unwrap_or(0);
        }
    }
    gains[gains.len() - count..].iter().copied().max().map_or(0, i32::from)
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn solver() -> Solver {
    Solver::new(Solver::DEFAULT_MEMORY, system_clock)
}

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples[samples.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
