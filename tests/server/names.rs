//! The names that players may give.

use serde_json::{Value, json};

use crate::support::{Database, Player, Reply, Server, new_token};

on_both_databases!(names_follow_their_players_and_are_never_logged);

fn start(server: &Server, token: &str, name: Value) -> Reply {
    server.post("/api/rooms", &json!({ "game": "dots", "token": token, "name": name }))
}

fn names_follow_their_players_and_are_never_logged(database: Database) {
    let mut server = Server::with(&database, &["--log", "trace"]);
    let token = new_token();
    let room = start(&server, &token, json!(" Annika ")).json(201);
    assert_eq!(room["names"], json!(["Annika", null]));
    let ann = Player { address: *server, code: room["code"].as_str().unwrap().to_owned(), token };
    let ben = ann.stranger();
    for name in ["<b>Benoît';--", "A repeat changes nothing"] {
        let room = ben.post("seats", json!({ "name": name })).unwrap().json(200);
        assert_eq!(room["names"], json!(["Annika", "<b>Benoît';--"]));
    }
    for reply in [ann.resign(1), ann.rematch(1), ben.rematch(1)] {
        reply.json(200);
    }
    server.stop();
    let log = server.log();
    assert!(log.contains("Join") && !log.contains("Annika") && !log.contains("Beno"));

    let restarted = Server::on(&database);
    assert_eq!(ann.via(&restarted).stranger().room()["names"], json!(["<b>Benoît';--", "Annika"]));
}

#[test]
fn a_name_is_one_line_of_at_most_24_characters() {
    let database = Database::sqlite();
    let server = Server::on(&database);
    let send = |name| start(&server, &new_token(), name);
    let longest = "🦊".repeat(24);
    assert_eq!(send(json!(longest)).json(201)["names"][0], longest);
    for none in [json!(null), json!(""), json!("  ")] {
        assert_eq!(send(none).json(201)["names"], json!([null, null]));
    }
    for bad in [longest + "x", "two\nlines".to_owned(), "nul\0".to_owned()] {
        assert!(send(json!(bad)).refusal(400, "malformed").contains("at most 24 characters"));
    }
    send(json!(7)).refusal(400, "malformed");
}
