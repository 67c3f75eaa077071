//! A database that goes wrong under a running server, and the backup against that day.

use std::fs;

use serde_json::json;

use crate::support::{Database, Player, Server, eventually, new_token};

on_both_databases!(a_server_that_cannot_write_is_unhealthy_until_it_can);

fn a_server_that_cannot_write_is_unhealthy_until_it_can(database: Database) {
    let [refuse, allow] = match database {
        Database::Sqlite(..) => [
            "CREATE TRIGGER no_space BEFORE UPDATE ON rooms BEGIN SELECT raise(FAIL, 'full'); END",
            "DROP TRIGGER no_space",
        ],
        Database::Postgres(_) => [
            "ALTER TABLE rooms ADD CONSTRAINT no_space CHECK (FALSE) NOT VALID",
            "ALTER TABLE rooms DROP CONSTRAINT no_space",
        ],
    };
    let server = Server::on(&database);
    let [ann, _] = Player::pair(&server, "dots");

    database.sql(refuse);
    ann.play(0, "b1").refusal(503, "unavailable");
    server.get("/healthz").refusal(503, "unavailable");
    database.sql(allow);
    server.get("/healthz").json(200);

    // It also finds out with no move to tell it.
    database.sql(refuse);
    eventually(|| (server.get("/healthz").status == 503).then_some(()));
    database.sql(allow);
    ann.play(0, "b1").json(200);
    let stored = database.sql("SELECT code || ' ' || version FROM rooms");
    assert_eq!(stored, format!("{} 3\n", ann.code));
}

#[test]
fn nothing_is_acknowledged_once_a_file_is_deleted_or_replaced() {
    for (ending, is_replaced) in [("", false), ("", true), ("-wal", false)] {
        let database = Database::sqlite();
        let server = Server::on(&database);
        let [ann, _] = Player::pair(&server, "dots");
        let _watching = ann.live();
        let file = format!("{}{ending}", database.option());
        fs::remove_file(&file).unwrap();
        if is_replaced {
            fs::write(&file, "").unwrap();
        }

        let new_room = json!({ "game": "dots", "token": new_token() });
        let (first, repeat) = (ann.play(0, "b1"), ann.play(0, "b1"));
        for reply in [first, repeat, server.post("/api/rooms", &new_room), server.get("/healthz")] {
            reply.refusal(503, "unavailable");
        }
        server.expect_log(&format!("rooms.sqlite{ending} was deleted, moved or replaced"));
    }
}

#[test]
fn the_manuals_backup_is_made_while_games_go_on() {
    let (database, backup) = (Database::sqlite(), Database::sqlite());
    let command = "VACUUM INTO 'rooms-backup.sqlite'";
    assert!(include_str!("../../docs/server.md").contains(command));
    let server = Server::on(&database);
    let [ann, _] = Player::pair(&server, "dots");
    ann.play(0, "b1").json(200);

    std::thread::scope(|scope| {
        let copying = scope.spawn(|| {
            database.sql(&command.replace("rooms-backup.sqlite", backup.option()));
        });
        while !copying.is_finished() {
            Player::pair(&server, "dots")[0].play(0, "b1").json(200);
        }
    });
    assert_eq!(ann.via(&Server::on(&backup)).room()["ply"], 1);
}
