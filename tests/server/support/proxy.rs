//! A TCP proxy on loopback that plays the part of a bad network.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Address, Reply};

/// What becomes of the first request on each new connection.
#[derive(Clone, Copy, Default)]
pub enum Fault {
    #[default]
    None,
    LoseRequest,
    LoseReply,
    SendTwice,
    BlockWebSockets,
}

#[derive(Default)]
struct Network {
    fault: Mutex<Fault>,
    opened: AtomicUsize,
    /// The connections numbered below this carry nothing, but stay open.
    silenced: AtomicUsize,
}

pub struct Proxy {
    address: Address,
    network: Arc<Network>,
}

impl Proxy {
    pub fn to(server: &Address) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy =
            Proxy { address: Address(listener.local_addr().unwrap()), network: <_>::default() };
        let (server, network) = (*server, proxy.network.clone());
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let network = network.clone();
                thread::spawn(move || network.carry(&client, server));
            }
        });
        proxy
    }

    pub fn cause(&self, fault: Fault) {
        *self.network.fault.lock().unwrap() = fault;
    }

    /// Kills the open connections without telling either end, as a sleeping laptop does.
    pub fn silence(&self) {
        self.network.silenced.store(self.network.opened.load(Ordering::SeqCst), Ordering::SeqCst);
    }
}

impl Deref for Proxy {
    type Target = Address;

    fn deref(&self) -> &Address {
        &self.address
    }
}

impl Network {
    fn carry(&self, mut client: &TcpStream, server: Address) -> io::Result<()> {
        let number = self.opened.fetch_add(1, Ordering::SeqCst);
        // The tests' clients send a request in one small write.
        let mut request = [0; 4096];
        let length = client.read(&mut request)?;
        let request = &request[..length];
        let deliver = || -> io::Result<TcpStream> {
            let mut upstream = TcpStream::connect(server.0)?;
            upstream.write_all(request).map(|()| upstream)
        };

        let fault = *self.fault.lock().unwrap();
        match fault {
            Fault::LoseRequest => return Ok(()),
            Fault::LoseReply => return Reply::read(&deliver()?).map(drop),
            Fault::SendTwice => drop(Reply::read(&deliver()?)?),
            Fault::BlockWebSockets if String::from_utf8_lossy(request).contains("websocket") => {
                return client.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
            }
            Fault::BlockWebSockets | Fault::None => {}
        }
        let upstream = deliver()?;
        thread::scope(|scope| {
            scope.spawn(|| self.pump(number, client, &upstream));
            self.pump(number, &upstream, client)
        })
    }

    fn pump(&self, number: usize, mut from: &TcpStream, mut to: &TcpStream) -> io::Result<()> {
        let mut bytes = [0; 4096];
        loop {
            let length = from.read(&mut bytes).unwrap_or(0);
            match (length, number < self.silenced.load(Ordering::SeqCst)) {
                (0, true) => return Ok(()),
                (0, false) => return to.shutdown(Shutdown::Both),
                (_, true) => {}
                (_, false) => to.write_all(&bytes[..length])?,
            }
        }
    }
}
