//! `tictactoe-games.json`: the unfinished games.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use store::JsonFile;

use super::ai::{Player, Setup};
use super::rules::{Game, Tally, Variant};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGames {
    /// The latest is last.
    games: Vec<SavedGame>,
}

impl JsonFile for SavedGames {
    const NAME: &str = "tictactoe-games.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        let new =
            Vec::from_iter(other.games.into_iter().filter(|saved| !self.games.contains(saved)));
        self.games.splice(..0, new);
    }
}

impl SavedGames {
    /// The latest first.
    pub fn on(&self, variant: Variant) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().rev().filter(move |saved| saved.setup.variant == variant)
    }

    pub fn latest(&self) -> Option<&SavedGame> {
        self.games.last()
    }

    /// With no `old` it adds a game, and with no `new` it removes one.
    pub fn replace(&mut self, old: Option<&SavedGame>, new: Option<SavedGame>) {
        if let Some(place) = self.games.iter().rposition(|saved| Some(saved) == old) {
            self.games.remove(place);
        }
        self.games.extend(new);
    }
}

/// A game, and the series that it is part of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SavedGame {
    pub setup: Setup,
    pub game: Game,
    pub(crate) earlier_games: Tally,
    pub(crate) games_begun: u32,
    /// Whether the players are on the other sides than in the first game.
    pub(crate) is_swapped: bool,
    /// Whether it has gone without the coach and undo.
    pub is_unaided: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    variant: String,
    players: [String; 2],
    seed: u64,
    /// Each is a cell's number and the piece put there.
    moves: Vec<(u8, char)>,
    wins: [u32; 2],
    draws: u32,
    games_begun: u32,
    swapped: bool,
    unaided: bool,
}

impl From<SavedGame> for StoredGame {
    fn from(saved: SavedGame) -> Self {
        let count = |games| u32::try_from(games).unwrap_or(u32::MAX);
        Self {
            variant: saved.setup.variant.to_string(),
            players: saved.setup.players.map(|player| player.to_string()),
            seed: saved.setup.seed,
            moves: saved
                .game
                .moves()
                .iter()
                .map(|past| (past.cell.number(), past.piece.symbol()))
                .collect(),
            wins: saved.earlier_games.wins.map(count),
            draws: count(saved.earlier_games.draws),
            games_begun: saved.games_begun,
            swapped: saved.is_swapped,
            unaided: saved.is_unaided,
        }
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = String;

    fn try_from(stored: StoredGame) -> Result<Self, String> {
        let variant = Variant::named(&stored.variant).ok_or("a board is unknown")?;
        let [first, second] = stored
            .players
            .map(|name| Player::from_str(&name, false).or(Err("a player is unknown")));
        let mut game = Game::new(variant);
        for ((cell, symbol), turn) in stored.moves.into_iter().zip(1..) {
            let next = game.position().move_named(cell, symbol);
            next.and_then(|next| game.play(next).ok())
                .ok_or_else(|| format!("move {turn} is not legal"))?;
        }
        if game.position().is_over() {
            return Err("a game is finished".into());
        }
        Ok(Self {
            setup: Setup { variant, players: [first?, second?], seed: stored.seed },
            game,
            earlier_games: Tally { wins: stored.wins.map(u64::from), draws: stored.draws.into() },
            games_begun: stored.games_begun,
            is_swapped: stored.swapped,
            is_unaided: stored.unaided,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rand::seq::{IndexedRandom, IteratorRandom};
    use store::DataFolder;

    use super::*;
    use crate::ai::dice_for;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/tictactoe-games/v1.json");

    fn read(bytes: &[u8]) -> Result<SavedGames, String> {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(SavedGames::NAME), bytes).unwrap();
        SavedGames::read(&DataFolder::at(home.path())).map_err(|error| error.to_string())
    }

    #[test]
    fn version_1_opens_whole() {
        let games = read(VERSION_1).unwrap();
        let numerical = games.on(Variant::Numerical).next().unwrap();
        assert_eq!(numerical.game.position().to_string(), "2...9....");
        assert_eq!((numerical.earlier_games.wins, numerical.is_swapped), ([0, 1], true));
        assert_eq!(games.latest().unwrap().setup.seed, u64::MAX);
    }

    #[test]
    fn a_mutated_file_is_refused_or_holds_games_that_save_as_they_were_read() {
        let (mut dice, mut whole, mut refused) = (dice_for(1, 0), 0, 0);
        for _ in 0..500 {
            let mut bytes = VERSION_1.to_vec();
            *bytes.iter_mut().choose(&mut dice).unwrap() =
                *b"0159xo-\", ".choose(&mut dice).unwrap();
            match read(&bytes) {
                Ok(games) => {
                    assert_eq!(serde_json::from_value(serde_json::json!(games)).ok(), Some(games));
                    whole += 1;
                }
                Err(why) => {
                    assert!(why.contains("damaged") || why.contains("newer"), "{why}");
                    refused += 1;
                }
            }
        }
        assert!(whole > 20 && refused > 200, "{whole} read, {refused} refused");
    }
}
