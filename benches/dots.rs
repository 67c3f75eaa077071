//! How fast the Dots search proves positions, and how finely it can be sliced.
//!
//! `cargo bench --bench dots` takes two minutes before 4x4 and 5x3, which get up to ten each.
//! The plain search of 4x3 needs 2 GB.
//! Name parts to run only those: `-- ratios middlegames pondering slices 4x4 5x3`.

#[path = "../tests/dots_engine/subsets.rs"]
mod subsets;

use std::time::{Duration, Instant};

use gridplay::engine::{Analysis, Choice, Level, Solver, system_clock};
use gridplay::{Game, Move, Position, Record, Seed};

const MIDDLEGAMES: &str = include_str!("../tests/data/dots-middlegames.txt");
const SECOND: Duration = Duration::from_secs(1);
const TIME_LIMIT: Duration = Duration::from_secs(600);

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_asked = |part: &str| parts.is_empty() || parts.iter().any(|asked| asked == part);
    if is_asked("ratios") {
        compare_with_plain_search("3x3");
        compare_with_plain_search("4x3");
    }
    if is_asked("middlegames") {
        [34, 36, 38, 40].into_iter().for_each(prove_middlegames);
    }
    if is_asked("pondering") {
        time_thinking_ahead();
    }
    if is_asked("slices") {
        ["5x5", "10x10", "20x20"].into_iter().for_each(time_slices);
    }
    for (size, published) in [("4x4", 0), ("5x3", -1)].into_iter().filter(|row| is_asked(row.0)) {
        let (analysis, time) = solve(&empty(size), Some(TIME_LIMIT));
        assert!(!analysis.exact || analysis.value == published, "{size}");
        let verdict = if analysis.exact { "proved" } else { "NOT proved" };
        println!("empty {size}: {verdict} after {} nodes in {time:.1?}", analysis.nodes);
    }
}

fn compare_with_plain_search(size: &str) {
    let record = empty(size);
    let Position::Dots(game) = record.position() else { panic!("{record} is not Dots") };
    let mut runs = [(); 5].map(|()| solve(&record, None));
    runs.sort_by_key(|&(_, time)| time);
    let (analysis, ours) = runs[2];

    let start = Instant::now();
    let value = subsets::line_values(game).into_iter().map(|(_, value)| value).max();
    let plain = start.elapsed();
    assert_eq!(value, Some(analysis.value), "{size}");
    let (nodes, ratio) = (analysis.nodes, plain.div_duration_f64(ours));
    println!("empty {size}: {nodes} nodes in {ours:.1?} (median of 5), plain search {plain:.1?}");
    println!("  ratio {ratio:.0}×");
}

fn prove_middlegames(lines_left: usize) {
    let mut runs: Vec<_> = middlegames(lines_left).map(|game| solve(&game, Some(SECOND))).collect();
    runs.sort_by_key(|&(_, time)| time);
    let proved = runs.iter().filter(|(analysis, _)| analysis.exact).count();
    let (all, median) = (runs.len(), runs[runs.len() / 2].1);
    println!("5x5, {lines_left} lines left: {proved} of {all} proved in 1 s, median {median:.1?}");
}

/// Times the answer to a safe move, with and without a second's thought before it was played.
fn time_thinking_ahead() {
    let (mut cold, mut warm) = (Duration::ZERO, Duration::ZERO);
    for mut record in middlegames(40) {
        let mut solver = solver();
        solver.choose(&record, Level::Solver, Seed(1), SECOND);
        play(&mut record, Level::Greedy, &mut solver);
        let start = Instant::now();
        solver.solve(record.position(), None);
        warm += start.elapsed();
        cold += solve(&record, None).1;
    }
    println!("20 proofs with 39 lines left: {cold:.1?}, or {warm:.1?} after pondering");
}

/// Asks for the shortest possible slices all through a greedy game, and times them.
fn time_slices(size: &str) {
    let (mut record, mut solver, mut slices) = (empty(size), solver(), Vec::new());
    while record.turn().is_some() {
        let mut choice = Choice::new(&record, Level::Solver, Seed(1), SECOND);
        for _ in 0..10 {
            let start = Instant::now();
            solver.work(&mut choice, Duration::ZERO);
            slices.push(start.elapsed());
        }
        play(&mut record, Level::Greedy, &mut solver);
    }
    slices.sort();
    let (most, worst) = (slices[slices.len() * 99 / 100], slices[slices.len() - 1]);
    println!("{size}: 99% of the shortest slices end within {most:.1?}, all within {worst:.1?}");
}

fn play(record: &mut Record, level: Level, solver: &mut Solver) {
    let choice = solver.choose(record, level, Seed(1), SECOND).best.expect("a move");
    record.play(choice).expect("a legal move");
}

/// Searches with a new solver, so that no run profits from another.
fn solve(record: &Record, limit: Option<Duration>) -> (Analysis<Move>, Duration) {
    let (mut solver, start) = (solver(), Instant::now());
    (solver.solve(record.position(), limit), start.elapsed())
}

fn solver() -> Solver {
    Solver::new(Solver::DEFAULT_MEMORY, system_clock)
}

fn empty(size: &str) -> Record {
    format!("dots {size}").parse().expect("a size")
}

fn middlegames(lines_left: usize) -> impl Iterator<Item = Record> {
    let records = MIDDLEGAMES.lines().skip(1).map(|text| text.parse::<Record>().expect("a record"));
    records.filter(move |record| record.legal_moves().count() == lines_left)
}
