//! The starter bots, run by the real Python and Java.

use std::process::{Command, Stdio};

use gridplay::{Game, Player, Record, Seed, Setup};
use tempfile::TempDir;

use crate::run::{command, feed};

const BOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bots");
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/programs");

fn assert_plays_every_game(bot: &[&str]) {
    let bot = format!("cmd:{}", shlex::try_join(bot.iter().copied()).unwrap());
    for game in ["maxit", "maxit-classic", "dots"] {
        let mut pair = command(&format!("match {game} --games 2 --seed 1 --time 30 --p1"));
        let run = feed(pair.arg(&bot), "");
        assert!(run.out.contains("forfeits: 0 of the losses") && run.err.is_empty(), "{run:?}");
    }
}

/// Random games of every kind, on boards with edges, two-letter columns and lines drawn at the start.
fn random_games() -> Vec<Record> {
    let setups = ["maxit", "maxit 1x1", "maxit 10x2", "maxit 0,-9/-99,0", "maxit-classic"];
    let setups = setups.into_iter().chain(["maxit-classic 2x4", "dots 1x1", "dots 3x4"]);
    let setups = setups.chain(["dots 20x1", "dots 2x2/b1/a2/c2/b3/d5"]);
    let play = |(setup, seed): (&str, u64)| {
        let mut game = setup.parse::<Setup>().unwrap().start(Seed(seed));
        let mut dice = Seed(seed).dice("moves");
        while let Some(choice) = dice.pick(&game.legal_moves().collect::<Vec<_>>()) {
            game.play(choice).unwrap();
        }
        game
    };
    setups.flat_map(|setup| [1, 2].map(|seed| (setup, seed))).map(play).collect()
}

/// The turn, the scores, and each legal move with its points, as `show_board` prints them.
fn shown(game: &Record) -> String {
    let turn = game.turn().map_or("over", |turn| if turn == Player::One { "0" } else { "1" });
    let moves = game.legal_moves().map(|choice| {
        let mut after = game.clone();
        after.play(choice).unwrap();
        format!(" {choice}={}", after.plies().last().unwrap().points)
    });
    let [one, two] = game.scores().0;
    format!("{turn} {one} {two}{}", String::from_iter(moves))
}

fn assert_board_keeps_the_rules(show_board: &mut Command) {
    let games = random_games();
    let records: String = games.iter().map(|game| format!("{game}\n")).collect();
    let run = feed(show_board.stdin(Stdio::piped()).stdout(Stdio::piped()), records);
    let mut lines = run.out.lines();
    for game in &games {
        for position in (0..=game.plies().len()).rev().map(|plies| game.truncated(plies)) {
            assert_eq!(lines.next(), Some(&*shown(&position)), "{position}");
        }
    }
    assert_eq!((run.status, lines.next()), (Some(0), None));
}

#[test]
#[ignore = "needs Python 3.9 or later; `make test` runs it"]
fn the_python_board_agrees_with_the_rules_after_every_move_and_undo() {
    let mut python = Command::new("python3");
    python.env("PYTHONPATH", BOTS).args(["-B", &format!("{PROGRAMS}/show_board.py")]);
    assert_board_keeps_the_rules(&mut python);
}

#[test]
#[ignore = "needs Python 3.9 or later; `make test` runs it"]
fn the_python_bot_plays_every_game_in_both_seats() {
    assert_plays_every_game(&["python3", &format!("{BOTS}/bot.py")]);
}

#[test]
#[ignore = "needs a JDK, 11 or later; `make test` runs it"]
fn the_java_bot_compiles_without_a_warning_keeps_the_rules_and_plays_every_game_in_both_seats() {
    let folder = TempDir::new().unwrap();
    let classes = folder.path().to_str().unwrap();
    let mut javac = Command::new("javac");
    javac.args(["-Xlint:all", "-Werror", "-d", classes, &format!("{BOTS}/Bot.java")]);
    javac.arg(format!("{PROGRAMS}/ShowBoard.java"));
    assert!(javac.status().expect("javac is installed").success());
    assert_board_keeps_the_rules(Command::new("java").args(["-cp", classes, "ShowBoard"]));
    assert_plays_every_game(&["java", "-cp", classes, "Bot"]);
}
