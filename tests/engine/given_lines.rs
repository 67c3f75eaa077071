//! The engines on boards that start with lines drawn.

use gridplay::engine::{Choice, Cost, Level, Opponent, Review, Values, greedy_moves};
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
fn every_computer_plays_such_a_game_to_its_end() {
    for (opponent, seed) in Opponent::all().zip(0..) {
        // The last board is full from the start.
        for lines in [15, 21, 24] {
            let (played, mut game) = played_and_given("3x3", seed, lines);
            let ask = |game: &Record| Choice::by(game, opponent, Seed(seed), PLENTY_OF_TIME);
            let mut solver = solver();
            while let Some(choice) = solver.finish(ask(&game)).analysis().best {
                game.play(choice).unwrap();
            }
            let boxes = |game: &Record| game.scores().0.iter().sum::<i32>();
            assert_eq!((game.turn(), boxes(&game) + boxes(&played)), (None, 9), "{game}");
        }
    }
}

#[test]
fn greedy_sees_given_lines_as_it_sees_played_ones() {
    for seed in 0..20 {
        let (played, given) = played_and_given("3x3", seed, 6 + seed as usize % 14);
        assert_eq!(greedy_moves(given.position()), greedy_moves(played.position()), "{given}");
    }
}

#[test]
fn minimax_plays_perfectly_once_it_can_see_the_end() {
    for seed in 0..20 {
        let (_, game) = played_and_given("3x3", seed, 20);
        let found = solver().choose(&game, Level::Minimax, Seed(seed), PLENTY_OF_TIME);
        let mut brute_force = BruteForce::default();
        let value = brute_force.value(game.position());
        assert_eq!(brute_force.value_of(game.position(), found.best.unwrap()), value, "{game}");
    }
}

/// Every way to set up a board of two boxes, from the empty to the full one, and some larger ones.
fn set_ups() -> impl Iterator<Item = Record> {
    let lines = ["/b1", "/d1", "/a2", "/c2", "/e2", "/b3", "/d3"];
    let small = (0..1 << lines.len()).map(move |chosen| {
        let given: String =
            (0..lines.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| lines[bit]).collect();
        record(&format!("dots 2x1{given}"))
    });
    small.chain((0..8).map(|seed| played_and_given("4x3", seed, 23).1))
}

#[test]
fn the_value_of_each_move_and_the_review_agree_with_brute_force() {
    let mut solver = solver();
    for start in set_ups() {
        let mut brute_force = BruteForce::default();
        let position = start.position();
        let values = solver.finish(Values::new(position, PLENTY_OF_TIME));
        let found: Vec<_> = values.found().iter().map(|m| (m.choice, m.value, m.exact)).collect();
        let value_of = |choice| (choice, brute_force.value_of(position, choice), true);
        assert_eq!(found, position.legal_moves().map(value_of).collect::<Vec<_>>(), "{start}");

        let game = opened(&start.to_string(), 1, 100);
        let review = solver.finish(Review::new(&game, PLENTY_OF_TIME));
        assert_eq!(review.standings()[0].unwrap().lead, brute_force.value(position), "{game}");
        for (index, ply) in game.plies().iter().enumerate() {
            let before = game.truncated(index).position().clone();
            let points = brute_force.value(&before) - brute_force.value_of(&before, ply.choice);
            assert_eq!(review.cost(index), Some(Cost { points, exact: true }), "{game}");
        }
    }
}
