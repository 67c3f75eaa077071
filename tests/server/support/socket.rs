//! A room's or a class's WebSocket, from the client's side.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;
use tungstenite::{Message, WebSocket};

use super::Address;

/// Less than the 30 s after which a server rereads its rooms, which would hide a lost notification.
const TIMEOUT: Duration = Duration::from_secs(24);

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// Connects as a watcher, or says why it could not.
    pub fn open(address: &Address, code: &str) -> Result<Socket, String> {
        Socket::at(address, &format!("rooms/{code}"))
    }

    /// Connects to the room or class at this path under `/api/`.
    pub fn at(address: &Address, path: &str) -> Result<Socket, String> {
        let url = format!("ws://{}/api/{path}/live", address.0);
        let opened = tungstenite::client(url, address.connect().unwrap());
        opened.map(|(socket, _)| Socket(socket)).map_err(|error| error.to_string())
    }

    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next room, heartbeat or error.
    pub fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    /// The first message of which `is_wanted` holds.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            let message = self.next();
            if is_wanted(&message) {
                return message;
            }
            assert!(start.elapsed() < TIMEOUT, "the message never came");
        }
    }

    /// Waits to be shown the version of `room`, which must hold the same game.
    #[track_caller]
    pub fn catch_up(&mut self, room: &Value) -> Value {
        let shown = self.until(|shown| shown["version"] == room["version"]);
        assert_eq!(shown["record"], room["record"]);
        shown
    }

    /// The code with which the server closes.
    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
