//! Networks and servers that fail. No acknowledged move may be lost, and none played twice.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use serde_json::json;

use crate::support::{
    Database, Fault, Player, Proxy, Server, Socket, at_once, first_legal_move, new_token,
};

on_both_databases!(
    a_move_counts_once_when_its_request_or_reply_is_lost_or_doubled,
    of_racing_moves_one_wins,
    of_racing_joins_one_wins,
    racing_copies_of_a_request_all_succeed,
    a_player_whose_link_dies_is_shown_away_and_then_catches_up,
    play_goes_on_by_long_poll_where_websockets_are_blocked,
    no_acknowledged_move_is_lost_to_sigkill,
    three_hundred_players_on_one_address_join_and_all_reconnect_at_once,
);

fn a_move_counts_once_when_its_request_or_reply_is_lost_or_doubled(database: Database) {
    let server = Server::on(&database);
    let proxy = Proxy::to(&server);
    let pair = Player::pair(&proxy, "dots 2x2");
    let mut sockets = pair.each_ref().map(|player| player.via(&server).live());
    let mut room = pair[0].room();

    let faults = [(Fault::LoseRequest, 0), (Fault::LoseReply, 1), (Fault::SendTwice, 1)];
    for (fault, arrivals) in faults.into_iter().cycle().take(12) {
        let mover = &pair[usize::from(room["turn"] == 2)];
        proxy.cause(fault);
        let sent =
            mover.post("moves", json!({ "ply": room["ply"], "move": first_legal_move(&room) }));
        let status = sent.ok().map(|reply| reply.status);
        assert_eq!(status, matches!(fault, Fault::SendTwice).then_some(200));

        proxy.cause(Fault::None);
        assert_eq!(mover.room()["ply"], room["ply"].as_u64().unwrap() + arrivals);
        room = Player::advance(&pair, &room);
    }
    for socket in &mut sockets {
        assert!(socket.catch_up(&room)["turn"].is_null());
    }
}

fn of_racing_moves_one_wins(database: Database) {
    let server = Server::on(&database);
    for _ in 0..5 {
        let [ann, ben] = Player::pair(&server, "dots 3x3");
        let mut socket = ben.live();
        let replies = at_once(vec!["b1", "d1", "f1", "a2"], |line| (line, ann.play(0, line)));
        let (won, lost): (Vec<_>, Vec<_>) =
            replies.iter().partition(|(_, reply)| reply.status == 200);
        assert_eq!(won.len(), 1);
        lost.iter().for_each(|(_, reply)| drop(reply.refusal(409, "stale")));
        assert_eq!(socket.catch_up(&ann.room())["record"], format!("dots 3x3 {}", won[0].0));
    }
}

fn of_racing_joins_one_wins(database: Database) {
    let server = Server::on(&database);
    for _ in 0..5 {
        let ann = Player::start(&server, "maxit");
        let strangers = (0..4).map(|_| ann.stranger()).collect();
        let mut outcomes =
            at_once(strangers, |one| (one.join().status, one.room()["seat"].as_u64()));
        outcomes.sort();
        assert_eq!(outcomes, [(200, Some(2)), (409, None), (409, None), (409, None)]);
    }
}

fn racing_copies_of_a_request_all_succeed(database: Database) {
    let server = Server::on(&database);
    let request = json!({ "game": "maxit", "token": new_token() });
    let made = at_once(vec![&request; 8], |request| server.post("/api/rooms", request).json(201));
    assert!(made.iter().all(|room| *room == made[0]));

    let [ann, ben] = Player::pair(&server, "dots");
    let moved = at_once(vec![&ann; 8], |ann| ann.play(0, "b1").json(200)["version"].clone());
    assert_eq!(moved, [3; 8]);

    ann.resign(1).json(200);
    at_once(vec![&ann, &ben, &ann, &ben], |player| player.rematch(1).json(200));
    assert_eq!([&ann.room()["round"], &ann.room()["version"]], [2, 6]);
}

fn a_player_whose_link_dies_is_shown_away_and_then_catches_up(database: Database) {
    let server = Server::on(&database);
    let proxy = Proxy::to(&server);
    let [ann, ben] = Player::pair(&server, "dots 3x1 b1 b3 d1 d3 f1 f3 a2");
    let mut dead = ann.via(&proxy).live();
    dead.until(|room| room["seat"] == 1);
    proxy.silence();

    let mut bens = ben.live();
    ben.play(0, "c2").json(200);
    let room = ben.play(1, "e2").json(200);
    bens.until(|heartbeat| *heartbeat == json!({}));
    // Ben has said nothing either, but his socket has answered the pings.
    let alone = bens.until(|room| room["seats"] == json!(["away", "present"]));
    assert_eq!(alone["version"], room["version"]);

    ann.via(&proxy).live().catch_up(&room);
    bens.until(|room| room["seats"] == json!(["present", "present"]));
}

fn play_goes_on_by_long_poll_where_websockets_are_blocked(database: Database) {
    let server = Server::on(&database);
    let proxy = Proxy::to(&server);
    proxy.cause(Fault::BlockWebSockets);
    let pair = Player::pair(&proxy, "maxit 3x3");
    assert!(Socket::open(&proxy, &pair[0].code).is_err());

    let screens = at_once(pair.to_vec(), |player| {
        let mut room = player.room();
        while !room["turn"].is_null() {
            let ply = room["ply"].as_u64().unwrap();
            room = match room["turn"] == room["seat"] {
                true => player.play(ply, &first_legal_move(&room)).json(200),
                false => player.poll(&room),
            };
        }
        room
    });
    assert_eq!(screens[0]["record"], screens[1]["record"]);
    // With nothing to tell, a poll still answers.
    assert_eq!(pair[0].poll(&screens[0])["version"], screens[0]["version"]);
}

fn no_acknowledged_move_is_lost_to_sigkill(database: Database) {
    let mut server = Server::on(&database);
    let pairs: Vec<_> = (0..8).map(|_| Player::pair(&server, "dots 5x5")).collect();
    let games = pairs.iter().map(|pair| (pair, pair[0].room())).collect();
    let acknowledged = AtomicUsize::new(0);

    thread::scope(|scope| {
        // `advance` fails if the stored game is not the acknowledged moves and one more.
        let players = scope.spawn(|| {
            at_once(games, |(pair, mut room): (&[Player; 2], serde_json::Value)| {
                while !room["turn"].is_null() {
                    room = Player::advance(pair, &room);
                    acknowledged.fetch_add(1, Ordering::SeqCst);
                }
                room
            })
        });
        for moves in [40, 160, 280] {
            while acknowledged.load(Ordering::SeqCst) < moves && !players.is_finished() {
                thread::yield_now();
            }
            server = server.kill_and_restart(&database);
        }
        for (pair, room) in pairs.iter().zip(players.join().unwrap()) {
            assert_eq!(pair[1].live().catch_up(&room)["ply"], 60);
        }
    });
}

fn three_hundred_players_on_one_address_join_and_all_reconnect_at_once(database: Database) {
    let server = Server::on(&database);
    let pairs = at_once(vec!["dots 5x5"; 150], |game| Player::pair(&server, game));
    let connect = |player: &Player| {
        let mut socket = player.live();
        socket.until(|room| room["seat"].is_number());
        socket
    };
    let everyone = || pairs.iter().flatten().collect();
    let _cut_off = at_once(everyone(), connect);

    let _restarted = server.kill_and_restart(&database);
    let mut sockets = at_once(everyone(), connect);
    let rooms = at_once(pairs.iter().collect(), |[ann, _]| ann.play(0, "b1").json(200));
    for (index, socket) in sockets.iter_mut().enumerate() {
        socket.catch_up(&rooms[index / 2]);
    }
}
