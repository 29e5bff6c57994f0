//! This computer's own addresses, as the system lists them. Nothing is sent to find them.
#![allow(unsafe_code)]

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Where a socket that is bound to `bound` can be reached, with a home network's address first.
pub(super) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut found = own_addresses();
    found.retain(|address| !address.is_loopback() && !address.is_link_local());
    // Containers and virtual machines mostly take their addresses from 172.16.0.0/12.
    found.sort_by_key(|address| match address.octets()[0] {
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

#[cfg(unix)]
fn own_addresses() -> Vec<Ipv4Addr> {
    let (mut list, mut found) = (std::ptr::null_mut(), Vec::new());
    // SAFETY: the list is read only if the call succeeds, and is freed once, after its last use.
    // An entry's address is null, or else of the type that its family names.
    unsafe {
        if libc::getifaddrs(&mut list) != 0 {
            return found;
        }
        let mut next = list;
        while let Some(entry) = next.as_ref() {
            let is_running = entry.ifa_flags & libc::IFF_RUNNING as libc::c_uint != 0;
            let family = (entry.ifa_addr.as_ref()).map(|address| i32::from(address.sa_family));
            if is_running && family == Some(libc::AF_INET) {
                let address = entry.ifa_addr.cast::<libc::sockaddr_in>().read_unaligned();
                found.push(u32::from_be(address.sin_addr.s_addr).into());
            }
            next = entry.ifa_next;
        }
        libc::freeifaddrs(list);
    }
    found
}

/// On Windows, `getaddrinfo` answers an empty name with the computer's own addresses.
#[cfg(windows)]
fn own_addresses() -> Vec<Ipv4Addr> {
    let listed = std::net::ToSocketAddrs::to_socket_addrs(&("", 0));
    let version_4 = |address| match address {
        SocketAddr::V4(address) => Some(*address.ip()),
        SocketAddr::V6(_) => None,
    };
    listed.into_iter().flatten().filter_map(version_4).collect()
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
