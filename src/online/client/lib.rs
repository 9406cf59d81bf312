//! Gives the protocol's client a socket and a clock, on a desktop or in a page, and keeps who a
//! player is in each room.

mod connection;
#[cfg(target_arch = "wasm32")]
mod page_socket;
mod shared;
#[cfg(not(target_arch = "wasm32"))]
mod thread_socket;
mod visits;

pub use connection::Connection;
pub use shared::now;
pub use visits::{Visit, Visits};
