use gridplay::record::LONGEST_RECORD;
use gridplay::{Player, Record, Seed, Setup};
use proptest::prelude::*;

use crate::laws::runner;
use crate::{game, refusal};

#[test]
fn a_record_reads_as_people_type_it() {
    for (typed, clean) in [
        ("DOTS 3X2 B1 A2", "dots 3x2 b1 a2"),
        ("\u{feff} dots\t3×2\u{a0}\u{202f}b1\r\n a2 ", "dots 3x2 b1 a2"),
        ("dots 3 x 2 a1-c1 a3–a1 c1 - c3", "dots 3x2 b1 a2 c2"),
        ("dots 3x2 1. b1 a2 2.c2 10.", "dots 3x2 b1 a2 c2"),
        ("MaxIt 1 , 2 / 3,\u{a0}4 1 ,2 2, 2", "maxit 1,2/3,4 1,2 2,2"),
        ("maxit 1,2/3,4 1. 1,2 2.2,2", "maxit 1,2/3,4 1,2 2,2"),
        ("Maxit−Classic −4, * / 0, -9 1,1", "maxit-classic -4,*/0,-9 1,1"),
        ("maxit -5", "maxit -5"),
        ("maxit 6", "maxit 6"),
    ] {
        assert_eq!(game(typed).to_string(), clean);
    }
}

#[test]
fn an_error_names_the_word_its_place_and_the_cause() {
    for (record, why) in [
        (" ", "there is no game here: a record starts with maxit, maxit-classic or dots"),
        ("chess e4", "name, \"chess\": the games are maxit, maxit-classic and dots"),
        ("dots", "name, \"dots\": the board is missing after it"),
        ("dots three", "board, \"three\": a size is written like 4x3"),
        (
            "maxit 6x4",
            "board, \"6x4\": a size asks for a deal, but a record needs the numbers themselves",
        ),
        ("maxit 1,2/3", "board, \"1,2/3\": row 2 has a length of 1, but row 1 has 2"),
        ("maxit 1,b", "board, \"1,b\": row 1, column 2 is not a whole number from -99 to 99"),
        ("maxit 1,2 1. b1", "move 1, \"b1\": a square is written as its row and column, like 2,5"),
        (
            "dots 1x1 .b1",
            "move 1, \".b1\": a line is written like b1, or as two neighbouring dots like a1-c1",
        ),
    ] {
        assert_eq!(refusal(record), why);
    }
}

#[test]
fn a_classic_board_has_exactly_one_marker_and_others_have_none() {
    for record in ["maxit-classic 1,2", "maxit-classic *,*", "maxit 1,*"] {
        assert!(refusal(record).contains("exactly one marker"), "{record}");
    }
}

#[test]
fn each_limit_holds_from_the_very_next_value() {
    let board = |width: usize, height: usize| {
        format!("maxit {}", vec![vec!["1"; width].join(","); height].join("/"))
    };
    let padded = |length: usize| format!("dots 1x1{}", " ".repeat(length - 8));
    for (within, beyond, limit) in [
        (board(10, 10), board(11, 10), "1 to 10"),
        (board(1, 10), board(1, 11), "1 to 10"),
        ("maxit 99".into(), "maxit 100".into(), "-99 to 99"),
        ("maxit -99".into(), "maxit -99999999999999999999999".into(), "-99 to 99"),
        ("dots 20x20".into(), "dots 21x20".into(), "20x20"),
        ("dots 1x1".into(), "dots 1x0".into(), "20x20"),
        ("dots 1x20".into(), "dots 99999999999999999999x99999999999999999999".into(), "20x20"),
        (padded(64 * 1024), padded(LONGEST_RECORD + 1), "64 KiB"),
    ] {
        game(&within);
        assert!(refusal(&beyond).contains(limit), "{}", refusal(&beyond));
    }
}

#[test]
fn a_message_quotes_little_and_nothing_that_a_terminal_would_obey() {
    let message = refusal(&format!("\u{1b}[2J{}", "x".repeat(1000)));
    assert!(
        message.starts_with(&format!("name, \"\u{fffd}[2J{}…\":", "x".repeat(36))),
        "{message}"
    );
}

#[test]
fn the_game_setting_is_a_record_or_its_start() {
    for (setting, standard) in [
        ("maxit", "maxit 5x5"),
        ("MaxIt 6×4", "maxit 6x4"),
        ("maxit-classic", "maxit-classic 8x8"),
        ("dots", "dots 5x5"),
        ("dots 4x3 a1-c1", "dots 4x3 b1"),
        ("maxit 6", "maxit 6"),
    ] {
        assert_eq!(setting.parse::<Setup>().unwrap().to_string(), standard);
    }
    for setting in ["maxit 11x1", "maxit-classic 0x3", "dots 21x1", "maxit 3x3 1,1"] {
        assert!(setting.parse::<Setup>().is_err(), "{setting}");
    }
}

#[test]
fn whatever_reads_at_all_reads_again_from_its_standard_form() {
    let text = "(maxit|maxit-classic|dots) ([1-3][x×,/][1-3*])( ?([a-e][0-4]|[0-3],[0-3]|[-−*,/.x ]|[0-9]{20}|\\PC)){0,4}";
    let law = |text: String| {
        if let Ok(setup) = text.parse::<Setup>() {
            let record = setup.start(Seed(1));
            prop_assert_eq!(record.to_string().parse::<Record>(), Ok(record));
        }
        Ok(())
    };
    runner(3000).run(&text, law).unwrap();
}

#[test]
fn a_player_is_written_by_number() {
    assert_eq!(Player::BOTH.map(|player| player.to_string()), ["Player 1", "Player 2"]);
}
