//! The artillery game. Dependencies point one way: `view → replay, ai → sim`.
