//! No process of a bot outlives its game, or the referee.

use rustix::process::{Pid, Signal, test_kill_process};

use crate::folder::{Folder, stop, wait_until};
use crate::run::FIRST_LEGAL_MOVE;

/// Ways to start a process. Only on Linux are those found that leave their process group.
#[cfg(target_os = "linux")]
const WRAPPERS: &[&str] = &["", "timeout 30", "setsid", "env -i setsid -f timeout 30"];
#[cfg(not(target_os = "linux"))]
const WRAPPERS: &[&str] = &[""];

const MATCH: &str = "match dots 1x1 --games 1 --p1 'cmd:sh bot'";

/// A bot that starts a process through each wrapper, waits until all have noted their ids, and goes on.
fn with_children(then: &str) -> Folder {
    let folder = Folder::new();
    folder.write("ids", "");
    folder.write("child", "echo $$ >> ids; exec sleep 30");
    let starts: String = WRAPPERS.iter().map(|wrapper| format!("{wrapper} sh child &\n")).collect();
    let wait = format!("until [ $(wc -l < ids) -eq {} ]; do sleep 0.01; done", WRAPPERS.len());
    folder.write("bot", format!("{starts}{wait}; {then}"));
    folder
}

fn survivors(folder: &Folder) -> usize {
    let ids = folder.read("ids");
    assert_eq!(ids.lines().count(), WRAPPERS.len());
    let ids = ids.lines().map(|id| Pid::from_raw(id.parse().unwrap()).unwrap());
    ids.filter(|&id| test_kill_process(id).is_ok()).count()
}

#[test]
fn a_bots_children_end_with_its_game() {
    for (then, forfeits) in [(FIRST_LEGAL_MOVE, 0), ("echo nonsense; sleep 30", 1)] {
        let folder = with_children(then);
        let run = folder.run(&format!("{MATCH} --time 30"));
        assert!(run.out.contains(&format!("forfeits: {forfeits} of the losses")), "{run:?}");
        assert_eq!(survivors(&folder), 0);
    }
}

#[test]
fn a_programs_children_end_before_a_command_that_is_interrupted() {
    let others = ["play --p1 'cmd:sh bot'", "check --run 'sh bot'"].map(|it| (it, Signal::INT));
    let matches = [Signal::INT, Signal::TERM, Signal::HUP].map(|signal| (MATCH, signal));
    for (arguments, signal) in matches.into_iter().chain(others) {
        let folder = with_children("sleep 30");
        let run = stop(folder.start_until(arguments, "ids", WRAPPERS.len()), signal);
        assert_eq!((run.status, survivors(&folder)), (Some(130), 0), "{arguments}: {run:?}");
    }
}

#[test]
fn a_bots_children_end_even_if_the_referee_is_killed() {
    let folder = with_children("sleep 30");
    stop(folder.start_until(MATCH, "ids", WRAPPERS.len()), Signal::KILL);
    wait_until(|| survivors(&folder) == 0);
}

#[test]
fn a_wrapped_bot_is_not_ended_with_another_game() {
    let folder = Folder::new();
    folder.write("bot", FIRST_LEGAL_MOVE);
    for wrapper in WRAPPERS {
        let games =
            format!("match dots 2x2 --games 6 --jobs 2 --time 30 --p1 'cmd:{wrapper} sh bot'");
        let run = folder.run(&games);
        assert!(run.out.contains("forfeits: 0 of the losses") && run.err.is_empty(), "{run:?}");
    }
}
