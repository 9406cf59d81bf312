//! A referee and its clients on a network that is only a model, so that hours of a bad one take a
//! moment, and come out the same from a seed.

mod lag;
mod manners;
mod rooms;
mod soak;
mod strangers;
mod survival;
mod viewer;
mod world;
