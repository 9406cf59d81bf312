//! `serve`, `host` and `open`, on loopback.

mod commands;
mod server;
mod sockets;
mod stored;
