//! `gridplay match` and `gridplay tournament`.

use std::fs;

use gridplay::open::{Source, games_in};
use gridplay::{Game, Player, Record, Seed, Setup};
use tempfile::TempDir;

use crate::folder::Folder;
use crate::run::{Run, command, feed, gridplay, table};

/// Runs a contest in a folder of its own, and reads the rows of the CSV files that it wrote there.
fn contest<const N: usize>(arguments: &str, files: [&str; N]) -> (Run, [Vec<Vec<String>>; N]) {
    let folder = TempDir::new().unwrap();
    let run = feed(command(arguments).current_dir(&folder), "");
    assert_eq!(run.status, Some(0), "{run:?}");
    let read = |name| table(&fs::read_to_string(folder.path().join(name)).unwrap()).split_off(1);
    (run, files.map(read))
}

fn records(games: &[Vec<String>]) -> Vec<Record> {
    games.iter().map(|game| game[3].parse().unwrap()).collect()
}

#[test]
fn the_last_line_adds_up_the_games_for_the_first_player() {
    let (run, [games]) = contest("match dots 2x2 --p1 random --games 41 --records r", ["r"]);
    let seats = Player::BOTH.into_iter().cycle();
    let margins: Vec<i32> =
        records(&games).iter().zip(seats).map(|(game, seat)| game.scores().margin(seat)).collect();
    let [wins, draws, losses] =
        [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
    let mean = f64::from(margins.iter().sum::<i32>()) / 41.0;
    assert_eq!(run.last_line(), format!("{wins}\t{draws}\t{losses}\t{mean:.2}"));
}

#[test]
fn wins_by_forfeit_are_counted_apart_and_have_no_margin() {
    let run = gridplay("match maxit --p1 random --p2 cmd:false --games 3", "");
    assert!(run.out.ends_with("forfeits: 0 of the losses, 3 of the wins\n3\t0\t0\t0.00\n"));
}

#[test]
fn each_pair_takes_the_next_seed_and_shares_its_board_and_opening() {
    let arguments = "match maxit --p1 random --p2 cmd:false --games 6 --opening 3 --seed 7";
    let (_, [games]) = contest(&format!("{arguments} --records r"), ["r"]);
    let players: Vec<&str> = games.iter().map(|game| game[1].as_str()).collect();
    assert_eq!(players, ["random", "cmd:false"].repeat(3));

    let (setup, mut seed) = ("maxit".parse::<Setup>().unwrap(), Seed(7));
    for pair in records(&games).chunks(2) {
        assert_eq!(pair[0].truncated(0), setup.start(seed));
        assert_eq!(pair[0].plies().len(), 3);
        assert_eq!(pair[0], pair[1].truncated(3));
        seed = seed.next();
    }
}

#[test]
fn an_opening_may_be_longer_than_the_game() {
    let run = gridplay("match dots 1x1 --p1 random --games 2 --opening 99", "");
    assert_eq!(run.last_line(), "1\t0\t1\t0.00");
}

#[test]
fn a_tournament_is_the_same_on_any_number_of_cores() {
    let players = "--players a=random b=random c=random";
    let [one, many] = [1, 7].map(|jobs| {
        let arguments = format!("tournament maxit --games 30 --seed 3 --jobs {jobs} {players}");
        let (run, [games]) = contest(&arguments, ["tournament-1.csv"]);
        (run.out, games)
    });
    assert_eq!(one.1.len(), 90);
    assert_eq!(one, many);
}

#[test]
fn a_broken_bot_comes_last_and_the_rest_play_on() {
    let players = "--players '@broken=cmd:x=1; exit 1' a=random b=random";
    let arguments = format!("tournament maxit 5,5 --games 4 --csv t {players}");
    let (run, [standings, games]) = contest(&arguments, ["t", "tournament-1.csv"]);

    let standings: Vec<String> = standings.iter().map(|row| row[..8].join(" ")).collect();
    assert_eq!(standings, ["1 a 8 4 4 0 0 75.0", "1 b 8 4 4 0 0 75.0", "3 '@broken 8 0 0 8 8 0.0"]);
    assert!(run.last_line().starts_with("   3  @broken      8"), "{run:?}");
    assert_eq!(games.len(), 12);
    assert!(games[0][7].contains("forfeits as Player 1: it ended without a move"), "{games:?}");
}

#[test]
fn a_second_tournament_keeps_the_games_of_the_first() {
    let folder = TempDir::new().unwrap();
    for games in [2, 4] {
        let arguments = format!("tournament --games {games} --players a=random b=random");
        feed(command(&arguments).current_dir(&folder), "");
    }
    let lines = |name| fs::read_to_string(folder.path().join(name)).unwrap().lines().count();
    assert_eq!(["tournament-1.csv", "tournament-2.csv"].map(lines), [3, 5]);
}

#[test]
fn each_game_has_a_link_and_is_still_one_game_to_check() {
    let folder = Folder::new();
    let players = "--players 'Zoë & Al=random' a-name-that-is-too-long-for-the-page=greedy";
    let page = "--page https://example.org/games/#theme=dark";
    folder.run(&format!("tournament maxit -3,4 --games 2 --seed 1 --records r {page} {players}"));
    let header = "game,player1,player2,record,score1,score2,result,forfeit,round,link,settings\n";
    assert!(folder.read("r").starts_with(header));
    let games = folder.rows("r");
    let link = "https://example.org/games/#game=maxit+-3%2C4+1%2C2+1%2C1\
                &name1=a-name-that-is-too-long-&name2=Zo%C3%AB+%26+Al&p2=human&view=analysis";
    assert_eq!(games[1][9], link);

    let checked = table(&folder.run("check r").out);
    assert_eq!(checked.len(), 3, "{checked:?}");
    assert_eq!(checked[2][3], games[1][3]);
    assert_eq!(checked[2][8], "2, a-name-that-is-too-long-for-the-page, Zoë & Al, 4, -3, 1");
}

#[test]
fn a_contest_that_cannot_be_played_says_why() {
    gridplay("match --p1 human", "").assert_refused(2, "not a computer player");
    gridplay("match --p1 random --games 0", "").assert_refused(2, "--games");
    gridplay("match --p1 random --jobs 257", "").assert_refused(2, "from 1 to 256");
    gridplay("match --p1 random --records /no/such/file", "").assert_refused(1, "/no/such/file");
    gridplay("match --p1 random --page example.org", "").assert_refused(2, "starts with https://");
    gridplay("tournament --players random", "").assert_refused(2, "two or more");
    gridplay("tournament --players random random", "").assert_refused(2, "NAME=PLAYER");
}

#[test]
fn the_page_opens_each_game_of_the_records_once_with_its_players() {
    let folder = Folder::new();
    folder.run("match maxit 3x3 --p1 greedy --p2 cmd:false --games 2 --records r");
    let (rows, games) = (folder.rows("r"), games_in(folder.read("r")).unwrap());
    let games: Vec<_> = games.map(Result::unwrap).collect();
    assert_eq!(games.len(), 2);
    for (game, row) in games.iter().zip(rows) {
        assert_eq!(game.source, Source::Record(row[3].clone()));
        assert_eq!((&game.names[..], &game.note), (&row[1..3], &row[7]));
    }
}
