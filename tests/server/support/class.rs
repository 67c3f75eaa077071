//! Someone with a token for one class: its teacher, a pupil or a stranger.

use serde_json::{Value, json};

use super::{Address, Player, Reply, Socket, new_token};

#[derive(Clone)]
pub struct Person {
    pub address: Address,
    pub code: String,
    pub token: String,
}

impl Person {
    /// The teacher of a new class, and pupils with these names. The first has id 1.
    pub fn class<const N: usize>(address: &Address, names: [&str; N]) -> (Person, [Person; N]) {
        let token = new_token();
        let class = address.post("/api/classes", &json!({ "token": token, "title": "7B" }));
        let code = class.json(201)["code"].as_str().unwrap().to_owned();
        let teacher = Person { address: *address, code, token };
        let pupils = names.map(|name| teacher.new_pupil(name));
        (teacher, pupils)
    }

    /// Someone else who knows the code.
    pub fn stranger(&self) -> Person {
        Person { token: new_token(), ..self.clone() }
    }

    #[track_caller]
    pub fn new_pupil(&self, name: &str) -> Person {
        let pupil = self.stranger();
        pupil.join(name).json(200);
        pupil
    }

    /// The same person by another way in.
    pub fn via(&self, address: &Address) -> Person {
        Person { address: *address, ..self.clone() }
    }

    pub fn join(&self, name: &str) -> Reply {
        self.post("members", json!({ "name": name }))
    }

    pub fn start(&self, round: usize, game: &str) -> Reply {
        self.post("rounds", json!({ "round": round, "game": game }))
    }

    pub fn post(&self, action: &str, mut body: Value) -> Reply {
        body["token"] = json!(self.token);
        self.address.post(&format!("/api/classes/{}/{action}", self.code), &body)
    }

    /// A request with the token in its header. `rest` follows the class's path.
    pub fn send(&self, method: &str, rest: &str) -> Reply {
        let request = format!("{method} /api/classes/{}{rest}", self.code);
        let bearer = format!("Authorization: Bearer {}", self.token);
        self.address.send(&request, &[&bearer], "").unwrap()
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.send("GET", "").json(200)
    }

    /// A long poll for a later version than that of `view`.
    pub fn poll(&self, view: &Value) -> Value {
        self.send("GET", &format!("?after={}", view["version"])).json(200)
    }

    /// Opens the WebSocket and sends the token.
    pub fn live(&self) -> Socket {
        let mut socket = Socket::at(&self.address, &format!("classes/{}", self.code)).unwrap();
        socket.send(&json!({ "token": self.token }).to_string());
        socket
    }

    /// This pupil in their latest room.
    #[track_caller]
    pub fn player(&self) -> Player {
        let code = self.view()["room"].as_str().unwrap().to_owned();
        Player { address: self.address, code, token: self.token.clone() }
    }

    /// The players at each table of the teacher's latest round, whoever moves first first.
    pub fn tables(&self, pupils: &[Person]) -> Vec<[Player; 2]> {
        let player = |id: &Value| pupils[id.as_u64().unwrap() as usize - 1].player();
        let pairs = column(&self.view()["pairings"], "members");
        pairs.as_array().unwrap().iter().map(|ids| [player(&ids[0]), player(&ids[1])]).collect()
    }
}

/// One field of each object in `list`.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Asserts that `actual` has each field of `expected`.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} in {actual}");
    }
}
