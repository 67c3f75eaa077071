//! Each limit, just under and far over.

use std::io::Write;

use serde_json::json;

use crate::support::{Database, Player, Reply, Server, at_once, new_token};

on_both_databases!(
    an_untouched_room_is_kept_180_days,
    the_largest_boards_are_played_and_no_larger,
    a_full_database_refuses_new_rooms_and_games_go_on
);

const LARGEST: usize = 16 * 1024;

fn padded(json: serde_json::Value, length: usize) -> String {
    let text = json.to_string();
    " ".repeat(length - text.len()) + &text
}

fn an_untouched_room_is_kept_180_days(database: Database) {
    let server = Server::on(&database);
    let rooms = [179, 181, 5000].map(|days| {
        let [ann, _] = Player::pair(&server, "dots");
        database.age(&ann.code, days);
        ann
    });
    rooms[2].play(0, "b1").json(200);

    let found = |options| {
        let server = Server::with(&database, options);
        rooms.each_ref().map(|ann| server.get(&format!("/api/rooms/{}", ann.code)).status)
    };
    assert_eq!(found(&["--keep-days", "65535"]), [200, 200, 200]);
    assert_eq!(found(&[]), [200, 404, 200]);
    assert_eq!(found(&["--keep-days", "7"]), [404, 404, 200]);
}

fn a_full_database_refuses_new_rooms_and_games_go_on(database: Database) {
    let start = |server: &Server, token: &str| {
        server.post("/api/rooms", &json!({ "game": "dots", "token": token }))
    };
    let server = Server::with(&database, &["--max-rooms", "3"]);
    let ann = Player::start(&server, "dots");
    let mut statuses = at_once(vec![(); 6], |()| start(&server, &new_token()).status);
    statuses.sort();
    assert_eq!(statuses, [201, 201, 409, 409, 409, 409]);
    server.expect_log("raise --max-rooms");

    assert_eq!(start(&server, &ann.token).json(201)["code"], ann.code);
    let ben = ann.stranger();
    for reply in [ben.join(), ann.play(0, "b1"), ben.resign(1), ben.rematch(1), ann.rematch(1)] {
        reply.json(200);
    }

    let after_restart = || start(&Server::with(&database, &["--max-rooms", "3"]), &new_token());
    after_restart().refusal(409, "server_full");
    database.age(&ann.code, 181);
    after_restart().json(201);
}

fn the_largest_boards_are_played_and_no_larger(database: Database) {
    let server = Server::on(&database);
    let lowest = format!("maxit {}", vec![["-99"; 10].join(","); 10].join("/"));
    for game in ["dots 20x20", "maxit-classic 10x10", &lowest] {
        let pair = Player::pair(&server, game);
        Player::advance(&pair, &pair[0].room());
    }
    let huge = "dots 99999999999999999999x1";
    for (game, limit) in
        [("dots 21x1", "20x20"), (huge, "20x20"), ("maxit 11x1", "10"), ("maxit 100", "99")]
    {
        let reply = server.post("/api/rooms", &json!({ "game": game, "token": new_token() }));
        assert!(reply.refusal(422, "bad_game").contains(limit));
    }
}

#[test]
fn a_body_is_at_most_16_kib() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let send = |length| {
        let body = padded(json!({ "game": "dots", "token": new_token() }), length);
        server.send("POST /api/rooms", &[], &body).unwrap()
    };
    send(LARGEST).json(201);
    for length in [LARGEST + 1, 50_000_000] {
        assert!(send(length).refusal(413, "too_large").contains("16 KiB"));
    }

    let head = "POST /api/rooms HTTP/1.1\r\nHost: test\r\n";
    let promised = server.begin(&format!("{head}Content-Length: 1000000000000\r\n\r\n"));
    Reply::read(&promised).unwrap().refusal(413, "too_large");
    let chunks = format!("400\r\n{}\r\n", " ".repeat(1024)).repeat(17);
    let endless = server.begin(&format!("{head}Transfer-Encoding: chunked\r\n\r\n{chunks}"));
    Reply::read(&endless).unwrap().refusal(413, "too_large");
}

#[test]
fn headers_are_at_most_32_kib() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let status = |length| {
        let cookie = format!("Cookie: {}", "x".repeat(length));
        server.send("GET /healthz", &[&cookie], "").unwrap().status
    };
    assert_eq!([32_000, 1_000_000].map(status), [200, 431]);
}

#[test]
fn a_websocket_message_is_at_most_16_kib() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let ann = Player::start(&server, "dots");
    let mut socket = ann.stranger().live();
    socket.send(&padded(json!({ "token": ann.token }), LARGEST));
    socket.until(|room| room["seat"] == 1);
    socket.send(&padded(json!({}), LARGEST + 1));

    let mut promises_a_terabyte = ann.live();
    let frame = [&[0x81, 0xff][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    promises_a_terabyte.0.get_mut().write_all(&frame).unwrap();
    for mut socket in [socket, promises_a_terabyte] {
        socket.until(|problem| problem["error"] == "too_large");
        assert_eq!(socket.close_code(), 1009);
    }
}

#[test]
fn one_address_may_try_1200_unknown_codes_a_minute() {
    let database = Database::sqlite();
    for (options, last) in [(&[][..], 429), (&["--rate-limit", "0"], 404)] {
        let server = Server::with(&database, options);
        let statuses: Vec<u16> = (0..1201).map(|_| server.get("/api/rooms/x").status).collect();
        assert_eq!(statuses, [&[404; 1200][..], &[last]].concat());
    }
}

#[test]
fn past_both_limits_seated_players_still_move() {
    let database = Database::sqlite();
    let server = Server::with(&database, &["--rate-limit", "2"]);
    let [pair, _] = ["dots 2x2", "maxit"].map(|game| Player::pair(&server, game));
    let third = server.post("/api/rooms", &json!({ "game": "dots", "token": new_token() }));
    assert!(third.refusal(429, "too_many").contains("2 new rooms a minute"));
    assert_eq!(third.header("retry-after"), Some("60"));
    assert_eq!([(); 3].map(|()| server.get("/api/rooms/BCDFGH").status), [404, 404, 429]);

    let room = (0..12).fold(pair[0].room(), |room, _| Player::advance(&pair, &room));
    pair[0].live().catch_up(&room);
}

#[test]
fn a_client_address_header_counts_only_when_it_is_trusted() {
    let database = Database::sqlite();
    let statuses = |options: &[&str]| {
        let server = Server::with(&database, &[&["--rate-limit", "1"], options].concat());
        ["10.0.0.1", "10.0.0.2", "10.0.0.3, 10.0.0.1:4711"].map(|addresses| {
            let header = format!("X-Forwarded-For: {addresses}");
            server.send("GET /api/rooms/BCDFGH", &[&header], "").unwrap().status
        })
    };
    assert_eq!(statuses(&[]), [404, 429, 429]);
    assert_eq!(statuses(&["--client-address-header", "X-Forwarded-For"]), [404, 404, 429]);
}
