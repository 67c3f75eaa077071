//! How far apart the ladder's levels are, how children fare against them, and what a move costs.
//!
//! `cargo bench --bench ladder` takes about two minutes, nearly all of it for `minimax` in Dots.
//! Add `-- levels`, `-- children`, `-- minimax` or `-- cost` for one part.

use std::fmt;
use std::time::{Duration, Instant};

use gridplay::dots::{Dots, Line};
use gridplay::engine::{Level, Opponent, Rung, repeatable_move};
use gridplay::{Game, Move, Player, Position, Record, Seed, Setup};

const GAMES: u64 = 200;
const SETTINGS: [&str; 3] = ["dots", "maxit", "maxit-classic"];

#[derive(Clone, Copy)]
enum Side {
    Computer(Opponent),
    /// In Dots, takes a box four times in five, and otherwise plays anywhere.
    Beginner,
    /// In Dots, always takes a box and avoids third sides, but opens any chain.
    Careful,
}

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let asked = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    let ladder = Rung::ALL.map(|rung| Side::Computer(Opponent::Ladder(rung)));
    let algorithm = |level| Side::Computer(Opponent::Algorithm(level));

    println!("{:<15}{:<20}{:>13}  mean margin, 95%", "game", "players", "won-drew-lost");
    if asked("levels") {
        for setting in SETTINGS {
            compare(setting, ladder[0], algorithm(Level::Random));
            ladder.windows(2).for_each(|pair| compare(setting, pair[1], pair[0]));
        }
    }
    if asked("children") {
        // The child who takes the largest number in MaxIt is `greedy`.
        let largest = algorithm(Level::Greedy);
        for (setting, child) in
            [("dots", Side::Beginner), ("dots", Side::Careful), ("maxit", largest)]
        {
            ladder.iter().for_each(|&level| compare(setting, child, level));
        }
    }
    if asked("minimax") {
        SETTINGS.iter().for_each(|setting| compare(setting, ladder[9], algorithm(Level::Minimax)));
    }
    if asked("cost") {
        println!("\nmicroseconds a move against itself, for each level; the longest move of all");
        SETTINGS.iter().for_each(|setting| time_moves(setting, 20));
        ["dots 20x20", "maxit 10x10"].iter().for_each(|setting| time_moves(setting, 1));
    }
}

/// Plays pairs of games on the same board with the seats swapped, and prints a row for `side`.
fn compare(setting: &str, side: Side, other: Side) {
    let margin = |seed, seat| {
        let mut game = start(setting, seed);
        while let Some(mover) = game.turn() {
            let choice = if mover == seat { side } else { other }.choose(&game, seed);
            game.play(choice).expect("a legal move");
        }
        game.scores().margin(seat)
    };
    let pairs: Vec<[i32; 2]> =
        (0..GAMES / 2).map(|seed| Player::BOTH.map(|seat| margin(Seed(seed), seat))).collect();
    let count = |sign| pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count();

    // The two games of a pair share a board, so the pairs are the independent samples.
    let samples: Vec<f64> = pairs.iter().map(|[one, two]| f64::from(one + two) / 2.0).collect();
    let size = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / size;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (size - 1.0);
    let interval = 1.984 * (variance / size).sqrt(); // Student's t for 100 samples

    let players = format!("{side} v {other}");
    let results = format!("{}-{}-{}", count(1), count(0), count(-1));
    println!("{setting:<15}{players:<20}{results:>13}  {mean:+.1} ± {interval:.1}");
}

fn time_moves(setting: &str, games: u64) {
    let mut longest = Duration::ZERO;
    print!("{setting:<15}");
    for level in Rung::ALL.map(|rung| Side::Computer(Opponent::Ladder(rung))) {
        let (mut total, mut moves) = (Duration::ZERO, 0);
        for seed in (0..games).map(Seed) {
            let mut game = start(setting, seed);
            while game.turn().is_some() {
                let asked = Instant::now();
                let choice = level.choose(&game, seed);
                let time = asked.elapsed();
                (total, moves, longest) = (total + time, moves + 1, longest.max(time));
                game.play(choice).expect("a legal move");
            }
        }
        print!("{:>6}", (total / moves).as_micros());
    }
    println!("{:>8}", longest.as_micros());
}

fn start(setting: &str, seed: Seed) -> Record {
    setting.parse::<Setup>().expect("a setting").start(seed)
}

impl Side {
    fn choose(self, record: &Record, seed: Seed) -> Move {
        let choice = match (self, record.position()) {
            (Side::Computer(opponent), _) => repeatable_move(opponent, record, seed),
            (_, Position::Dots(game)) => {
                let mut dice = seed.dice(&format!("child {record}"));
                let wanted = match self {
                    Side::Beginner if dice.below(5) == 0 => None,
                    Side::Beginner => dice.pick(&lines(game, 1..=1)),
                    _ => dice.pick(&lines(game, 1..=1)).or(dice.pick(&lines(game, 3..=4))),
                };
                wanted.or(dice.pick(&lines(game, 1..=4))).map(Move::Line)
            }
            _ => panic!("{self} plays only Dots"),
        };
        choice.expect("a move")
    }
}

/// The free lines whose fullest box has this many `open` sides.
fn lines(game: &Dots, open: std::ops::RangeInclusive<usize>) -> Vec<Line> {
    let fewest = |line| game.boxes_beside(line).map(|at| game.open_sides(at).count()).min();
    game.legal_moves().filter(|&line| fewest(line).is_some_and(|n| open.contains(&n))).collect()
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Side::Computer(opponent) => opponent.fmt(f),
            Side::Beginner => f.write_str("beginner"),
            Side::Careful => f.write_str("careful"),
        }
    }
}
