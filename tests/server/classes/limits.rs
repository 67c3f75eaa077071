//! How long a class is kept, and what it counts towards. The unit tests reach 300 pupils and 50 rounds.

use serde_json::json;

use crate::support::{Database, Person, Server, new_token};

on_both_databases!(
    a_class_and_its_rooms_are_kept_while_any_of_them_is_touched,
    a_round_that_does_not_fit_in_the_database_stops_no_game,
);

fn a_class_and_its_rooms_are_kept_while_any_of_them_is_touched(database: Database) {
    let server = Server::on(&database);
    let classes = [[179, 181], [181, 179], [181, 181]].map(|[class_days, room_days]| {
        let (teacher, [ann, _]) = Person::class(&server, ["Ann", "Ben"]);
        teacher.start(1, "dots").json(200);
        let room = ann.player().code;
        database.age(&teacher.code, class_days);
        database.age(&room, room_days);
        [format!("/api/classes/{}", teacher.code), format!("/api/rooms/{room}")]
    });
    let server = Server::on(&database);
    let found = classes.map(|paths| paths.map(|path| server.get(&path).status != 404));
    assert_eq!(found, [[true, true], [true, true], [false, false]]);
}

fn a_round_that_does_not_fit_in_the_database_stops_no_game(database: Database) {
    let server = Server::with(&database, &["--max-rooms", "4"]);
    let (teacher, _) = Person::class(&server, ["Ann", "Ben", "Cy", "Di"]);
    teacher.start(1, "dots").json(200);
    teacher.start(2, "dots").refusal(409, "server_full");
    assert_eq!(teacher.view()["playing"], true);

    Person::class(&server, []);
    server.post("/api/classes", &json!({ "token": new_token() })).refusal(409, "server_full");
    teacher.send("DELETE", "");
    Person::class(&server, []);
}

#[test]
fn new_classes_and_wrong_guesses_are_limited_and_pupils_are_not() {
    let database = Database::sqlite();
    let server = Server::with(&database, &["--rate-limit", "1"]);
    let (teacher, _) = Person::class(&server, ["Ann", "Ben", "Cy", "Di"]);
    let create =
        |title: &str| server.post("/api/classes", &json!({ "token": new_token(), "title": title }));
    assert!(create(&"x".repeat(101)).refusal(400, "malformed").contains("100 characters"));
    create(&"x".repeat(100)).refusal(429, "too_many");
    server.get("/api/classes/x").refusal(404, "unknown_class");
    teacher.stranger().post("members", json!({ "pass": "BCDFGH" })).refusal(429, "too_many");
    teacher.start(1, "dots").json(200);
}
