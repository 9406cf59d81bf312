//! The server: it referees rooms, keeps their logs, and serves the site.
//!
//! A room's [`referee`] has no socket, clock or database. The rest is the thin layer that gives it those.

mod addresses;
mod allowance;
mod clock;
mod connection;
mod database;
mod hall;
mod referee;
mod rooms;
mod running;
mod site;
#[cfg(test)]
mod tests;
mod workers;

pub use running::{Config, ServeError, Server, address_on_this_network};
