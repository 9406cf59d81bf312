//! The tic-tac-toe commands.
