//! The MaxIt search against known values and a brute force.

use std::num::NonZero;
use std::time::Duration;

use gridplay::engine::Solver;
use gridplay::maxit::{Board, MaxIt};
use gridplay::notation::Size;
use gridplay::{Game, Position, Seed};

use crate::brute_force::BruteForce;
use crate::support::{opened, record, solver, ticks};

const VALUES: &str = include_str!("../data/maxit-values.tsv");
const OPENINGS: &str = include_str!("../data/maxit-openings.tsv");

/// Each row's position, value and best moves.
fn rows(table: &str) -> impl Iterator<Item = (Position, i32, Vec<&str>)> {
    table.lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        let position = record(cells[0]).position().clone();
        (position, cells[1].parse().unwrap(), cells[2].split(' ').collect())
    })
}

#[test]
fn every_known_value_is_proved_with_a_listed_move() {
    let mut solver = solver();
    let mut checked = 0;
    for (position, value, best) in rows(VALUES).chain(rows(OPENINGS)) {
        let analysis = solver.solve(&position, None);
        assert_eq!((analysis.value, analysis.exact), (value, true), "{position:?}");
        assert!(best.contains(&analysis.best.unwrap().to_string().as_str()), "{position:?}");
        checked += 1;
    }
    assert_eq!(checked, 201);
}

#[test]
fn threads_that_share_a_proof_find_the_same_values() {
    for (row, (position, value, best)) in rows(VALUES).chain(rows(OPENINGS)).enumerate() {
        let threads = NonZero::new(2 + row % 4).unwrap();
        let analysis = solver().with_threads(threads).solve(&position, None);
        assert_eq!((analysis.value, analysis.exact), (value, true), "{position:?}");
        assert!(best.contains(&analysis.best.unwrap().to_string().as_str()), "{position:?}");
    }
}

#[test]
fn a_table_of_a_few_slots_proves_the_same_values() {
    let mut solver = Solver::new(100, ticks);
    for (position, value, _) in rows(VALUES) {
        let analysis = solver.solve(&position, None);
        assert_eq!((analysis.value, analysis.exact), (value, true), "{position:?}");
    }
}

#[test]
fn running_out_of_time_never_makes_a_wrong_proof() {
    for (position, value, best) in rows(OPENINGS).take(4) {
        // One solver throughout, so that each try meets what the interrupted ones left behind.
        let mut solver = solver();
        let mut limit = Duration::ZERO;
        let proof = loop {
            let analysis = solver.solve(&position, Some(limit));
            assert!(position.legal_moves().any(|legal| Some(legal) == analysis.best));
            if analysis.exact {
                break analysis;
            }
            limit += Duration::from_micros(300);
        };
        assert!(limit > Duration::from_millis(1), "it must have been interrupted");
        assert_eq!(proof.value, value);
        assert!(best.contains(&proof.best.unwrap().to_string().as_str()));
    }
}

#[test]
fn an_estimate_of_an_opening_is_within_a_few_points() {
    let errors: Vec<i32> = rows(OPENINGS)
        .map(|(position, value, _)| {
            (solver().solve(&position, Some(Duration::from_millis(9))), value)
        })
        .filter(|(analysis, _)| !analysis.exact)
        .map(|(analysis, value)| (analysis.value - value).abs())
        .collect();
    assert!(errors.len() >= 8, "{errors:?}");
    assert!(errors.iter().sum::<i32>() <= 3 * errors.len() as i32, "{errors:?}");
}

#[test]
fn it_agrees_with_brute_force_on_small_boards_of_every_kind() {
    let sizes = [(1, 1), (7, 1), (1, 6), (2, 2), (3, 3), (5, 2), (2, 5), (4, 3)];
    let ranges = [(1, 30), (-99, 99), (-9, -1), (0, 1), (-9, 15), (97, 99)];
    let mut solver = solver();
    for seed in 0..600 {
        let mut dice = Seed(seed).dice("board");
        let (width, height) = dice.pick(&sizes).unwrap();
        let (least, most): (i32, i32) = dice.pick(&ranges).unwrap();
        let marker = (seed % 2 == 1).then(|| (1 + dice.below(height), 1 + dice.below(width)));
        let board = Board::from_fn(Size::new(width, height), |square| {
            let value = least + dice.below((most - least + 1) as usize) as i32;
            (marker != Some((square.row, square.column))).then_some(value as i8)
        });

        let mut position = Position::MaxIt(MaxIt::new(board.unwrap()));
        let mut brute_force = BruteForce::default();
        while let Some(choice) = dice.pick(&position.legal_moves().collect::<Vec<_>>()) {
            assert_proved(&mut solver, &mut brute_force, &position);
            position.play(choice).unwrap();
        }
        let end = solver.solve(&position, None);
        assert_eq!((end.best, end.value, end.exact), (None, 0, true));
    }
}

#[test]
fn it_agrees_with_brute_force_late_in_games_on_the_largest_boards() {
    let mut solver = solver();
    let mut checked = 0;
    for (setting, moves) in [("maxit 10x10", 86), ("maxit-classic 10x10", 76)] {
        for seed in 0..60 {
            let record = opened(setting, seed, moves);
            if record.turn().is_some() {
                assert_proved(&mut solver, &mut BruteForce::default(), record.position());
                checked += 1;
            }
        }
    }
    assert!(checked >= 30, "only {checked} games lasted");
}

fn assert_proved(solver: &mut Solver, brute_force: &mut BruteForce, position: &Position) {
    let analysis = solver.solve(position, None);
    let value = brute_force.value(position);
    assert_eq!((analysis.value, analysis.exact), (value, true), "{position:?}");
    assert_eq!(brute_force.value_of(position, analysis.best.unwrap()), value, "{position:?}");
}

#[test]
fn a_tiny_position_is_proved_even_with_no_time() {
    let analysis = solver().solve(record("maxit 9,8/1,2").position(), Some(Duration::ZERO));
    assert_eq!((analysis.value, analysis.exact), (2, true));
}
