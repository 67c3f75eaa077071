//! Someone with a token for one room.

use gridplay::{Game, Record, Seed};
use serde_json::{Value, json};

use super::{Address, Reply, Socket, eventually};

pub fn new_token() -> String {
    format!("token{:020}", Seed::fresh().unwrap().0)
}

pub fn first_legal_move(room: &Value) -> String {
    let record: Record = room["record"].as_str().unwrap().parse().unwrap();
    record.legal_moves().next().unwrap().to_string()
}

#[derive(Clone)]
pub struct Player {
    pub address: Address,
    pub code: String,
    pub token: String,
}

impl Player {
    /// Makes a room.
    pub fn start(address: &Address, game: &str) -> Player {
        let token = new_token();
        let room = address.post("/api/rooms", &json!({ "game": game, "token": token })).json(201);
        Player { address: *address, code: room["code"].as_str().unwrap().to_owned(), token }
    }

    /// Both players of a new room, in the order of their seats.
    pub fn pair(address: &Address, game: &str) -> [Player; 2] {
        let starter = Player::start(address, game);
        let guest = starter.stranger();
        guest.join().json(200);
        [starter, guest]
    }

    /// Someone else who knows the code.
    pub fn stranger(&self) -> Player {
        Player { token: new_token(), ..self.clone() }
    }

    /// The same player by another way in.
    pub fn via(&self, address: &Address) -> Player {
        Player { address: *address, ..self.clone() }
    }

    pub fn join(&self) -> Reply {
        self.post("seats", json!({})).unwrap()
    }

    pub fn play(&self, ply: u64, choice: &str) -> Reply {
        self.post("moves", json!({ "ply": ply, "move": choice })).unwrap()
    }

    pub fn resign(&self, round: u64) -> Reply {
        self.post("resign", json!({ "round": round })).unwrap()
    }

    pub fn rematch(&self, round: u64) -> Reply {
        self.post("rematch", json!({ "round": round })).unwrap()
    }

    pub fn post(&self, action: &str, mut body: Value) -> std::io::Result<Reply> {
        body["token"] = json!(self.token);
        self.address.send(
            &format!("POST /api/rooms/{}/{action}", self.code),
            &[],
            &body.to_string(),
        )
    }

    /// Makes the next move in `room` for whichever of `pair` has the turn. Like a real client, it
    /// sends the request until it is answered.
    pub fn advance(pair: &[Player; 2], room: &Value) -> Value {
        let mover = &pair[room["turn"].as_u64().unwrap() as usize - 1];
        let body = json!({ "ply": room["ply"], "move": first_legal_move(room) });
        let answered =
            || mover.post("moves", body.clone()).ok().filter(|reply| reply.status != 503);
        let next = eventually(answered).json(200);
        assert_eq!(next["ply"], room["ply"].as_u64().unwrap() + 1);
        let record = format!("{} {}", room["record"].as_str().unwrap(), first_legal_move(room));
        assert_eq!(next["record"], record);
        next
    }

    pub fn room(&self) -> Value {
        self.get("")
    }

    /// A long poll for a later version than that of `room`.
    pub fn poll(&self, room: &Value) -> Value {
        self.get(&format!("?after={}", room["version"]))
    }

    fn get(&self, query: &str) -> Value {
        let request = format!("GET /api/rooms/{}{query}", self.code);
        let bearer = format!("Authorization: Bearer {}", self.token);
        self.address.send(&request, &[&bearer], "").unwrap().json(200)
    }

    /// Opens the WebSocket and sends the token.
    pub fn live(&self) -> Socket {
        let mut socket = Socket::open(&self.address, &self.code).unwrap();
        socket.send(&json!({ "token": self.token }).to_string());
        socket
    }
}
