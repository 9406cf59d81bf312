//! On a person's turn, an arrow points to each enemy that is out of view.

use bevy::prelude::*;

use super::edge_arrows::{EdgeArrow, edge_arrow};
use crate::worms::sim::{Phase, WormId};
use crate::worms::view::on_screen::{MatchOnScreen, Viewer};
use crate::worms::view::{EnterMatchSet, ViewSet, WormsScreen, team_colour, team_emblem};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn_arrows.in_set(EnterMatchSet::Hud));
    // Before the HUD's own set, in which arrows are placed.
    app.add_systems(Update, point_at_enemies.in_set(ViewSet::Mirror));
}

#[derive(Component)]
struct ArrowTo(WormId);

fn spawn_arrows(mut commands: Commands, game: MatchOnScreen, viewer: Viewer) {
    for worm in game.worms().filter(|_| viewer.may_play()) {
        let team = worm.team();
        commands.spawn((ArrowTo(worm.id), edge_arrow(team_emblem(team), team_colour(team))));
    }
}

fn point_at_enemies(
    game: MatchOnScreen,
    viewer: Viewer,
    mut arrows: Query<(&ArrowTo, &mut EdgeArrow)>,
) {
    let may_shoot = viewer.is_in_control() && !matches!(game.phase(), Phase::Retreat { .. });
    for (&ArrowTo(worm), mut arrow) in &mut arrows {
        let is_wanted = may_shoot && !game.are_allies(worm.team(), game.active().team());
        arrow.target = is_wanted.then(|| game.worm(worm)).flatten().map(|worm| worm.position);
    }
}
