//! One record, played by two, three or four.

use gridplay::engine::random_move;
use gridplay::record::Seating;
use gridplay::{Game, Seed, Setup};

use crate::game;

#[test]
fn the_turn_goes_round_and_stays_with_whoever_closes_a_box() {
    let seating = Seating::new(&game("dots 3x1 b1 a2 b3 c2 d1 d3"), 4).unwrap();
    assert_eq!(seating.movers(), [1, 2, 3, 4, 4, 1]);
    assert_eq!((seating.scores(), seating.turn()), ([0, 0, 0, 1].as_slice(), Some(2)));
    assert!(seating.winners().is_empty());
}

#[test]
fn first_place_can_be_shared() {
    let seating = Seating::new(&game("dots 2x1/b1/a2/b3/d1 c2 e2 d3"), 3).unwrap();
    assert_eq!((seating.winners(), seating.turn()), (vec![1, 2], None));
}

#[test]
fn two_seats_are_the_records_own_players() {
    for (setting, seed) in ["maxit", "maxit-classic", "dots 3x3"].into_iter().zip(1..) {
        let mut record = setting.parse::<Setup>().unwrap().start(Seed(seed));
        while let Some(choice) = random_move(&record, Seed(seed)) {
            record.play(choice).unwrap();
            let seating = Seating::new(&record, 2).unwrap();
            assert_eq!(seating.scores(), record.scores().0);
            assert_eq!(seating.turn(), record.turn().map(|player| player.number().into()));
        }
    }
}

#[test]
fn a_game_refuses_more_seats_than_it_has() {
    for (record, seats) in [("maxit 1,2", 3), ("dots 2x2", 5), ("dots 2x2", 1), ("dots 2x2", 0)] {
        assert!(Seating::new(&game(record), seats).is_err(), "{record} for {seats}");
    }
}
