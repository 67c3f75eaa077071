//! Everything that a lesson claims and a solver can check.

use std::collections::HashSet;

use gridplay::engine::{Solver, Values, greedy_moves, lessons};
use gridplay::{Game, Move, Player, Position};

use crate::support::{PLENTY_OF_TIME, record, solver};

/// One field of every lesson in the files, for the claims that the product itself doesn't read.
fn claims(name: &str) -> Vec<&'static str> {
    let files =
        [include_str!("../../src/maxit/lessons.txt"), include_str!("../../src/dots/lessons.txt")];
    let lines = files.into_iter().flat_map(str::lines);
    let claims: Vec<&str> = lines.filter_map(|line| line.strip_prefix(name)).collect();
    assert_eq!(claims.len(), lessons().count(), "every lesson needs {name:?}");
    claims
}

#[test]
fn each_goal_is_proved_and_only_the_answer_keeps_it() {
    for (lesson, answer) in lessons().zip(claims("answer: ")) {
        let position = record(lesson.record).position().clone();
        let needed = lesson.goal - position.scores().margin(position.turn().unwrap());
        let values = solver().finish(Values::new(&position, PLENTY_OF_TIME));
        assert!(
            values.found().iter().all(|found| found.exact && found.value <= needed),
            "{}",
            lesson.id
        );

        let keeping = values.found().iter().filter(|found| found.value == needed);
        let keeping: Vec<String> = keeping.map(|found| found.choice.to_string()).collect();
        assert_eq!(keeping.join(" "), answer, "{}", lesson.id);
        assert!(keeping.len() < values.found().len(), "{} can't be failed", lesson.id);
    }
}

#[test]
fn greedy_misses_the_goal_wherever_that_is_the_lesson() {
    for (lesson, claim) in lessons().zip(claims("greedy: ")) {
        let position = record(lesson.record).position().clone();
        let reaches =
            greedy_reaches(&mut solver(), &position, position.turn().unwrap(), lesson.goal);
        assert_eq!(claim, if reaches { "may reach" } else { "misses" }, "{}", lesson.id);
    }
}

/// Whether the luckiest tie-breaks bring greedy to `goal` against every defence.
fn greedy_reaches(solver: &mut Solver, position: &Position, student: Player, goal: i32) -> bool {
    let margin = position.scores().margin(student);
    let Some(mover) = position.turn() else { return margin >= goal };
    let value = solver.solve(position, None).value;
    if margin + if mover == student { value } else { -value } < goal {
        return false;
    }
    let reaches_after = |choice: Move| {
        let mut after = position.clone();
        after.play(choice).unwrap();
        greedy_reaches(solver, &after, student, goal)
    };
    if mover == student {
        greedy_moves(position).into_iter().any(reaches_after)
    } else {
        position.legal_moves().all(reaches_after)
    }
}

#[test]
fn each_lesson_is_small_enough_to_prove_in_a_blink() {
    for lesson in lessons() {
        let nodes = solver().solve(record(lesson.record).position(), None).nodes;
        assert!(nodes < 10_000, "{} takes {nodes} positions", lesson.id);
    }
}

#[test]
fn the_course_has_nine_topics_and_two_dozen_lessons_of_two_sentences() {
    let mut topics: Vec<&str> = lessons().map(|lesson| lesson.topic).collect();
    assert!(topics.len() >= 24);
    topics.dedup();
    assert_eq!(topics.len(), 9, "{topics:?}");

    let ids: HashSet<&str> = lessons().map(|lesson| lesson.id).collect();
    assert_eq!(ids.len(), claims("id: ").len());
    for lesson in lessons() {
        assert_eq!(lesson.explanation.matches('.').count(), 2, "{}", lesson.id);
        assert_eq!(record(lesson.record).to_string(), lesson.record);
    }
}
