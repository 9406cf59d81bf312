//! A client as both its socket and its owner hold it.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use online_protocol::{Client, Millis, Order};
use web_time::Instant;

/// The time that every client goes by.
pub fn now() -> Millis {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as Millis
}

pub(crate) struct Shared {
    pub(crate) client: Mutex<Client>,
    pub(crate) on_news: Box<dyn Fn(&Client) + Send + Sync>,
}

impl Shared {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Client> {
        self.client.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn heard(&self, text: &str) {
        let mut client = self.lock();
        let before = client.progress();
        client.heard(text, now());
        if client.progress() != before {
            (self.on_news)(&client);
        }
    }

    pub(crate) fn next_order(&self) -> Option<Order> {
        let mut client = self.lock();
        let order = client.next_order(now());
        if order == Some(Order::HangUp) {
            (self.on_news)(&client);
        }
        order
    }
}
