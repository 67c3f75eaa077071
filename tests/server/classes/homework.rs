//! An assignment, marked by the server.

use gridplay::homework::{Attempt, HandIn};
use gridplay::{Game, Record, Seed};
use serde_json::json;

use crate::support::{Database, Person, Player, Reply, Server, assert_has, column};

on_both_databases!(the_grid_fills_in_with_what_a_replay_shows);

const TASKS: &str = "puzzle maxit 4,9;beat greedy dots 2x1 b1 a2 b3 d1 d3 e2";
const SOLVED: (usize, &str) = (0, "maxit 4,9 1,2 1,1");
const WON: (usize, &str) = (1, "dots 2x1 b1 a2 b3 d1 d3 e2 c2");

fn hand_in(pupil: &Person, tasks: &str, games: &[(usize, &str)]) -> Reply {
    let mut work = HandIn::new("", tasks.parse().unwrap()).unwrap();
    for &(task, record) in games {
        work.add(Attempt { task, seed: Seed(1), rounds: vec![record.parse().unwrap()] }).unwrap();
    }
    pupil.post("hand-ins", json!({ "word": work.word().unwrap() }))
}

fn assign(teacher: &Person, tasks: &str) -> Reply {
    teacher.post("assignment", json!({ "tasks": tasks, "assignment": "Week 1" }))
}

fn the_grid_fills_in_with_what_a_replay_shows(database: Database) {
    let server = Server::on(&database);
    let (teacher, [ann, ben]) = Person::class(&server, ["Ann", "Ben"]);
    let mut grid = teacher.live();
    hand_in(&ann, TASKS, &[SOLVED]).refusal(409, "other_assignment");
    assert!(assign(&teacher, "puzzle maxit 4,9;fly").refusal(422, "bad_tasks").contains("task 2"));
    assign(&teacher, TASKS).json(200);
    assert_has(
        &ann.view(),
        json!({ "tasks": TASKS, "assignment": "Week 1", "done": [false, false] }),
    );

    let missed = (0, "maxit 4,9 1,1 1,2");
    let done = |pupil, games| hand_in(pupil, TASKS, games).json(200)["done"].clone();
    let (solved, both) = ([SOLVED], [missed, WON]);
    assert_eq!(done(&ben, &both), json!([false, true]));
    assert_eq!(done(&ann, &solved), json!([true, false]));
    assert_eq!(done(&ann, &both), json!([true, true]));
    let class = grid.until(|class| class["members"][0]["tasks"] == json!([true, true]));
    done(&ann, &both);
    assert_eq!(assign(&teacher, TASKS).json(200)["version"], class["version"]);

    ann.post("hand-ins", json!({ "word": "x".repeat(100_000) })).refusal(422, "bad_word");
    ann.post("hand-ins", json!({ "word": "x".repeat(140_000) })).refusal(413, "too_large");
    hand_in(&ann, "puzzle maxit 4,9", &[SOLVED]).refusal(409, "other_assignment");
    hand_in(&ann.stranger(), TASKS, &[SOLVED]).refusal(403, "not_member");

    let class = assign(&teacher, "puzzle maxit 1,2;puzzle maxit 4,9").json(200);
    assert_eq!(column(&class["members"], "tasks"), json!([[false, true], [false, false]]));
    assign(&teacher, "").json(200);
    assert_has(&ann.view(), json!({ "tasks": null, "assignment": null, "done": [] }));
}

#[test]
fn puzzles_too_hard_to_mark_hold_up_no_game_no_other_class_and_no_stop() {
    let database = Database::sqlite();
    let mut server = Server::on(&database);
    let pair = Player::pair(&server, "dots 2x2");
    let mut game: Record = "dots 9x9".parse().unwrap();
    for line in game.legal_moves().collect::<Vec<_>>() {
        game.play(line).unwrap();
    }
    let mut work = HandIn::new("", "puzzle dots 9x9".parse().unwrap()).unwrap();
    work.add(Attempt { task: 0, seed: Seed(1), rounds: vec![game] }).unwrap();
    let [(teacher, unanswered), (_, also_unanswered)] = [(); 2].map(|()| {
        let (teacher, [ann, _]) = Person::class(&server, ["Ann", "Ben"]);
        assign(&teacher, "puzzle dots 9x9").json(200);
        let body = json!({ "token": ann.token, "word": work.word().unwrap() }).to_string();
        let head = format!("POST /api/classes/{}/hand-ins HTTP/1.1\r\nHost: test", ann.code);
        let request = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        (teacher, server.begin(&request))
    });

    (0..12).fold(pair[0].room(), |room, _| Player::advance(&pair, &room));
    teacher.start(1, "dots").json(200);
    let (other_teacher, [cy]) = Person::class(&server, ["Cy"]);
    assign(&other_teacher, TASKS).json(200);
    assert_eq!(hand_in(&cy, TASKS, &[SOLVED]).json(200)["done"], json!([true, false]));

    for request in [unanswered, also_unanswered] {
        request.set_nonblocking(true).unwrap();
        assert!(request.peek(&mut [0]).is_err(), "the puzzle should still be being marked");
    }
    assert!(server.stop().success());
}
