//! Every command on a Dots board that starts with lines drawn.

use crate::run::{GRIDPLAY, gridplay, table};

/// The left box is nobody's, and whoever moves second gets the other.
const BOARD: &str = "dots 2x1/b1/a2/c2/b3/d3";
const FULL: &str = "dots 1x1/b1/a2/c2/b3";

#[test]
fn a_game_ends_with_its_record_on_standard_error_which_check_reads() {
    let record = format!("{BOARD} d1 e2");
    let run = gridplay(&format!("play {BOARD} --p2 level3"), "b1\nd1\n");
    assert_eq!(run.out.matches("Invalid Move!").count(), 1);
    assert_eq!((run.last_line(), &run.err), ("Game Over! Player 2 Wins", &format!("{record}\n")));
    assert!(!run.out.contains("dots"), "{run:?}");

    let checked = table(&gridplay("check --review", run.out + &run.err).out);
    assert_eq!((checked.len(), &checked[1][3..6]), (2, &[record, "0".into(), "1".into()][..]));
    assert_eq!(gridplay(&format!("play {FULL}"), "").err, format!("{FULL}\n"));
}

#[test]
fn solve_counts_only_the_boxes_that_are_left() {
    let run = gridplay("solve", format!("{BOARD}\n{FULL}\n"));
    let values: Vec<_> = run.out.lines().map(|line| line.split('\t').collect::<Vec<_>>()).collect();
    assert_eq!([values[0][1], values[0][3], values[1][1], values[1][2]], ["-1", "exact", "0", "-"]);
}

#[test]
fn a_match_between_a_bot_and_a_built_in_player_starts_each_game_from_it() {
    let bot = format!("\"cmd:'{GRIDPLAY}' bot greedy\"");
    let run = gridplay(&format!("match {BOARD} --p1 {bot} --p2 solver --games 4 --opening 0"), "");
    assert_eq!((run.status, run.last_line()), (Some(0), "2\t0\t2\t0.00"), "{run:?}");
    assert!(!run.err.contains("forfeits"), "{run:?}");

    let run = gridplay(&format!("match {FULL} --p1 {bot} --games 2"), "");
    assert_eq!((run.status, run.last_line()), (Some(0), "0\t2\t0\t0.00"), "{run:?}");
}
