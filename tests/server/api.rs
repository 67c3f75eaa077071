//! The API on a network that works.

use std::io::Write;

use serde_json::json;

use crate::support::{Database, Player, Reply, Server, Socket, new_token};

on_both_databases!(
    a_room_shows_every_field_from_the_start_to_the_rematch,
    a_board_that_was_set_up_keeps_its_lines_in_the_rematch,
    known_games_end_with_their_known_scores,
    each_refusal_names_its_cause_and_changes_nothing,
    every_request_may_be_sent_again_rounds_later,
    players_and_a_watcher_see_every_change,
    a_long_poll_ends_at_a_later_version,
    a_move_that_names_another_round_is_stale,
);

fn a_room_shows_every_field_from_the_start_to_the_rematch(database: Database) {
    let server = Server::on(&database);
    let ann = Player::start(&server, "MaxIt 4, 1 / 2, 5");
    let mut expected = json!({
        "code": ann.code, "record": "maxit 4,1/2,5", "scores": [0, 0], "turn": 1, "version": 1,
        "ply": 0, "round": 1, "result": null, "resigned": null, "rematch": [false, false],
        "seats": ["present", "open"], "names": [null, null], "seat": 1,
    });
    assert_eq!(ann.room(), expected);

    let mut expect = |reply: Reply, changes: serde_json::Value| {
        expected["version"] = json!(expected["version"].as_u64().unwrap() + 1);
        expected.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        assert_eq!(reply.json(200), expected);
    };
    let ben = ann.stranger();
    expect(ben.join(), json!({ "seats": ["present", "present"], "seat": 2 }));
    expect(
        ann.play(0, "2 2"),
        json!({ "record": "maxit 4,1/2,5 2,2", "scores": [5, 0], "turn": 2, "ply": 1, "seat": 1 }),
    );
    expect(ann.resign(1), json!({ "turn": null, "result": 2, "resigned": 1 }));
    expect(ben.rematch(1), json!({ "rematch": [false, true], "seat": 2 }));
    expect(
        ann.rematch(1),
        json!({
            "record": "maxit 4,1/2,5", "scores": [0, 0], "turn": 1, "round": 2, "result": null,
            "resigned": null, "rematch": [false, false], "seat": 2,
        }),
    );
    assert_eq!(ann.stranger().room().get("seat"), None);
}

fn a_board_that_was_set_up_keeps_its_lines_in_the_rematch(database: Database) {
    let board = "dots 2x1/b1/a2/c2/b3/d3";
    let server = Server::on(&database);
    let [ann, ben] = Player::pair(&server, board);
    ann.play(0, "b1").refusal(422, "illegal_move");
    ann.play(0, "d1").json(200);
    let end = ben.play(1, "e2").json(200);
    assert_eq!([&end["scores"], &end["result"]], [&json!([0, 1]), &json!(2)]);
    ann.rematch(1).json(200);
    let again = ben.rematch(1).json(200);
    assert_eq!([&again["record"], &again["seat"]], [&json!(board), &json!(1)]);
}

fn known_games_end_with_their_known_scores(database: Database) {
    let server = Server::on(&database);
    let games = include_str!("../data/games.tsv").lines().filter(|line| !line.starts_with('#'));
    let draw = "maxit 3,3 1,1 1,2\t3\t3\t12";
    for line in games.step_by(24).chain([draw]) {
        let [record, one, two, movers] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let words: Vec<&str> = record.split(' ').collect();
        let pair = Player::pair(&server, &words[..2].join(" "));
        for (ply, (choice, mover)) in (0..).zip(words[2..].iter().zip(movers.chars())) {
            pair[usize::from(mover == '2')].play(ply, choice).json(200);
        }

        let (room, scores) = (pair[0].room(), [one, two].map(|n| n.parse::<i32>().unwrap()));
        let result = [json!(2), json!("draw"), json!(1)]
            [(scores[0].cmp(&scores[1]) as i8 + 1) as usize]
            .clone();
        assert_eq!([&room["record"], &room["scores"]], [&json!(record), &json!(scores)]);
        assert_eq!(room["result"], result);
    }
}

fn each_refusal_names_its_cause_and_changes_nothing(database: Database) {
    let server = Server::on(&database);
    let bad_game = json!({ "game": "dots 3x2 b1 b1", "token": new_token() });
    let message = server.post("/api/rooms", &bad_game).refusal(422, "bad_game");
    assert_eq!(message, r#"move 2, "b1": that line is already drawn"#);

    let ann = Player::start(&server, "dots 2x2");
    let [ben, cy] = [ann.stranger(), ann.stranger()];
    ann.play(0, "b1").refusal(409, "seat_open");
    ben.join().json(200);
    let before = ann.room();
    cy.join().refusal(409, "room_full");
    for reply in [cy.play(0, "b1"), cy.resign(1), cy.rematch(1)] {
        reply.refusal(403, "no_seat");
    }
    ben.play(0, "b1").refusal(409, "not_your_turn");
    ann.play(1, "b1").refusal(409, "stale");
    ann.resign(2).refusal(409, "stale");
    ann.rematch(1).refusal(409, "game_not_over");
    assert_eq!(
        ann.play(0, "z9").refusal(422, "illegal_move"),
        r#"move "z9": that is off the board"#
    );
    ann.play(0, "'; DROP TABLE rooms; --\0").refusal(422, "illegal_move");
    assert_eq!(ann.room(), before);

    ben.resign(1).json(200);
    ann.play(0, "b1").refusal(409, "game_over");
}

fn every_request_may_be_sent_again_rounds_later(database: Database) {
    let server = Server::with(&database, &["--rate-limit", "1"]);
    let [ann, ben] = Player::pair(&server, "maxit 3x3");
    let first_rounds = || {
        let made = server.post("/api/rooms", &json!({ "game": "maxit 3x3", "token": ann.token }));
        assert_eq!(made.json(201)["code"], ann.code);
        for (round, ply, [one, two]) in [(1, 0, [&ann, &ben]), (2, 2, [&ben, &ann])] {
            let replies = [one.join(), two.join(), one.play(ply, "1,1"), two.play(ply + 1, "1,2")];
            for reply in replies.iter().chain(&[one.resign(round), one.rematch(round)]) {
                reply.json(200);
            }
            two.rematch(round).json(200);
        }
    };
    first_rounds();
    let before = ann.play(4, "3,3").json(200);
    first_rounds();
    assert_eq!(ann.room(), before);
    ann.play(0, "2,2").refusal(409, "stale");
}

fn players_and_a_watcher_see_every_change(database: Database) {
    let server = Server::on(&database);
    let pair = Player::pair(&server, "dots 2x2");
    let watcher = Socket::open(&server, &pair[0].code).unwrap();
    let mut sockets = [pair[0].live(), pair[1].live(), pair[0].stranger().live(), watcher];
    let mut room = pair[0].room();
    for socket in &mut sockets {
        socket.catch_up(&room);
    }
    while !room["turn"].is_null() {
        room = Player::advance(&pair, &room);
        let seats = sockets.each_mut().map(|socket| socket.catch_up(&room)["seat"].as_u64());
        assert_eq!(seats, [Some(1), Some(2), None, None]);
    }
    pair[0].rematch(1).json(200);
    assert_eq!(sockets[0].catch_up(&pair[1].rematch(1).json(200))["seat"], 2);
}

fn a_long_poll_ends_at_a_later_version(database: Database) {
    let server = Server::on(&database);
    let [ann, ben] = Player::pair(&server, "dots 2x2");
    let before = ben.room();
    let path = format!("/api/rooms/{}?after={}", ann.code, before["version"]);
    let mut waiting = server.connect().unwrap();
    write!(waiting, "GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").unwrap();
    server.get("/healthz").json(200);

    let after = ann.play(0, "b1").json(200);
    assert_eq!(Reply::read(&waiting).unwrap().json(200)["version"], after["version"]);
    assert_eq!(ben.poll(&before)["record"], "dots 2x2 b1");
}

#[test]
fn a_code_is_read_in_any_case_with_spaces_or_hyphens() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let code = Player::start(&server, "maxit").code;
    let typed = format!("%20{}-{}%20{}", &code[..2], &code[2..4], &code[4..]).to_lowercase();
    assert_eq!(server.get(&format!("/api/rooms/{typed}")).json(200)["code"], code);
}

#[test]
fn a_page_from_any_origin_may_call_and_read_refusals() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let asks = [
        "Origin: null",
        "Access-Control-Request-Method: POST",
        "Access-Control-Request-Headers: authorization, content-type",
    ];
    let preflight = server.send("OPTIONS /api/rooms/BCDFGH/moves", &asks, "").unwrap();
    assert_eq!(preflight.status, 200);
    assert_eq!(
        preflight.header("access-control-allow-headers"),
        Some("authorization,content-type")
    );
    assert_eq!(preflight.header("access-control-max-age"), Some("86400"));

    let refusal = server.send("GET /api/rooms/BCDFGH", &asks[..1], "").unwrap();
    for reply in [preflight, refusal] {
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    }
}

#[test]
fn the_page_is_served_as_it_was_built() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let page: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/index.html"));
    let script: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gridplay.js"));
    let teacher_page: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/teach.html"));
    for (path, built) in [
        ("/", page),
        ("/index.html", page),
        ("/gridplay.js", script),
        ("/teach", teacher_page),
        ("/teach.html", teacher_page),
    ] {
        let reply = server.get(path);
        if built.is_empty() {
            assert!(String::from_utf8(reply.body).unwrap().contains("built without its page"));
            server.expect_log("built without its page");
        } else {
            assert!(reply.status == 200 && reply.body == built);
            assert!(!reply.head.contains("frame"), "it must stay embeddable");
            let gzipped = server.send(&format!("GET {path}"), &["Accept-Encoding: gzip"], "");
            assert!(gzipped.unwrap().body.len() < built.len());
        }
    }
}

fn a_move_that_names_another_round_is_stale(database: Database) {
    let server = Server::on(&database);
    let [ann, ben] = Player::pair(&server, "dots 2x2");
    ann.play(0, "b1").json(200);
    for reply in [ann.resign(1), ann.rematch(1), ben.rematch(1)] {
        reply.json(200);
    }
    let play = |round, line| ben.post("moves", json!({ "round": round, "ply": 1, "move": line }));
    play(1, "d1").unwrap().refusal(409, "stale");
    assert_eq!(play(2, "a2").unwrap().json(200)["record"], "dots 2x2 a2");
}

#[test]
fn a_link_whose_hash_sign_was_escaped_is_redirected() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    for (escaped, meant) in [
        ("/%23room=234567&view=watch", "./#room=234567&view=watch"),
        ("/index.html%23game=maxit+1,2/3,4", "./../index.html#game=maxit+1,2/3,4"),
        ("/teach%23tasks=x?from=mail", "./teach#tasks=x"),
    ] {
        let reply = server.get(escaped);
        assert_eq!((reply.status, reply.header("location")), (307, Some(meant)));
    }
    server.get("/other%23room=234567").refusal(404, "unknown_path");
}
