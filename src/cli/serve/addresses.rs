//! The addresses at which people reach the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use axum::http::header;
use axum::routing::get;
use axum::{Extension, Json, Router};
use if_addrs::IfAddr;

use crate::server::Peer;

pub fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("expected this computer's address and a port, like 0.0.0.0:8080")
}

/// Where this computer itself reaches the server.
pub fn own(listening: SocketAddr) -> SocketAddr {
    let ip = match listening.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    SocketAddr::new(ip, listening.port())
}

/// The URLs at which other computers reach the server now, the likeliest first.
pub fn for_others(listening: SocketAddr) -> Vec<String> {
    let cards = if_addrs::get_if_addrs()
        .inspect_err(|error| tracing::warn!(%error, "cannot find this computer's addresses"))
        .unwrap_or_default()
        .into_iter();
    // A card that is unplugged, or a VPN that is off, may keep its address.
    urls(listening, cards.filter(|card| card.is_oper_up()).map(|card| card.addr).collect())
}

/// `GET /api/addresses`, from which a teacher's page at 127.0.0.1 makes links for pupils.
///
/// Only this computer is told, and no page from another origin: the reply has no CORS header.
pub fn route(listening: SocketAddr) -> Router {
    let answer = async move |Extension(Peer(peer))| {
        let is_this_computer = peer.to_canonical().is_loopback();
        let addresses = if is_this_computer { for_others(listening) } else { Vec::new() };
        ([(header::CACHE_CONTROL, "no-store")], Json(serde_json::json!({ "addresses": addresses })))
    };
    Router::new().route("/api/addresses", get(answer))
}

fn urls(listening: SocketAddr, mut cards: Vec<IfAddr>) -> Vec<String> {
    cards.retain(|card| !card.is_loopback() && !card.is_link_local());
    cards.retain(|card| match listening.ip() {
        any if any.is_unspecified() => card.ip().is_ipv4() || any.is_ipv6(),
        only => card.ip() == only,
    });
    cards.sort_by_key(|card| (card.ip().is_ipv6(), seems_virtual(card)));
    let url = |card: &IfAddr| format!("http://{}", SocketAddr::new(card.ip(), listening.port()));
    cards.iter().map(url).collect()
}

/// A computer takes the first address of a network that it makes for virtual machines or
/// containers, and many VPNs give it a network of one address.
fn seems_virtual(card: &IfAddr) -> bool {
    let IfAddr::V4(card) = card else { return false };
    card.prefixlen == 32 || (card.ip & !card.netmask).to_bits() == 1
}

#[cfg(test)]
mod tests {
    use if_addrs::{Ifv4Addr, Ifv6Addr};

    use super::*;

    fn card(text: &str) -> IfAddr {
        let (ip, prefixlen) = text.split_once('/').unwrap();
        let prefixlen: u8 = prefixlen.parse().unwrap();
        match ip.parse().unwrap() {
            IpAddr::V4(ip) => {
                let netmask = Ipv4Addr::from_bits(u32::MAX << (32 - prefixlen));
                IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen, broadcast: None })
            }
            IpAddr::V6(ip) => {
                let netmask = Ipv6Addr::from_bits(u128::MAX << (128 - prefixlen));
                IfAddr::V6(Ifv6Addr { ip, netmask, prefixlen, broadcast: None })
            }
        }
    }

    fn told(listening: &str, cards: &str) -> Vec<String> {
        urls(listening.parse().unwrap(), cards.split(' ').map(card).collect())
    }

    #[test]
    fn a_class_is_told_the_addresses_that_reach_the_server() {
        let cards = "127.0.0.1/8 fd00::7/64 10.0.0.7/8 169.254.3.4/16 192.168.1.23/24";
        let (cable, wifi) = ("http://10.0.0.7:80", "http://192.168.1.23:80");
        assert!(told("127.0.0.1:80", cards).is_empty());
        assert_eq!(told("10.0.0.7:80", cards), [cable]);
        assert_eq!(told("0.0.0.0:80", cards), [cable, wifi]);
        assert_eq!(told("[::]:80", cards), [cable, wifi, "http://[fd00::7]:80"]);
    }

    #[test]
    fn the_schools_network_comes_before_virtual_machines_and_vpns() {
        let cards = "172.17.0.1/16 192.168.56.1/24 100.64.0.9/32 10.2.7.1/16";
        let urls = told("0.0.0.0:80", cards);
        assert_eq!((urls[0].as_str(), urls.len()), ("http://10.2.7.1:80", 4));
    }
}
