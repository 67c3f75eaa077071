//! Threads share a proof, and never change a value.

use std::num::NonZero;
use std::time::Duration;

use gridplay::Game;
use gridplay::engine::dots::DotsSearch;
use gridplay::engine::{Search, Timer};

use crate::{MEMORY, dots, prove};

fn search(memory: usize, threads: usize) -> DotsSearch {
    DotsSearch::with_threads(memory, NonZero::new(threads).unwrap())
}

#[test]
fn empty_boards_have_their_known_values_with_any_number_of_threads() {
    for threads in [2, 3, 16] {
        for (size, value) in [("4x2", 2), ("5x2", -2), ("3x3", -3)] {
            let analysis = prove(&mut search(MEMORY, threads), &dots(&format!("dots {size}")));
            assert_eq!((analysis.value, analysis.exact), (value, true), "{size}, {threads}");
        }
    }
}

#[test]
fn a_middle_game_gets_the_value_that_one_thread_finds_and_a_move_that_keeps_it() {
    let records = include_str!("../data/dots-middlegames.txt").lines().skip(1);
    let games: Vec<_> = records.map(dots).filter(|game| game.legal_moves().count() == 36).collect();
    assert_eq!(games.len(), 20);
    for (round, mut game) in games.into_iter().enumerate() {
        let mut alone = DotsSearch::new(MEMORY);
        let together = prove(&mut search([MEMORY, 1 << 20][round % 2], 2 + round % 3), &game);
        assert_eq!(together.value, prove(&mut alone, &game).value, "{round}");

        let mover = game.turn().unwrap();
        let expected = game.scores().margin(mover) + together.value;
        game.play(together.best.unwrap()).unwrap();
        let rest = prove(&mut alone, &game).value;
        let rest = if game.turn() == Some(mover) { rest } else { -rest };
        assert_eq!(game.scores().margin(mover) + rest, expected, "{round}");
    }
}

#[test]
fn a_shared_proof_can_be_paused_and_taken_up_again() {
    let (mut search, mut slices) = (search(MEMORY, 3), 0);
    search.begin(&dots("dots 3x3"));
    while !search.analysis().exact {
        let (tick, now) = (Duration::from_nanos(1), std::cell::Cell::new(Duration::ZERO));
        let spent = || now.replace(now.get() + tick);
        search.advance(&Timer { spent: &spent, pause_at: tick * 3, limit: None });
        slices += 1;
    }
    assert_eq!(search.analysis().value, -3);
    assert!(slices > 3, "only {slices} slices");
}
