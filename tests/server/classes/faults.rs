//! Classes on servers that die, fail to write, or share a database.

use serde_json::json;

use crate::support::{Database, Person, Server, at_once, column};

on_both_databases!(
    a_killed_server_loses_nothing_that_it_acknowledged,
    a_round_is_stored_with_all_of_its_rooms_or_not_at_all,
    a_damaged_class_does_not_affect_the_others,
);

fn a_killed_server_loses_nothing_that_it_acknowledged(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben", "Cy", "Di", "Ed"]);
    teacher.post("assignment", json!({ "tasks": "puzzle maxit 4,9" })).json(200);
    teacher.start(1, "dots").json(200);
    teacher.start(2, "dots").json(200);
    let tables = teacher.tables(&pupils);
    tables[0][0].play(0, "b1").json(200);
    tables[1][0].resign(1).json(200);
    let summary = |class: serde_json::Value| {
        let fields = [("members", "name"), ("members", "points"), ("pairings", "games")];
        let columns = fields.map(|(list, field)| column(&class[list], field));
        json!([columns, class["version"], class["locked"], class["tasks"]])
    };
    let acknowledged = summary(teacher.post("lock", json!({ "locked": true })).json(200));

    let _server = server.kill_and_restart(&database);
    assert_eq!(summary(teacher.view()), acknowledged);
    tables[0][1].play(1, "d1").json(200);
}

fn a_round_is_stored_with_all_of_its_rooms_or_not_at_all(database: Database) {
    let server = Server::on(&database);
    let (teacher, [ann, ..]) = Person::class(&server, ["Ann", "Ben", "Cy", "Di"]);
    // The class's row and the first room can be written, and the second can't.
    database.sql("CREATE UNIQUE INDEX trap ON rooms (class)");
    teacher.start(1, "dots").refusal(503, "unavailable");
    assert_eq!(ann.view()["round"], 0);
    assert_eq!(database.sql("SELECT code FROM rooms"), "");

    database.sql("DROP INDEX trap");
    teacher.start(1, "dots").json(200);
    assert_eq!(database.sql("SELECT code FROM rooms").lines().count(), 2);
}

fn a_damaged_class_does_not_affect_the_others(database: Database) {
    let server = Server::on(&database);
    let [damaged, sound] = [(); 2].map(|()| Person::class(&server, ["Ann", "Ben"]).0);
    let damage = format!("UPDATE classes SET state = '\"Annika\"' WHERE code = '{}'", damaged.code);
    database.sql(&damage);
    damaged.stranger().join("Cy").refusal(503, "unavailable");
    server.expect_log("damaged class");
    assert!(!server.log().contains("Annika"));
    sound.start(1, "dots").json(200);
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn two_servers_share_a_class() {
    let database = Database::postgres();
    let servers = [(); 2].map(|()| Server::on(&database));
    let (teacher, []) = Person::class(&servers[0], []);
    let mut wall = teacher.live();
    let pupils: Vec<_> =
        (0..4).map(|n| teacher.via(&servers[1]).new_pupil(&format!("P{n}"))).collect();
    let mut pupils_socket = pupils[0].live();
    wall.until(|class| class["members"][3]["present"] == true);

    let start = |server: &Server| teacher.via(server).start(1, "dots").json(200);
    let copies = at_once(servers.iter().collect(), start);
    assert_eq!(column(&copies[0]["pairings"], "room"), column(&copies[1]["pairings"], "room"));
    assert_eq!(database.sql("SELECT code FROM rooms").lines().count(), 2);
    pupils_socket.until(|view| view["room"].is_string());

    let [mover, _] = teacher.tables(&pupils).remove(0);
    let mut movers = mover.live();
    mover.play(0, "b1").json(200);
    wall.until(|class| class["pairings"][0]["games"][0] == "dots 5x5 b1");
    teacher.post("end", json!({ "round": 1 })).json(200);
    movers.until(|room| room["stopped"] == true);
    pupils_socket.until(|view| view["points"] == 0.5);

    teacher.send("DELETE", "");
    pupils_socket.until(|problem| problem["error"] == "unknown_class");
    movers.until(|problem| problem["error"] == "unknown_room");
}
