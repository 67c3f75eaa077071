//! Clients that are wrong, slow or deaf: each gets a clear refusal, and other rooms play on.

use std::io::{Read, Write};
use std::time::Duration;

use serde_json::json;

use crate::support::{Database, Player, Reply, Server, Socket, at_once, new_token};

on_both_databases!(
    a_wrong_code_is_unknown_on_every_route,
    malformed_requests_and_messages_are_refused,
    clients_that_never_read_cost_little_and_hold_up_nobody,
);

/// Plays a short game in a new room.
fn other_rooms_play_on(server: &Server) {
    let pair = Player::pair(server, "dots 1x1");
    let room = (0..4).fold(pair[0].room(), |room, _| Player::advance(&pair, &room));
    assert_eq!(pair[0].live().catch_up(&room)["result"], 2);
}

fn a_wrong_code_is_unknown_on_every_route(database: Database) {
    let server = Server::on(&database);
    for code in ["BCDFGH", "OOOOOO", "x", "%FF%00", "'%20OR%201=1--", &"B".repeat(5000)] {
        let lost = Player { address: *server, code: code.to_owned(), token: new_token() };
        let read = server.get(&format!("/api/rooms/{code}?after=0"));
        for reply in [read, lost.join(), lost.play(0, "b1"), lost.resign(1), lost.rematch(1)] {
            reply.refusal(404, "unknown_room");
        }
        assert!(Socket::open(&server, code).is_err_and(|error| error.contains("404")));
    }
    server.get("/api/nothing").refusal(404, "unknown_path");
    server.get("/api/rooms").refusal(405, "wrong_method");
}

fn malformed_requests_and_messages_are_refused(database: Database) {
    let server = Server::on(&database);
    let [ann, _] = Player::pair(&server, "dots");
    let (path, token) = (format!("/api/rooms/{}", ann.code), &ann.token);
    let bodies = [
        (String::new(), "JSON object"),
        ("{".to_owned(), "EOF"),
        (json!([token, 0, "b1"]).to_string(), "JSON object"),
        (json!({ "token": token, "move": "b1" }).to_string(), "`ply`"),
        (json!({ "token": token, "ply": -1, "move": "b1" }).to_string(), "-1"),
        (json!({ "token": token, "ply": 0, "move": 7 }).to_string(), "a string"),
        (json!({ "token": "short", "ply": 0, "move": "b1" }).to_string(), "22 to 128"),
        (format!("{{\"deep\": {}", "[".repeat(16_000)), "EOF"),
    ];
    for (body, cause) in bodies {
        let reply = server.send(&format!("POST {path}/moves"), &[], &body).unwrap();
        let message = reply.refusal(400, "malformed");
        assert!(message.contains(cause), "{message}");
    }
    server.get(&format!("{path}?after=soon")).refusal(400, "malformed");
    server.get(&format!("{path}/live")).refusal(400, "malformed");
    assert_eq!(Reply::read(&server.begin("\u{1}nonsense\r\n\r\n")).unwrap().status, 400);

    for message in ["hello", r#"{"token": "short"}"#] {
        let mut socket = ann.live();
        socket.send(message);
        socket.until(|problem| problem["error"] == "malformed");
        assert_eq!(socket.close_code(), 1008);
    }
    assert_eq!(ann.room()["version"], 2);
    other_rooms_play_on(&server);
}

fn clients_that_never_read_cost_little_and_hold_up_nobody(database: Database) {
    let server = Server::on(&database);
    let pair = Player::pair(&server, "dots 20x20");
    let before = server.resident_megabytes();

    let _deaf_watchers: Vec<Socket> = (0..20).map(|_| pair[0].stranger().live()).collect();
    // Each of these asks without end, until the server's answers have filled the network.
    let ping = [&[0x89, 0x80 + 125, 0, 0, 0, 0][..], &[0; 125]].concat();
    let pings = pair[0].stranger().live().0.into_inner();
    let request = b"GET /nothing HTTP/1.1\r\nHost: test\r\n\r\n".to_vec();
    let floods = vec![(pings, ping), (server.connect().unwrap(), request)];
    let _still_open = at_once(floods, |(mut stream, question)| {
        let questions = question.repeat(1_000_000 / question.len());
        stream.set_write_timeout(Some(Duration::from_secs(1))).unwrap();
        let megabytes = (0..100).take_while(|_| stream.write_all(&questions).is_ok()).count();
        assert!(megabytes < 100, "the server kept reading");
        stream
    });
    let after = server.resident_megabytes();
    assert!(after < before + 6, "the server grew from {before} to {after} MB");

    let room = (0..50).fold(pair[0].room(), |room, _| Player::advance(&pair, &room));
    pair[1].live().catch_up(&room);
    other_rooms_play_on(&server);
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_reads_no_reply_is_cut_off() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let mut stream = server.connect().unwrap();
    let requests = "GET / HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000);

    // The network fills, and then a write blocks until the connection ends or our timeout passes.
    stream.set_write_timeout(Some(2 * crate::support::TIMEOUT)).unwrap();
    let error =
        std::iter::repeat_with(|| stream.write_all(requests.as_bytes())).find_map(Result::err);
    assert_eq!(error.unwrap().kind(), std::io::ErrorKind::ConnectionReset);
}

#[test]
fn clients_that_never_finish_their_request_are_cut_off() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let head = "POST /api/rooms HTTP/1.1\r\nHost: test\r\nContent-Length: 100\r\n";
    let in_the_head: Vec<_> = ["", head].repeat(20).iter().map(|sent| server.begin(sent)).collect();
    let in_the_body = server.begin(&format!("{head}\r\n{{\"game\""));
    other_rooms_play_on(&server);

    Reply::read(&in_the_body).unwrap().refusal(408, "too_slow");
    for mut stream in in_the_head {
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn a_watcher_that_answers_no_ping_is_dropped_and_one_that_does_is_kept() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let pair = Player::pair(&server, "dots");
    let (mut awake, mut silent) = (pair[0].live(), pair[0].stranger().live().0.into_inner());

    // Raw reads send no pong. A heartbeat comes every 3 s, so these are enough for 90 s.
    let is_dropped = (0..30).any(|_| {
        while awake.next() != json!({}) {}
        !silent.read(&mut [0; 4096]).is_ok_and(|count| count > 0)
    });
    assert!(is_dropped);
    awake.catch_up(&Player::advance(&pair, &pair[0].room()));
}
