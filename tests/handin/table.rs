//! The table of a file, the games that the other tests put in files, and the table's CSV.

use gridplay::handin::{check, csv_line};

pub const DOTS: &str = "dots 2x1 b1 d1 b3 d3 a2 e2 c2";
pub const MAXIT: &str = "maxit 11,2/19,16 2,1 1,1 1,2 2,2";
pub const CLASSIC: &str = "maxit-classic -4,2/7,* 2,1 1,1 1,2";
pub const UNFINISHED: &str = "dots 2x2 b1 a2 c2";
pub const GIVEN_LINES: &str = "dots 2x1/b1/d1/a2 b3 d3 e2 c2";
pub const GAMES: [&str; 5] = [DOTS, MAXIT, CLASSIC, UNFINISHED, GIVEN_LINES];

#[derive(Debug, PartialEq)]
pub struct Verdict {
    pub line: usize,
    pub record: String,
    /// `score1 score2 result`
    pub outcome: String,
    pub problem: String,
    pub label: String,
}

pub fn verdicts(file: impl AsRef<[u8]>) -> Vec<Verdict> {
    let verdict = |cells: Vec<String>| {
        assert_eq!(cells[2], if cells[7].is_empty() { "ok" } else { "invalid" });
        Verdict {
            line: cells[1].parse().unwrap(),
            record: cells[3].clone(),
            outcome: cells[4..7].join(" "),
            problem: cells[7].clone(),
            label: cells[8].clone(),
        }
    };
    check(file.as_ref().iter().copied()).map(|row| verdict(row.cells(""))).collect()
}

/// The verdict on a file that must get exactly one.
#[track_caller]
pub fn only(file: impl AsRef<[u8]>) -> Verdict {
    let mut verdicts = verdicts(&file);
    assert_eq!(verdicts.len(), 1, "{verdicts:?} for {}", String::from_utf8_lossy(file.as_ref()));
    verdicts.remove(0)
}

/// Asserts that a file holds just these valid games, with these labels.
#[track_caller]
pub fn assert_holds(file: impl AsRef<[u8]>, games: &[(&str, &str)]) {
    let verdicts = verdicts(&file);
    let found: Vec<_> = verdicts.iter().map(|v| (&*v.record, &*v.label, &*v.problem)).collect();
    let games: Vec<_> = games.iter().map(|&(record, label)| (record, label, "")).collect();
    assert_eq!(found, games, "in {:?}", String::from_utf8_lossy(file.as_ref()));
}

/// The link that the page gives for a game.
pub fn link(record: &str) -> String {
    let game = record.replace(' ', "+").replace(',', "%2C").replace('/', "%2F");
    format!("https://school.example/maths/index.html#game={game}&p2=greedy")
}

#[test]
fn a_valid_game_has_its_scores_and_result_and_an_invalid_one_has_none() {
    let file =
        format!("{DOTS}\n\nmaxit -3,5 1,1 1,2\nmaxit 1,1 1,1 1,2\n{UNFINISHED}\ndots 1x1 b2");
    let rows: Vec<_> = verdicts(file).into_iter().map(|v| (v.line, v.outcome)).collect();
    let expected = [(1, "2 0 1"), (3, "-3 5 2"), (4, "1 1 draw"), (5, "0 0 unfinished"), (6, "  ")];
    assert_eq!(rows, expected.map(|(line, outcome)| (line, outcome.to_owned())));
}

#[test]
fn no_cell_can_start_a_formula_and_numbers_stay_numbers() {
    for (cell, written) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1+2", "'-1+2"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝A1", "'＝A1"),
        ("\t\r =A1", "   '=A1"),
        ("a;=A1", "\"a;'=A1\""),
        ("a\n=A1", "a =A1"),
        ("\",=A1", "\"\"\",=A1\""),
        ("-12", "-12"),
        ("-1.25", "-1.25"),
        ("Mary-Jane", "Mary-Jane"),
    ] {
        assert_eq!(csv_line(&[cell.to_owned()]), format!("{written}\n"));
    }
}
