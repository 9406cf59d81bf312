//! An evening of royales: one match follows another, and the wins are tallied.

use bevy::prelude::*;

use crate::shell::screens::Screen;
use crate::shell::seeds::Seeds;
use crate::shell::widgets::Activate;
use crate::worms::next_match::NextMatch;
use crate::worms::sim::{Event, Level, Map, Player, Settings, TeamId};
use crate::worms::view::ViewSet;
use crate::worms::view::show::{Happened, Role, Show};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Evening>();
    app.add_systems(OnEnter(Screen::Menu), |mut evening: ResMut<Evening>| *evening = default());
    app.add_systems(Update, tally_wins.in_set(ViewSet::Hud));
}

/// The winner of each royale since the menu was left.
#[derive(Resource, Default)]
pub(super) struct Evening(Vec<Option<TeamId>>);

impl Evening {
    pub(super) fn wins(&self, team: TeamId) -> usize {
        self.0.iter().filter(|winner| **winner == Some(team)).count()
    }

    pub(super) fn matches(&self) -> usize {
        self.0.len()
    }
}

pub(crate) fn start_royale(_: On<Activate>, mut commands: Commands, mut seeds: ResMut<Seeds>) {
    let teams = usize::from(*Settings::TEAMS.end());
    let players = std::iter::repeat_n(Player::Ai(Level::Veteran), teams);
    NextMatch::New(Settings::new(seeds.draw(), players)).begin(&mut commands);
}

/// The same teams on new ground. A royale also tours the kinds of map.
pub(super) fn rematch(settings: &Settings) -> NextMatch {
    let next_map = Map::ALL[(settings.map as usize + 1) % Map::ALL.len()];
    let map = if settings.has_human() { settings.map } else { next_map };
    NextMatch::New(Settings { seed: settings.seed.wrapping_add(1), map, ..settings.clone() })
}

fn tally_wins(
    mut happenings: MessageReader<Happened>,
    show: Res<Show>,
    mut evening: ResMut<Evening>,
) {
    for happened in happenings.read() {
        if let (Event::End { winner }, Role::Royale) = (**happened, show.role()) {
            evening.0.push(winner);
        }
    }
}
