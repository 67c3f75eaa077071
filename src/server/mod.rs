//! Rooms in which two people play across the network. `gridplay serve` is the way in.
//!
//! Each module imports only from the rows above its own.
//!
//! | module | job |
//! | --- | --- |
//! | `room` | The referee of one room: plain values, with no sockets, SQL or clocks. |
//! | `store` | Rooms as rows in SQLite or PostgreSQL. |
//! | `hub` | Every room at once: storing a change, then telling those who watch. |
//! | `http` | Connections, routes and JSON. |
//!
//! A server holds nothing that matters. A change counts only once a conditional update has stored
//! it, so a server may die, or work from an outdated copy of a room, without losing a move.

mod room;

mod store;

mod hub;

mod http;

pub(crate) use http::{Peer, Policy, listen, serve};
pub(crate) use hub::{Hub, Retention};
pub(crate) use store::{Database, Store};
