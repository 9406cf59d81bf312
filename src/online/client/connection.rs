//! A client whose socket is looked after for it, even while its owner draws no frame.

use std::sync::{Arc, Mutex, MutexGuard};

use online_protocol::Client;

#[cfg(target_arch = "wasm32")]
use crate::page_socket::Socket;
use crate::shared::Shared;
#[cfg(not(target_arch = "wasm32"))]
use crate::thread_socket::Socket;

/// When it is dropped, it sends what it has been asked to and hangs up.
pub struct Connection {
    shared: Arc<Shared>,
    socket: Socket,
}

impl Connection {
    /// `on_news` is called whenever the client has changed, perhaps on another thread.
    pub fn open(client: Client, on_news: impl Fn(&Client) + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared { client: Mutex::new(client), on_news: Box::new(on_news) });
        Self { socket: Socket::open(shared.clone()), shared }
    }

    /// The link is not looked after while this is held.
    pub fn client(&self) -> MutexGuard<'_, Client> {
        self.shared.lock()
    }

    /// Sends what has been asked of the client. Otherwise that may wait a moment.
    pub fn flush(&self) {
        self.socket.flush();
    }
}
