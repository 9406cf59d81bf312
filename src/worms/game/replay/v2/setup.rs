//! A match's set-up, to and from the file.

use std::sync::Arc;

use worms_sim as sim;
use worms_sim::{
    Contest, Field, Map, MatchSetup, Outfit, OwnMap, Player, Scheme, TeamId, Temperament, Theme,
};

use super::{Origin, Setup, TeamSetup};
use crate::replay;
use crate::replay::Fault;

impl Setup {
    pub(in crate::replay) fn of(setup: &MatchSetup, origin: replay::Origin) -> Self {
        let team = |team: &sim::TeamSetup| TeamSetup {
            name: team.name.clone(),
            worm_names: team.worm_names.clone(),
            player: team.player.name().to_owned(),
            hat: team.outfit.hat.name().to_owned(),
            grave: team.outfit.grave.name().to_owned(),
            voice: team.outfit.voice.name().to_owned(),
            alliance: team.alliance,
            own_id: team.own_id,
            temperament: team.temperament.map(|temperament| temperament.name().to_owned()),
        };
        Self {
            origin: match origin {
                replay::Origin::Played => Origin::Played,
                replay::Origin::Spectated => Origin::Spectated,
                replay::Origin::TakenOver { turn } => Origin::TakenOver { turn },
            },
            seed: setup.seed,
            rules: Some(setup.rules.as_ref().clone()),
            map: setup.map.name().to_owned(),
            picture: setup.own_map.as_ref().map(|own| own.name.clone()),
            theme: setup.theme.map(|theme| theme.name().to_owned()),
            turn_time: Some(setup.turn_time),
            worms_per_team: setup.worms_per_team,
            teams: setup.teams.iter().map(team).collect(),
            is_quick_match: setup.contest == Contest::Quick,
            earlier_winners: match &setup.contest {
                Contest::BestOfThree(winners) => Some(winners.iter().map(|team| team.0).collect()),
                Contest::Single | Contest::Quick => None,
            },
        }
    }

    /// `land` is kept only if it was made from a picture, which a seed cannot make again.
    pub(in crate::replay) fn into_sim(
        self,
        land: Option<&Arc<Field>>,
    ) -> Result<(MatchSetup, replay::Origin), Fault> {
        let team = |TeamSetup {
                        name,
                        worm_names,
                        player,
                        hat,
                        grave,
                        voice,
                        alliance,
                        temperament,
                        own_id,
                    }| {
            // Somebody has to play a team whose level this release does not have.
            let player =
                Player::all().find(|known| known.name() == player).unwrap_or(Player::Human);

            sim::TeamSetup {
                name,
                worm_names,
                player,
                outfit: Outfit::named(&hat, &grave, &voice),
                temperament: Option::as_deref(&temperament).and_then(Temperament::named),
                alliance,
                own_id,
            }
        };
        let rules = self.rules.map_or_else(|| Scheme::Basic.rules(), Arc::new);
        let setup = MatchSetup {
            seed: self.seed,
            turn_time: self.turn_time.unwrap_or(rules.turn_time),
            rules,
            // The file has the land itself, so its kind decides only the usual theme.
            map: Map::ALL.into_iter().find(|map| map.name() == self.map).unwrap_or(Map::Hills),
            own_map: self.picture.zip(land.cloned()).map(|(name, land)| OwnMap { name, land }),
            theme: self.theme.as_deref().and_then(Theme::named),
            worms_per_team: self.worms_per_team,
            teams: self.teams.into_iter().map(team).collect(),
            contest: match self.earlier_winners {
                Some(winners) => Contest::BestOfThree(winners.into_iter().map(TeamId).collect()),
                None if self.is_quick_match => Contest::Quick,
                None => Contest::Single,
            },
        };
        setup.check().map_err(Fault::Impossible)?;
        let origin = match self.origin {
            Origin::Played => replay::Origin::Played,
            Origin::Spectated => replay::Origin::Spectated,
            Origin::TakenOver { turn } => replay::Origin::TakenOver { turn },
        };
        Ok((setup, origin))
    }
}
