//! `gridplay serve`: the pages, the rooms and the classes.

mod addresses;
mod browser;
mod claim;
mod log;
mod ports;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::thread;

use addresses::read_address;
use axum::http::HeaderName;
use claim::{Claim, Outcome};
use log::{LogFormat, start_log};
use tracing::level_filters::LevelFilter;

use super::signals::on_stop;
use super::{Failure, console};
use crate::server::{self, Database, Hub, Policy, Retention, Store};

/// Serves the pages, the rooms and the classes
#[derive(clap::Args)]
pub struct Options {
    /// Where to listen. 0.0.0.0:8080 lets other computers in; port 0 takes any free port
    #[arg(long, env = "GRIDPLAY_LISTEN", value_name = "ADDRESS")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = read_address)]
    listen: SocketAddr,

    /// If that port is taken, how many of the ports after it to try
    #[arg(long, env = "GRIDPLAY_SPARE_PORTS", value_name = "N", default_value_t = 0)]
    spare_ports: u16,

    /// Also open the teacher's page in the browser. Run again, it only opens the page
    #[arg(long)]
    open: bool,

    /// A SQLite file, or a postgres:// URL [default: a file in your data folder]
    // Plain text, because clap would quote a bad value, password and all.
    #[arg(long, env = "GRIDPLAY_DB", value_name = "FILE-OR-URL", hide_env_values = true)]
    db: Option<String>,

    /// New rooms or classes, and unknown codes or passes, allowed a minute from one address; 0 is no limit
    #[arg(long, env = "GRIDPLAY_RATE_LIMIT", value_name = "N", default_value_t = 1200)]
    rate_limit: u32,

    /// Days that an untouched room or class is kept
    #[arg(long, env = "GRIDPLAY_KEEP_DAYS", value_name = "N", default_value_t = 180)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    keep_days: u16,

    /// Rooms and classes that the database may hold, past which new ones are refused; 0 is no limit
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
    let mut claim = None;
    if let (true, Database::Sqlite(file)) = (options.open, &database) {
        let outcome = Claim::take(file);
        match outcome.map_err(|cause| format!("cannot open the database {database}: {cause}"))? {
            Outcome::Ours(ours) => claim = Some(ours),
            Outcome::ServedAt(address) => {
                announce(address);
                console::remark("Gridplay is running already, in another window.");
                browser::open_teacher_page(address);
                return Ok(());
            }
        }
    }
    let listener = ports::listen(listen, options.spare_ports, &database).map_err(|cause| {
        format!("cannot listen on {listen}: {cause}; choose another address with --listen")
    })?;
    let store = Store::open(&database).await;
    let store = store.map_err(|cause| format!("cannot open the database {database}: {cause}"))?;
    let hub = Hub::start(store, Retention { keep_days, max_rooms }).await;
    let stop = stop_signal()?;

    let address = listener.local_addr()?;
    tracing::info!(%address, %database, version = env!("CARGO_PKG_VERSION"), "listening");
    claim.as_ref().map(|claim| claim.publish(address)).transpose()?;
    announce(address);
    if options.open {
        // The system may put a question to the user first, and the games must not wait for that.
        thread::spawn(move || browser::open_teacher_page(address));
    }
    let stop = async {
        stop.await;
        claim.as_ref().map(Claim::withdraw)
    };
    let policy = Policy { rate_limit, client_address_header };
    server::serve(listener, hub.clone(), policy, addresses::route(address), stop).await;

    // Every acknowledged move is stored already, so a database that is away is no failure.
    if let Err(error) = hub.store().close().await {
        tracing::warn!(%error, "cannot close the database");
    }
    tracing::info!("stopped");
    Ok(())
}

/// Prints a URL that works on this computer, and then those that work on others.
fn announce(address: SocketAddr) {
    let mut lines = format!("http://{}\n", addresses::own(address));
    for url in addresses::for_others(address) {
        lines += &format!("On other computers, open {url}\n");
    }
    // A server whose output nobody reads is still of use.
    let _ = io::stdout().write_all(lines.as_bytes());
}

/// Catches Ctrl-C and SIGTERM from now on, and resolves at the first.
fn stop_signal() -> Result<impl Future, ctrlc::Error> {
    let stop = tokio_util::sync::CancellationToken::new();
    let stopped = stop.clone().cancelled_owned();
    on_stop(move || stop.cancel())?;
    Ok(stopped)
}
