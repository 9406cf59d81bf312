//! What a room plays.

use serde::{Deserialize, Serialize};
use tictactoe_game::rules::Variant;
use worms_game::replay::{decode_setup, encode_setup};
use worms_sim::{Contest, Level, MatchSetup};

use crate::blob::Blob;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub enum Rules {
    TicTacToe(Variant),
    /// Its people's teams are the room's seats.
    Worms(Box<MatchSetup>),
}

impl Rules {
    /// For each seat, the AI that has it.
    pub fn levels(&self) -> Vec<Option<Level>> {
        match self {
            Self::TicTacToe(_) => vec![None; 2],
            Self::Worms(setup) => setup.teams.iter().map(|team| team.player.level()).collect(),
        }
    }

    pub fn is_worms(&self) -> bool {
        matches!(self, Self::Worms(_))
    }

    /// Such as `Worms · standard · hills`.
    pub fn title(&self) -> String {
        match self {
            Self::TicTacToe(variant) => format!("Tic-tac-toe · {variant}"),
            Self::Worms(setup) => format!("Worms · {} · {}", setup.rules.name, setup.map_name()),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Written {
    TicTacToe { variant: String },
    Worms { setup: Blob },
}

impl From<Rules> for Written {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::TicTacToe(variant) => Self::TicTacToe { variant: variant.name().to_owned() },
            Rules::Worms(setup) => Self::Worms { setup: Blob(encode_setup(&setup)) },
        }
    }
}

impl TryFrom<Written> for Rules {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::TicTacToe { variant } => {
                Variant::named(&variant).map(Self::TicTacToe).ok_or("there is no such board".into())
            }
            Written::Worms { setup } => {
                let setup =
                    decode_setup(&setup.0).map_err(|fault| format!("the set-up {fault}"))?;
                // A room keeps a running score of its own.
                Ok(Self::Worms(Box::new(MatchSetup { contest: Contest::Single, ..setup })))
            }
        }
    }
}
