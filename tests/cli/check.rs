//! `gridplay check` on files, folders and standard input.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::run::{command, feed, gridplay, table};

const GAME: &str = "dots 1x1 b1 a2 c2 b3";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The file and the problem of each row.
fn problems(csv: &str) -> Vec<String> {
    table(csv)[1..].iter().map(|row| format!("{}: {}", row[0], row[7])).collect()
}

#[test]
fn an_invalid_game_gets_its_row_and_the_rest_still_run() {
    let run = gridplay("check", "=Ada: dots 1x1 b1 b1\nBob: maxit -3,5 1,1 1,2\n");
    let expected = r#"file,line,status,record,score1,score2,result,problem,label
stdin,1,invalid,dots 1x1 b1 b1,,,,"move 2, ""b1"": that line is already drawn",'=Ada
stdin,2,ok,"maxit -3,5 1,1 1,2",-3,5,2,,Bob
"#;
    assert_eq!(run.out, expected);
    run.assert_refused(1, "1 of 2 rows are invalid");
    assert_eq!(gridplay("check", GAME).status, Some(0));
}

#[test]
fn only_the_table_for_excel_starts_with_a_byte_order_mark() {
    let plain = gridplay("check", format!("Zoë: {GAME}")).out;
    assert!(plain.starts_with("file,") && plain.ends_with(",Zoë\n"), "{plain}");
    assert_eq!(gridplay("check --excel", format!("Zoë: {GAME}")).out, format!("\u{feff}{plain}"));
}

#[test]
fn a_folder_is_read_in_order_without_litter_links_or_our_own_output() {
    let files =
        ["b.txt", "a/game", "~$b.docx", ".DS_Store", "__MACOSX/a/game"].map(|name| (name, GAME));
    let folder = folder_of(&files);
    symlink("b.txt", folder.path().join("c.txt")).unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();

    let marks = folder.path().join("marks.csv");
    let mut check = command("check . empty missing");
    feed(check.current_dir(&folder).stdout(File::create(&marks).unwrap()), "");
    assert_eq!(
        problems(&fs::read_to_string(marks).unwrap()),
        [
            "./a/game: ",
            "./b.txt: ",
            "./c.txt: links and devices are not followed",
            "empty: there is no file in this folder",
            "missing: No such file or directory (os error 2)"
        ]
    );
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let start = format!("{GAME:100}\n");
    let folder = folder_of(&[("at", &start), ("over", &start), ("far", &start)]);
    for (name, length) in [("at", 64 << 20), ("over", (64 << 20) + 1), ("far", 1 << 32)] {
        let file = File::options().write(true).open(folder.path().join(name)).unwrap();
        file.set_len(length).unwrap();
    }
    let run = feed(command("check at over far").current_dir(&folder), "");
    let too_large = ["over", "far"].map(|name| format!("{name}: a file is at most 64 MiB long"));
    assert_eq!(problems(&run.out)[..2], ["at: ", "at: a line is at most 64 KiB long"]);
    assert_eq!(problems(&run.out)[2..], too_large);
}

#[test]
fn a_review_adds_what_each_side_lost_and_whether_that_is_proved() {
    let reviews = |options: &str, games: &str| -> Vec<String> {
        let rows = table(&gridplay(&format!("check --review {options}"), games).out);
        rows.iter().map(|row| row[9..].join(" ")).collect()
    };
    // Best play takes 9, 8, 1 in turn. Player 1 starts with the 1, and Player 2 passes over the 9.
    let games = "maxit 9,8,1 1,3 1,2 1,1\nmaxit 1 1,2";
    assert_eq!(reviews("--time 30", games), ["lost1 lost2 proved", "2 2 yes", "  "]);
    assert!(reviews("--time 0.001", "dots 20x20 b1")[1].ends_with(" no"));
}

#[test]
fn what_play_prints_and_what_a_match_keeps_are_hand_ins() {
    let folder = TempDir::new().unwrap();
    for game in ["maxit", "maxit-classic", "maxit 10x10", "maxit 1x3"] {
        let session = gridplay(&format!("play {game} --p1 random --seed 1"), "").out;
        let mut games =
            command(&format!("match {game} --p1 random --seed 1 --games 1 --records r"));
        feed(games.current_dir(&folder), "");

        let run = feed(command("check - r").current_dir(&folder), session);
        let rows = table(&run.out);
        assert_eq!((run.status, rows.len()), (Some(0), 3), "{run:?}");
        assert_eq!(rows[1][2..8], rows[2][2..8]);
    }
}
