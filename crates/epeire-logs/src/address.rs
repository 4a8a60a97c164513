//! Who made a request: addresses as logs write them, and the proxies between.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;

/// With or without brackets, a port or a zone.
pub(crate) fn parse(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?.trim_matches([' ', ',', '"']);
    let bare = || text.trim_start_matches('[').split([']', '%']).next()?.parse().ok();
    text.parse()
        .ok()
        .or_else(|| text.parse().ok().map(|socket: SocketAddr| socket.ip()))
        .or_else(bare)
        .map(|address: IpAddr| address.to_canonical())
}

/// A CIDR block, or one address.
pub fn parse_network(text: &str) -> Option<IpNet> {
    text.trim().parse().ok().or_else(|| parse(text.as_bytes()).map(IpNet::from))
}

/// From the right.
fn hops(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.rsplit(|byte| b", ".contains(byte)).filter(|hop| !hop.is_empty() && *hop != b"-")
}

/// From the right, the first hop that is no trusted proxy. What lies left of it, the client may have written.
pub(crate) fn client(connection: &[u8], forwarded: &[u8], trusted: &[IpNet]) -> String {
    let mut client = String::new();
    for hop in hops(connection).chain(hops(forwarded)) {
        let address = parse(hop);
        client = address.map_or_else(
            || String::from_utf8_lossy(&hop[..hop.len().min(255)]).into_owned(),
            |address| address.to_string(),
        );
        if !address.is_some_and(|address| trusted.iter().any(|proxy| proxy.contains(&address))) {
            break;
        }
    }
    client
}

/// Whether the sender passed on another's request. Some servers put the sender itself in that list, and one
/// that restores real addresses logs one of its members.
pub(crate) fn is_relayed(connection: &[u8], forwarded: &[u8]) -> bool {
    let mut hops = hops(forwarded).filter_map(parse).peekable();
    hops.peek().is_some() && parse(connection).is_some_and(|sender| hops.all(|hop| hop != sender))
}

/// Its last part may have been zeroed.
pub(crate) fn looks_truncated(client: &[u8]) -> bool {
    client.ends_with(b".0") || client.ends_with(b"::")
}

pub(crate) fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(v4) => {
            v4.is_private()
                || v4.is_loopback()
                || v4.is_link_local()
                || v4.is_unspecified()
                || matches!(v4.octets(), [100, 64..=127, ..])
        }
        IpAddr::V6(v6) => {
            v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local() || v6.is_unspecified()
        }
    }
}
