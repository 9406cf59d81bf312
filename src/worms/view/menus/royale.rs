//! A series of royales: one match follows another, and the wins are tallied.

use bevy::prelude::*;

use crate::shell::screens::Screen;
use crate::shell::seeds::Seeds;
use crate::shell::widgets::Activate;
use crate::worms::next_match::NextMatch;
use crate::worms::sim::{Event, Level, Map, MatchSetup, Player, TeamId};
use crate::worms::view::ViewSet;
use crate::worms::view::on_screen::{MatchEvent, Presentation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoyaleSeries>();
    app.add_systems(OnEnter(Screen::MENU), |mut series: ResMut<RoyaleSeries>| *series = default());
    app.add_systems(Update, tally_wins.in_set(ViewSet::Hud));
}

/// The winner of each royale since the menu was left.
#[derive(Resource, Default)]
pub(super) struct RoyaleSeries(Vec<Option<TeamId>>);

impl RoyaleSeries {
    pub(super) fn wins(&self, team: TeamId) -> usize {
        self.0.iter().filter(|winner| **winner == Some(team)).count()
    }

    pub(super) fn matches(&self) -> usize {
        self.0.len()
    }
}

pub(crate) fn start_royale(_: On<Activate>, mut commands: Commands, mut seeds: ResMut<Seeds>) {
    let teams = usize::from(*MatchSetup::TEAMS.end());
    let players = std::iter::repeat_n(Player::Ai(Level::Veteran), teams);
    NextMatch::New(MatchSetup::new(seeds.draw(), players)).begin(&mut commands);
}

/// The same teams on new ground. A royale also tours the kinds of map.
pub(super) fn rematch(setup: &MatchSetup) -> NextMatch {
    let next_map = Map::ALL[(setup.map as usize + 1) % Map::ALL.len()];
    let map = if setup.has_human() { setup.map } else { next_map };
    NextMatch::New(MatchSetup { seed: setup.seed.wrapping_add(1), map, ..setup.clone() })
}

fn tally_wins(
    mut events: MessageReader<MatchEvent>,
    presentation: Res<Presentation>,
    mut series: ResMut<RoyaleSeries>,
) {
    for event in events.read() {
        if let Event::End { winner } = **event
            && presentation.is_series
        {
            series.0.push(winner);
        }
    }
}
