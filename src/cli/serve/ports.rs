//! `--spare-ports`: finding a free port, and the same one next time.
//!
//! A browser keeps a teacher's list of classes for one port, so a change of port hides it.

use std::io::ErrorKind::{AddrInUse, PermissionDenied};
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::{fs, io};

use tokio::net::TcpListener;

use super::addresses::own;
use crate::cli::console;
use crate::server::{self, Database};

/// Listens on `wanted`, or on one of the `spare_ports` after it.
pub fn listen(
    wanted: SocketAddr,
    spare_ports: u16,
    database: &Database,
) -> io::Result<TcpListener> {
    let ports = wanted.port()..=wanted.port().saturating_add(spare_ports);
    match database {
        _ if spare_ports == 0 || wanted.port() == 0 => server::listen(wanted),
        Database::Sqlite(file) => {
            listen_as_before(wanted, ports, &file.with_added_extension("port"))
        }
        Database::Postgres(_) => listen_on_first_free(wanted, ports),
    }
}

/// Prefers the port in `port_file`, which the first start writes.
fn listen_as_before(
    wanted: SocketAddr,
    ports: RangeInclusive<u16>,
    port_file: &Path,
) -> io::Result<TcpListener> {
    let usual = fs::read_to_string(port_file).ok().and_then(|text| text.trim().parse().ok());
    let usual = usual.filter(|port| ports.contains(port));
    let listener = listen_on_first_free(wanted, usual.into_iter().chain(ports))?;
    let port = listener.local_addr()?.port();
    match usual {
        Some(usual) if usual == port => {}
        Some(usual) => console::remark(format!(
            "Another program has Gridplay's usual port, {usual}, so this time it uses {port}.\n\
             Your classes are safe, but the teacher's page lists them only at the usual port.\n\
             Paste a class's private link there, or restart the computer and start again.\n"
        )),
        None => {
            // A folder that can't be written is reported when the database is opened.
            let _ = port_file.parent().map(fs::create_dir_all);
            let _ = fs::write(port_file, port.to_string());
        }
    }
    Ok(listener)
}

fn listen_on_first_free(
    wanted: SocketAddr,
    ports: impl Iterator<Item = u16>,
) -> io::Result<TcpListener> {
    for address in ports.map(|port| SocketAddr::new(wanted.ip(), port)) {
        // Windows and macOS give out a port that another program has on loopback alone, and that
        // program would then answer this computer's browser.
        match server::listen(own(address)).map(drop).and_then(|()| server::listen(address)) {
            // Windows refuses permission for a port that the system has reserved.
            Err(error) if matches!(error.kind(), AddrInUse | PermissionDenied) => {}
            outcome => return outcome,
        }
    }
    Err(io::Error::new(AddrInUse, "that port and the spare ones are taken, or not allowed"))
}
