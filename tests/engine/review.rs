//! Looking back on a game.

use std::time::Duration;

use gridplay::engine::{Cost, Review};
use gridplay::{Game, Player};

use crate::brute_force::BruteForce;
use crate::support::{PLENTY_OF_TIME, opened, record, solver};

#[test]
fn each_cost_is_what_brute_force_says_and_together_they_explain_the_result() {
    for seed in 0..10 {
        for setting in ["maxit 3x3", "maxit-classic 4x3", "dots 2x2"] {
            let game = opened(setting, seed, 100);
            let review = solver().finish(Review::new(&game, PLENTY_OF_TIME));
            let mut brute_force = BruteForce::default();
            for (index, ply) in game.plies().iter().enumerate() {
                let before = game.truncated(index).position().clone();
                let value = brute_force.value(&before);
                let points = value - brute_force.value_of(&before, ply.choice);
                assert_eq!(review.cost(index), Some(Cost { points, exact: true }), "{game}");

                let best = review.standings()[index].unwrap().best.unwrap();
                assert_eq!(brute_force.value_of(&before, best), value, "{game}");
                assert_eq!(best == ply.choice, points == 0, "{game}");
            }
            let par = review.standings()[0].unwrap().lead;
            let [one, two] = Player::BOTH.map(|player| review.lost(player).points);
            assert_eq!(par - one + two, game.scores().margin(Player::One), "{game}");
        }
    }
}

#[test]
fn the_decisive_move_is_the_last_that_changed_the_winner() {
    let decisive = |text| solver().finish(Review::new(&record(text), PLENTY_OF_TIME)).decisive();
    assert_eq!(decisive("maxit 9,8,1 1,1 1,2 1,3"), None);
    assert_eq!(decisive("maxit 9,8,1 1,3 1,1 1,2"), Some(0));
    assert_eq!(decisive("maxit 9,8,1 1,3 1,2 1,1"), Some(1));
    assert_eq!(decisive("maxit 9,8,1"), None);
}

#[test]
fn it_fills_in_from_the_end_backwards() {
    let (game, mut solver) = (opened("maxit 4x4", 1, 8), solver());
    let mut review = Review::new(&game, PLENTY_OF_TIME);
    while review.standings().iter().flatten().count() < 3 {
        solver.work(&mut review, Duration::ZERO);
    }
    assert!(review.standings()[..6].iter().all(Option::is_none));
    assert_eq!(review.cost(5), None);
    assert!(review.cost(6).is_some());
    assert!(!review.lost(Player::One).exact);
}

#[test]
fn it_resumes_only_from_a_review_of_the_same_game_and_time() {
    let game = opened("maxit 4x4", 1, 8);
    let earlier = solver().finish(Review::new(&game, PLENTY_OF_TIME));
    let resumed = |game, time| {
        let mut review = Review::new(game, time);
        review.resume(&earlier);
        review.standings().iter().flatten().count()
    };
    assert_eq!(resumed(&game, PLENTY_OF_TIME), 9);
    assert_eq!(resumed(&game, PLENTY_OF_TIME / 2), 0);
    assert_eq!(resumed(&opened("maxit 4x4", 2, 8), PLENTY_OF_TIME), 0);
}

#[test]
fn what_is_out_of_reach_is_marked_as_an_estimate() {
    let game = opened("maxit 10x10", 1, 6);
    let review = solver().finish(Review::new(&game, Duration::from_millis(2)));
    assert!(
        (0..6).map(|index| review.cost(index).unwrap()).all(|cost| !cost.exact && cost.points >= 0)
    );
    assert!(review.lost(Player::Two).points > 0);
}
