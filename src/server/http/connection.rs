//! Accepting connections, and keeping any one of them from costing much.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use super::extract::Peer;
use super::{App, CLIENT_TIMEOUT};

/// Room in the kernel's queue for a whole school that reconnects at once.
const BACKLOG: u32 = 4096;
/// The most bytes in a request's headers. Other sites on the same domain may add large cookies.
const LARGEST_HEAD: usize = 32 * 1024;

/// Opens the port.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    {
        // A restarted server must get its port back while old connections linger.
        socket.set_reuseaddr(true)?;
        allow_many_connections();
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Most systems start a program with 1,024 open files or fewer, but let it ask for more.
#[cfg(unix)]
fn allow_many_connections() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    // macOS calls its ceiling unlimited, but refuses more than this.
    let current = limit.maximum.or(limit.current.map(|current| current.max(10_240)));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, ..limit }) {
        tracing::warn!(%error, files = limit.current, "cannot raise the limit on open files");
    }
}

/// Gives each connection a task, for ever. `axum::serve` would set no time limit on headers.
pub async fn accept(listener: TcpListener, router: Router, app: Arc<App>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                app.connections.spawn(serve_connection(stream, peer, router.clone(), app.clone()));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Usually there are no files left. Trying again at once would only spin.
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    if set_socket_options(&stream).is_err() {
        return;
    }
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Peer(peer.ip()));
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(CLIENT_TIMEOUT)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // How a connection ends is the client's affair, so its errors are not logged.
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

fn set_socket_options(stream: &TcpStream) -> io::Result<()> {
    // The kernel then drops a client that has stopped reading its replies.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream).set_tcp_user_timeout(Some(3 * CLIENT_TIMEOUT))?;
    stream.set_nodelay(true)
}
