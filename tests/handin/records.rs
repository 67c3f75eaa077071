//! Records and links among other text.

use crate::table::{DOTS, GAMES, MAXIT, UNFINISHED, assert_holds, link, only, verdicts};

/// Asserts that each game is found, with `label`, where it takes the place of `GAME` in `file`.
#[track_caller]
fn assert_found_in(file: &str, label: &str) {
    for game in GAMES {
        assert_holds(file.replace("GAME", game), &[(game, label)]);
        assert_holds(file.replace("GAME", &link(game)), &[(game, label)]);
    }
}

#[test]
fn the_label_is_the_text_beside_or_above_the_game() {
    for file in [
        "Ada\nGAME",
        "\n  Ada  \n===\n\n\tGAME\n\nThank you!",
        "Homework\nAda: GAME",
        "Ada - GAME",
        "Ada GAME",
        "Ada\n1. GAME",
        "Ada\n- GAME.",
        "Ada\n```\nGAME\n```",
        "Ada: `GAME`",
        "Ada: “GAME”",
        "Ada <GAME>",
        "GAME - Ada",
        "GAME # Ada",
        "| Ada | GAME |",
    ] {
        assert_found_in(file, "Ada");
    }
    assert_found_in("Homework 3\nLovelace, Ada (7B)\nGAME", "Homework 3, Lovelace, Ada (7B)");
    assert_found_in("GAME (I won)", "(I won)");
    assert_holds(format!("{DOTS} Ada"), &[(DOTS, "Ada")]);
}

#[test]
fn a_title_that_names_a_game_is_not_one() {
    for title in [
        "Dots",
        "dots",
        "MaxIt homework",
        "MaxIt 2",
        "MaxIt 5x5",
        "Dots 3x3 homework",
        "Dots and boxes Q1",
        "my dots 3x3 game",
        "maxit - week 2",
        "$ ./maxit 42",
    ] {
        assert_found_in(&format!("{title}\nGAME"), title);
    }
}

#[test]
fn games_share_a_heading_until_there_is_a_new_one() {
    let file = format!("Ada\n{DOTS}\n{MAXIT}\n\nBob\n{DOTS}\nCy: {MAXIT}\n{DOTS} {MAXIT}");
    let labels = ["Ada", "Ada", "Bob", "Cy", "", ""];
    assert_holds(file, &[DOTS, MAXIT].into_iter().cycle().zip(labels).collect::<Vec<_>>());
}

#[test]
fn a_heading_that_reads_like_a_move_does_not_join_the_game_above() {
    assert_holds(format!("{DOTS}\nQ2\n{MAXIT}"), &[(DOTS, ""), (MAXIT, "Q2")]);
    let long = "dots 9x9 b3 d3 f3 h3 j3 l3 n3 p3 b1";
    assert_holds(format!("{long}\n1\n{DOTS}"), &[(long, ""), (DOTS, "1")]);
    let link = link(UNFINISHED).replace("&p2=greedy", "");
    assert_holds(format!("{link}\nQ2\n{DOTS}"), &[(UNFINISHED, ""), (DOTS, "Q2")]);
}

#[test]
fn a_link_may_be_encoded_or_not() {
    for game in GAMES {
        let plus = game.replace(' ', "+");
        let encoded_again = link(game).replace('%', "%25").replace('+', "%2B").replace('&', "%26");
        for link in [
            format!("file:///C:/index.html#game={plus}"),
            format!("index.html?p2=greedy&game={}&seed=1", game.replace(' ', "%20")),
            format!("http://localhost:8080/#game={game}&p2=solver"),
            link(game).replace('*', "%2a"),
            format!("https://filter.example/?url={}&x=1", encoded_again.replace('=', "%3D")),
        ] {
            assert_holds(format!("Ada,{link}"), &[(game, "Ada")]);
        }
    }
}

#[test]
fn a_spreadsheet_gives_a_row_for_each_game_with_the_other_cells_as_its_label() {
    for separator in [",", ";", "\t"] {
        for (table, label) in [
            ("name|game\nAda|\"GAME\"", "Ada"),
            ("\"GAME\"|\"Lovelace, \"\"Ada\"\"\"|8", "Lovelace, \"Ada\", 8"),
            ("1|2|Ada|\"GAME\"|A2||", "1, 2, Ada, A2"),
            ("Ada||\n\"GAME\"||", "Ada"),
            ("Ada|\"GAME\"|\"Fun.\n\nThank you\"", "Ada, Fun. Thank you"),
            ("7B|\"Ada\nGAME\"", "7B, Ada"),
        ] {
            assert_found_in(&table.replace('|', separator), label);
        }
    }
    assert_found_in("Ada;GAME;8,5", "Ada, 8,5");
    assert_found_in("Ada\tGAME\tb3", "Ada, b3");
    assert_found_in("Bob,\n,\"GAME\"", "");
    assert_holds(format!("Ada,{UNFINISHED}\n2026-01-13,,"), &[(UNFINISHED, "Ada")]);
    assert_holds(format!("{DOTS},s1\n{DOTS},s2"), &[(DOTS, "s1"), (DOTS, "s2")]);
}

#[test]
fn the_commas_within_a_link_do_not_split_it() {
    for game in GAMES {
        let plus = game.replace(' ', "+");
        for link in [
            format!("http://x/#game={plus}&p2=solver&hide=hints,review,settings,new"),
            format!("http://x/#hide=undo,lessons,share,online&game={plus}"),
            format!("https://filter.example/?q=http://x/%23game%3D{plus}%26hide%3Dnew,undo&x=1"),
        ] {
            for file in ["Ada\nLINK", "Ada,LINK", "LINK,Ada", "Ada;LINK"] {
                assert_holds(file.replace("LINK", &link), &[(game, "Ada")]);
            }
        }
    }
}

#[test]
fn a_mistyped_row_does_not_join_the_row_above() {
    for row in ["Bob,1x1 b1 a2 c2 b3", "Bob Lee;b1 a2 c2 b3", "Bob\t2,5 2,1 4,1"] {
        assert_found_in(&format!("Ada,GAME\n{row}"), "Ada");
    }
}

#[test]
fn a_wrapped_link_in_a_row_is_not_taken_for_the_next_row() {
    let file = "Ada,https://games.example/#game=dots+1x1+b1+a2\n+c2+b3&hide=hints,review";
    assert_eq!(only(file).record, "dots 1x1 b1 a2 c2 b3");
}

#[test]
fn a_long_answer_does_not_crowd_the_name_out_of_the_label() {
    let essay = "Because the next row is poor. ".repeat(20);
    for file in [format!("{essay},Ada,{DOTS}"), format!("{essay}\nAda\n{DOTS}")] {
        let label = only(file).label;
        assert!(label.starts_with("Because") && label.ends_with("…, Ada"), "{label}");
    }
}

#[test]
fn a_game_in_a_cell_of_several_lines_keeps_its_own_line_number() {
    let rows = verdicts(format!("Ada,\"Hello\n\n{DOTS}\"\nBob,\"{MAXIT}\""));
    assert_eq!(rows.iter().map(|row| row.line).collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn stray_quotes_swallow_nothing() {
    assert_holds(
        format!("\"Ada\n{DOTS}\n5\" Bob\n{MAXIT}"),
        &[(DOTS, "\"Ada"), (MAXIT, "5\" Bob")],
    );
}

#[test]
fn any_white_space_or_comma_may_separate_the_moves() {
    for game in GAMES {
        for space in ["\t", "\n", "\n\n", "\n> ", "\u{a0}", " \t "] {
            assert_holds(game.replace(' ', space), &[(game, "")]);
        }
        assert_holds(game.replace(',', ", ").replace('/', " /\n"), &[(game, "")]);
        assert_holds(game.replace(',', " , ").to_uppercase(), &[(game, "")]);
    }
    assert_holds("dots 2x2 b1, a2, c2", &[(UNFINISHED, "")]);
    assert_holds("Dots 2 × 2\n1. a1 - c1\n2. A2\n3.c2", &[(UNFINISHED, "")]);
    assert_holds("dots 2x2 b1 a2\tc2", &[(UNFINISHED, "")]);
}

#[test]
fn a_mistake_is_an_invalid_row_and_never_a_shorter_game() {
    for (game, problem) in [
        ("dots 2x2 b1 a2 b1", "move 3, \"b1\": that line is already drawn"),
        ("dots 2x2 b1 zz", "move 2, \"zz\""),
        ("dots 2x2 b1 (oops) a2", "move 2, \"(oops)\""),
        ("dots 2x2 b1\nzz a2 c2", "move 2, \"zz\""),
        ("dots 1x1 b1 a2 c2 b3 b1", "move 5, \"b1\": the game is over"),
        ("dost 2x2 b1 a2", "name, \"dost\""),
        ("maxti 1,2/3,4 1,1", "name, \"maxti\""),
        ("dots big b1", "board, \"big\""),
        ("Bob: dots 21x1", "1x1 to 20x20"),
        ("maxit 6x4", "a size asks for a deal"),
        ("maxit 1,2/3 1,1", "row 2 has a length of 1"),
        ("index.html#game=maxit&seed=4", "the board is missing"),
        ("index.html#game=chess+e4", "name, \"chess\""),
    ] {
        let rows = verdicts(format!("{DOTS}\n{game}\n{MAXIT}"));
        assert!(rows.len() == 3 && rows[1].problem.contains(problem), "{game}: {rows:?}");
        assert_eq!([&rows[0].record, &rows[2].record], [DOTS, MAXIT]);
    }
}

#[test]
fn a_line_or_a_wrapped_record_may_be_as_long_as_the_limit_and_no_longer() {
    let line = |length: usize| format!("dots 2x2{}b1", " ".repeat(length - 10));
    assert_holds(line(65_536), &[("dots 2x2 b1", "")]);
    let rows = verdicts(format!("{}\n{DOTS}", line(65_537)));
    assert_eq!([&rows[0].problem, &rows[1].record], ["a line is at most 64 KiB long", DOTS]);
    let wrapped = format!("dots 2x2\n{}", "b1 a2\n".repeat(100_000));
    assert_eq!(only(wrapped).problem, "a record is at most 64 KiB long");
}
