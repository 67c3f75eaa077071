//! Both sides of the bot protocol, and programs that don't keep to it.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::folder::Folder;
use crate::run::{FIRST_LEGAL_MOVE, GRIDPLAY, command, feed, gridplay};

/// A pair of games between a shell script and `random`.
fn match_with(script: &str, options: &str) -> Command {
    let mut games = command(&format!("match dots 2x2 --games 2 --seed 1 {options} --p1"));
    games.arg(format!("cmd:{script}"));
    games
}

#[track_caller]
fn assert_forfeits_both(script: &str, options: &str, reason: &str) {
    let run = feed(&mut match_with(script, options), "");
    assert_eq!((run.status, run.last_line()), (Some(0), "0\t0\t2\t0.00"), "{run:?}");
    assert!(run.out.contains("margin: 0.00 (no game was played out)"), "{run:?}");
    assert!(run.out.contains("forfeits: 2 of the losses, 0 of the wins"), "{run:?}");
    for seat in [1, 2] {
        assert!(run.err.contains(&format!("forfeits as Player {seat}: {reason}")), "{run:?}");
    }
    assert_eq!(run.err.matches("\n  dots 2x2").count(), 2, "{run:?}");
}

#[test]
fn the_built_in_bot_takes_a_full_line_or_a_bare_record() {
    let run = gridplay("bot random", "dots 1x1 b1 a2 c2\tb3\n\nmaxit 1,2 1,2\r\n");
    assert_eq!((run.status, run.out.as_str()), (Some(0), "b3\n1,1\n"));
}

#[test]
fn the_built_in_bot_names_each_line_that_it_cannot_answer() {
    let run = gridplay("bot random", "maxit 1 1,1\nchess\nmaxit 1\n");
    run.assert_refused(1, "line 1: the game is over");
    run.assert_refused(1, "line 2: name, \"chess\"");
    assert_eq!(run.out, "1,1\n");
}

#[test]
fn a_bot_is_sent_the_record_and_the_legal_moves() {
    let folder = TempDir::new().unwrap();
    let mut game = command("play maxit 1,2/3,4 1,1 --p2 'cmd:head -n 1 > heard; echo 2,1'");
    feed(game.current_dir(&folder), "");
    let heard = fs::read_to_string(folder.path().join("heard")).unwrap();
    assert_eq!(heard, "maxit 1,2/3,4 1,1\t1,2 2,1\n");
}

#[test]
fn a_level_plays_the_same_through_the_protocol_as_built_in() {
    for level in ["random", "greedy", "minimax", "level1", "level10"] {
        let game = "play dots 3x3 --p1 random --seed 5 --time 30 --p2";
        let through = gridplay(&format!("{game} \"cmd:'{GRIDPLAY}' bot {level} --seed 5\""), "");
        assert!(through.last_line().starts_with("Game Over!"), "{through:?}");
        assert_eq!(through.out, gridplay(&format!("{game} {level}"), "").out);
    }
}

#[test]
fn a_crash_is_a_forfeit_with_the_programs_last_words() {
    let reason = "it ended without a move (exit status: 3; it wrote: no idea)";
    assert_forfeits_both("echo no idea >&2; exit 3", "--time 30", reason);
}

#[test]
fn the_last_words_of_a_long_crash_start_at_a_whole_line() {
    let script = "yes one whole line | head -99 >&2; exit 3";
    assert_forfeits_both(
        script,
        "--time 30",
        "it ended without a move (exit status: 3; it wrote: one whole",
    );
}

#[test]
fn only_a_bot_that_has_never_answered_is_asked_whether_it_flushes() {
    let asks =
        |script| feed(&mut match_with(script, "--time 0.05 --startup 2"), "").err.contains("flush");
    assert!(asks("sleep 30"));
    assert!(!asks("read record; echo \"${record##* }\"; sleep 30"));
}

#[test]
fn a_missing_program_is_a_forfeit() {
    assert_forfeits_both("./no-such-bot", "--time 30", "it ended without a move (exit status: 127");
}

#[test]
fn a_hang_is_a_forfeit() {
    assert_forfeits_both("sleep 30", "--time 0.05 --startup 0.05", "it took more than 0.1 s");
}

#[test]
fn a_flood_is_a_forfeit() {
    assert_forfeits_both("cat /dev/zero", "--time 30", "it flooded its output");
    assert_forfeits_both("yes", "--time 30", "it played \"y\": a line is written like b1");
}

#[test]
fn an_illegal_move_is_a_forfeit_and_cannot_command_the_terminal() {
    assert_forfeits_both("echo z2", "--time 30", "it played \"z2\": that is a box");
    assert_forfeits_both("echo b9", "--time 30", "it played \"b9\": that is off the board");
    assert_forfeits_both(r"printf '\033[2J\377\n'", "--time 30", "it played \"�[2J�\"");
}

#[test]
fn a_print_for_debugging_is_pointed_to_standard_error() {
    let run = feed(&mut match_with("echo depth 3; echo b1", "--time 30"), "");
    assert!(run.err.contains("(anything but the move belongs on standard error)"), "{run:?}");
}

#[test]
fn a_slow_start_and_a_noisy_standard_error_are_allowed() {
    let script = format!("sleep 1.5; head -c 1000000 /dev/zero >&2; {FIRST_LEGAL_MOVE}");
    let run = feed(&mut match_with(&script, "--time 1 --startup 30 --jobs 2"), "");
    assert!(run.out.contains("forfeits: 0 of the losses") && run.err.is_empty(), "{run:?}");
}

#[test]
fn only_the_first_move_gets_the_time_to_start() {
    assert_forfeits_both(
        "IFS='\t' read -r _ moves; echo \"${moves%% *}\"; sleep 20",
        "--time 0.05 --startup 30",
        "it took more than 0.05 s",
    );
}

#[test]
fn in_play_a_forfeit_fails_and_says_how_to_resume() {
    let run = gridplay("play dots 2x2 --p2 'cmd:echo b1'", "b1\n");
    run.assert_refused(1, "Player 2 forfeits: it played \"b1\": that line is already drawn");
    run.assert_refused(1, "play 'dots 2x2 b1'");
}

#[test]
fn a_match_shows_what_a_bot_prints_to_standard_error_and_a_tournament_does_if_asked() {
    let script = format!(r"printf '\033[31mdepth 3\a\n' >&2; {FIRST_LEGAL_MOVE}; printf bye >&2");
    let folder = Folder::new();
    folder.write("bot", &script);
    let printed = |arguments: &str| {
        let run =
            folder.run(&format!("{arguments} --game 'dots 1x1' --games 2 --jobs 1 --time 30"));
        run.err.lines().filter(|line| line.starts_with("game")).collect::<Vec<_>>().join("\n")
    };
    let all = "game 1, cmd:sh bot: depth 3\ngame 1, cmd:sh bot: bye\n\
               game 2, cmd:sh bot: depth 3\ngame 2, cmd:sh bot: bye";
    assert_eq!(printed("match --p1 'cmd:sh bot'"), all);
    assert_eq!(printed("match --p1 'cmd:sh bot' --stderr hide"), "");
    assert_eq!(printed("tournament --players 'cmd:sh bot' random"), "");
    assert_eq!(printed("tournament --players 'cmd:sh bot' random --stderr show"), all);
}

#[test]
fn a_flood_of_standard_error_is_cut_and_costs_no_game() {
    let script = format!("yes $(printf %04000d 0) | head -n 500 >&2; {FIRST_LEGAL_MOVE}");
    let run = feed(&mut match_with(&script, "--time 30"), "");
    assert!(run.out.contains("forfeits: 0 of the losses"), "{}", run.out);
    assert_eq!(run.err.matches("past 1 MiB in one game").count(), 2);
    assert_eq!(run.err.lines().count(), 2 * ((1 << 20) / 4001 + 1));
}
