//! Rounds: who is paired, what they play, and how it is scored.

use serde_json::{Value, json};

use crate::support::{
    Database, Person, Player, Server, assert_has, at_once, column, first_legal_move,
};

on_both_databases!(
    a_round_seats_everyone_and_a_latecomer_joins_the_next,
    a_pupil_who_is_left_out_keeps_their_points_and_plays_the_next_round,
    maxit_is_a_fair_match_on_one_board_for_all,
    ending_a_round_scores_its_games_as_they_stand,
    a_round_that_ends_amid_moves_scores_exactly_those_acknowledged,
);

fn a_round_seats_everyone_and_a_latecomer_joins_the_next(database: Database) {
    let server = Server::on(&database);
    let (teacher, [ann]) = Person::class(&server, ["Ann"]);
    teacher.start(1, "dots").refusal(409, "too_few");
    let mut pupils = vec![ann, teacher.new_pupil("Ben"), teacher.new_pupil("Cy")];
    teacher.start(2, "dots").refusal(409, "stale");
    for bad in ["chess", "dots 1x1 b1 a2 c2 b3"] {
        teacher.start(1, bad).refusal(422, "bad_game");
    }
    let copies = at_once(vec![(); 3], |()| teacher.start(1, "dots 1x1").json(200));
    let class = &copies[0];
    assert!(copies.iter().all(|copy| copy["version"] == class["version"]));
    assert_has(class, json!({ "round": 1, "game": "dots 1x1", "playing": true }));
    teacher.start(1, "maxit").refusal(409, "stale");

    let odd = &pupils[class["bye"].as_u64().unwrap() as usize - 1];
    assert_has(&odd.view(), json!({ "room": null, "bye": true, "points": 1.0, "rank": 1 }));
    let pair = teacher.tables(&pupils).remove(0);
    let room = pair[0].room();
    let names = &class["pairings"][0]["names"];
    assert_has(&room, json!({ "class": teacher.code, "games": 1, "seat": 1, "names": names }));
    pair[0].stranger().join().refusal(409, "room_full");
    let room = (0..4).fold(room, |room, _| Player::advance(&pair, &room));
    assert_has(&room, json!({ "match_result": 2, "totals": [0, 1], "stopped": false }));
    pair[0].rematch(1).refusal(409, "match_over");

    pupils.push(teacher.new_pupil("Di"));
    assert_has(&pupils[3].view(), json!({ "round": 1, "room": null, "bye": false, "rank": 3 }));
    let second = teacher.start(2, "dots 2x2").json(200);
    let points = |id: &Value| &second["members"][id.as_u64().unwrap() as usize - 1]["points"];
    let leaders = &second["pairings"][0]["members"];
    assert_eq!([points(&leaders[0]), points(&leaders[1])], [1.0, 1.0]);
    assert_eq!(pupils[3].player().room()["record"], "dots 2x2");
    assert_eq!(teacher.start(1, "dots 1x1").json(200)["version"], second["version"]);

    let first = teacher.send("GET", "/rounds/1").json(200);
    assert_has(&first, json!({ "round": 1, "game": "dots 1x1", "bye": class["bye"] }));
    assert_has(&first["pairings"][0], json!({ "games": [room["record"]], "result": "second" }));
    teacher.send("GET", "/rounds/3").refusal(404, "unknown_round");
}

fn a_pupil_who_is_left_out_keeps_their_points_and_plays_the_next_round(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben", "Cy"]);
    let start = |round: usize, without: &[u64]| {
        teacher.post("rounds", json!({ "round": round, "game": "dots", "without": without }))
    };
    let bye = start(1, &[]).json(200)["bye"].as_u64().unwrap();
    start(2, &[1, 3]).refusal(409, "too_few");
    assert_has(&teacher.view(), json!({ "round": 1, "playing": true }));

    let second = start(2, &[bye, 99]).json(200);
    let left_out = &pupils[bye as usize - 1];
    assert_has(&second, json!({ "round": 2, "bye": null }));
    assert_eq!(second["pairings"].as_array().unwrap().len(), 1);
    assert_has(&left_out.view(), json!({ "round": 2, "room": null, "bye": false, "points": 1.0 }));

    start(3, &[]).json(200);
    assert!(left_out.view()["room"].is_string());
}

fn maxit_is_a_fair_match_on_one_board_for_all(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben", "Cy", "Di"]);
    let boards = column(&teacher.start(1, "maxit 5x5").json(200)["pairings"], "games");
    assert_eq!(boards[0], boards[1]);

    teacher.start(2, "maxit 9,1").json(200);
    let [[first, second], [quitter, _]] = &teacher.tables(&pupils)[..] else { panic!() };
    first.rematch(1).refusal(409, "game_not_over");
    first.play(0, "1,2").json(200);
    let room = second.play(1, "1,1").json(200);
    assert_has(&room, json!({ "games": 2, "result": 2, "match_result": null }));

    let room = second.rematch(1).json(200);
    let earlier = ["maxit 9,1 1,2 1,1"];
    assert_has(&room, json!({ "record": "maxit 9,1", "seat": 1, "earlier": earlier }));
    assert_eq!(first.rematch(1).json(200)["version"], room["version"]);
    second.play(2, "1,1").json(200);
    assert_has(&first.play(3, "1,2").json(200), json!({ "match_result": 1, "totals": [18, 2] }));
    first.rematch(2).refusal(409, "match_over");

    assert_eq!(quitter.resign(1).json(200)["match_result"], 2);
    quitter.rematch(1).refusal(409, "match_over");
    let pairings = &teacher.view()["pairings"];
    assert_eq!(column(pairings, "result"), json!(["second", "second"]));
    let games = [earlier[0], "maxit 9,1 1,1 1,2"];
    assert_has(&pairings[0], json!({ "games": games, "totals": [2, 18], "turn": null }));
}

fn ending_a_round_scores_its_games_as_they_stand(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["Ann", "Ben", "Cy", "Di"]);
    teacher.start(1, "dots 2x1 b1 a2 b3").json(200);
    let [[_, leader], [idle, _]] = &teacher.tables(&pupils)[..] else { panic!() };
    leader.play(0, "c2").json(200);
    let mut socket = idle.live();

    let end = |round| teacher.post("end", json!({ "round": round }));
    end(2).refusal(409, "stale");
    let class = end(1).json(200);
    assert_eq!(class["playing"], false);
    assert_eq!(column(&class["pairings"], "result"), json!(["second", "draw"]));
    let room = socket.until(|room| room["stopped"] == true);
    assert_has(&room, json!({ "turn": null, "result": "draw", "match_result": "draw" }));
    leader.play(1, "d1").refusal(409, "stopped");
    leader.resign(1).refusal(409, "stopped");
    leader.play(0, "c2").json(200);

    let mut ranks: Vec<_> = pupils.iter().map(|pupil| pupil.view()["rank"].as_u64()).collect();
    ranks.sort();
    assert_eq!(ranks, [1, 2, 2, 4].map(Some));
    teacher.start(2, "dots").json(200);
    assert_eq!(end(1).json(200)["playing"], true);
}

fn a_round_that_ends_amid_moves_scores_exactly_those_acknowledged(database: Database) {
    let server = Server::on(&database);
    let (teacher, pupils) = Person::class(&server, ["A", "B", "C", "D", "E", "F"]);
    let class = teacher.start(1, "dots 20x20").json(200);
    let play_until_stopped = |pair: [Player; 2]| {
        let mut room = pair[0].room();
        while let Some(turn) = room["turn"].as_u64() {
            let (ply, choice) = (room["ply"].as_u64().unwrap(), first_legal_move(&room));
            let reply = pair[turn as usize - 1].play(ply, &choice);
            if reply.status != 200 {
                reply.refusal(409, "stopped");
                break;
            }
            room = reply.json(200);
        }
        json!([room["record"]])
    };
    let tables = teacher.tables(&pupils);
    let acknowledged = std::thread::scope(|scope| {
        scope.spawn(|| {
            teacher.poll(&class);
            teacher.start(2, "dots").json(200)
        });
        at_once(tables, play_until_stopped)
    });
    let scored = &teacher.send("GET", "/rounds/1").json(200)["pairings"];
    assert_eq!(column(scored, "games"), json!(acknowledged));
}
