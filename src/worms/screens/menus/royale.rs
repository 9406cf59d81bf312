//! A series of royales: one match follows another, and the wins are tallied.

use bevy::prelude::*;
use shell::saved::SavedFile;
use shell::screens::Screen;
use worms_game::career::league;
use worms_game::career::league::{Finish, League};
use worms_game::driving::next_match::NextMatch;
use worms_sim::{Event, Map, MatchSetup, TeamId};
use worms_view::ViewSet;
use worms_view::on_screen::{MatchEvent, MatchOnScreen, Presentation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoyaleSeries>();
    app.add_systems(OnEnter(Screen::MENU), |mut series: ResMut<RoyaleSeries>| *series = default());
    app.add_systems(Update, tally_wins.in_set(ViewSet::Hud));
}

#[derive(Resource, Default)]
pub(super) struct RoyaleSeries {
    /// Of each royale since the menu was left.
    winners: Vec<Option<TeamId>>,
    /// The league had rated the last one before.
    pub(super) is_repeat: bool,
}

impl RoyaleSeries {
    pub(super) fn wins(&self, team: TeamId) -> usize {
        self.winners.iter().filter(|winner| **winner == Some(team)).count()
    }

    pub(super) fn matches(&self) -> usize {
        self.winners.len()
    }
}

/// The next match on new ground. A royale also tours the kinds of map, and the league's teams.
pub(super) fn rematch(setup: &MatchSetup, league: &League) -> NextMatch {
    let seed = setup.seed.wrapping_add(1);
    if setup.has_human() {
        return NextMatch::New(MatchSetup { seed, ..setup.clone() });
    }
    let map = Map::ALL[(setup.map as usize + 1) % Map::ALL.len()];
    NextMatch::New(league::redrawn(MatchSetup { seed, map, ..setup.clone() }, league.backed()))
}

fn tally_wins(
    mut events: MessageReader<MatchEvent>,
    (game, presentation): (MatchOnScreen, Res<Presentation>),
    mut series: ResMut<RoyaleSeries>,
    mut league: SavedFile<League>,
) {
    for event in events.read().filter(|_| presentation.is_series) {
        let Event::End { winner } = **event else { continue };
        series.winners.push(winner);
        if league::is_rated(game.setup()) {
            let finish = finish_of(&game);
            series.is_repeat = league.contents().has_rated(&finish);
            league.change(move |league| league.enter(&finish));
        }
    }
}

pub(super) fn finish_of(game: &MatchOnScreen) -> Finish {
    Finish::of(game.setup(), game.session().health_history(), &game.session().hash())
}
