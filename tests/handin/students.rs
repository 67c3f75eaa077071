//! Whose a game is, and where one student's hand-in ends.

use crate::table::{DOTS, GAMES, MAXIT, UNFINISHED, assert_holds, link, verdicts};

#[test]
fn a_name_that_reads_like_a_move_is_not_played() {
    let long = "dots 9x9 b3 d3 f3 h3 j3 l3 n3 p3 b1";
    for game in GAMES.into_iter().chain([long]) {
        for written in [game, &link(game).replace("&p2=greedy", "")] {
            for name in ["2 Bob", "1 Bob", "7B Bob", "jd42", "ab12 Bob", "20231234"] {
                for gap in ["\n", "\n\n"] {
                    let file = format!("Ada\n{written}{gap}{name}\n{DOTS}");
                    assert_holds(file, &[(game, "Ada"), (DOTS, name)]);
                }
            }
        }
    }
    assert_holds(format!("{UNFINISHED}\n\nB3\n{DOTS}"), &[(UNFINISHED, ""), (DOTS, "B3")]);
}

#[test]
fn names_may_stand_above_or_below_and_in_doubt_a_game_is_nobodys() {
    for (layout, labels) in [
        ("Ada|1||2", ["Ada", ""]),
        ("Ada||1||2", ["Ada", ""]),
        ("Ada||1||Bob||2", ["Ada", "Bob"]),
        ("1|Ada||2|Bob", ["Ada", "Bob"]),
        ("1|Ada|2|Bob", ["Ada", "Bob"]),
        ("1||Ada||2||Bob", ["Ada", "Bob"]),
        ("1|Ada||2", ["Ada", ""]),
        ("Cy|I could not||Ada|1||Bob|2", ["Ada", "Bob"]),
        ("Ada|1|Bob|2|Thank you!", ["Ada", "Bob"]),
        ("Homework|1|Ada|2|Bob", ["", ""]),
    ] {
        let line = |part| match part {
            "1" => DOTS,
            "2" => MAXIT,
            words => words,
        };
        let file = layout.split('|').map(line).collect::<Vec<_>>().join("\n");
        assert_holds(file, &[(DOTS, labels[0]), (MAXIT, labels[1])]);
    }
}

#[test]
fn the_next_cell_is_no_move_unless_the_moves_have_a_cell_each() {
    for separator in [",", ";", "\t"] {
        for (table, game, label) in [
            (format!("Game|Seat\n{UNFINISHED}|B3"), UNFINISHED, "B3"),
            (format!("{UNFINISHED}|B3|Ada"), UNFINISHED, "B3, Ada"),
            ("Name|Game|Seat\nAda|dots 2x2|B3".to_owned(), "dots 2x2", "Ada, B3"),
            (format!("Name|Game\nAda|{}", DOTS.replace(' ', "|")), DOTS, "Ada"),
            (format!("Name|Game|Mark\nAda|{MAXIT}|A"), MAXIT, "Ada, A"),
        ] {
            assert_holds(table.replace('|', separator), &[(game, label)]);
        }
    }
}

#[test]
fn text_that_only_looks_like_a_table_keeps_its_games_whole() {
    for game in GAMES {
        assert_holds(format!("Game,Name\n{},Ada", game.replace(' ', "\t")), &[(game, "Ada")]);
        assert_holds(format!("<b>Ada</b> <{game}>"), &[(game, "Ada")]);
        let wrapped = game.replace(' ', "\n");
        assert_holds(format!("Name,Game\nAda,{wrapped}"), &[(game, "Ada")]);
        assert_holds(format!("Ada,\"{game}\nBob,\"{game}"), &[(game, "Ada"), (game, "Bob")]);
        assert_eq!(verdicts(format!(r#"{{"name":"Ada","game":"{game}"}}"#))[0].record, game);
    }
    assert_holds("Name;Game\nAda;dots 2x2 b1, a2, c2", &[(UNFINISHED, "Ada")]);
    let rows = verdicts(format!("Id\tGame\nab11\t{UNFINISHED}\nab12\t"));
    assert_eq!([&rows[0].record, &rows[1].label], [UNFINISHED, "ab12"]);
}

#[test]
fn a_student_without_a_game_keeps_their_row_and_a_title_or_header_has_none() {
    for ending in ["\n", "\r\n", "\r"] {
        let file = format!("Week 1,\n\nName,Game\nAda,\n,\n\nBob,\"{MAXIT}\"\nCy,b1 a2 c2\n");
        let rows = verdicts(file.replace('\n', ending));
        let rows: Vec<_> = rows.iter().map(|row| (row.line, &*row.label, &*row.problem)).collect();
        let none = "there is no game in this row";
        assert_eq!(rows, [(4, "Ada", none), (7, "Bob", ""), (8, "Cy, b1 a2 c2", none)]);
    }
}

#[test]
fn a_link_is_found_however_often_it_was_escaped() {
    let escaped = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
    let wrapped =
        |link: &str| format!("https://filter.example/?url={}&data=05%7C02", escaped(link));
    for game in GAMES {
        let link = link(game);
        for link in [
            link.replace('#', "%23"),
            link.replace('+', "%2B"),
            escaped(&link),
            wrapped(&wrapped(&wrapped(&link))),
            format!(
                "https://filter.example/v2/url?u={}&d=1",
                escaped(&link).replace('-', "%2D").replace('%', "-")
            ),
            format!("[{link}]({link})"),
        ] {
            assert_holds(format!("Ada\n{link}"), &[(game, "Ada")]);
        }
    }
}
