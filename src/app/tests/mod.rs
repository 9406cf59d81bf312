//! The whole game, with everything but a window and a renderer, driven by injected input.

pub(crate) mod couch;
mod mashing;
mod screens;
mod tictactoe;
mod worms;
