//! Work in slices, within its time.

use std::time::Duration;

use gridplay::engine::{Choice, Job, Level, Question, Solver, Values};
use gridplay::{Game, Seed};

use crate::brute_force::BruteForce;
use crate::support::{PLENTY_OF_TIME, opened, record, solver, ticks};

/// Does `job` in the shortest slices, and counts them.
fn slices(solver: &mut Solver, job: &mut dyn Job) -> usize {
    (1..).find(|_| solver.work(job, Duration::ZERO)).unwrap()
}

#[test]
fn slices_come_to_the_same_answer_as_one_call() {
    for game in [opened("maxit", 1, 0), opened("dots 3x3", 1, 4)] {
        for level in [Level::Greedy, Level::Minimax, Level::Solver] {
            let whole = solver().choose(&game, level, Seed(1), PLENTY_OF_TIME);
            let mut choice = Choice::new(&game, level, Seed(1), PLENTY_OF_TIME);
            assert!(slices(&mut solver(), &mut choice) > 5);
            let sliced = choice.analysis();
            assert_eq!((sliced.value, sliced.exact), (whole.value, whole.exact));
            assert!(level == Level::Solver || sliced.best == whole.best);
        }
    }
}

#[test]
fn a_job_survives_other_work_between_its_slices() {
    let (game, mut shared) = (opened("maxit", 2, 4), solver());
    let value = solver().solve(game.position(), None).value;
    let mut choice = Choice::new(&game, Level::Solver, Seed(1), PLENTY_OF_TIME);
    assert!(!shared.work(&mut choice, Duration::ZERO));
    shared.solve(opened("dots 2x2", 1, 0).position(), None);
    let analysis = shared.finish(choice).analysis();
    assert_eq!((analysis.value, analysis.exact), (value, true));
}

#[test]
fn a_position_out_of_reach_gets_an_estimate_when_its_time_is_up() {
    let limit = Duration::from_millis(20);
    for setting in ["maxit 10x10", "maxit-classic", "dots 6x6"] {
        let game = opened(setting, 1, 0);
        let start = ticks();
        let analysis = solver().choose(&game, Level::Solver, Seed(1), limit);
        let spent = ticks() - start;
        assert!(!analysis.exact, "{setting}");
        assert!(spent <= limit + limit / 10, "{setting}: {spent:?}");
    }
}

#[test]
fn a_forced_move_is_not_thought_about_for_long() {
    let mut games = (0..).map(|seed| opened("maxit-classic 10x10", seed, 36));
    let game = games.find(|game| game.legal_moves().count() == 1).unwrap();
    let start = ticks();
    let analysis = solver().choose(&game, Level::Solver, Seed(1), Duration::from_secs(1));
    assert!(ticks() - start < Duration::from_millis(110));
    assert!(!analysis.exact, "it must have stopped for want of a choice, not with a proof");
}

#[test]
fn a_question_goes_on_to_the_proof_though_the_move_is_sure() {
    let game = record("dots 3x3 b1 a2 b3");
    let time = Duration::from_secs(100);
    let mut question = Question::new(game.position().clone(), Some(time));
    assert!(slices(&mut solver(), &mut question) > 1);
    assert_eq!(question.analysis().best, Some("c2".parse().unwrap()));
    assert!(question.analysis().exact);
}

#[test]
fn the_value_of_every_move_agrees_with_brute_force_in_all_three_games() {
    for seed in 0..20 {
        for (setting, moves) in [("maxit 3x3", 1), ("maxit-classic 4x3", 1), ("dots 3x2", 7)] {
            let game = opened(setting, seed, moves);
            let mut brute_force = BruteForce::default();
            let values = solver().finish(Values::new(game.position(), PLENTY_OF_TIME));
            let found = values.found().iter().map(|found| (found.choice, found.value, found.exact));
            let expected = game
                .legal_moves()
                .map(|choice| (choice, brute_force.value_of(game.position(), choice), true));
            assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{game}");
        }
    }
}

#[test]
fn with_no_time_every_move_still_gets_an_estimate() {
    let game = opened("maxit 10x10", 1, 0);
    let values = solver().finish(Values::new(game.position(), Duration::ZERO));
    assert_eq!(values.found().len(), 100);
    assert!(values.found().iter().all(|found| !found.exact));
}
