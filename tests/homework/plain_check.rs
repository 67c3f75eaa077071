//! `check` lists the games in a hand-in word, under the word's name.

use gridplay::handin::check;

use crate::support::hand_in;

/// The line, status, record and label of each row.
fn rows(file: &str) -> Vec<String> {
    let row = |cells: Vec<String>| [1, 2, 3, 8].map(|column| &*cells[column]).join("|");
    check(file.bytes()).map(|found| row(found.cells("file"))).collect()
}

fn word(name: &str, rounds: &[&str]) -> String {
    hand_in(name, "", &[(0, rounds)]).word().unwrap()
}

#[test]
fn words_and_records_may_share_a_text() {
    let (a, b) = (word("A", &["maxit 5 1,1", "maxit 5"]), word("B", &["dots 1x1 b1"]));
    assert_eq!(
        rows(&format!("C\ndots 2x1 b1\n{a} and {b}\n\nD\ndots 3x1")),
        [
            "2|ok|dots 2x1 b1|C",
            "3|ok|maxit 5 1,1|A",
            "3|ok|maxit 5|A",
            "3|ok|dots 1x1 b1|B",
            "6|ok|dots 3x1|D"
        ]
    );
}

#[test]
fn a_word_may_be_wrapped_anywhere_in_a_quoted_mail() {
    let word = word("A", &["dots 5x5 b1 d1 f1"]);
    for first in 1..word.len() {
        let rest = word.as_bytes()[first..].chunks(12).map(|line| str::from_utf8(line).unwrap());
        let rest = rest.collect::<Vec<_>>().join("\r\n> ");
        let mail = format!("Hello,\r\n> Mine is {}\r\n> {rest} thanks\r\n", &word[..first]);
        assert_eq!(rows(&mail), ["2|ok|dots 5x5 b1 d1 f1|A"], "{mail}");
    }
}

#[test]
fn in_a_table_a_damaged_or_missing_word_keeps_its_row() {
    let (a, b) = (word("A", &["maxit 5"]), word("B", &["maxit 5"]));
    assert_eq!(
        rows(&format!("User,Work\nu1,{a}\nu2,{}\nu3,sorry\n", &b[..25])),
        ["2|ok|maxit 5|u1, A", "3|invalid||u2, B", "4|invalid||u3, sorry"]
    );
}
