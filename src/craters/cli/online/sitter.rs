//! Who plays the seat that a command takes: the person, in a window, or an AI.

use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use online_protocol::{Bot, Rules};
use store::DataFolder;
use tictactoe_game::ai::learner::{Memory, MemoryFile};
use tictactoe_game::ai::{Opponent, dice_for};
use worms_sim::Level;

use super::attending::Attendance;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::window;
use crate::start::Start;

#[derive(clap::Args)]
pub(in crate::cli) struct Sitter {
    /// Have this AI play your seat, with no window: a tic-tac-toe opponent, or a level of worms
    #[arg(long = "as", value_name = "P", ignore_case = true, value_parser = every_ai())]
    player: Option<String>,
    /// Print each turn, and the result, as a line of JSON
    #[arg(long)]
    pub(super) json: bool,
}

fn opponents() -> Vec<&'static str> {
    Opponent::value_variants().iter().map(|opponent| opponent.name()).collect()
}

fn every_ai() -> PossibleValuesParser {
    let levels = Level::ALL.map(Level::name).into_iter().filter(|it| !opponents().contains(it));
    PossibleValuesParser::new(opponents().into_iter().chain(levels))
}

impl Sitter {
    pub(super) fn is_set(&self) -> bool {
        self.player.is_some() || self.json
    }

    pub(super) fn need_display(&self) -> Outcome {
        match self.player {
            Some(_) => Ok(()),
            None => window::need_display("playing in a room", "--as and --watch need none"),
        }
    }

    pub(super) fn bot_for(&self, rules: &Rules) -> Result<Option<Bot>, Failure> {
        let Some(name) = &self.player else { return Ok(None) };
        let unfit = |game, names: &[&str]| {
            Failure::Usage(format!(
                "--as {name} does not play {game}; these do: {}",
                names.join(", ")
            ))
        };
        Ok(Some(match *rules {
            Rules::Worms(_) => {
                let level = Level::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
                Bot::of_worms(level.ok_or_else(|| unfit("worms", &Level::ALL.map(Level::name)))?)
            }
            Rules::TicTacToe(variant) => {
                let opponent = Opponent::from_str(name, true)
                    .map_err(|_| unfit("tic-tac-toe", &opponents()))?;
                let memory = match opponent {
                    Opponent::Learner => MemoryFile::new(&DataFolder::locate(), variant)
                        .read()
                        .map_err(Failure::work)?,
                    _ => Memory::new(variant),
                };
                Bot::of_tictactoe(opponent, memory, dice_for(rand::random(), 0))
            }
        }))
    }

    pub(super) fn play(&self, mut attendance: Attendance) -> Outcome {
        let (link, rules) = attendance.room();
        let bot = self.bot_for(&rules)?;
        attendance.store_key()?;
        if bot.is_none() {
            drop(attendance);
            return window::open(Start::Room { link, watch: false, json: self.json });
        }
        attendance.sit()?;
        attendance.follow(bot.map(|bot| (bot, rules)), self.json)
    }
}
