//! The `tasks` setting.

use gridplay::engine::lessons;
use gridplay::homework::{Assignment, AssignmentError, Task};

fn read(setting: &str) -> String {
    setting.parse::<Assignment>().map_or_else(|error| error.to_string(), |read| read.to_string())
}

#[test]
fn tasks_are_read_as_people_type_them() {
    assert_eq!(
        read(" Look-Behind ; PUZZLE Dots 2×1 a1-c1;;beat\tLevel4  maxit; "),
        "look-behind;puzzle dots 2x1 b1;beat level4 maxit 5x5"
    );
    assert_eq!("".parse(), Ok(Assignment::default()));
}

#[test]
fn every_lesson_is_a_task() {
    for lesson in lessons() {
        let (id, record, goal) = (lesson.id, lesson.record.parse().unwrap(), lesson.goal);
        assert_eq!(id.parse(), Ok(Task::Lesson { id, record, goal }));
    }
}

#[test]
fn only_beating_the_computer_at_maxit_is_a_match() {
    let tasks = "beat greedy maxit;beat level1 maxit-classic;beat greedy dots;puzzle maxit 1,2";
    let tasks: Assignment = tasks.parse().unwrap();
    let are_matches: Vec<bool> = tasks.tasks().iter().map(Task::is_match).collect();
    assert_eq!(are_matches, [true, true, false, false]);
}

#[test]
fn a_bad_task_is_named_with_its_cause() {
    for (task, cause) in [
        ("look-ahead", "a task is a lesson's id"),
        ("look-behind twice", "a task is a lesson's id"),
        ("beat solver dots", "\"solver\" is not a level to beat"),
        ("beat level11 dots", "\"level11\" is not a level to beat"),
        ("beat level1", "there is no game here"),
        ("beat level1 maxit 1 1,1", "the game is over"),
        ("puzzle maxit 3x3", "board, \"3x3\": a size asks for a deal"),
        ("puzzle dots 1x1 b1 b1", "move 2, \"b1\": that line is already drawn"),
        ("puzzle dots 1x1 b1 a2 c2 b3", "the game is over"),
    ] {
        let message = read(&format!("move-again;{task}"));
        assert!(message.starts_with(&format!("task 2, \"{task}\": {cause}")), "{message}");
    }
}

#[test]
fn an_assignment_has_at_most_twenty_tasks_and_16_kib() {
    assert_eq!("move-again;".repeat(20).parse::<Assignment>().unwrap().tasks().len(), 20);
    for setting in ["move-again;".repeat(21), " ".repeat(16 * 1024 + 1)] {
        assert_eq!(setting.parse::<Assignment>(), Err(AssignmentError::TooLong));
    }
}
