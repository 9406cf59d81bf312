//! What one address may take of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use online_protocol::Millis;

use crate::allowance::{Allowance, Rate};

/// Enough for a classroom behind one router.
const MOST_CONNECTIONS: usize = 64;
const DIALLING: Rate = Rate { every: 250, burst: 128 };
const CREATING: Rate = Rate { every: 60_000, burst: 30 };

#[derive(Default)]
pub(crate) struct Addresses(HashMap<IpAddr, Usage>);

#[derive(Default)]
struct Usage {
    connections: usize,
    dialling: Allowance,
    creating: Allowance,
}

impl Addresses {
    /// This machine has no limit, since a proxy on it speaks for everyone.
    fn usage(&mut self, address: IpAddr) -> Option<&mut Usage> {
        let owner = match address.to_canonical() {
            address if address.is_loopback() => return None,
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        Some(self.0.entry(owner).or_default())
    }

    /// Tells whether it may. If so, [`Self::disconnect`] must follow.
    pub(crate) fn connect(&mut self, address: IpAddr, now: Millis) -> bool {
        self.usage(address).is_none_or(|usage| {
            let may =
                usage.connections < MOST_CONNECTIONS && usage.dialling.spend(DIALLING, now).is_ok();
            usage.connections += usize::from(may);
            may
        })
    }

    pub(crate) fn disconnect(&mut self, address: IpAddr) {
        self.usage(address).into_iter().for_each(|usage| usage.connections -= 1);
    }

    pub(crate) fn create_room(&mut self, address: IpAddr, now: Millis) -> bool {
        self.usage(address).is_none_or(|usage| usage.creating.spend(CREATING, now).is_ok())
    }

    pub(crate) fn forget_the_idle(&mut self, now: Millis) {
        self.0.retain(|_, it| {
            it.connections > 0 || !it.dialling.is_whole(now) || !it.creating.is_whole(now)
        });
    }
}

#[test]
fn an_address_past_its_limits_is_refused_and_no_other_is() {
    let mut addresses = Addresses::default();
    let [greedy, same_house, other, own]: [IpAddr; 4] =
        ["2001:db8::1", "2001:db8::2", "192.0.2.1", "::ffff:127.0.0.1"]
            .map(|it| it.parse().unwrap());
    assert_eq!((0..99).filter(|_| addresses.connect(greedy, 0)).count(), MOST_CONNECTIONS);
    assert_eq!((0..99).filter(|_| addresses.create_room(greedy, 0)).count(), 30);
    assert!(!addresses.connect(same_house, 0) && addresses.connect(other, 0));
    assert!((0..999).all(|_| addresses.connect(own, 0)));
    addresses.disconnect(greedy);
    assert!(addresses.connect(same_house, 0) && addresses.create_room(greedy, 60_000));
}
