//! The whole game, with everything but a window and a renderer, driven by injected input.

pub(crate) mod couch;
mod screens;
mod tictactoe;
mod worms;
