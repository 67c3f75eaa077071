//! `gridplay serve`: the page and the rooms.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use axum::http::HeaderName;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Failure;
use super::signals::on_stop;
use crate::server::{self, Database, Hub, Policy, Retention, Store};

/// Serves the page and the rooms.
#[derive(clap::Args)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 lets other computers in; port 0 takes any free port
    #[arg(long, env = "GRIDPLAY_LISTEN", value_name = "ADDRESS")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = read_address)]
    listen: SocketAddr,

    /// A SQLite file, or a postgres:// URL [default: a file in your data folder]
    // Plain text, because clap would quote a bad value, password and all.
    #[arg(long, env = "GRIDPLAY_DB", value_name = "FILE-OR-URL", hide_env_values = true)]
    db: Option<String>,

    /// New rooms, and unknown codes, allowed a minute from one address; 0 is no limit
    #[arg(long, env = "GRIDPLAY_RATE_LIMIT", value_name = "N", default_value_t = 1200)]
    rate_limit: u32,

    /// Days that an untouched room is kept
    #[arg(long, env = "GRIDPLAY_KEEP_DAYS", value_name = "N", default_value_t = 180)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    keep_days: u16,

    /// Rooms that the database may hold, past which new ones are refused; 0 is no limit
    #[arg(long, env = "GRIDPLAY_MAX_ROOMS", value_name = "N", default_value_t = 5_000_000)]
    max_rooms: u64,

    /// Behind a proxy, the header in which it gives the client's address, such as X-Forwarded-For
    #[arg(long, env = "GRIDPLAY_CLIENT_ADDRESS_HEADER", value_name = "NAME")]
    client_address_header: Option<HeaderName>,

    /// How much to log: off, error, warn, info or debug
    #[arg(long, env = "GRIDPLAY_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,

    /// How to write the log
    #[arg(long, env = "GRIDPLAY_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

/// Serves until the process is told to stop.
pub fn run(options: Options) -> Result<(), Failure> {
    let _log = start_log(options.log, options.log_format);
    // One thread serves thousands of moves a second, and waking others for so little work would
    // cost more than the work. SQLite has threads of its own.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(options))
}

async fn serve(options: Options) -> Result<(), Failure> {
    let Options { listen, rate_limit, keep_days, max_rooms, client_address_header, .. } = options;
    let database = match options.db {
        Some(text) => text.parse().map_err(|cause| format!("--db: {cause}"))?,
        None => Database::in_data_folder().ok_or("you have no data folder: give --db FILE")?,
    };
    let listener = server::listen(listen).map_err(|cause| {
        format!("cannot listen on {listen}: {cause}; choose another address with --listen")
    })?;
    let store = Store::open(&database).await;
    let store = store.map_err(|cause| format!("cannot open the database {database}: {cause}"))?;
    let hub = Hub::start(store, Retention { keep_days, max_rooms }).await;
    let stop = stop_signal()?;

    let address = listener.local_addr()?;
    tracing::info!(%address, %database, version = env!("CARGO_PKG_VERSION"), "listening");
    // A server whose output nobody reads is still of use.
    let _ = io::stdout().write_all(urls(address, network_addresses()).as_bytes());
    server::serve(listener, hub.clone(), Policy { rate_limit, client_address_header }, stop).await;

    // Every acknowledged move is stored already, so a database that is away is no failure.
    if let Err(error) = hub.store().close().await {
        tracing::warn!(%error, "cannot close the database");
    }
    tracing::info!("stopped");
    Ok(())
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("expected this computer's address and a port, like 0.0.0.0:8080")
}

/// The addresses of this computer that other computers can reach.
fn network_addresses() -> Vec<IpAddr> {
    let cards = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    cards
        .filter(|card| !card.is_loopback() && !card.is_link_local())
        .map(|card| card.ip())
        .collect()
}

/// A URL that works on this computer, and then those that work on others.
fn urls(listening: SocketAddr, mut network: Vec<IpAddr>) -> String {
    let url = |ip| format!("http://{}\n", SocketAddr::new(ip, listening.port()));
    let own = match listening.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    network.retain(|&ip| match listening.ip() {
        any if any.is_unspecified() => ip.is_ipv4() || any.is_ipv6(),
        only => ip == only,
    });
    network.into_iter().fold(url(own), |lines, ip| lines + "On other computers, open " + &url(ip))
}

/// Dropping the guard waits a moment for the last lines to be written.
fn start_log(level: LevelFilter, format: LogFormat) -> WorkerGuard {
    // A paused terminal or a full pipe must cost lines of the log, and not stop the games.
    let (writer, guard) =
        NonBlockingBuilder::default().lossy(true).buffered_lines_limit(4096).finish(io::stderr());
    // Below a warning, libraries may log what passes through them, which includes tokens.
    let filter =
        Targets::new().with_target("gridplay", level).with_default(level.min(LevelFilter::WARN));
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
    guard
}

/// Catches Ctrl-C and SIGTERM from now on, and resolves at the first.
fn stop_signal() -> Result<impl Future, ctrlc::Error> {
    let stop = tokio_util::sync::CancellationToken::new();
    let stopped = stop.clone().cancelled_owned();
    on_stop(move || stop.cancel())?;
    Ok(stopped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_told_the_addresses_that_reach_the_server() {
        let network = ["10.0.0.7", "192.168.1.23", "fd00::7"].map(|ip| ip.parse().unwrap());
        let printed = |listening: &str| {
            urls(listening.parse().unwrap(), network.to_vec())
                .replace("On other computers, open", "+")
        };
        assert_eq!(printed("127.0.0.1:80"), "http://127.0.0.1:80\n");
        assert_eq!(printed("10.0.0.7:80"), "http://10.0.0.7:80\n+ http://10.0.0.7:80\n");
        assert_eq!(
            printed("0.0.0.0:80"),
            "http://127.0.0.1:80\n+ http://10.0.0.7:80\n+ http://192.168.1.23:80\n"
        );
        assert!(printed("[::]:80").ends_with("192.168.1.23:80\n+ http://[fd00::7]:80\n"));
    }
}
