//! The artillery game. Dependencies point one way: `view → replay, ai → sim`.

pub(crate) mod ai;
pub(crate) mod commentary;
pub(crate) mod replay;
pub(crate) mod session;
pub(crate) mod sim;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;
