//! The worms commands.
