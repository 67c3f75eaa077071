//! How each level chooses.

use std::time::Duration;

use gridplay::engine::{Level, Solver, greedy_moves, random_move};
use gridplay::{Game, Move, Player, Record, Seed};

use crate::brute_force::BruteForce;
use crate::support::{PLENTY_OF_TIME, opened, record, solver};

fn choice(record: &Record, level: Level, seed: u64) -> Move {
    solver().choose(record, level, Seed(seed), PLENTY_OF_TIME).best.unwrap()
}

fn greedy(text: &str) -> String {
    let moves = greedy_moves(record(text).position());
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn greedy_takes_the_largest_number_in_reach() {
    assert_eq!(greedy("maxit 1,7,3/7,9,2 1,1"), "1,2 2,1");
    assert_eq!(greedy("maxit-classic *,-7,-3/9,9,9"), "1,3");
}

#[test]
fn greedy_takes_a_box_or_else_avoids_a_third_side_or_else_gives_the_fewest() {
    assert_eq!(greedy("dots 2x1 b1 a2 b3"), "c2");
    assert_eq!(greedy("dots 2x1 b1 a2"), "d1 e2 d3");
    assert_eq!(greedy("dots 4x1 b1 c2 d1 f1 f3 h1 h3"), "a2 b3");
}

#[test]
fn the_seed_picks_among_all_of_greedys_equal_moves() {
    let game = record("dots 2x1 b1 a2");
    let choices: Vec<Move> = (0..30).map(|seed| choice(&game, Level::Greedy, seed)).collect();
    let equal = greedy_moves(game.position());
    assert!(choices.iter().all(|choice| equal.contains(choice)));
    assert!(equal.iter().all(|choice| choices.contains(choice)));
}

#[test]
fn minimax_is_perfect_when_it_sees_the_end() {
    for seed in 0..60 {
        for game in [opened("maxit 2x2", seed, 0), opened("dots 3x2", seed, 13)] {
            let mut brute_force = BruteForce::default();
            let value = brute_force.value_of(game.position(), choice(&game, Level::Minimax, seed));
            assert_eq!(value, brute_force.value(game.position()), "{game}");
        }
    }
}

#[test]
fn minimax_hands_back_two_boxes_to_win_a_long_chain() {
    let game = record("dots 5x2 b1 d1 f1 h1 j1 b3 d3 f3 h3 j3 b5 d5 f5 h5 j5 a2 c2 e2 g2");
    assert_eq!(choice(&game, Level::Minimax, 1).to_string(), "k2");
}

#[test]
fn seeded_games_are_the_same_on_every_platform() {
    let game = |setting, level| {
        let mut record = opened(setting, 7, 0);
        while record.turn().is_some() {
            record.play(choice(&record, level, 7)).unwrap();
        }
        record.to_string()
    };
    assert_eq!(
        game("maxit 3x3", Level::Greedy),
        "maxit 1,23,3/19,22,13/28,2,24 3,1 3,3 2,3 2,2 1,2 1,3 1,1 2,1"
    );
    assert_eq!(
        game("maxit 3x3", Level::Minimax),
        "maxit 1,23,3/19,22,13/28,2,24 3,1 2,1 2,2 1,2 1,1 1,3 3,3 2,3"
    );
    assert_eq!(game("dots 2x2", Level::Greedy), "dots 2x2 d1 b5 d3 c4 b1 a2 d5 e4 a4 b3 c2 e2");
    assert_eq!(game("dots 2x2", Level::Minimax), "dots 2x2 d1 b5 d3 c4 b1 c2 e2 e4 d5 b3 a4 a2");
}

#[test]
fn the_random_level_plays_the_random_move() {
    let game = opened("dots", 3, 9);
    assert_eq!(Some(choice(&game, Level::Random, 5)), random_move(&game, Seed(5)));
}

#[test]
fn every_level_moves_legally_on_the_largest_boards_and_not_after_the_end() {
    for level in Level::ALL {
        for (setting, moves) in
            [("maxit 10x10", 0), ("maxit-classic 10x10", 3), ("dots 20x20", 500)]
        {
            for time in [Duration::ZERO, Duration::from_millis(2)] {
                let mut game = opened(setting, 1, moves);
                let best = solver().choose(&game, level, Seed(1), time).best.unwrap();
                assert_eq!(game.play(best), Ok(()), "{level:?} in {setting}");
            }
        }
        assert_eq!(
            solver().choose(&record("maxit 5 1,1"), level, Seed(1), PLENTY_OF_TIME).best,
            None
        );
    }
}

#[test]
fn each_level_outscores_the_one_below_it() {
    for setting in ["maxit 4x4", "dots 3x3"] {
        for pair in Level::ALL.windows(2) {
            let (mut margin, mut solver) = (0, solver());
            for (seed, seat) in (0..8).flat_map(|seed| Player::BOTH.map(|seat| (seed, seat))) {
                let mut game = opened(setting, seed, 0);
                while let Some(mover) = game.turn() {
                    let level = pair[usize::from(mover == seat)];
                    let analysis =
                        solver.choose(&game, level, Seed(seed), Duration::from_millis(10));
                    game.play(analysis.best.unwrap()).unwrap();
                }
                margin += game.scores().margin(seat);
            }
            assert!(margin > 0, "{pair:?} in {setting}: {margin}");
        }
    }
}

#[test]
fn among_best_moves_the_solver_leaves_the_most_mistakes_to_make() {
    let mut real_choices = 0;
    for seed in 0..150 {
        let game =
            opened(if seed % 2 == 0 { "maxit 3x3" } else { "dots 2x2" }, seed, seed as usize % 5);
        let position = game.position();
        let mut brute_force = BruteForce::default();
        let value = brute_force.value(position);
        let mut best: Vec<Move> = position.legal_moves().collect();
        best.retain(|&choice| brute_force.value_of(position, choice) == value);

        // The percentage of replies that lose points; `None` if it isn't the opponent's turn.
        let mut room = |choice| {
            let mut after = position.clone();
            after.play(choice).unwrap();
            after.turn().filter(|&next| Some(next) != position.turn())?;
            let value = brute_force.value(&after);
            let wrong =
                after.legal_moves().filter(|&reply| brute_force.value_of(&after, reply) < value);
            Some(100 * wrong.count() / after.legal_moves().count())
        };
        let mut unhurried = Solver::new(1 << 20, || Duration::ZERO);
        let chosen =
            unhurried.choose(&game, Level::Solver, Seed(seed), PLENTY_OF_TIME).best.unwrap();
        assert!(best.contains(&chosen), "{game}");
        if let Some(left) = room(chosen) {
            let rooms: Vec<usize> = best.into_iter().filter_map(room).collect();
            assert_eq!(Some(&left), rooms.iter().max(), "{game}");
            real_choices += usize::from(rooms.iter().any(|&other| other < left));
        }
    }
    assert!(real_choices >= 10, "only {real_choices} positions had a choice to make");
}
