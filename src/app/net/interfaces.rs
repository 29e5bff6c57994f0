//! This computer's own addresses, as the system lists them. Nothing is sent to find them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;

/// Where a socket that is bound to `bound` can be reached, with a home network's address first.
pub(super) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut found = own_addresses();
    found.retain(|address| !address.is_loopback() && !address.is_link_local());
    // Containers and virtual machines mostly take their addresses from 172.16.0.0/12.
    crate::sort::by_key(&mut found, |address| match address.octets()[0] {
        192 => 0,
        172 => 2,
        _ => 1,
    });
    if found.is_empty() {
        found.push(Ipv4Addr::LOCALHOST);
    }
    let with_port = |address| SocketAddr::new(IpAddr::V4(address), bound.port());
    found.into_iter().map(with_port).collect()
}

fn own_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let running = interfaces.filter(Interface::is_oper_up);
    let version_4 = running.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    version_4.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_stands_for_any_is_never_handed_to_a_friend() {
        let listed = reachable_at("0.0.0.0:7".parse().unwrap());
        let is_usable =
            |address: &SocketAddr| !address.ip().is_unspecified() && address.port() == 7;
        assert!(!listed.is_empty() && listed.iter().all(is_usable));
        let chosen = "127.0.0.1:7".parse().unwrap();
        assert_eq!(reachable_at(chosen), [chosen]);
    }
}
