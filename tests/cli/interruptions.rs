//! Contests that are stopped, or that ask more of the machine than it has.

use std::os::unix::process::CommandExt;
use std::thread;

use rustix::process::{Resource, Rlimit, Signal, setrlimit};

use crate::folder::{Folder, stop};
use crate::run::{FIRST_LEGAL_MOVE, Run, feed};

const STALLING: &str = "tournament dots 2x2 --games 4 --seed 1 --time 60 --jobs 2 --csv table \
                        --players 'slow=cmd:sh bot' a=random b=random";

/// A folder with a bot that stalls in one game only: the first in which it is asked.
fn with_stalling_bot() -> Folder {
    let folder = Folder::new();
    folder.write("bot", format!("mkdir stalled 2>/dev/null && sleep 60; {FIRST_LEGAL_MOVE}"));
    folder
}

#[test]
fn a_tournament_that_is_stopped_behind_a_stalled_game_keeps_the_others_and_goes_on() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let folder = with_stalling_bot();
        folder.write("table", "last week's table\n");
        let run = stop(folder.start_until(&format!("{STALLING} --records r"), "r", 12), signal);
        assert_eq!(folder.rows("r").len(), 11);
        assert_eq!(folder.read("table"), "last week's table\n");
        if signal != Signal::KILL {
            run.assert_refused(
                130,
                "Stopped after 11 of 12 games.\nTo go on, run the same command with --resume r",
            );
            let games = run.out.lines().skip(1).map(|row| row.split_whitespace().nth(2).unwrap());
            assert_eq!(games.map(|games| games.parse::<u32>().unwrap()).sum::<u32>(), 2 * 11);
        }

        let resumed = folder.run(&format!("{STALLING} --resume r"));
        assert_eq!(folder.rows("table").len(), 3);
        assert_eq!(resumed.out, folder.run(&format!("{STALLING} --records whole")).out);
        assert_eq!(folder.read("r"), folder.read("whole"));
    }
}

#[test]
fn a_file_that_is_being_written_is_not_given_to_a_second_tournament() {
    let folder = with_stalling_bot();
    let first = folder.start_until(&format!("{STALLING} --records r"), "r", 12);
    let others =
        ["--resume r", "--records r"].map(|file| folder.run(&format!("{STALLING} {file}")));
    stop(first, Signal::INT);
    others.iter().for_each(|run| run.assert_refused(1, "another match or tournament is writing"));
    assert_eq!(folder.rows("r").len(), 11);
    assert!(!folder.path("table").exists());
}

#[test]
fn a_match_that_is_stopped_sums_up_its_finished_games() {
    let folder = with_stalling_bot();
    let arguments = "match dots 1x1 --games 3 --time 60 --jobs 2 --records r --p1 'cmd:sh bot'";
    let run = stop(folder.start_until(arguments, "r", 3), Signal::INT);
    run.assert_refused(130, "Stopped after 2 of 3 games.");
    let counts = run.last_line().split('\t').take(3).map(|count| count.parse::<u32>().unwrap());
    assert_eq!(counts.sum::<u32>(), 2);
}

#[test]
fn a_check_that_is_stopped_leaves_the_earlier_transcript() {
    let folder = Folder::new();
    folder.write("kept", "earlier");
    let arguments = "check --transcript kept --run 'echo > started; sleep 60'";
    assert_eq!(stop(folder.start_until(arguments, "started", 1), Signal::INT).status, Some(130));
    assert_eq!(folder.read("kept"), "earlier");
}

/// Runs `gridplay` with two correct bots, and so many open files at most.
fn with_open_files(most: u64, folder: &Folder, arguments: &str) -> Run {
    folder.write("bot", format!("sleep 0.05; {FIRST_LEGAL_MOVE}"));
    let mut command = folder.command(arguments);
    let limit = Rlimit { current: Some(most), maximum: Some(most) };
    // SAFETY: this is one bare system call.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Nofile, limit)?)) };
    feed(&mut command, "")
}

const TWO_BOTS: &str = "tournament dots 1x1 --games 16 --time 60 --jobs 16 --records r \
                        --players 'a=cmd:sh bot' 'b=cmd:sh bot'";

#[test]
fn a_referee_that_is_short_of_files_plays_fewer_games_at_once() {
    let folder = Folder::new();
    with_open_files(48, &folder, TWO_BOTS).assert_refused(0, "playing it again with --jobs");
    let forfeits: Vec<_> = folder.rows("r").into_iter().map(|game| game[7].clone()).collect();
    assert_eq!(forfeits, [""; 16]);
}

#[test]
fn a_referee_that_cannot_run_even_one_game_fails_and_blames_no_bot() {
    let folder = Folder::new();
    let run = with_open_files(12, &folder, TWO_BOTS);
    run.assert_refused(1, "Too many open files");
    run.assert_refused(1, "Stopped after 0 of 16 games.");
    assert_eq!((folder.rows("r").len(), run.out.as_str()), (0, ""));

    let run = with_open_files(8, &folder, "play --p1 'cmd:sh bot'");
    run.assert_refused(1, "Player 1 can't be started: Too many open files");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_on_a_machine_that_is_out_of_processes_is_no_forfeit() {
    use std::os::fd::AsRawFd;
    use std::process::{Command, Stdio};

    // Root has no such limit, and another user may reach the binary only by an open file.
    let binary = std::fs::File::open(crate::run::GRIDPLAY).unwrap();
    let mut command = Command::new(format!("/proc/self/fd/{}", binary.as_raw_fd()));
    if rustix::process::getuid().is_root() {
        command.uid(65534);
    }
    let bot =
        "cmd:read _ _ _ referee _ < /proc/$PPID/stat; prlimit --pid $referee --nproc=1; exit 2";
    command.args(["match", "--games", "2", "--time", "30", "--p1", bot]).current_dir("/");
    let run = feed(command.stdin(Stdio::piped()).stderr(Stdio::piped()), "");
    run.assert_refused(1, "could not run game 1: Resource temporarily unavailable");
    assert!(!run.err.contains("forfeits"), "{run:?}");
}

#[test]
fn a_bot_that_fails_only_among_more_games_than_cores_forfeits_nothing() {
    let games = (thread::available_parallelism().unwrap().get() + 1).min(256);
    let options = format!("--games {games} --jobs {games} --time 0.5 --startup 1");
    for failure in ["sleep 60", "exit 2"] {
        let folder = Folder::new();
        folder.write("bot", format!("mkdir failed 2>/dev/null && {failure}; {FIRST_LEGAL_MOVE}"));
        let run = folder.run(&format!("match dots 1x1 --p1 'cmd:sh bot' {options}"));
        run.assert_refused(0, "was forfeited with more games than cores");
        assert!(run.out.contains("forfeits: 0 of the losses"), "{run:?}");
    }
}
