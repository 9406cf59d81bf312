//! Tests of the real binary. They share one executable, because each one links all of Bevy.

mod desktop;
mod harness;
mod tictactoe;
mod worms;
