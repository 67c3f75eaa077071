//! The games in a text that a player opens.

use gridplay::Seed;
use gridplay::homework::{Attempt, HandIn};
use gridplay::open::{FoundGame, LARGEST_TEXT, OpenError, Source, games_in};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn games(text: &str) -> Vec<FoundGame> {
    games_in(text.to_owned()).unwrap().map(Result::unwrap).collect()
}

/// Each record, link or error.
fn found(text: &str) -> Vec<String> {
    let describe = |game: Result<FoundGame, OpenError>| match game.map(|game| game.source) {
        Ok(Source::Record(text) | Source::Link(text)) => text,
        Err(error) => error.to_string(),
    };
    games_in(text.to_owned())
        .map_or_else(|error| vec![error.to_string()], |games| games.map(describe).collect())
}

fn word(tasks: &str, rounds: &[&str]) -> String {
    let mut hand_in = HandIn::new("Zoë", tasks.parse().unwrap()).unwrap();
    let rounds = rounds.iter().map(|record| record.parse().unwrap()).collect();
    hand_in.add(Attempt { task: 0, seed: Seed(1), rounds }).unwrap();
    hand_in.word().unwrap()
}

#[test]
fn a_dabble_file_is_read_however_it_is_spaced_and_whichever_dot_comes_first() {
    for file in [
        "3,2\n(0, 0) - (1, 0)\n(3, 1) - (3, 2)\n",
        "\u{feff}\r\n 3 , 2 \r\n(1,0)-(0,0)\r\n\r\n\t( 3 , 2 )  –  ( 3 , 1 )",
        "3,2\r(0, 0) - (1, 0)\r(3, 1) - (3, 2)\r",
    ] {
        assert_eq!(found(file), ["dots 3x2 b1 g4"], "{file:?}");
    }
    assert_eq!(found("5,5"), ["dots 5x5"]);
}

#[test]
fn a_fault_in_a_dabble_file_names_its_line() {
    let not_a_move = "a move is two neighbouring dots, like (0, 0) - (1, 0)";
    for (last, why) in [
        ("(1, 0) - (0, 0)", "that line is already drawn"),
        ("(2, 3) - (3, 3)", "that is off the board"),
        ("(0, 0) - (1, 1)", not_a_move),
        ("(0, 0) - (2, 0)", not_a_move),
        ("(0, 0) - (99999999999999999999, 0)", not_a_move),
        ("(0, 1) - (1,", not_a_move),
    ] {
        assert_eq!(
            found(&format!("3,2\r\n(0, 0) - (1, 0)\r\n\r\n{last}")),
            [format!("line 4: {why}")]
        );
    }
    assert_eq!(found("\n21,2"), ["line 2: a Dots board has 1x1 to 20x20 boxes"]);
}

#[test]
fn a_table_is_read_by_its_headings_as_the_terminal_or_a_spreadsheet_saved_it() {
    for table in [
        "game,player1,player2,record,forfeit\n7,\"A, B\",C,\"maxit 1,2 1,1\",C is late\n",
        "\u{feff}Record;link;Player2;Player1;Game;Forfeit\r\n;;;\r\nmaxit 1,2 1,1;x;C;A, B;7.0;C is late",
        "Results\n\ngame\tplayer1\tplayer2\t record \tforfeit\n7\tA, B\tC\tmaxit 1,2 1,1\tC is late\n\
         game\tplayer1\tplayer2\trecord\n",
    ] {
        let [game] = &games(table)[..] else { panic!("{table}") };
        assert_eq!(game.source, Source::Record("maxit 1,2 1,1".to_owned()));
        assert_eq!((game.number, game.note.as_str()), (Some(7), "C is late"));
        assert_eq!(game.names, ["A, B", "C"]);
    }
}

#[test]
fn only_a_table_may_be_larger_than_other_text() {
    let rows = "1,dots 1x1 b1\n".repeat(LARGEST_TEXT / 10);
    assert_eq!(games(&format!("game,record\n{rows}")).len(), LARGEST_TEXT / 10);
    assert_eq!(found(&rows), ["a table is at most 128 MiB, and other text 1 MiB"]);
}

#[test]
fn records_links_and_hand_ins_are_found_in_a_mail_in_order() {
    let word = word("", &["dots 1x1 b1"]);
    let (start, end) = word.split_at(20);
    let mail = format!(
        "Dots homework, week 2\n\
         My game: Dots 2x2/b1 a2\n  c2 b3\nThanks!\nRoom 12\n\
         See <https://example.org/#view=analysis&game=maxit+1,2+1,1>, or not.\n\
         > {start}\n> {end}\n\
         {start}\n\n\
         maxit 1,2\nmaxit-classic *,3\n\
         file:///index.html#game=dots 3x3 b1&p2=human.\n\
         https://example.org/#room=ABCD"
    );
    let expected = [
        "Dots 2x2/b1 a2 c2 b3",
        "#view=analysis&game=maxit+1,2+1,1",
        "dots 1x1 b1",
        "the hand-in is damaged: part of it is missing or was changed",
        "maxit 1,2",
        "maxit-classic *,3",
        "#game=dots 3x3 b1&p2=human",
    ];
    assert_eq!(found(&mail), expected);
    assert!(games("Nothing but dots here").is_empty());
}

#[test]
fn a_record_is_read_out_of_a_sentence_a_command_or_a_quoted_mail() {
    for text in [
        "I played dots 2x2/b1 a2 c2.",
        "It was “dots 2x2/b1 a2 c2”, on 3 May\nin room 12",
        "Look (dots 2x2/b1 a2 c2) at move 2",
        "gridplay play 'dots 2x2/b1 a2 c2' --p1 human --seed 3",
        "> > Here is dots\n> > 2x2/b1 a2\n> > c2\n",
    ] {
        assert_eq!(found(text), ["dots 2x2/b1 a2 c2"], "{text:?}");
    }
}

#[test]
fn a_document_that_is_not_plain_text_is_refused() {
    assert_eq!(
        found("PK\u{3}\u{4}\u{14}\0 dots 1x1"),
        ["this is not plain text: save it as text or CSV first"]
    );
}

#[test]
fn a_student_is_named_on_their_own_side_where_the_task_tells_which_it_was() {
    let names = |word: String| -> Vec<String> {
        games(&word).iter().map(|game| format!("{} {}", game.names.join("|"), game.note)).collect()
    };
    assert_eq!(names(word("beat greedy maxit 1,2", &["maxit 1,2"; 2])), ["Zoë| ", "|Zoë "]);
    assert_eq!(names(word("puzzle maxit 1,2 1,1", &["maxit 1,2 1,1 1,2"])), ["|Zoë "]);
    assert_eq!(names(word("", &["maxit 1,2"])), ["| Zoë"]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_record_on_the_first_line_is_found_whatever_follows_it(
        rest in "(dots|gridplay1|game=|#|\\(0, 0\\)|[-,;\"1é\n\r +%]){0,40}",
    ) {
        prop_assert_eq!(&found(&format!("dots 1x1 b1\n\n{rest}"))[0], "dots 1x1 b1");
        prop_assert_eq!(&found(&format!("game;record\n1;dots 1x1 b1\n{rest}"))[0], "dots 1x1 b1");
        prop_assert_eq!(found(&format!("3,2\n{rest}")).len(), 1);
    }
}
