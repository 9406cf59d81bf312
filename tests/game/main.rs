//! Tests of the real binary. They share one executable, because each one links all of Bevy.

#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod harness;
mod backups;
mod circles;
mod links;
mod tictactoe;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
mod worms;
