//! `gridplay serve` as an administrator meets it.

use std::fs;
use std::process::Command;

use rustix::process::Signal;
use serde_json::Value;

use crate::support::{Database, Player, Reply, Server, serve};

on_both_databases!(sigterm_ends_polls_and_sockets_politely);

fn sigterm_ends_polls_and_sockets_politely(database: Database) {
    let mut server = Server::on(&database);
    let [ann, ben] = Player::pair(&server, "dots");
    let poll = server.begin(&format!("GET /api/rooms/{}?after=9 HTTP/1.1\r\n\r\n", ann.code));
    let mut socket = ben.live();
    let room = socket.catch_up(&ann.play(0, "b1").json(200));

    assert!(server.stop().success());
    assert_eq!(socket.close_code(), 1001);
    assert_eq!(Reply::read(&poll).unwrap().json(200)["code"], ann.code);
    assert!(!server.log().contains("cut off"), "{}", server.log());
    assert_eq!(ben.via(&Server::on(&database)).room()["record"], room["record"]);
}

#[test]
fn a_stopped_server_leaves_every_room_in_one_file_in_the_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut server =
        Server::run(serve().env("HOME", home.path()).env("GRIDPLAY_LOG_FORMAT", "json"));
    let ann = Player::start(&server, "dots");
    server.stop();

    let log = server.log();
    let mut events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let listening = events.find(|event| event["message"] == "listening").unwrap();
    let file = std::path::Path::new(listening["database"].as_str().unwrap());
    assert!(file.starts_with(&home) && file.ends_with("gridplay/rooms.sqlite"));

    let copy = Database::sqlite();
    fs::copy(file, copy.option()).unwrap();
    assert_eq!(ann.via(&Server::on(&copy)).room()["seat"], 1);
}

#[test]
fn under_nohup_a_hang_up_stops_nothing() {
    let database = Database::sqlite();
    let mut nohup = Command::new("nohup");
    nohup.arg(serve().get_program()).args(["serve", "--listen", "127.0.0.1:0"]);
    let server = Server::run(nohup.args(["--db", database.option()]));
    let pair = Player::pair(&server, "dots 1x1");
    let mut socket = pair[0].live();

    server.signal(Signal::HUP);
    // A server that is stopping would close the socket before its next heartbeat.
    socket.until(|message| message.as_object().unwrap().is_empty());
    pair[0].play(0, "b1").json(200);
}

#[test]
fn a_log_that_nobody_reads_holds_up_nothing() {
    let database = Database::sqlite();
    let options = ["--db", database.option(), "--log", "debug", "--rate-limit", "0"];
    let mut server = Server::with_unread_log(serve().args(options));
    // Each refusal is a line, and together they are more than a pipe holds.
    for _ in 0..2000 {
        server.get("/api/rooms/BCDFGH").refusal(404, "unknown_room");
    }
    assert!(server.stop().success());
}

#[test]
fn options_come_from_the_environment_unless_they_are_given() {
    let database = Database::sqlite();
    for (options, second) in [(&[][..], 429), (&["--rate-limit", "2"], 404)] {
        let settings = [("GRIDPLAY_DB", database.option()), ("GRIDPLAY_RATE_LIMIT", "1")];
        let server = Server::run(serve().envs(settings).args(options));
        assert_eq!([(); 2].map(|()| server.get("/api/rooms/x").status), [404, second]);
    }
    assert!(fs::exists(database.option()).unwrap());
}

#[test]
fn a_server_that_cannot_start_says_why_and_keeps_the_password_to_itself() {
    let (database, essay) = (Database::sqlite(), Database::sqlite());
    let other = Server::on(&database);
    let taken = other.0.to_string();
    let not_postgres = format!("postgres://me:hunter2@{taken}/rooms");
    fs::write(essay.option(), "My essay. ".repeat(100)).unwrap();

    let failures = [
        (&["--db", database.option(), "--listen", &taken][..], 1, "choose another address"),
        (&["--db", essay.option()], 1, "not a database"),
        (&["--db", &not_postgres], 1, "cannot open the database postgres://127.0.0.1:"),
        (&["--db", "postgres://me:hunter2@127.0.0.1:port/rooms"], 1, "malformed"),
        (&["--db", "mysql://me:hunter2@127.0.0.1/rooms"], 1, "postgres://"),
        (&["--listen", "8080"], 2, "like 0.0.0.0:8080"),
        (&["--keep-days", "0"], 2, "--keep-days"),
    ];
    for (options, status, cause) in failures {
        let output = serve().args(options).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{message}");
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
    assert_eq!(fs::read_to_string(essay.option()).unwrap(), "My essay. ".repeat(100));
}
