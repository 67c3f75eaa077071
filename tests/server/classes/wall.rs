//! A class's news: one socket, or a long poll.

use serde_json::json;

use crate::support::{Database, Person, Server, assert_has, column};

on_both_databases!(one_socket_or_poll_shows_the_teacher_every_board);

fn one_socket_or_poll_shows_the_teacher_every_board(database: Database) {
    let server = Server::on(&database);
    let (teacher, [ann]) = Person::class(&server, ["Ann"]);
    let (mut wall, mut anns) = (teacher.live(), ann.live());
    let pupils = [ann, teacher.new_pupil("Ben"), teacher.new_pupil("Cy"), teacher.new_pupil("Di")];
    wall.until(|class| class["members"][3]["name"] == "Di");
    teacher.start(1, "dots 2x2").json(200);
    let seated = anns.until(|view| view["round"] == 1);
    assert_eq!(seated["room"], pupils[0].player().code);

    let tables = teacher.tables(&pupils);
    let before = teacher.view();
    let polled = std::thread::scope(|scope| {
        let poll = scope.spawn(|| teacher.poll(&before));
        tables[0][0].play(0, "b1").json(200);
        poll.join().unwrap()
    });
    assert_has(&polled["pairings"][0], json!({ "games": ["dots 2x2 b1"], "turn": 1 }));
    tables[1][0].play(0, "d1").json(200);
    let class = wall.until(|class| class["pairings"][1]["games"][0] == "dots 2x2 d1");
    assert_eq!(column(&class["pairings"], "games"), json!([["dots 2x2 b1"], ["dots 2x2 d1"]]));
    assert!(class["version"].as_i64() > polled["version"].as_i64());
    assert_eq!(pupils[0].view()["version"], seated["version"], "a move is no news to the others");

    let opponent =
        tables.iter().flatten().find(|it| it.code == seated["room"] && it.token != pupils[0].token);
    opponent.unwrap().resign(1).json(200);
    anns.until(|view| view["points"] == 1.0);
    assert_has(&pupils[0].poll(&seated), json!({ "points": 1.0, "rank": 1 }));
}

#[test]
fn the_wall_shows_who_is_away_and_how_long_each_board_has_waited() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben"]);
    teacher.start(1, "dots").json(200);
    let [mover, _] = teacher.tables(&pupils).remove(0);
    // Presence is not stored, so after a restart nobody has been heard from.
    database.sql(
        "UPDATE rooms SET state = json_set(state, '$.class_match.acted_at', unixepoch() - 600)",
    );
    let _server = server.kill_and_restart(&database);

    let mut wall = teacher.live();
    let class = wall.until(|class| class["round"] == 1);
    assert_eq!(column(&class["members"], "present"), json!([false, false]));
    assert!(class["pairings"][0]["waiting"].as_u64() >= Some(600));
    mover.play(0, "b1").json(200);
    let board = &wall.until(|class| class["pairings"][0]["turn"] == 1)["pairings"][0];
    assert_eq!(board["present"], json!([true, false]));
    assert!(board["waiting"].as_u64() < Some(600));

    let _sockets = pupils.each_ref().map(Person::live);
    wall.until(|class| class["pairings"][0]["present"] == json!([true, true]));
}
