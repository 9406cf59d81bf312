//! The whole game, with everything but a window and a renderer, driven by injected input.

mod couch;
mod screens;
mod tictactoe;
mod worms;
