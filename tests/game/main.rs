//! Tests of the real binary. They share one executable, because each one links all of Bevy.

mod backups;
mod circles;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod harness;
mod links;
mod online;
mod tictactoe;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
mod worms;
