//! How much one client may do. A client is an IPv4 address, or the /64 of an IPv6 one.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tavola_rooms::{Code, Refusal};

/// A club may share one address.
const CONNECTIONS_A_CLIENT: usize = 100;
const MOST_CONNECTIONS: usize = 20_000;
pub const MOST_ROOMS: usize = 10_000;
pub const MOST_SPECTATORS: usize = 100;
pub const LONGEST_MESSAGE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// So many at once, and then one every so often.
pub fn quota(burst: u32, millis: u64) -> Quota {
    Quota::with_period(Duration::from_millis(millis))
        .expect("the period is not zero")
        .allow_burst(NonZeroU32::new(burst).expect("nor is the burst"))
}

pub struct Limit(DefaultKeyedRateLimiter<Client>, &'static str);

impl Limit {
    pub fn check(&self, client: Client) -> Result<(), Refusal> {
        self.0.check_key(&client).map_err(|_| Code::TooFast.because(format!("too many {}; wait a little", self.1)))
    }
}

pub struct Limits {
    pub joining: Limit,
    pub creating: Limit,
    pub chatting: Limit,
    /// Whatever is answered with much: a room's history, records, the ladder.
    pub asking: Limit,
    connections: Arc<Mutex<(usize, HashMap<Client, usize>)>>,
}

/// One connection's place, which is given back when this is dropped.
pub struct Permit(Client, Arc<Mutex<(usize, HashMap<Client, usize>)>>);

impl Default for Limits {
    fn default() -> Limits {
        let limit = |burst, millis, what| Limit(RateLimiter::keyed(quota(burst, millis)), what);
        Limits {
            joining: limit(20, 6_000, "tries of a code"),
            creating: limit(20, 30_000, "new rooms"),
            chatting: limit(20, 500, "lines of chat"),
            asking: limit(200, 200, "requests"),
            connections: Arc::default(),
        }
    }
}

impl Limits {
    pub fn admit(&self, client: Client) -> Option<Permit> {
        let (all, by_client) = &mut *self.connections.lock().expect("no holder panics");
        let is_room = *all < MOST_CONNECTIONS && by_client.get(&client).is_none_or(|&own| own < CONNECTIONS_A_CLIENT);
        is_room.then(|| {
            *all += 1;
            *by_client.entry(client).or_default() += 1;
            Permit(client, self.connections.clone())
        })
    }

    pub fn forget_the_idle(&self) {
        [&self.joining, &self.creating, &self.chatting, &self.asking]
            .into_iter()
            .for_each(|limit| limit.0.retain_recent());
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (all, by_client) = &mut *self.1.lock().expect("no holder panics");
        *all -= 1;
        let left = by_client.remove(&self.0).unwrap_or(1) - 1;
        by_client.extend((left > 0).then_some((self.0, left)));
    }
}
