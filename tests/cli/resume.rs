//! `gridplay tournament --resume`.

use crate::folder::Folder;
use crate::run::table;

const PLAYERS: &str = "--players '@Zoë=random' b=random c=greedy d=level1 e=random";

/// A tournament that was played without a break.
struct Whole {
    folder: Folder,
    arguments: String,
    table: String,
    records: String,
}

impl Whole {
    fn of(options: &str) -> Whole {
        let (folder, arguments) = (Folder::new(), format!("tournament {options}"));
        let run = folder.run(&format!("{arguments} --seed 5 --records whole"));
        assert_eq!(run.status, Some(0), "{run:?}");
        Whole { table: run.out, records: folder.read("whole"), folder, arguments }
    }

    fn lines(&self) -> Vec<&str> {
        self.records.split_inclusive('\n').collect()
    }

    /// Returns what was said on standard error.
    #[track_caller]
    fn assert_resumes(&self, saved: impl AsRef<[u8]>, options: &str) -> String {
        self.folder.write("saved", saved);
        let run = self.folder.run(&format!("{} --resume saved {options}", self.arguments));
        assert_eq!((run.status, &run.out), (Some(0), &self.table), "{run:?}");
        assert_eq!(self.folder.read("saved"), self.records);
        run.err
    }

    #[track_caller]
    fn assert_refuses(&self, saved: &str, arguments: &str, cause: &str) {
        self.folder.write("saved", saved);
        self.folder.run(&format!("{arguments} --resume saved")).assert_refused(1, cause);
        assert_eq!(self.folder.read("saved"), saved);
    }
}

#[test]
fn every_format_goes_on_from_any_cut_to_the_same_table_and_records() {
    for format in ["round-robin", "swiss", "gauntlet --against x=greedy y=random"] {
        let whole =
            Whole::of(&format!("maxit 3x3 --games 3 --opening 1 --format {format} {PLAYERS}"));
        let lines = whole.lines();
        for games in [1, 6, 7, 14, lines.len() - 2] {
            // The seed comes from the file.
            let start = lines[..=games].concat();
            let said = whole.assert_resumes(&start, "");
            assert!(said.contains(&format!("\n{games} of ")) && !said.contains("cut"), "{said}");
            let said = whole.assert_resumes(start + &lines[games + 1][..games + 10], "");
            assert!(said.contains("The last line of saved was cut short"), "{said}");
        }
        whole.assert_resumes(&whole.records, "");
        for before_any_game in ["", "game,pla", lines[0]] {
            whole.assert_resumes(before_any_game, "--seed 5");
        }
    }
}

#[test]
fn only_the_missing_games_are_played_and_forfeits_stand() {
    let whole = Whole::of("dots 1x1 --games 4 --players 'a=cmd:echo >> runs; exit 3' random");
    let lines = whole.lines();
    whole.folder.write("runs", "");
    whole.assert_resumes([lines[0], lines[4], lines[1], lines[3]].concat(), "");
    assert_eq!(whole.folder.read("runs"), "\n");
}

#[test]
fn a_file_that_a_spreadsheet_saved_reads_like_ours() {
    let whole = Whole::of(&format!("maxit 3x3 --games 2 {PLAYERS}"));
    let rows = table(&whole.lines()[..9].concat());
    let separated =
        |separator| rows.iter().map(|row| row.join(separator) + "\r\n").collect::<String>();
    whole.assert_resumes(format!("\u{feff}{};;;\r\n\r\n", separated(";")), "");
    whole.assert_resumes(
        Vec::from_iter(separated("\t").encode_utf16().flat_map(u16::to_le_bytes)),
        "",
    );
}

#[test]
fn a_file_of_the_first_release_goes_on_once_its_seed_is_given() {
    let whole = Whole::of("maxit 2x2 --games 4 --players random greedy");
    let saved = r#"game,player1,player2,record,score1,score2,result,forfeit
1,random,greedy,"maxit 2,1/20,2 1,1 2,1 2,2 1,2",4,21,2,
2,greedy,random,"maxit 2,1/20,2 2,1 1,1 1,2 2,2",21,4,1,
3,random,greedy,"maxit 17,24/30,15 1,1 2,1 2,2 1,2",32,54,2,
"#;
    assert!(whole.assert_resumes(saved, "--seed 5").contains("3 of 4 games"));
    whole.assert_refuses(saved, &format!("{} --seed 6", whole.arguments), "--seed among them");
}

#[test]
fn with_records_as_well_the_earlier_file_is_left_as_it_was() {
    let whole = Whole::of("maxit 3x3 --games 4 --players random greedy");
    let start = whole.lines()[..3].concat();
    whole.folder.write("saved", &start);
    whole.folder.run(&format!("{} --resume saved --records new", whole.arguments));
    assert_eq!([whole.folder.read("saved"), whole.folder.read("new")], [start, whole.records]);
}

#[test]
fn a_file_from_other_settings_is_refused_by_the_name_of_the_setting() {
    let whole = Whole::of(&format!("maxit 3x3 --games 2 --format swiss --rounds 2 {PLAYERS}"));
    for (before, after, cause) in [
        ("--games 2", "--games 4", "with --games 2, not 4"),
        ("--games 2", "--games 2 --seed 6", "with --seed 5, not 6"),
        ("--games 2", "--games 2 --time 0.5", "with --time 1, not 0.5"),
        ("--games 2", "--games 2 --opening 1", "with --opening 0, not 1"),
        ("--rounds 2", "--rounds 3", "with --rounds 2, not 3"),
        ("--format swiss --rounds 2", "", "with --format swiss, not round-robin"),
        ("3x3", "4x4", "another game or board"),
        ("b=random", "b=greedy", "other players"),
        ("e=random", "e=random f=random", "other players"),
    ] {
        whole.assert_refuses(&whole.records, &whole.arguments.replace(before, after), cause);
    }
}

#[test]
fn a_damaged_file_is_refused_and_left_as_it_was() {
    let whole = Whole::of(&format!("dots 1x1 --games 2 --format swiss {PLAYERS}"));
    let (lines, edited) = (whole.lines(), |from, to| whole.records.replacen(from, to, 1));
    for (saved, cause) in [
        (whole.table.clone(), "not the header"),
        ("a note".to_owned(), "not the header"),
        (edited("\n2,", "\ntwo,"), "row 3 is damaged"),
        (edited("\n2,", "\n1,"), "it has game 1 twice"),
        (edited("\n12,", "\n13,"), "it has a game 13, and this tournament has 12 games"),
        (edited(lines[2], ""), "it lacks game 2, which decides later pairings"),
        (edited(",0,1,2,", ",0,1,1,"), "game 1 has \"1\" as its result, where \"2\" is due"),
        (edited("dots 1x1", "dots 1x1 z9"), "game 1 is damaged: move 1"),
        (edited("dots 1x1", "dots 2x1"), "game 1 has another board"),
    ] {
        whole.assert_refuses(&saved, &whole.arguments, cause);
    }
    whole
        .folder
        .run(&format!("{} --resume typo", whole.arguments))
        .assert_refused(1, "typo: No such");
}
