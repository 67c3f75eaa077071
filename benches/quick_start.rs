//! Whether a quick start favours a seat, and how much of the game it leaves open.

use gridplay::engine::{Solver, greedy_moves, system_clock};
use gridplay::record::{Deal, Kind};
use gridplay::{Game, Outcome, Player, Record, Seed};

const GAMES: u64 = 1000;
/// Proofs take much longer than games.
const PROOFS: u64 = 200;

fn main() {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY, system_clock);
    println!("| board | safe moves left | greedy | best play |");
    println!("| --- | --- | --- | --- |");
    for (size, can_prove) in [("3x3", true), ("4x4", true), ("5x5", false), ("7x7", false)] {
        let deal = Deal::new(Kind::Dots, size.parse().unwrap()).unwrap();
        let starts = |count| (0..count).map(move |seed| deal.quick_start(Seed(seed)).unwrap());

        let safe = starts(GAMES).map(safe_moves).sum::<usize>() as f64 / GAMES as f64;
        let greedy = share(starts(GAMES).map(|start| played_out(start).outcome().unwrap()));
        let best = match can_prove {
            true => share(starts(PROOFS).map(|start| proved(&start, &mut solver))),
            false => String::new(),
        };
        println!("| {size} | {safe:.0} | {greedy} | {best} |");
    }
}

/// Player 1's share of the games, with a draw as a half.
fn share(outcomes: impl Iterator<Item = Outcome>) -> String {
    let percent = |outcome| match outcome {
        Outcome::Win(Player::One) => 100.0,
        Outcome::Draw => 50.0,
        Outcome::Win(Player::Two) => 0.0,
    };
    let percents: Vec<f64> = outcomes.map(percent).collect();
    format!("{:.0}%", percents.iter().sum::<f64>() / percents.len() as f64)
}

/// The moves that `greedy` makes before it must give a box away.
fn safe_moves(start: Record) -> usize {
    played_out(start).plies().iter().take_while(|ply| ply.points == 0).count() - 1
}

/// The game that `greedy` plays against itself.
fn played_out(mut game: Record) -> Record {
    while let Some(choice) = Seed(0).dice(&game.to_string()).pick(&greedy_moves(game.position())) {
        game.play(choice).unwrap();
    }
    game
}

fn proved(start: &Record, solver: &mut Solver) -> Outcome {
    let analysis = solver.solve(start.position(), None);
    gridplay::ByPlayer([analysis.value, 0]).into()
}
