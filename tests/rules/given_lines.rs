//! Dots boards that start with lines drawn.

use gridplay::engine::{chains, greedy_moves};
use gridplay::record::{Deal, Kind};
use gridplay::{Game, Outcome, Player, Position, Record, Seed, Setup};

use crate::{game, legal_moves, refusal};

fn quick_start(size: &str, seed: u64) -> Record {
    Deal::new(Kind::Dots, size.parse().unwrap()).unwrap().quick_start(Seed(seed)).unwrap()
}

#[test]
fn the_lines_are_read_in_any_form_and_written_in_reading_order() {
    assert_eq!(game("Dots 3×3 / A2 / c1-e1/b1 c4 e4").to_string(), "dots 3x3/b1/d1/a2 c4 e4");
    assert_eq!("dots 2x1/c2".parse::<Setup>(), Ok(Setup::Record(game("dots 2x1/c2"))));
}

#[test]
fn the_lines_and_their_boxes_are_nobodys_and_player_one_moves_first() {
    let record = game("dots 2x1/b1/a2/c2/b3/d3");
    let Position::Dots(dots) = record.position() else { panic!() };
    let (line, centre) = ("b1".parse().unwrap(), "b2".parse().unwrap());

    assert_eq!((dots.is_drawn(line), dots.drawer(line)), (true, None));
    assert_eq!((dots.is_given(centre), dots.owner(centre)), (true, None));
    assert_eq!((record.scores().0, record.turn()), ([0, 0], Some(Player::One)));
    assert_eq!(legal_moves("dots 2x1/b1/a2/c2/b3/d3"), "d1 e2");
}

#[test]
fn the_game_ends_without_the_boxes_that_are_nobodys() {
    let end = game("dots 2x1/b1/a2/c2/b3/d3 d1 e2");
    assert_eq!((end.scores().0, end.outcome()), ([0, 1], Some(Outcome::Win(Player::Two))));
    assert_eq!(game("dots 1x1/b1/a2/c2/b3").outcome(), Some(Outcome::Draw));
}

#[test]
fn going_back_to_the_start_keeps_the_lines() {
    let record = game("dots 2x1/b1/a2/b3 c2 d1");
    assert_eq!(record.truncated(0), game("dots 2x1/b1/a2/b3"));
    assert_eq!(record.truncated(1), game("dots 2x1/b1/a2/b3 c2"));
}

#[test]
fn a_bad_line_is_refused_with_its_place() {
    for (board, why) in [
        ("2x2/b1/a2/a1-c1", "line 3 after the size repeats an earlier one"),
        ("2x2/b1/f1", "line 2 after the size is off the board"),
        ("2x2/b2", "item 1 after the size is not a line, like b1"),
        ("2x2/b1//a2", "item 2 after the size is not a line, like b1"),
        ("2x2/", "item 1 after the size is not a line, like b1"),
        ("b1/a2", "a size is written like 4x3"),
        ("21x1/b1", "a Dots board has 1x1 to 20x20 boxes"),
    ] {
        assert_eq!(refusal(&format!("dots {board}")), format!("board, \"{board}\": {why}"));
    }
    assert_eq!(refusal("dots 2x2/b1 b1"), "move 1, \"b1\": that line is already drawn");
}

#[test]
fn a_quick_start_has_nothing_to_take_no_long_chain_and_safe_lines_left() {
    for size in ["2x2", "3x3", "5x5", "7x2", "9x9"] {
        for seed in 0..20 {
            let mut start = quick_start(size, seed);
            assert_eq!(game(&start.to_string()), start);
            let Position::Dots(dots) = start.position() else { panic!() };
            assert!(dots.boxes().all(|centre| dots.open_sides(centre).count() >= 2), "{start}");
            assert!(chains(dots).iter().all(|chain| chain.boxes.len() < 3), "{start}");

            start.play(greedy_moves(start.position())[0]).unwrap();
            let Position::Dots(dots) = start.position() else { panic!() };
            assert!(dots.boxes().all(|centre| dots.open_sides(centre).count() >= 2), "{start}");
        }
    }
}

#[test]
fn a_quick_start_leaves_an_odd_number_of_lines_about_as_often_as_an_even_one() {
    let left: Vec<usize> =
        (0..100).map(|seed| quick_start("5x5", seed).legal_moves().count()).collect();
    assert!(left.iter().all(|lines| matches!(lines, 40 | 41)));
    assert!((35..=65).contains(&left.iter().filter(|&&lines| lines == 40).count()));
}

#[test]
fn the_smallest_and_the_largest_board_have_a_quick_start_and_maxit_has_none() {
    assert_eq!(quick_start("1x1", 1).legal_moves().count(), 3);
    assert!(matches!(quick_start("20x20", 1).legal_moves().count(), 560 | 561));
    assert_eq!(Deal::like(game("maxit 1,2").position()).quick_start(Seed(1)), None);
}
