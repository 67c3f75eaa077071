//! Class lists as teachers have them, and names as students type them.

use gridplay::marking::{MOST_STUDENTS, Roster, RosterError};

use crate::support::{hand_in, marks};

const TASK: &str = "puzzle maxit 5";

/// The name, mark and problem of each row, when students of these names have done the task.
fn rows(roster: &str, names: &[&str]) -> Vec<String> {
    let word = |name: &&str| hand_in(name, TASK, &[(0, &["maxit 5 1,1"])]).word().unwrap();
    let words: Vec<String> = names.iter().map(word).collect();
    let rows = marks(TASK, Some(roster), &[&words.join(" ")]);
    rows.iter().map(|row| format!("{}|{}|{}", row[0], row[1], row[3])).collect()
}

fn names(list: &str) -> Vec<String> {
    Roster::read(list.as_bytes()).unwrap().names().to_vec()
}

#[test]
fn every_usual_shape_of_list_finds_its_students() {
    for (list, first) in [
        ("Zoë Lee\nSam O'Neil\n", "Zoë Lee"),
        ("\u{feff}Name\r\n\r\nZoe\u{308} Lee\r\nSam O'Neil", "Zoe\u{308} Lee"),
        ("1. Zoë Lee\n2. Sam O'Neil", "Zoë Lee"),
        ("Lee, Zoë\nO'Neil, Sam", "Lee, Zoë"),
        ("Lee, Zoë\nSam O'Neil", "Lee, Zoë"),
        ("\"Lee, Zoë\"\n\"O'Neil, Sam\"", "Lee, Zoë"),
        ("Name,,\nZoë Lee,,\n,,\nSam O'Neil,,", "Zoë Lee"),
        ("Last, First\nLee, Zoë\nO'Neil, Sam", "Lee, Zoë"),
        ("Zoë,Lee\nSam,O'Neil", "Zoë Lee"),
        ("Lee;Zoë\nO'Neil;Sam", "Lee Zoë"),
        ("101\tZoë\tLee\tz@example.org\n102\tSam\tO'Neil\ts@example.org", "Zoë Lee"),
        ("Zoë Lee, 7b\nSam O'Neil, 7b", "Zoë Lee"),
        ("101,Zoë Lee,7b\n102,Sam O'Neil,7b", "Zoë Lee"),
        ("Students,,\nSurname,First name,House\nLee,Zoë,Red\nO'Neil,Sam,Blue", "Zoë Lee"),
        ("Name,\nZoë Lee,7b\nSam O'Neil,7b", "Zoë Lee"),
        ("Name,Form\nZoë Lee,7b\n\u{202a}Sam\u{200b}O'Neil\u{200f},7b", "Zoë Lee"),
        ("1 Zoë Lee\n2 Sam O'Neil", "Zoë Lee"),
        ("• Zoë Lee\n- Sam O'Neil", "Zoë Lee"),
        ("Name,Surname\nZoë,Lee\nSam,O'Neil", "Zoë Lee"),
        ("Nom;Prénoms\nLee;Zoë\nO'Neil;Sam", "Zoë Lee"),
        ("اسم الطالب\nZoë Lee\nSam O'Neil", "Zoë Lee"),
        ("Name;Vorname\nLee;Zoë\nO'Neil;Sam", "Zoë Lee"),
        ("Nom;Prénom\nLee;Zoë\nO'Neil;Sam", "Zoë Lee"),
        ("Student,ID\n    Points Possible,\n\"Lee, Zoë\",1\n\"O'Neil, Sam\",2", "Lee, Zoë"),
    ] {
        let rows = rows(list, &["sam  o’neil", "LEE, Zoë"]);
        assert!(rows.len() == 2 && rows[1].ends_with("|1|"), "{list}: {rows:?}");
        assert_eq!(rows[0], format!("{first}|1|"), "{list}");
    }
}

#[test]
fn two_surnames_in_columns_of_their_own_are_one_part_of_the_name() {
    let list = "Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil\nEva;Paz;Mora";
    for names in [["Ana Ruiz Gil", "Paz Mora, Eva"], ["Ruiz Gil Ana", "Paz Mora Eva"]] {
        assert_eq!(rows(list, &names), ["Ana Ruiz Gil|1|", "Eva Paz Mora|1|"]);
    }
}

#[test]
fn the_kind_of_hyphen_makes_no_difference() {
    for name in ["Ann-Marie", "Ann\u{2010}Marie", "Ann\u{2011}Marie", "Ann\u{2013}Marie"] {
        assert_eq!(rows("Ann-Marie", &[name]), ["Ann-Marie|1|"], "{name}");
    }
}

#[test]
fn only_a_number_takes_the_sign_after_it_away() {
    assert_eq!(names("1) Zoë\n.Sam"), ["Zoë", ".Sam"]);
}

#[test]
fn a_heading_has_at_most_five_rows_above_it_and_further_down_is_a_name() {
    assert_eq!(names(&format!("{}Last\nZoë", "A\n".repeat(5))), ["Zoë"]);
    assert_eq!(names(&format!("{}Last\nZoë", "A\n".repeat(6))).len(), 8);
}

#[test]
fn a_column_holds_names_if_more_than_half_of_its_cells_could_be_names() {
    assert_eq!(names("Zoë,7b\nSam,new"), ["Zoë", "Sam"]);
    assert_eq!(names("1,Zoë\nnew,Sam\n3,Kim\nnew,Ann"), ["Zoë", "Sam", "Kim", "Ann"]);
    assert_eq!(names("1,Zoë"), ["Zoë"]);
}

#[test]
fn the_rows_above_the_names_do_not_count_towards_the_limit() {
    let list = |students| format!("School\nYear\nTerm\nName\n{}", "A\n".repeat(students));
    assert_eq!(names(&list(MOST_STUDENTS)).len(), 10_000);
    let one_more = Roster::read(list(MOST_STUDENTS + 1).as_bytes());
    assert_eq!(one_more.err(), Some(RosterError::TooLong));
}

#[test]
fn a_name_that_is_only_close_is_flagged_and_given_to_nobody() {
    let not_listed = "|1|this name is not on the class list";
    for name in ["Zoe Lee", "Zoë", "Zoë Le", "Zoë A Lee", "Lee Zoë"] {
        let expected =
            ["Zoë Lee|0|nothing was handed in".to_owned(), format!("{name}{not_listed}")];
        assert_eq!(rows("Zoë Lee", &[name]), expected);
    }
}

#[test]
fn a_name_that_fits_two_students_goes_to_neither() {
    let doubt = "a hand-in's name fits more than one student on the class list";
    let expected = [0, 0, 1].map(|mark| format!("Sam Lee|{mark}|{doubt}"));
    assert_eq!(rows("Sam Lee\nSam Lee", &["Sam Lee"]), expected);

    let list = "Lee, Kim\nKim, Lee";
    assert_eq!(rows(list, &["Kim Lee"])[2], format!("Kim Lee|1|{doubt}"));
    assert_eq!(rows(list, &["Kim, Lee"]), ["Lee, Kim|0|nothing was handed in", "Kim, Lee|1|"]);
}

#[test]
fn a_list_that_could_be_read_in_two_ways_or_none_is_refused() {
    for (list, error) in [
        ("Zoë Lee,Red\nSam O'Neil,Blue", RosterError::UnclearColumns),
        ("Zoë,Lee,Red\nSam,O'Neil,Blue", RosterError::UnclearColumns),
        ("Name,Student\nZoë,Sam", RosterError::UnclearColumns),
        ("Name,First name\nLee,Zoë", RosterError::UnclearColumns),
        ("Full name,Surname\nZoë Lee,Lee", RosterError::UnclearColumns),
        ("1,2\n3,4", RosterError::NoNames),
        ("Name\n", RosterError::NoNames),
        ("", RosterError::NoNames),
        ("%PDF-1.7", RosterError::Unreadable),
    ] {
        assert_eq!(Roster::read(list.as_bytes()).err(), Some(error), "{list}");
    }
}
