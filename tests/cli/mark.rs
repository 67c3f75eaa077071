//! `gridplay mark`.

use std::fs::{self, File};

use gridplay::Seed;
use gridplay::homework::{Attempt, HandIn};

use crate::run::{Run, command, gridplay, table};

const TASKS: &str = "puzzle maxit 4,9;puzzle maxit 5";

/// A hand-in that has this game for the first task.
fn word(name: &str, game: &str) -> String {
    let mut hand_in = HandIn::new(name, TASKS.parse().unwrap()).unwrap();
    hand_in.add(Attempt { task: 0, seed: Seed(1), rounds: vec![game.parse().unwrap()] }).unwrap();
    hand_in.word().unwrap()
}

#[test]
fn a_folder_and_its_class_list_become_a_table_that_excel_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let form = format!("When,Answer\nMonday,{}\n", word("Zoë Lee", "maxit 4,9 1,2 1,1"));
    fs::write(path("form.csv"), form).unwrap();
    fs::write(path("class.csv"), b"Name\n\"Lee, Zo\xeb\"\nSam Ng\n").unwrap();

    let link = "https://example.org/#tasks=puzzle+maxit+4,9%3Bpuzzle+maxit+5";
    let mut mark = command(&format!("mark --tasks '{link}' --roster class.csv ."));
    mark.current_dir(&folder).stdout(File::create(path("marks.csv")).unwrap());
    assert_eq!(Run::from(mark.spawn().unwrap()).status, Some(0));
    assert_eq!(
        fs::read_to_string(path("marks.csv")).unwrap().replace('\\', "/"),
        "\u{feff}name,mark,out_of,problem,file,task1,task2,hand_ins\n\
         \"Lee, Zoë\",1,2,task 2: not tried,./form.csv,1,0,1\n\
         Sam Ng,0,2,nothing was handed in,,0,0,0\n"
    );
}

#[test]
fn a_name_is_never_a_formula_and_a_pipe_gets_plain_utf8() {
    let run = gridplay(&format!("mark --tasks '{TASKS}'"), word("=é+1", "maxit 4,9 1,1 1,2"));
    assert!(run.status == Some(0) && run.out.starts_with("name,"), "{run:?}");
    assert_eq!(table(&run.out)[1][..2], ["'=é+1", "0"]);
}

#[test]
fn a_file_that_is_missing_gets_a_row_and_the_rest_are_marked() {
    let run = gridplay(&format!("mark --tasks '{TASKS}' nowhere -"), word("A", "maxit 4,9"));
    run.assert_refused(1, "1 of 2 rows need a look");
    let rows = table(&run.out);
    assert_eq!([&rows[1][0], &rows[2][4]], ["A", "nowhere"]);
}

#[test]
fn bad_tasks_or_a_bad_class_list_are_refused_with_the_cause() {
    gridplay("mark", "").assert_refused(2, "--tasks");
    gridplay("mark --tasks ';'", "").assert_refused(1, "there is no task");
    gridplay("mark --tasks 'look-behind;beat solver dots'", "").assert_refused(1, "task 2");
    gridplay("mark --tasks look-behind --roster nowhere", "").assert_refused(1, "nowhere: ");
}
