//! Two servers on one PostgreSQL database, with one player on each.

use serde_json::json;

use crate::support::{Address, Cluster, Database, Player, Proxy, Server, at_once, eventually};

/// Two servers, started at the same moment, and a room with a player on each.
fn one_player_on_each(database: &Database) -> ([Server; 2], [Player; 2]) {
    let Ok(servers) = <[Server; 2]>::try_from(at_once(vec![database; 2], Server::on)) else {
        panic!()
    };
    let ann = Player::start(&servers[0], "dots 3x3");
    let ben = ann.stranger().via(&servers[1]);
    ben.join().json(200);
    (servers, [ann, ben])
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn each_player_sees_the_moves_made_on_the_other_server() {
    let (_servers, pair) = one_player_on_each(&Database::postgres());
    let mut sockets = pair.each_ref().map(Player::live);
    let mut room = pair[0].room();
    while !room["turn"].is_null() {
        room = Player::advance(&pair, &room);
        for (player, socket) in pair.iter().zip(&mut sockets) {
            // In this order, since a read would itself tell the watchers.
            socket.catch_up(&room);
            assert_eq!(player.room()["record"], room["record"]);
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn of_moves_that_race_on_two_servers_one_wins() {
    let (servers, _) = one_player_on_each(&Database::postgres());
    let starters: Vec<_> = (0..20).map(|_| Player::pair(&servers[0], "dots")[0].clone()).collect();
    let both_ways = |ann: &Player| [(ann.via(&servers[0]), "b1"), (ann.via(&servers[1]), "d1")];
    let rivals = starters.iter().flat_map(both_ways).collect();
    let statuses = at_once(rivals, |(ann, line)| ann.play(0, line).status);
    for (ann, statuses) in starters.iter().zip(statuses.chunks(2)) {
        let expected = if ann.room()["record"] == "dots 5x5 b1" { [200, 409] } else { [409, 200] };
        assert_eq!(statuses, expected);
    }
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn when_a_server_dies_its_player_is_shown_away_and_goes_on_at_the_other() {
    let database = Database::postgres();
    let ([first, second], [ann, ben]) = one_player_on_each(&database);
    let mut anns = ann.live();
    let room = ann.play(0, "b1").json(200);
    ben.live().catch_up(&room);
    anns.until(|room| room["seats"] == json!(["present", "present"]));
    let room = ben.play(1, "d1").json(200);
    let rows = "SELECT xmin FROM rooms";
    let written = database.sql(rows);

    drop(second);
    anns.until(|room| room["seats"] == json!(["present", "away"]));
    assert_eq!(database.sql(rows), written, "presence must cost no write");

    let mut bens = ben.via(&first).live();
    bens.catch_up(&room);
    bens.catch_up(&ann.play(2, "f1").json(200));
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn play_goes_on_after_postgresql_crashes() {
    let cluster = Cluster::new();
    let (servers, pair) = one_player_on_each(&Database::on_port(cluster.port));
    let mut sockets = pair.each_ref().map(Player::live);
    let mut room = pair[0].play(0, "b1").json(200);
    for socket in &mut sockets {
        socket.catch_up(&room);
    }

    cluster.crash();
    let refused = at_once(vec![true, false], |is_move| match is_move {
        true => pair[1].play(1, "d1"),
        false => servers[0].get("/healthz"),
    });
    refused.iter().for_each(|reply| drop(reply.refusal(503, "unavailable")));

    cluster.start();
    for _ in 0..4 {
        room = Player::advance(&pair, &room);
        for socket in &mut sockets {
            socket.catch_up(&room);
        }
    }
    servers[0].get("/healthz").json(200);
}

#[test]
#[ignore = "needs PostgreSQL; make test runs it"]
fn a_server_whose_database_link_dies_silently_catches_up() {
    let cluster = Cluster::new();
    let proxy = Proxy::to(&Address(([127, 0, 0, 1], cluster.port).into()));
    let near = Server::on(&Database::on_port(cluster.port));
    let far = Server::on(&Database::on_port(proxy.0.port()));
    // Enough at once to open every connection that the far server may have.
    let pairs = at_once(vec!["dots"; 20], |game| Player::pair(&far, game));
    let [ann, ben] = &pairs[0];
    let mut bens = ben.live();
    bens.catch_up(&ann.via(&near).play(0, "b1").json(200));

    proxy.silence();
    bens.catch_up(&ben.via(&near).play(1, "d1").json(200));
    far.expect_log("cannot hear the other servers");
    eventually(|| (ann.play(2, "f1").status == 200).then_some(()));
}
