//! HTTP by hand, because the tests must also send what no library would.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::Value;

use super::TIMEOUT;

/// Where a server, or a proxy in front of it, listens.
#[derive(Clone, Copy)]
pub struct Address(pub SocketAddr);

impl Address {
    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(self.0)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.set_write_timeout(Some(TIMEOUT))?;
        Ok(stream)
    }

    /// Opens a connection and sends `bytes`, which need not be a whole request.
    pub fn begin(&self, bytes: &str) -> TcpStream {
        let mut stream = self.connect().unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    /// Sends a request such as `GET /`, on a connection of its own.
    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> io::Result<Reply> {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("{request} HTTP/1.1\r\nHost: test\r\nContent-Length: {}", body.len());
        let mut stream = self.connect()?;
        let sent = stream.write_all(format!("{head}\r\n{headers}\r\n{body}").as_bytes());
        // A refusal may come before the server has read everything.
        Reply::read(&stream).or_else(|error| sent.and(Err(error)))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "").unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send(&format!("POST {path}"), &[], &body.to_string()).unwrap()
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn read(stream: &TcpStream) -> io::Result<Reply> {
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            if reader.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        let mut reply = Reply { status, head: head.to_lowercase(), body: Vec::new() };
        reply.body.resize(reply.header("content-length").map_or(0, |n| n.parse().unwrap()), 0);
        reader.read_exact(&mut reply.body)?;
        Ok(reply)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The JSON of a reply that must have this status.
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.body));
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The message of a reply that must be this refusal.
    #[track_caller]
    pub fn refusal(&self, status: u16, error: &str) -> String {
        let problem = self.json(status);
        assert_eq!(problem["error"], error);
        problem["message"].as_str().unwrap().to_owned()
    }
}
