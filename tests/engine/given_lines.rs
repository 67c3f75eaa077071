//! The engines on boards that start with lines drawn.

use gridplay::engine::Level;
use gridplay::{Game, Record, Seed};

use crate::brute_force::BruteForce;
use crate::support::{PLENTY_OF_TIME, opened, record, solver};

/// A random game, and the same lines as a board's start. Some of them close or offer boxes.
fn played_and_given(size: &str, seed: u64, lines: usize) -> (Record, Record) {
    let played = opened(&format!("dots {size}"), seed, lines);
    let given: String = played.plies().iter().map(|ply| format!("/{}", ply.choice)).collect();
    (played, record(&format!("dots {size}{given}")))
}

#[test]
fn the_solver_agrees_with_brute_force() {
    // One solver for all, so that what it remembers of one start must hold for the next.
    let mut solver = solver();
    for (size, lines) in [("2x2", 3), ("3x3", 15), ("5x1", 7), ("6x5", 62)] {
        for seed in 0..12 {
            let (_, game) = played_and_given(size, seed, lines);
            let mut brute_force = BruteForce::default();
            let value = brute_force.value(game.position());
            let found = solver.solve(game.position(), None);
            assert_eq!((found.value, found.exact), (value, true), "{game}");
            assert_eq!(brute_force.value_of(game.position(), found.best.unwrap()), value, "{game}");
        }
    }
}

#[test]
fn every_level_plays_such_a_game_to_its_end() {
    for (level, seed) in Level::ALL.into_iter().zip(0..) {
        let (played, mut game) = played_and_given("3x3", seed, 15);
        while let Some(choice) = solver().choose(&game, level, Seed(seed), PLENTY_OF_TIME).best {
            game.play(choice).unwrap();
        }
        let boxes = |game: &Record| game.scores().0.iter().sum::<i32>();
        assert_eq!((game.turn(), boxes(&game) + boxes(&played)), (None, 9), "{game}");
    }
}
