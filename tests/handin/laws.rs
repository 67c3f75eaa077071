//! What holds for any file.

use gridplay::engine::random_move;
use gridplay::handin::{check, csv_line};
use gridplay::record::Deal;
use gridplay::{Game, Record, Seed, Setup};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::sessions::SESSION;
use crate::table::{GAMES, assert_holds, link, verdicts};

fn finished_game() -> impl Strategy<Value = String> {
    let setups = select(vec!["maxit", "maxit 10x10", "maxit-classic", "dots", "dots 14x5"]);
    (setups, any::<u64>().prop_map(Seed), any::<bool>()).prop_map(|(setup, seed, is_quick)| {
        let dealt = setup.parse::<Setup>().unwrap().start(seed);
        let quick = is_quick.then(|| Deal::like(dealt.position()).quick_start(seed)).flatten();
        let mut record = quick.unwrap_or(dealt);
        while let Some(choice) = random_move(&record, seed) {
            record.play(choice).unwrap();
        }
        record.to_string()
    })
}

/// Cuts `text` as a terminal does, wherever a line is full.
fn cut(text: &str, width: usize) -> Vec<&str> {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect()
}

/// Wraps `text` as an editor does, between words.
fn wrapped(text: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

/// A good file, with pieces of other files spliced in and pieces cut out.
fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let table = GAMES.map(|game| format!("Zoë;\"{game}\";{}\n{game}\n", link(game))).concat();
    let files = select(vec![SESSION[..900].to_owned(), format!("<p>{table}"), table]);
    let pieces = "\"|\n|\r|\t|,|/|*|.| |-|−|é|%|&#|<|\x1b|\x1b]|\x08|0|1|99999999999999999999|dots|\
        maxit|game=|game%3D|://|Your move:|Invalid Move!|Game Over!|Player 1: 0 Player 2: 0\n1\n";
    let pieces = select(pieces.split('|').map(|piece| piece.into()).collect::<Vec<Vec<u8>>>());
    let edit = (
        any::<Index>(),
        0..12_usize,
        prop_oneof![9 => pieces, 1 => any::<[u8; 2]>().prop_map(Vec::from)],
    );
    (files, prop::collection::vec(edit, 1..30)).prop_map(|(file, edits)| {
        let mut file = file.into_bytes();
        for (place, length, piece) in edits {
            let start = place.index(file.len());
            file.splice(start..file.len().min(start + length), piece);
        }
        file
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_survives_being_wrapped_at_any_width(game in finished_game(), width in 40..133_usize) {
        let trimmed: Vec<&str> = cut(&game, width).into_iter().map(str::trim).collect();
        let link = link(&game).replace("&p2=greedy", "").replace("school.example/maths", "a");
        for text in [wrapped(&game, width), cut(&game, width).join("\n"), trimmed.join("\n"), cut(&link, width).join("\n")] {
            assert_holds(format!("Ada\n{text}\nBob\n{text}"), &[(&game, "Ada"), (&game, "Bob")]);
        }
    }

    #[test]
    fn any_file_gets_rows_of_one_line_whose_valid_records_replay(file in damaged_file()) {
        let rows: Vec<_> = check(file.iter().copied()).collect();
        prop_assert!(!rows.is_empty());
        for row in rows {
            let cells = row.cells("file");
            prop_assert!(!cells.concat().contains(char::is_control), "{cells:?}");
            prop_assert_eq!(csv_line(&cells).lines().count(), 1);
            if let Some(record) = row.record() {
                prop_assert_eq!(&cells[3].parse::<Record>().unwrap(), record);
            }
        }
    }

    #[test]
    fn any_changed_digit_after_the_first_board_spoils_a_session(place: Index, step in 1..10_u8) {
        // A refused move may become another illegal one, so the digits start after those.
        let start = SESSION.find("Your move: 4 1").unwrap();
        let digits: Vec<usize> = (start..SESSION.len()).filter(|&at| SESSION.as_bytes()[at].is_ascii_digit()).collect();
        let (mut file, at) = (SESSION.as_bytes().to_vec(), *place.get(&digits));
        file[at] = b'0' + (file[at] - b'0' + step) % 10;

        let rows = verdicts(&file);
        let line = SESSION[..=at].lines().count();
        prop_assert!(rows.len() == 1 && !rows[0].problem.is_empty(), "{rows:?}");
        // A move that became another legal one shows only on the board below it.
        prop_assert!((line..line + 10).contains(&rows[0].line), "line {line}: {rows:?}");
    }
}
