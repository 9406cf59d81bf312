//! Tests of the real binary. They share one executable, because each one links all of Bevy.

mod desktop;
mod harness;
mod layers;
mod tictactoe;
mod window;
mod worms;
