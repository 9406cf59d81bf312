//! Enters a finished match in the record of each of the player's own teams that a person played.

use bevy::prelude::*;
use shell::saved::SavedFile;
use worms_game::career::own_teams::OwnTeams;
use worms_game::replay::Origin;
use worms_sim::Event;
use worms_view::ViewSet;
use worms_view::on_screen::{MatchEvent, MatchOnScreen, Viewer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, enter_result.in_set(ViewSet::Hud));
}

fn enter_result(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut file: SavedFile<OwnTeams>,
) {
    let has_ended = events.read().filter(|event| matches!(***event, Event::End { .. })).count() > 0;
    // Taking over a replay is a way to undo, and a mission is retried until it is won.
    let counts = game.session().origin() == Origin::Played && game.session().attempt().is_none();
    let Some(outcome) = game.outcome().filter(|_| has_ended && counts) else { return };
    let setup = game.setup();
    for team in setup.team_ids().filter(|&team| viewer.plays(team)) {
        if let Some(own) = file.contents().fielded_as(setup.team(team)) {
            let (name, kills, setup) = (own.name.clone(), game.stats(team).kills, setup.clone());
            file.change(move |teams| {
                teams.edit(&name, |own| own.record.add(&setup, team, outcome, kills))
            });
        }
    }
}
