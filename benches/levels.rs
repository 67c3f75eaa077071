//! Whether each level beats the one below it, and answers in time on every size of board.
//!
//! `cargo bench --bench levels` takes about two minutes. Add `-- strength` or `-- time` for one half.

use std::time::{Duration, Instant};

use gridplay::engine::{Choice, Level, Solver, system_clock};
use gridplay::{Game, Player, Record, Seed, Setup};

const GAMES: u64 = 200;

/// The solver's time for a move in the games: a hundredth of the default, to keep the run short.
const GAME_TIME: Duration = Duration::from_millis(10);

/// The time for a move, and the length of a slice, when answers are timed.
const ANSWER_TIME: Duration = Duration::from_millis(250);
const SLICE: Duration = Duration::from_millis(8);

fn main() {
    let asked = |half: &str| std::env::args().any(|argument| argument == half);
    if !asked("time") {
        println!("{:<15}{:<20}{:>12}  mean margin, 95%", "game", "levels", "won-drew-lost");
        for setting in ["maxit", "maxit-classic", "dots"] {
            Level::ALL.windows(2).for_each(|pair| compare_levels(setting, pair[1], pair[0]));
        }
    }
    if !asked("strength") {
        println!(
            "\nworst answer / worst slice in ms, given {ANSWER_TIME:?} in slices of {SLICE:?}"
        );
        for setting in ["maxit", "maxit 10x10", "maxit-classic", "dots", "dots 10x10", "dots 20x20"]
        {
            let cells = Level::ALL[1..].iter().map(|&level| time_answers(setting, level));
            println!("{setting:<15}{}", cells.collect::<String>());
        }
    }
}

/// Plays pairs of games on the same board with the seats swapped, and prints a row.
fn compare_levels(setting: &str, upper: Level, lower: Level) {
    let pairs: Vec<[i32; 2]> = (0..GAMES / 2)
        .map(|seed| Player::BOTH.map(|seat| margin(setting, Seed(seed), seat, upper, lower)))
        .collect();
    let count = |sign| pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count();

    // The two games of a pair share a board, so the pairs are the independent samples.
    let samples: Vec<f64> = pairs.iter().map(|[one, two]| f64::from(one + two) / 2.0).collect();
    let size = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / size;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (size - 1.0);
    let interval = 1.984 * (variance / size).sqrt(); // Student's t for 100 samples

    let levels = format!("{} v {}", upper.name(), lower.name());
    let results = format!("{}-{}-{}", count(1), count(0), count(-1));
    println!("{setting:<15}{levels:<20}{results:>13}  {mean:+.1} ± {interval:.1}");
}

/// The final margin of `upper`, who sits in `seat`.
fn margin(setting: &str, seed: Seed, seat: Player, upper: Level, lower: Level) -> i32 {
    let (mut game, mut solver) = (start(setting, seed), solver());
    while let Some(mover) = game.turn() {
        let level = if mover == seat { upper } else { lower };
        let choice = solver.choose(&game, level, seed, GAME_TIME).best.expect("a move");
        game.play(choice).expect("a legal move");
    }
    game.scores().margin(seat)
}

/// Times `level` at eight positions spread over a game between two `greedy` players.
fn time_answers(setting: &str, level: Level) -> String {
    let (mut game, mut solver) = (start(setting, Seed(1)), solver());
    while let Some(choice) = solver.choose(&game, Level::Greedy, Seed(1), Duration::ZERO).best {
        game.play(choice).expect("a legal move");
    }
    let (mut worst_answer, mut worst_slice) = (Duration::ZERO, Duration::ZERO);
    for eighths in 0..8 {
        let record = game.truncated(game.plies().len() * eighths / 8);
        let asked = Instant::now();
        let mut choice = Choice::new(&record, level, Seed(1), ANSWER_TIME);
        let mut is_done = false;
        while !is_done {
            let resumed = Instant::now();
            is_done = solver.work(&mut choice, SLICE);
            worst_slice = worst_slice.max(resumed.elapsed());
        }
        worst_answer = worst_answer.max(asked.elapsed());
    }
    format!("{:>10}{:>5} /{:>3}", level.name(), worst_answer.as_millis(), worst_slice.as_millis())
}

fn start(setting: &str, seed: Seed) -> Record {
    setting.parse::<Setup>().expect("a setting").start(seed)
}

fn solver() -> Solver {
    Solver::new(Solver::DEFAULT_MEMORY, system_clock)
}
