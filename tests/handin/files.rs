//! Encodings, line endings, and files that aren't text.

use crate::saved::zip;
use crate::table::{CLASSIC, DOTS, MAXIT, assert_holds, link, only, verdicts};

fn clean() -> String {
    format!("Zoë O’Neil\n{}\n\n{}\n", DOTS.replace('x', "×"), CLASSIC.replace("-4", "–4"))
}

#[test]
fn every_encoding_and_line_ending_reads_like_the_clean_file() {
    assert_holds(clean(), &[(DOTS, "Zoë O’Neil"), (CLASSIC, "")]);
    let windows_1252 = |c: char| match c {
        '’' => 0x92,
        '–' => 0x96,
        _ => u8::try_from(c).unwrap(),
    };
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = clean().replace('\n', ending);
        let mut files = vec![text.chars().map(windows_1252).collect::<Vec<u8>>()];
        for text in [format!("\u{feff}{text}"), text] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.into_bytes());
        }
        for file in files {
            assert_eq!(verdicts(&file), verdicts(clean()), "{file:?}");
        }
    }
}

#[test]
fn files_joined_end_to_end_may_each_have_their_own_mark_and_endings() {
    let file = format!("\u{feff}{DOTS}\r\n\u{feff}{MAXIT}\r{CLASSIC}\n\x1a");
    assert_holds(file, &[(DOTS, ""), (MAXIT, ""), (CLASSIC, "")]);
}

#[test]
fn an_older_encoding_of_any_script_keeps_its_names_even_among_lines_of_utf8() {
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1252, "José Müller"),
        (encoding_rs::WINDOWS_1251, "Мария Иванова"),
        (encoding_rs::SHIFT_JIS, "やまだ たろう"),
    ] {
        let last = format!("\n{DOTS}\nZoë\n{MAXIT}");
        let file = [&encoding.encode(name).0, last.as_bytes()].concat();
        assert_holds(file, &[(DOTS, name), (MAXIT, "Zoë")]);
    }
}

#[test]
fn a_learning_platforms_html_reads_like_its_text() {
    let link = link(MAXIT).replace('&', "&amp;");
    let file = format!(
        "<!DOCTYPE html>\n<h1>Zo&#235; &amp; Al</h1><p>dots&nbsp;2x1 b1 <b>d1</b> b3<br>d3 a2 e2 c2</p>\
         <p><a href=\"{link}\">{link}</a></p>"
    );
    assert_holds(file, &[(DOTS, "Zoë & Al"), (MAXIT, "Zoë & Al")]);
}

#[test]
fn a_file_without_a_game_gets_a_row_that_says_so() {
    for (file, problem) in [
        (&b""[..], "there is no game in this file"),
        (b"Sorry, I forgot to play Dots.\n", "there is no game in this file"),
        (b"%PDF-1.7\n(dots 1x1 b1) Tj", "a PDF file"),
        (&zip(&[("mimetype", "")]), "an OpenDocument"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a Word or Excel file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "a binary file"),
    ] {
        let row = only(file);
        assert!(row.problem.contains("no game") && row.problem.contains(problem), "{row:?}");
    }
}
