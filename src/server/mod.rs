//! Rooms in which two people play across the network, and classes that fill many rooms at once.
//! `gridplay serve` is the way in.
//!
//! Each module imports only from the rows above its own.
//!
//! | module | job |
//! | --- | --- |
//! | `room` | The referee of one room: plain values, with no sockets, SQL or clocks. |
//! | `class` | The rules of one class, as plain: its pupils, rounds, standings and assignment. |
//! | `store` | Rooms and classes as rows in SQLite or PostgreSQL. |
//! | `hub` | Every room and class at once: storing a change, then telling those who watch. |
//! | `http` | Connections, routes and JSON. |
//!
//! A server holds nothing that matters. A change counts only once a conditional update has stored
//! it, so a server may die, or work from an outdated copy of a room, without losing a move.

mod room;

mod class;

mod store;

mod hub;

mod http;

pub(crate) use http::{Peer, Policy, listen, serve};
pub(crate) use hub::{Hub, Retention};
pub(crate) use store::{Database, Store};
