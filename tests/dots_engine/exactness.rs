//! Whatever the engine calls exact is right.

use gridplay::dots::{Dots, Line};
use gridplay::engine::dots::DotsSearch;
use gridplay::engine::{Analysis, Search};
use gridplay::seed::Dice;
use gridplay::{Game, Seed};

use crate::subsets::line_values;
use crate::{MEMORY, dots, prove, think};

/// A random position with `left` lines undrawn, and its record. Careful players avoid third sides.
fn random_position(dice: &mut Dice, left: usize) -> (Dots, String) {
    let mut record = format!("dots {}x{}", 1 + dice.below(6), 1 + dice.below(5));
    let mut game = dots(&record);
    let care = dice.pick(&[0, 80, 95, 100]).unwrap();
    while game.legal_moves().count() > left {
        let sides = |line| game.boxes_beside(line).map(|centre| game.open_sides(centre).count());
        let all: Vec<Line> = game.legal_moves().collect();
        let mut good = all.clone();
        good.retain(|&line| sides(line).any(|open| open == 1) || sides(line).all(|open| open > 2));
        let line = dice.pick(&good).filter(|_| dice.below(100) < care).or(dice.pick(&all)).unwrap();
        game.play(line).unwrap();
        record += &format!(" {line}");
    }
    (game, record)
}

fn assert_right(analysis: Analysis<Line>, game: &Dots, record: &str) {
    let values = line_values(game);
    let value = values.iter().map(|&(_, value)| value).max().unwrap();
    assert_eq!((analysis.value, analysis.exact), (value, true), "{record}");
    assert!(values.contains(&(analysis.best.unwrap(), value)), "{record}: {analysis:?}");
}

#[test]
fn every_listed_position_gets_its_value_and_one_of_its_best_moves() {
    let mut search = DotsSearch::new(MEMORY);
    let rows = include_str!("../data/dots-values.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 316);
    for row in rows {
        let [record, value, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let analysis = prove(&mut search, &dots(record));
        assert_eq!((analysis.value, analysis.exact), (value.parse().unwrap(), true), "{record}");
        let line = analysis.best.unwrap().to_string();
        assert!(best.split(' ').any(|listed| listed == line), "{record}: {line}");
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let sizes = ["1x1", "2x1", "5x1", "2x2", "3x2", "4x2", "5x2", "3x3", "4x3"];
    for (size, value) in sizes.into_iter().zip([-1, 0, -1, 2, -2, 2, -2, -3, 0]) {
        let analysis = prove(&mut DotsSearch::new(MEMORY), &dots(&format!("dots {size}")));
        assert_eq!((analysis.value, analysis.exact), (value, true), "{size}");
    }
}

#[test]
fn proofs_agree_with_brute_force_however_small_the_table() {
    let mut dice = Seed(1).dice("proofs");
    let mut searches = [0, 200_000, MEMORY].map(DotsSearch::new);
    for round in 0..3000 {
        let left = 1 + dice.below(15);
        let (game, record) = random_position(&mut dice, left);
        assert_right(prove(&mut searches[round % 3], &game), &game, &record);
    }
}

#[test]
fn a_search_that_is_cut_short_is_right_or_admits_to_an_estimate() {
    let mut dice = Seed(2).dice("time-outs");
    let mut search = DotsSearch::new(MEMORY);
    let mut estimates = 0;
    for _ in 0..300 {
        let (game, record) = random_position(&mut dice, 16);
        let analysis = think(&mut search, &game, dice.below(4) as u32);
        if analysis.exact {
            assert_right(analysis, &game, &record);
        } else {
            assert!(game.legal_moves().any(|line| Some(line) == analysis.best), "{record}");
            assert_right(prove(&mut search, &game), &game, &record);
            estimates += 1;
        }
    }
    assert!((10..290).contains(&estimates), "{estimates} estimates test only one of the cases");
}

#[test]
fn a_finished_game_is_worth_nothing_and_has_no_move() {
    let analysis = prove(&mut DotsSearch::new(MEMORY), &dots("dots 1x1 b1 a2 c2 b3"));
    assert_eq!((analysis.best, analysis.value, analysis.exact), (None, 0, true));
}

/// A board from 3x3 to 4x4 is searched as bits, and a wider one as a web. Brute force can't reach
/// these positions, so each form checks the other.
#[test]
fn a_small_board_has_the_same_value_beside_boxes_that_are_taken() {
    let mut dice = Seed(4).dice("forms");
    for (width, height) in [(3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4)] {
        let (mut bits, mut webs) = (DotsSearch::new(MEMORY), DotsSearch::new(MEMORY));
        for _ in 0..20 {
            let mut small = dots(&format!("dots {width}x{height}"));
            let mut wide = dots(&format!("dots 6x{height}"));
            for line in wide.lines().filter(|line| line.middle().x >= 2 * width) {
                wide.play(line).unwrap();
                small.play(line).ok();
            }
            while small.legal_moves().count() > 25 - dice.below(6) {
                let line = dice.pick(&small.legal_moves().collect::<Vec<_>>()).unwrap();
                small.play(line).and(wide.play(line)).unwrap();
            }
            assert_eq!(prove(&mut bits, &small).value, prove(&mut webs, &wide).value, "{small:?}");
        }
    }
}

/// Brute force can't reach these, but a wrong key would make the table disagree with its absence.
#[test]
fn late_positions_on_large_boards_have_one_value_with_a_table_or_without() {
    let mut dice = Seed(3).dice("large boards");
    let mut search = DotsSearch::new(MEMORY);
    for size in ["8x8", "12x9", "20x20"].repeat(2) {
        let (mut game, mut proofs) = (dots(&format!("dots {size}")), 0);
        while game.turn().is_some() {
            let joints = game.boxes().filter(|&centre| game.open_sides(centre).count() > 2).count();
            if joints <= 3 && game.legal_moves().count() > 20 && proofs < 3 {
                let without = think(&mut DotsSearch::new(0), &game, 2000);
                if without.exact {
                    assert_eq!(prove(&mut search, &game).value, without.value, "{size}");
                    proofs += 1;
                }
            }
            let at_joints = |&line: &Line| {
                game.boxes_beside(line).any(|centre| game.open_sides(centre).count() > 2)
            };
            let lines: Vec<Line> = game.legal_moves().filter(at_joints).collect();
            let Some(line) = dice.pick(&lines) else { break };
            game.play(line).unwrap();
        }
        assert!(proofs > 0, "{size}");
    }
}
