//! The set-up screen, when it is for the rules of an online room.

use std::path::PathBuf;

use bevy::prelude::*;
use worms_game::picture_map::name_of;
use worms_game::scheme_file::SchemeFile;
use worms_sim::{MatchSetup, TeamSetup};

use super::chosen::SchemeSource;
use super::draft::{Draft, Slot};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RulesChosen>();
}

/// While it is there, the screen opens on this match and leads back to the lobby.
#[derive(Resource)]
pub struct RoomMatch(pub MatchSetup);

#[derive(Message)]
pub struct RulesChosen(pub MatchSetup);

impl RoomMatch {
    /// A scheme or a picture that this machine lacks gives way to the usual one.
    pub(super) fn to_draft(&self, schemes: Vec<SchemeFile>, pictures: Vec<PathBuf>) -> Draft {
        let Self(setup) = self;
        let mut schemes = SchemeSource::all(schemes).map(SchemeSource::load);
        let scheme =
            schemes.find(|it| it.contents.as_ref().is_ok_and(|own| own.rules == setup.rules));
        let slot = |team: &TeamSetup| Slot {
            name: team.name.clone(),
            own_team: None,
            player: team.player,
            alliance: team.alliance,
        };
        let mut draft = Draft {
            seed: setup.seed,
            scheme: scheme.unwrap_or_else(|| SchemeSource::default().load()),
            turn_time: Some(setup.turn_time).filter(|&time| time != setup.rules.turn_time),
            map: setup.map,
            picture: None,
            theme: setup.theme,
            worms_per_team: setup.worms_per_team,
            is_best_of_three: false,
            slots: setup.teams.iter().map(slot).collect(),
        };
        let is_its_map =
            |path: &PathBuf| setup.own_map.as_ref().is_some_and(|own| own.name == name_of(path));
        pictures
            .into_iter()
            .find(is_its_map)
            .into_iter()
            .for_each(|path| draft.choose_picture(path));
        if let Some(picture) =
            draft.picture.as_mut().filter(|it| it.map.as_ref().ok() != setup.own_map.as_ref())
        {
            picture.swap_land_and_sky();
        }
        draft
    }
}
