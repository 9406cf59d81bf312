//! Tic-tac-toe on four boards. Dependencies point one way: `view → ai → rules`.

pub(crate) mod ai;
pub(crate) mod rules;
#[cfg(feature = "window")]
pub(crate) mod view;
