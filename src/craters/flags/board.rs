//! The flags that describe a game of tic-tac-toe.

use tictactoe_game::ai::{Player, Setup};
use tictactoe_game::rules::Variant;

#[derive(clap::Args)]
pub(crate) struct BoardChoice {
    /// The board
    #[arg(long, value_name = "V", value_enum, ignore_case = true, default_value_t)]
    pub(crate) variant: Variant,
}

#[derive(clap::Args)]
pub(crate) struct SeedChoice {
    /// The same seed gives the same choices [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct GameOptions {
    #[command(flatten)]
    board: BoardChoice,
    /// Who moves first, with X or the odd numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "human")]
    first: Player,
    /// Who moves second, with O or the even numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "rules")]
    second: Player,
    #[command(flatten)]
    seed: SeedChoice,
}

impl SeedChoice {
    pub(crate) fn or_random(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }
}

impl GameOptions {
    pub(crate) fn setup(&self) -> Setup {
        let players = [self.first, self.second];
        Setup { variant: self.board.variant, players, seed: self.seed.or_random() }
    }
}
