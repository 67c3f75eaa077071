//! Making a class, and who is in it.

use serde_json::json;

use crate::support::{Database, Person, Server, assert_has, at_once, column, new_token};

on_both_databases!(
    pupils_join_by_name_until_the_class_is_locked,
    a_new_name_reaches_every_room_and_a_removed_pupil_loses_the_match,
    a_pass_moves_a_place_and_its_seats_to_another_device_once,
    a_late_repeat_undoes_no_later_change,
);

fn pupils_join_by_name_until_the_class_is_locked(database: Database) {
    let server = Server::on(&database);
    let (teacher, [zoe]) = Person::class(&server, [" Zoë  B "]);
    let again = server.post("/api/classes", &json!({ "token": teacher.token, "title": "7B" }));
    assert_has(&again.json(201), json!({ "code": teacher.code, "round": 0, "pairings": [] }));
    let view = zoe.view();
    assert_has(&view, json!({ "title": "7B", "name": "Zoë  B", "room": null, "size": 1 }));
    assert_eq!(zoe.join("A repeat").json(200), view);

    zoe.stranger().join("zoe\u{308} b").refusal(409, "name_taken");
    zoe.stranger().join("\u{200f}Zoë B").refusal(409, "name_taken");
    teacher.join("Ms Lee").refusal(409, "token_in_use");
    for bad in ["", " ", "\u{200b}", "two\nlines", &"x".repeat(25)] {
        zoe.stranger().join(bad).refusal(400, "malformed");
    }
    let mut statuses = at_once(vec![(); 4], |()| zoe.stranger().join("Ben").status);
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);

    assert_eq!(teacher.post("lock", json!({ "locked": true })).json(200)["locked"], true);
    zoe.stranger().join("Cy").refusal(409, "locked");
    zoe.join("Zoë B").json(200);
    assert_eq!(teacher.post("lock", json!({ "locked": false })).json(200)["locked"], false);
    teacher.new_pupil("Cy");
    assert_eq!(column(&teacher.view()["members"], "name"), json!(["Zoë  B", "Ben", "Cy"]));
}

fn a_new_name_reaches_every_room_and_a_removed_pupil_loses_the_match(database: Database) {
    let server = Server::on(&database);
    let (teacher, [rude, ben]) = Person::class(&server, ["Rude", "Ben"]);
    let seats = [1, 2].map(|round| {
        teacher.start(round, "dots 2x2").json(200);
        rude.player()
    });
    let names = || {
        seats.each_ref().map(|player| {
            let room = player.room();
            room["names"][room["seat"].as_u64().unwrap() as usize - 1].clone()
        })
    };
    let rename = |id, name| teacher.post(&format!("members/{id}/name"), json!({ "name": name }));
    rename("1", "BEN").refusal(409, "name_taken");
    for id in ["3", "0", "one"] {
        rename(id, "Ann").refusal(404, "unknown_member");
    }
    rename("1", "Ann").json(200);
    assert_eq!(rude.view()["name"], "Ann");
    assert_eq!(names(), ["Ann", "Ann"]);

    let mut socket = rude.live();
    socket.until(|view| view["name"] == "Ann");
    let class = teacher.post("members/1/remove", json!({})).json(200);
    assert_eq!(column(&class["members"], "name"), json!(["Ben"]));
    assert!(!class.to_string().contains("Ann"));
    assert_eq!(names(), [json!(null), json!(null)]);
    assert_eq!(ben.view()["points"], 1.5);
    socket.until(|problem| problem["error"] == "removed");
    rude.send("GET", "").refusal(403, "removed");
    rude.join("Rude").refusal(403, "removed");
    assert_eq!(teacher.post("members/1/remove", json!({})).json(200)["version"], class["version"]);
}

fn a_pass_moves_a_place_and_its_seats_to_another_device_once(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben"]);
    let id = teacher.start(1, "dots 2x2").json(200)["pairings"][0]["members"][0].as_u64().unwrap();
    let (old, other) = (&pupils[id as usize - 1], &pupils[2 - id as usize]);
    let (old_seat, place, new) = (old.player(), old.view(), old.stranger());
    teacher.post("lock", json!({ "locked": true })).json(200);
    let give = |pass| teacher.post(&format!("members/{id}/pass"), json!({ "pass": pass }));
    let present = |person: &Person, pass| person.post("members", json!({ "pass": pass }));
    give("AEIOU").refusal(400, "malformed");
    give("BCDFGH").json(200);

    for wrong in ["BCDFGJ", "?"] {
        present(&new, wrong).refusal(404, "no_such_pass");
        present(other, wrong).refusal(404, "no_such_pass");
    }
    present(other, "BCDFGH").refusal(409, "token_in_use");
    let view = present(&new, "bcd-fgh").json(200);
    assert_has(&view, json!({ "name": place["name"], "room": place["room"], "size": 2 }));
    assert_eq!(present(&new, "BCDFGH").json(200), view);
    old.send("GET", "").refusal(403, "replaced");
    old_seat.play(0, "b1").refusal(403, "no_seat");
    new.player().play(0, "b1").json(200);

    give("234567").json(200);
    give("BCDFGH").json(200);
    present(&new, "BCDFGH").json(200);
    present(&new.stranger(), "BCDFGH").refusal(404, "no_such_pass");
    present(&new.stranger(), "234567").json(200);
}

fn a_late_repeat_undoes_no_later_change(database: Database) {
    let server = Server::on(&database);
    let (teacher, _) = Person::class(&server, ["Ann"]);
    for (path, field, values) in [
        ("lock", "locked", [json!(false), json!(true)]),
        ("members/1/name", "name", [json!("Anne"), json!("Annie")]),
        ("assignment", "tasks", [json!("puzzle maxit 4,9"), json!("")]),
    ] {
        let [first, second] = values.map(|value| json!({ field: value, "request": new_token() }));
        teacher.post(path, first.clone()).json(200);
        let latest = teacher.post(path, second).json(200);
        assert_eq!(teacher.post(path, first).json(200)["version"], latest["version"], "{path}");
    }
    assert_has(&teacher.view(), json!({ "locked": true, "tasks": null }));
    assert_eq!(teacher.view()["members"][0]["name"], "Annie");
}
